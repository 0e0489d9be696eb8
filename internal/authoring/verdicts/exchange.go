package verdicts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.org/llano/internal/base/diag"
)

// blindCase does not say which rule made it, or whether it is a suggestion.
type blindCase struct {
	ID         ID     `json:"id"`
	Original   string `json:"original,omitempty"`
	Simplified string `json:"simplified,omitempty"`
	// A case that changes only a tree has the input, and the changes.
	CoNLLU string   `json:"conllu,omitempty"`
	Tree   []string `json:"tree,omitempty"`
	// A finding or a line break has these in place of the two texts.
	Question  string `json:"question,omitempty"`
	Marked    string `json:"marked,omitempty"`
	Elsewhere string `json:"elsewhere,omitempty"`
}

func (c Case) blind() blindCase {
	if c.Question != "" {
		return blindCase{ID: c.ID, Question: c.Question, Marked: c.Simplified, Elsewhere: c.Elsewhere}
	}
	blind := blindCase{ID: c.ID, Original: c.Original, Simplified: c.Simplified, Tree: c.Tree}
	if c.Tree != nil {
		blind.CoNLLU = c.Parse.Raw
	}
	return blind
}

// Export writes cases as JSON Lines, for a blind judge.
func Export(w io.Writer, cases []Case) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, c := range cases {
		if err := encoder.Encode(c.blind()); err != nil {
			return err
		}
	}
	return nil
}

// Importer reads a judge's answers.
type Importer struct {
	// Judge is that of the lines that name none.
	Judge string
	// Cases are those of a corpus. If it is not nil, an answer on any other case is an error.
	Cases map[ID]Case
}

// Read reads JSON Lines. Its error lists every line that has a fault.
func (im Importer) Read(name, text string) ([]Verdict, error) {
	var all []Verdict
	var faults diag.List
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		v, err := im.readLine([]byte(line))
		if err != nil {
			faults.Errorf(diag.Pos{File: name, Line: i + 1}, "%v", err)
		}
		all = append(all, v)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s has no verdicts", name)
	}
	return all, faults.Err()
}

func (im Importer) readLine(line []byte) (Verdict, error) {
	var answer struct {
		blindCase
		Verdict, Judge, Reason string
		Criteria               map[string]any
	}
	var keys map[string]any
	if err := cmp.Or(json.Unmarshal(line, &keys), json.Unmarshal(line, &answer)); err != nil {
		if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
			return Verdict{}, fmt.Errorf("%q cannot be a JSON %s", strings.ToLower(strings.TrimPrefix(wrongType.Field, "blindCase.")), wrongType.Value)
		}
		return Verdict{}, errors.New(`want one JSON object on each line, such as {"id": "…", "verdict": "right"}`)
	}
	known, isKnown := im.Cases[answer.ID]
	v := Verdict{
		ID:       answer.ID,
		Answer:   Answer(strings.ToLower(strings.TrimSpace(answer.Verdict))),
		Judge:    cmp.Or(answer.Judge, im.Judge),
		Criteria: map[string]bool{},
		Reason:   WithoutQuotations(answer.Reason, answer.Original, answer.Simplified, answer.Marked, answer.Elsewhere, known.Original, known.Simplified, known.Elsewhere),
	}
	for name, value := range keys {
		if holds, isAnswer := yesOrNoOf(value); isAnswer && name != "reason" {
			v.Criteria[name] = holds
		}
	}
	for name, value := range answer.Criteria {
		holds, isAnswer := yesOrNoOf(value)
		if !isAnswer {
			return v, fmt.Errorf("the criterion %q must be true or false", name)
		}
		v.Criteria[name] = holds
	}
	if err := v.check(); err != nil {
		return v, err
	}
	if im.Cases != nil && !isKnown {
		return v, fmt.Errorf("the corpus has no case %s; if the grammar has changed since the export, import without a corpus", v.ID)
	}
	return v, nil
}

func yesOrNoOf(value any) (holds, isAnswer bool) {
	switch value {
	case true, "yes":
		return true, true
	case false, "no":
		return false, true
	}
	return false, false
}
