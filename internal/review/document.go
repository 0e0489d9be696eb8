package review

import (
	"strings"

	"example.org/llano/dsl/folder"
)

// reported returns those of a document's marks that are findings, as their guidelines' `report` says.
func (r *Reviewer) reported(marks []mark) (kept []mark) {
	usual := usualVariants(marks)
	type words struct{ kind, text string }
	seen := map[words]bool{}
	for _, m := range marks {
		switch r.config.Guidelines[m.kind].Report {
		case folder.ReportFirst:
			key := words{m.kind, strings.ToLower(m.text)}
			isRepeat := seen[key]
			seen[key] = true
			if isRepeat || m.explained {
				continue
			}
		case folder.ReportMinority:
			m.usual = usual[topic{m.kind, m.topic}]
			if m.usual == nil || m.variant == m.usual.variant {
				continue
			}
		}
		kept = append(kept, m)
	}
	return kept
}

// topic is something that a document may say in several ways.
type topic struct{ kind, name string }

// usualVariants returns a mark of the way in which each topic is most often said. Of two that tie, it is the one that got there first.
// A variant that is the topic's own name is the plain one, and wins however seldom it is said.
func usualVariants(marks []mark) map[topic]*mark {
	type way struct {
		topic
		variant string
	}
	uses := map[way]int{}
	usual := map[topic]*mark{}
	for i, m := range marks {
		if m.variant == "" {
			continue
		}
		t := topic{m.kind, m.topic}
		uses[way{t, m.variant}]++
		if usual[t] == nil || uses[way{t, m.variant}] > uses[way{t, usual[t].variant}] {
			usual[t] = &marks[i]
		}
	}
	for i, m := range marks {
		t := topic{m.kind, m.topic}
		if m.variant != "" && m.variant == m.topic && usual[t].variant != m.variant {
			usual[t] = &marks[i]
		}
	}
	return usual
}
