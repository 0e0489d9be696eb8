package score

import (
	"cmp"
	"slices"
)

// attachment is an edge that the analyser proposed.
type attachment struct {
	relation   string
	confidence int
	right      bool
}

// Edge is accuracy against coverage for one relation.
type Edge struct {
	Relation string  `json:"relation"`
	Count    int     `json:"count"`
	Points   []Point `json:"points"`
}

// Point is the accuracy of the most confident edges. Edges tied at the threshold count in proportion.
type Point struct {
	Coverage  int     `json:"coverage"`
	Threshold int     `json:"threshold"`
	Accuracy  float64 `json:"accuracy"`
}

// Band compares what a range of confidences promised with what came true.
type Band struct {
	From     int     `json:"from"`
	To       int     `json:"to"`
	Count    int     `json:"count"`
	Promised float64 `json:"promised"`
	Accuracy float64 `json:"accuracy"`
}

// Coverages are the shares of the edges, in percent, at which accuracy is given.
var Coverages = []int{100, 80, 60, 40, 20}

// clausal are the relations that rules for splitting sentences rely on.
var clausal = []string{"acl", "advcl", "appos", "conj", "nsubj", "ccomp"}

func edges(all []attachment) (edges []Edge) {
	var pooled []attachment
	for _, relation := range clausal {
		some := slices.DeleteFunc(slices.Clone(all), func(a attachment) bool { return a.relation != relation })
		if len(some) > 0 {
			edges, pooled = append(edges, edge(relation, some)), append(pooled, some...)
		}
	}
	if len(pooled) > 0 {
		edges = append(edges, edge("together", pooled))
	}
	return edges
}

func edge(relation string, some []attachment) Edge {
	slices.SortFunc(some, func(a, b attachment) int { return cmp.Compare(b.confidence, a.confidence) })
	e := Edge{Relation: relation, Count: len(some)}
	for _, coverage := range Coverages {
		n := max(1, len(some)*coverage/100)
		threshold := some[n-1].confidence
		above, tied := band(some, threshold+1, 100), band(some, threshold, threshold)
		accuracy := (above.Accuracy*float64(above.Count) + tied.Accuracy*float64(n-above.Count)) / float64(n)
		e.Points = append(e.Points, Point{coverage, threshold, accuracy})
	}
	return e
}

func band(all []attachment, from, to int) Band {
	count, promised, right := 0, 0, 0
	for _, a := range all {
		if a.confidence >= from && a.confidence <= to {
			count, promised = count+1, promised+a.confidence
			if a.right {
				right++
			}
		}
	}
	return Band{from, to, count, percent(promised, count) / 100, percent(right, count)}
}

func calibration(all []attachment) []Band {
	return []Band{band(all, 0, 49), band(all, 50, 69), band(all, 70, 79), band(all, 80, 89), band(all, 90, 94), band(all, 95, 100)}
}
