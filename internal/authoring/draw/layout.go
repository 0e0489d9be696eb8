package draw

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"example.org/llano/engine/enhanced"
	"example.org/llano/engine/graph"
)

type arc struct {
	from, to       int // a root's comes from itself
	label          string
	marked, dashed bool
	enhanced, lost bool
	level          int
}

// layout is the layout of one picture. Its words stand below y = 0, its arcs above, and its enhanced arcs under the words.
type layout struct {
	words []word
	arcs  []arc
	// columns gives each word's place from the left. An empty node's is not its index.
	columns         []int
	centres, widths []int
	// above and below are the heights of the arcs.
	width, above, below int
}

func newLayout(p Picture) *layout {
	s := &layout{words: p.words()}
	for i, w := range s.words {
		if w.Head != graph.None {
			s.arcs = append(s.arcs, arc{from: w.Head, to: i, label: w.Label, marked: w.reattached || w.isNew})
		} else if !w.Chunk {
			s.arcs = append(s.arcs, arc{from: i, to: i, label: cmp.Or(w.Label, "root"), marked: w.reattached || w.isNew})
		}
	}
	for _, e := range p.Graph.Edges {
		if e.Kind == graph.Link && p.Hidden[e.Label] {
			continue
		}
		if e.Kind == graph.Enhanced {
			s.arcs = append(s.arcs, arc{from: e.From, to: e.To, label: e.Label, marked: p.isNew(e), enhanced: true})
		} else {
			s.arcs = append(s.arcs, arc{from: e.From, to: e.To, label: edgeName(e), marked: p.isNew(e), dashed: e.Kind != graph.Dependency})
		}
	}
	for _, e := range p.lostEdges() {
		s.arcs = append(s.arcs, arc{from: e.From, to: e.To, label: e.Label, marked: true, enhanced: true, lost: true})
	}
	s.placeWords(p.Graph)
	slices.SortStableFunc(s.arcs, func(a, b arc) int { return s.length(a) - s.length(b) })
	s.above = s.stack(false)
	s.below = s.stack(true)
	return s
}

// placeWords puts the words in the order of CoNLL-U's lines, each with room for the labels of its edges.
func (s *layout) placeWords(g *graph.Graph) {
	order := make([]int, len(s.words))
	letters := make([]int, len(s.words))
	for i, w := range s.words {
		order[i] = i
		letters[i] = max(utf8.RuneCountInString(w.name()), len(w.UPOS), 3)
	}
	for _, a := range s.arcs {
		letters[a.to] = max(letters[a.to], len(a.label)*3/4)
	}
	slices.SortStableFunc(order, func(a, b int) int { return enhanced.NumberOf(g, a).Compare(enhanced.NumberOf(g, b)) })
	s.columns = make([]int, len(order))
	s.centres = make([]int, len(order))
	s.widths = make([]int, len(order))
	for column, i := range order {
		s.columns[i] = column
		s.widths[i] = letters[i]*letterWidth + 8
		s.centres[i] = s.width + s.widths[i]/2
		s.width += s.widths[i] + wordGap
	}
}

func (s *layout) length(a arc) int {
	if a.from == a.to {
		return len(s.words)
	}
	from, to := s.columns[a.from], s.columns[a.to]
	return max(from-to, to-from)
}

// stack puts each arc of one side beyond the shorter ones that it overlaps, and a root's beyond those that meet its word.
// It returns their height.
func (s *layout) stack(below bool) (height int) {
	gaps := make([]int, len(s.words)+1) // the highest level before each column
	for i := range s.arcs {
		a := &s.arcs[i]
		if a.enhanced != below {
			continue
		}
		from, to := s.columns[a.from], s.columns[a.to]
		if from == to {
			a.level = max(gaps[to], gaps[to+1]) + 1
		} else {
			spanned := gaps[min(from, to)+1 : max(from, to)+1]
			a.level = slices.Max(spanned) + 1
			for k := range spanned {
				spanned[k] = a.level
			}
		}
		height = max(height, a.level*levelHeight+8)
	}
	return height
}
