package simplify

import (
	"strings"

	"example.org/llano/internal/document/prose"
)

// Comments words a rewritten passage's flags and suggestions for the margin, in the grammar's language.
func (s *Simplifier) Comments(p *Passage) (comments []prose.Comment) {
	add := func(start, end int, lines ...string) {
		comments = append(comments, prose.Comment{Range: p.Block.RangeOf(start, end), Text: strings.TrimSpace(strings.Join(lines, "\n"))})
	}
	for _, sentence := range p.Result.Sentences {
		for _, flag := range sentence.Flags {
			name, explanation := s.tell(flag.Kind)
			add(flag.Start, flag.End, name+". "+explanation)
		}
		for _, suggestion := range sentence.Suggestions {
			name, _ := s.tell(suggestion.Kind)
			add(suggestion.Start, suggestion.End, name+". "+suggestion.Advice, "→ "+strings.TrimSpace(suggestion.Simplified))
		}
	}
	return comments
}

// tell returns what editors are told of a kind of change or flag. One that is not declared has only its name.
func (s *Simplifier) tell(kind string) (name, explanation string) {
	if told, ok := s.pipeline.Config.TellKind(kind); ok {
		return told.Name, told.Explanation
	}
	return kind, ""
}
