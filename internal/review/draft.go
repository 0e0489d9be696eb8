package review

import (
	"context"
	"slices"
	"sync"

	"example.org/llano/engine/rewrite"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/review/facts"
	"example.org/llano/internal/simplify"
)

// Draft reviews a text again and again as it is edited. It parses and marks only the blocks that
// its last review did not have, each apart from the others. It is safe for concurrent use.
type Draft struct {
	reviewer *Reviewer
	// original is nil if facts are not checked.
	original *Facts

	lock  sync.Mutex
	known map[draftKey]draftBlock
}

type draftKey struct {
	text, language string
	kind           prose.BlockKind
}

func keyOf(block prose.Block) draftKey { return draftKey{block.Text, block.Language, block.Kind} }

// draftBlock is what a block shows by itself.
type draftBlock struct {
	key   draftKey
	marks []mark
	facts []*facts.Sentence
}

// NewDraft starts the reviews of an adaptation. The facts of its original may be nil.
func (r *Reviewer) NewDraft(original *Facts) *Draft {
	return &Draft{reviewer: r, original: original, known: map[draftKey]draftBlock{}}
}

// Review returns the findings in the text as it is now.
func (d *Draft) Review(ctx context.Context, blocks []prose.Block) (Result, error) {
	d.lock.Lock()
	defer d.lock.Unlock()
	if err := d.learn(ctx, blocks); err != nil {
		return Result{}, err
	}
	used := map[draftKey]draftBlock{}
	var marks []mark
	stated := &Facts{blocks: blocks}
	for i, block := range blocks {
		known := d.known[keyOf(block)]
		used[known.key] = known
		for _, m := range known.marks {
			m.block = i
			marks = append(marks, m)
		}
		for _, sentence := range known.facts {
			placed := *sentence
			placed.Block = i
			stated.sentences = append(stated.sentences, &placed)
		}
	}
	d.known = used

	var findings []Finding
	for _, m := range d.reviewer.reported(marks) {
		findings = append(findings, d.reviewer.findingOf(m, blocks))
	}
	if d.original != nil {
		findings = append(findings, d.reviewer.Compare(stated, d.original)...)
	}
	result := Result{Findings: []Finding{}, Blocks: blocks}
	result.Add(findings...)
	return result, nil
}

// learn marks the blocks that are not known. Those that it finishes stay known, even if the context ends.
func (d *Draft) learn(ctx context.Context, blocks []prose.Block) error {
	unknown := slices.DeleteFunc(slices.Clone(blocks), func(block prose.Block) bool {
		_, isKnown := d.known[keyOf(block)]
		return isKnown
	})
	for i := range unknown {
		unknown[i].StartsDocument = true
	}
	var factRules *rewrite.Chain
	if d.original != nil {
		rules, err := d.reviewer.simplifier.Pipeline().Facts()
		if err != nil {
			return err
		}
		factRules = &rules.Chain
	}
	newWorker := func() func(*simplify.Passage) (draftBlock, error) {
		w := d.reviewer.newWorker()
		var factRunner *rewrite.Runner
		if factRules != nil {
			factRunner = factRules.NewRunner(rewrite.Options{})
		}
		return func(p *simplify.Passage) (draftBlock, error) {
			marked, err := w.passage(ctx, p)
			block := draftBlock{key: keyOf(p.Block), marks: marked.marks}
			if factRunner != nil {
				block.facts = readFacts(factRunner, p).sentences
			}
			return block, err
		}
	}
	simplifier := d.reviewer.simplifier
	for block, err := range parallel.Map(ctx, simplifier.Jobs(), simplifier.Analyse(ctx, parallel.Items(unknown)), newWorker) {
		if err != nil {
			return err
		}
		d.known[block.key] = block
	}
	return ctx.Err()
}
