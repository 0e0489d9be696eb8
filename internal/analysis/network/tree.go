package network

import (
	"math"
	"slices"

	"example.org/llano/internal/analysis/simd"
)

// treeFinder finds the best dependency tree with one root, crossing edges allowed.
type treeFinder struct {
	n      int       // words; node n is above the root
	scores []float64 // by dependent, then governor, among the nodes that are left
	edges  []edge    // the edge between words that each score stands for
	heads  []int     // each node's best governor, or -1 once it is merged into another
	groups []int     // the node that each word is merged into
}

type edge struct{ dependent, governor int32 }

// best returns each word's governor, given scores by dependent and governor. The root governs itself.
func (t *treeFinder) best(scores simd.Matrix) []int {
	n := scores.Rows
	heads := make([]int, n)
	for i := range heads {
		heads[i] = simd.Best(scores.Row(i))
	}
	if isTree(heads) {
		return heads
	}
	// Every root costs more than any tree can gain, so the best tree has only one.
	const rootCost = 1e7
	t.n, t.scores, t.edges = n, simd.Resize(t.scores, n*(n+1)), simd.Resize(t.edges, n*(n+1))
	t.heads, t.groups = simd.Resize(t.heads, n), simd.Resize(t.groups, n)
	for i := range n {
		t.groups[i] = i
		for j, score := range scores.Row(i) {
			t.scores[t.at(i, j)], t.edges[t.at(i, j)] = float64(score), edge{int32(i), int32(j)}
		}
		t.scores[t.at(i, n)], t.edges[t.at(i, n)] = t.scores[t.at(i, i)]-rootCost, t.edges[t.at(i, i)]
		t.scores[t.at(i, i)] = math.Inf(-1)
		t.choose(i)
	}
	for i, e := range t.solve() {
		heads[i] = int(e.governor)
	}
	return heads
}

func isTree(heads []int) bool {
	above, roots := slices.Clone(heads), 0
	for i, head := range heads {
		if head == i {
			above[i] = len(heads)
			roots++
		}
	}
	return roots == 1 && findCycle(above) == nil
}

// findCycle returns the nodes of some cycle. Heads outside the slice lead nowhere.
func findCycle(heads []int) []int {
	visitor := make([]int, len(heads))
	for start := range heads {
		i := start
		for i >= 0 && i < len(heads) && visitor[i] == 0 {
			visitor[i], i = start+1, heads[i]
		}
		if i >= 0 && i < len(heads) && visitor[i] == start+1 {
			cycle := []int{i}
			for j := heads[i]; j != i; j = heads[j] {
				cycle = append(cycle, j)
			}
			return cycle
		}
	}
	return nil
}

func (t *treeFinder) at(dependent, governor int) int { return dependent*(t.n+1) + governor }

func (t *treeFinder) choose(i int) {
	row := t.scores[t.at(i, 0):][:t.n+1]
	t.heads[i] = t.n
	for j, score := range row {
		if score > row[t.heads[i]] {
			t.heads[i] = j
		}
	}
}

// solve is the Chu-Liu-Edmonds algorithm. It returns the edge that enters each node.
func (t *treeFinder) solve() []edge {
	cycle := findCycle(t.heads)
	if cycle == nil {
		chosen := make([]edge, t.n)
		for i, head := range t.heads {
			if head >= 0 {
				chosen[i] = t.edges[t.at(i, head)]
			}
		}
		return chosen
	}
	groups, inside := slices.Clone(t.groups), make([]edge, len(cycle))
	for k, i := range cycle {
		inside[k] = t.edges[t.at(i, t.heads[i])]
	}
	t.merge(cycle)
	chosen := t.solve()
	entering := chosen[cycle[0]]
	for k, i := range cycle {
		chosen[i] = inside[k]
	}
	chosen[groups[entering.dependent]] = entering
	return chosen
}

// merge contracts a cycle into its first node.
func (t *treeFinder) merge(cycle []int) {
	into := cycle[0]
	keepBetter := func(to, from int) {
		if t.scores[from] > t.scores[to] {
			t.scores[to], t.edges[to] = t.scores[from], t.edges[from]
		}
	}
	for _, i := range cycle {
		// An edge into the cycle is worth what it gains over the edge that it breaks.
		broken := t.scores[t.at(i, t.heads[i])]
		for j := range t.n + 1 {
			t.scores[t.at(i, j)] -= broken
			keepBetter(t.at(into, j), t.at(i, j))
		}
	}
	for _, gone := range cycle[1:] {
		for i := range t.n {
			keepBetter(t.at(i, into), t.at(i, gone))
			t.scores[t.at(i, gone)] = math.Inf(-1)
			if t.heads[i] == gone {
				t.heads[i] = into
			}
			if t.groups[i] == gone {
				t.groups[i] = into
			}
		}
		t.heads[gone] = -1
	}
	t.scores[t.at(into, into)] = math.Inf(-1)
	t.choose(into)
}
