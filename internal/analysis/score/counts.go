package score

// The indices of Counts.
const (
	tokens = iota
	sentences
	words
	upos
	features
	lemmas
	uas
	las
	elas
	eulas
	measureCount
)

var measureNames = [measureCount]string{"Tokens", "Sentences", "Words", "UPOS", "UFeats", "Lemmas", "UAS", "LAS", "ELAS", "EULAS"}

// Counts are what the measures are made of. Those of several sentences add up.
type Counts [measureCount]struct{ right, gold, system int }

// Add adds other counts.
func (c *Counts) Add(other *Counts) {
	for i := range c {
		c[i].right += other[i].right
		c[i].gold += other[i].gold
		c[i].system += other[i].system
	}
}

// Measures has ELAS and EULAS only if both analyses have enhanced edges.
func (c *Counts) Measures() (measures []Measure) {
	for i, count := range c {
		if i < elas || count.gold > 0 && count.system > 0 {
			measures = append(measures, measure(measureNames[i], count.right, count.gold, count.system))
		}
	}
	return measures
}

// sizes returns how much a text has of what each measure counts.
func (t *text) sizes() (sizes [measureCount]int) {
	sizes[tokens] = len(t.tokens)
	sizes[sentences] = len(t.sentences)
	for i := words; i <= las; i++ {
		sizes[i] = len(t.words)
	}
	for i := range t.words {
		sizes[elas] += len(t.words[i].enhanced)
	}
	sizes[eulas] = sizes[elas]
	return sizes
}

func (c *Counts) countIf(measure int, isRight bool) {
	if isRight {
		c[measure].right++
	}
}
