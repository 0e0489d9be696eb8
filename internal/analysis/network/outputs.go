package network

import (
	"math"

	"example.org/llano/internal/analysis/simd"
)

// outputs are the trainable layers above the encoder, with their losses.
type outputs struct {
	projection, tags, query, relations *dense

	dropout                         dropout
	dp, dQuery, hidden              simd.Matrix
	queries, governors, scores, sum simd.Matrix
	chart                           chart
	packed                          simd.Packed
}

// differentiate returns the loss and its gradient at x. The words are the batch by rows, with rows as heads.
func (o *outputs) differentiate(x simd.Matrix, l *Learner, at layout, batch [][]Example, words []Example) (float64, simd.Matrix) {
	p := o.projection.forward(x)
	rectified := p.Columns(0, relationAt)
	for i := range p.Rows {
		simd.Rectify(rectified.Row(i))
	}
	dropped := o.dropout.forward(rectified, l)
	dp := o.dp.Reset(p.Rows, projected)

	loss := 0.0
	tags := o.tags.forward(dropped.Columns(tagAt, tagWidth))
	for i, w := range words {
		loss += crossEntropy(tags.Row(i), l.shape.Tags, w.Tag)
	}
	dp.Columns(tagAt, tagWidth).Add(o.tags.backward(tags))

	queries := o.query.forward(dropped.Columns(dependentAt, arcWidth))
	o.dQuery.Reset(p.Rows, queries.Cols)
	for s, sentence := range batch {
		loss += o.attachments(queries, dropped.Columns(governorAt, arcWidth), at, s, sentence, l.shape.Projective)
	}
	dp.Columns(dependentAt, arcWidth).Add(o.query.backward(o.dQuery))
	blockRectified(o.dropout.backward(dp.Columns(0, relationAt)), rectified)

	loss += o.label(p, words, l.shape.Relations)
	return loss, o.projection.backward(dp)
}

// crossEntropy replaces the scores of n classes, and any padding after them, with the gradient of the loss.
func crossEntropy(scores []float32, n, right int) float64 {
	simd.Softmax(scores[:n])
	clear(scores[n:])
	loss := -math.Log(float64(scores[right]) + 1e-9)
	scores[right]--
	return loss
}

// attachments scores every governor for every word of one sentence.
func (o *outputs) attachments(allQueries, allGovernors simd.Matrix, at layout, s int, sentence []Example, projective bool) float64 {
	n := len(sentence)
	at.gather(o.queries.Reset(n, allQueries.Cols), allQueries, s)
	at.gather(o.governors.Reset(n, arcWidth), allGovernors, s)
	queries := o.queries.Columns(0, arcWidth)
	o.scores.Reset(n, simd.RoundUp(n, simd.Panel)).AddProduct(queries, o.packed.PackTransposed(o.governors))

	for i := range n {
		scores, bias := o.scores.Row(i), o.queries.Row(i)[arcWidth:]
		for j := range n {
			scores[j] += bias[distance(j-i)]
		}
	}
	loss := o.chart.differentiate(o.scores.Columns(0, n), sentence, projective)
	dQueries := o.sum.Reset(n, allQueries.Cols)
	for i := range n {
		dScores, dBias := o.scores.Row(i), dQueries.Row(i)[arcWidth:]
		for j := range n {
			dBias[distance(j-i)] += dScores[j]
		}
	}
	dQueries.AddProduct(o.scores, o.packed.Pack(o.governors))
	at.scatter(o.dQuery, dQueries, s)
	o.sum.Reset(n, arcWidth).AddTransposedProduct(o.scores, o.packed.Pack(queries))
	at.scatter(o.dp.Columns(governorAt, arcWidth), o.sum, s)
	return loss
}

// pair sets hidden to what the relation of two rows of the projection is judged from.
func pair(hidden []float32, p simd.Matrix, dependent, governor int) {
	copy(hidden, p.Row(dependent)[relationAt:])
	simd.AddScaled(hidden, p.Row(governor)[relationAt+relationWidth:], 1)
	simd.Rectify(hidden)
}

// label scores the relation of each word to its right governor.
func (o *outputs) label(p simd.Matrix, words []Example, relations int) float64 {
	o.hidden.Reset(len(words), relationWidth)
	for i, w := range words {
		pair(o.hidden.Row(i), p, i, w.Head)
	}
	loss := 0.0
	scores := o.relations.forward(o.hidden)
	for i, w := range words {
		if w.Head == i {
			clear(scores.Row(i))
		} else {
			loss += crossEntropy(scores.Row(i), relations, w.Relation)
		}
	}
	dHidden := o.relations.backward(scores)
	blockRectified(dHidden, o.hidden)
	for i, w := range words {
		copy(o.dp.Row(i)[relationAt:], dHidden.Row(i))
		simd.AddScaled(o.dp.Row(w.Head)[relationAt+relationWidth:], dHidden.Row(i), 1)
	}
	return loss
}
