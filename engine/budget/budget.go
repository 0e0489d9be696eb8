// Package budget bounds the time and the memory that rules may use on one sentence.
//
// The bounds are counts and never clocks, so a sentence passes or fails alike on every machine.
// This package may change between releases.
package budget

import "fmt"

// The limits of one sentence, over all stages.
const (
	// MaxSteps bounds the time. To try one node is one step.
	MaxSteps = 20_000_000
	// MaxWords is the size of the largest sentence that rules may edit.
	MaxWords = 10_000
	// MaxNewWords counts the nodes that rules make in one attempt.
	MaxNewWords = 20_000
	// MaxText counts the bytes of the values that rules bind, write and clone.
	MaxText = 16 << 20
	// MaxMemory counts the bytes of the copies of the sentence, and of the lists of words that edits name.
	MaxMemory = 256 << 20
)

// What some work costs.
const (
	// StepsPerMatch is charged for each match and each effect, which bounds their memory too.
	StepsPerMatch = 50
	// StepsPerVeto bounds how often a sentence can run again.
	StepsPerVeto = MaxSteps / 1000
	// BytesPerStep is the length of text that counts as one step to read or to make.
	BytesPerStep = 16
)

// Budget is what has been spent on a sentence. Its zero value has spent nothing.
type Budget struct{ steps, text, memory int }

// Spend counts steps.
func (b *Budget) Spend(steps int) { b.steps += steps }

// SpendText counts bytes of text that are kept.
func (b *Budget) SpendText(bytes int) {
	b.text += bytes
	if b.text > MaxText {
		b.exhaust()
	}
}

// SpendMemory counts bytes of other data that may be kept.
func (b *Budget) SpendMemory(bytes int) {
	b.memory += bytes
	if b.memory > MaxMemory {
		b.exhaust()
	}
}

// Add counts all that another budget has spent.
func (b *Budget) Add(other Budget) {
	b.Spend(other.steps)
	b.SpendText(other.text)
	b.SpendMemory(other.memory)
}

// Since returns what has been spent since an earlier state of the same budget.
func (b *Budget) Since(earlier Budget) Budget {
	return Budget{steps: b.steps - earlier.steps, text: b.text - earlier.text, memory: b.memory - earlier.memory}
}

// exhaust uses up the steps, so that Exhausted, which the matcher asks at every step, is one comparison.
func (b *Budget) exhaust() { b.steps = max(b.steps, MaxSteps+1) }

// Exhausted reports whether any limit has been passed.
func (b *Budget) Exhausted() bool { return b.steps > MaxSteps }

// Limit words the limit that has been passed, as in "16 MB of text".
func (b *Budget) Limit() string {
	switch {
	case b.text > MaxText:
		return fmt.Sprintf("%d MB of text", MaxText>>20)
	case b.memory > MaxMemory:
		return fmt.Sprintf("%d MB of memory", MaxMemory>>20)
	}
	return fmt.Sprintf("%d steps and %d new words", MaxSteps, MaxNewWords)
}
