package network

import (
	"slices"
	"sync"

	"example.org/llano/internal/analysis/simd"
	"example.org/llano/internal/analysis/vocab"
)

// Network is a trained network. It is safe for concurrent use.
type Network struct {
	Shape    Shape
	Features []byte    // a row of signed bytes for each feature
	Units    []float32 // the value of 1 in each row
	// Encoder has, for each layer, the input and recurrent weights of each direction, or one convolution.
	Encoder                            []*simd.Layer
	Projection, Tags, Query, Relations *simd.Layer
}

// Prediction is the network's analysis of a word. Head counts from 0, and the root is its own head.
type Prediction struct {
	Tags                                  []float32 // the probability of each
	Tag, Head, Relation                   int
	TagChance, HeadChance, RelationChance float32
}

type workspace struct {
	scratch                      simd.Scratch
	x, y, gates, cells, squashed simd.Matrix
	p, tags, queries, hidden     simd.Matrix
	left, right, scores          simd.Matrix
	packed                       simd.Packed
	chart                        chart
	tree                         treeFinder
}

var workspaces = sync.Pool{New: func() any { return &workspace{chart: chart{negligible: 1e-6}} }}

// Predict analyses sentences, none of them empty, and calls use for each before its predictions are
// overwritten. A sentence's result does not depend on the others: they are taken together only for speed.
func (n *Network) Predict(sentences [][]Input, use func(sentence int, words []Prediction)) {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	lengths := make([]int, len(sentences))
	for s := range sentences {
		lengths[s] = len(sentences[s])
	}
	at := newLayout(lengths)
	n.embed(w, at, sentences)
	n.encode(w, at)
	p := n.Projection.Apply(&w.p, w.x, &w.scratch)
	for i := range p.Rows {
		simd.Rectify(p.Row(i)[:relationAt])
	}
	for s, length := range lengths {
		at.gather(w.y.Reuse(length, projected), p, s)
		use(s, n.decide(w, w.y, sentences[s]))
	}
}

func (n *Network) embed(w *workspace, at layout, sentences [][]Input) {
	w.x.Reset(at.rows(), featureWidth+n.Shape.VectorWidth)
	for s := range sentences {
		for i, word := range sentences[s] {
			row := w.x.Row(at.row(s, i))
			for _, f := range word.Features {
				simd.AddBytes(row[:featureWidth], featureRow(n.Features, f), n.Units[f])
			}
			simd.AddBytes(row[featureWidth:][:len(word.Vector)], word.Vector, vocab.VectorUnit)
		}
	}
}

// encode passes w.x through every layer.
func (n *Network) encode(w *workspace, at layout) {
	hidden := n.Shape.Hidden
	for i := range n.Shape.Layers {
		if n.Shape.Convolutional {
			n.Encoder[i].Apply(&w.y, unfold(&w.gates, w.x, at, reachOf(i)), &w.scratch)
			simd.Tanh(w.y.Data, w.y.Data)
		} else {
			w.y.Reuse(at.rows(), 2*hidden)
			for d := range 2 {
				w.recur(w.y.Columns(d*hidden, hidden), n.Encoder[4*i+2*d], n.Encoder[4*i+2*d+1], at, d)
			}
		}
		if i > 0 {
			w.y.Add(w.x)
		}
		w.x, w.y = w.y, w.x
	}
}

func (w *workspace) recur(out simd.Matrix, input, recurrent *simd.Layer, at layout, direction int) {
	input.Apply(&w.gates, w.x, &w.scratch)
	w.cells.Reuse(out.Rows, out.Cols)
	w.squashed.Reuse(out.Rows, out.Cols)
	for i := range at.steps() {
		s := at.step(i, direction)
		recurrent.AddTo(w.gates.Slice(s.from, s.carried), out.Slice(s.before, s.carried), &w.scratch)
		s.advance(w.gates, w.cells, w.squashed, out)
	}
}

// decide reads one sentence's tags, tree and relations off its projection.
func (n *Network) decide(w *workspace, p simd.Matrix, inputs []Input) []Prediction {
	words := make([]Prediction, p.Rows)
	tags := n.Tags.Apply(&w.tags, p.Columns(tagAt, tagWidth), &w.scratch)
	scores := n.attachments(w, p)
	for i, input := range inputs {
		if row, head := scores.Row(i), i-input.Governor; head != i && head >= 0 {
			const certain = 20
			row[head] = row[simd.Best(row)] + certain
		}
	}
	w.chart.chances(scores, n.Shape.Projective)
	w.hidden.Reuse(p.Rows, relationWidth)
	// The tree with the greatest sum of probabilities is expected to have the most right attachments.
	for i, head := range w.tree.best(scores) {
		words[i].Tags = tags.Row(i)[:n.Shape.Tags]
		words[i].Tag = simd.RoughSoftmax(words[i].Tags)
		words[i].TagChance = words[i].Tags[words[i].Tag]
		words[i].Head, words[i].HeadChance = head, scores.Row(i)[head]
		pair(w.hidden.Row(i), p, i, head)
	}
	relations := n.Relations.Apply(&w.scores, w.hidden, &w.scratch)
	for i := range words {
		words[i].RelationChance = 1
		if chances := relations.Row(i)[:n.Shape.Relations]; words[i].Head != i {
			words[i].Relation = simd.RoughSoftmax(chances)
			words[i].RelationChance = chances[words[i].Relation]
		}
	}
	return words
}

// attachments scores each governor (column) for each word (row). Both factors
// are rounded to small whole numbers, so that their float product is exact on every path.
func (n *Network) attachments(w *workspace, p simd.Matrix) simd.Matrix {
	queries := n.Query.Apply(&w.queries, p.Columns(dependentAt, arcWidth), &w.scratch)
	leftUnits := wholeNumbers(&w.left, queries.Columns(0, arcWidth))
	rightUnits := wholeNumbers(&w.right, p.Columns(governorAt, arcWidth))
	w.scores.Reset(p.Rows, simd.RoundUp(p.Rows, simd.Panel)).AddProduct(w.left, w.packed.PackTransposed(w.right))
	scores := w.scores.Columns(0, p.Rows)
	for i, unit := range leftUnits {
		row, bias := scores.Row(i), queries.Row(i)[arcWidth:]
		for j := range row {
			row[j] = float32(float32(row[j]*unit)*rightUnits[j]) + bias[distance(j-i)]
		}
	}
	return scores
}

func wholeNumbers(y *simd.Matrix, x simd.Matrix) (units []float32) {
	var bytes [arcWidth]byte
	units = make([]float32, x.Rows)
	for i := range y.Reset(x.Rows, x.Cols).Rows {
		units[i] = simd.Quantise(bytes[:], x.Row(i))
		simd.AddBytes(y.Row(i), bytes[:], 1)
	}
	return units
}

// Consistent reports whether the weights have the sizes that the shape calls for.
func (n *Network) Consistent() bool {
	s := n.Shape
	fits := func(l *simd.Layer, in, out int) bool {
		return in > 0 && in%4 == 0 && out > 0 && l.In == in && l.Out == simd.RoundUp(out, simd.Block) &&
			len(l.Weights) == in*l.Out && len(l.Scale) == l.Out && len(l.Bias) == l.Out && len(l.Excess) == l.Out
	}
	perLayer := 4
	if s.Convolutional {
		perLayer = 1
	}
	if s.Layers < 1 || s.Hidden%simd.Panel != 0 || len(n.Encoder) != s.Layers*perLayer {
		return false
	}
	ok, in := len(n.Units) == s.Features && len(n.Features) == s.Features*featureWidth, featureWidth+s.VectorWidth
	for layer := range slices.Chunk(n.Encoder, perLayer) {
		if s.Convolutional {
			ok = ok && fits(layer[0], 3*in, 2*s.Hidden)
		}
		for d := 0; d+1 < perLayer; d += 2 {
			ok = ok && fits(layer[d], in, 4*s.Hidden) && fits(layer[d+1], s.Hidden, 4*s.Hidden)
		}
		in = 2 * s.Hidden
	}
	return ok && fits(n.Projection, in, projected) && fits(n.Tags, tagWidth, s.Tags) &&
		fits(n.Query, arcWidth, arcWidth+distances) && fits(n.Relations, relationWidth, s.Relations)
}
