package workbench

import (
	"regexp"
	"strings"

	"example.org/llano/dsl/resolve"
	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/simplify"
)

// ruleView is a rule's source with the verdict on it.
type ruleView struct {
	explain.Verdict
	Lines  []line
	Golden string
}

// line is a line of a rule. Failed says that it has a test that did not hold.
type line struct {
	Number int
	Failed bool
	Tokens []token
}

// token is a stretch of source, and the class that colours it, or "".
type token struct{ Class, Text string }

// rules gives a view of each rule of a name, which may follow its stage's and a slash.
func (s *State) rules(simplifier *simplify.Simplifier, sentence *simplify.Sentence, name string) (views []ruleView, err error) {
	name = name[strings.LastIndexByte(name, '/')+1:]
	verdicts, err := explain.Why(simplifier, sentence, name)
	rules, _, _ := simplifier.Pipeline().FindRule(name) // its error is that of Why
	for i, verdict := range verdicts {
		view := ruleView{Verdict: verdict}
		if rules[i].Syntax != nil {
			view.Lines = s.source(rules[i], verdict.Failures)
			view.Golden = s.goldenCommand(verdict.Stage+"/"+name, !verdict.Fired, sentence.Input.Text)
		}
		views = append(views, view)
	}
	return views, err
}

// source returns a rule with the comment that documents it.
func (s *State) source(rule *resolve.Rule, failures []explain.Failure) (lines []line) {
	text := s.sources[rule.Pos.File]
	first, last := rule.Syntax.Position().Line, rule.Syntax.Body.End.Line
	if last > len(text) {
		return nil // it was saved again, and the next run is on its way
	}
	for first > 1 && strings.HasPrefix(strings.TrimSpace(text[first-2]), "///") {
		first--
	}
	if last < len(text) && strings.HasPrefix(text[last], "]") {
		last++
	}
	failed := map[int]bool{}
	for i := range failures {
		for f := &failures[i]; f != nil; f = f.Cause {
			failed[f.Line] = failed[f.Line] || f.File == rule.Pos.File
		}
	}
	for number := first; number <= last; number++ {
		lines = append(lines, line{number, failed[number], colour(text[number-1])})
	}
	return lines
}

// tokens has one group for each class. The last takes any other name whole, so that no keyword is found inside one.
var tokens = regexp.MustCompile(`(?P<comment>//.*|/\*.*?\*/)|(?P<string>"(?:\\.|[^"\\])*"|/(?:\\.|[^/\\])+/)|` +
	`(?P<variable>\?[\pL\pN_]+)|(?P<edge>[\pL\pN_:|]*[+*]?->)|(?P<name>[\pL\pN_.]+)`)

var keyword = regexp.MustCompile(`^(leftside|conditions|rightside|correspondence|priority|kind|each|not|and|or|in|` +
	`attach|detach|delete|clone|move|fuse|flag|unset|refuse|word|to|as|before|after|without)$`)

func colour(text string) (coloured []token) {
	done := 0
	for _, match := range tokens.FindAllStringSubmatchIndex(text, -1) {
		group := 1
		for match[2*group] < 0 {
			group++
		}
		t := token{tokens.SubexpNames()[group], text[match[0]:match[1]]}
		if t.Class == "name" {
			if !keyword.MatchString(t.Text) {
				continue
			}
			t.Class = "keyword"
		}
		coloured = append(coloured, token{Text: text[done:match[0]]}, t)
		done = match[1]
	}
	return append(coloured, token{Text: text[done:]})
}

// goldenCommand is for a POSIX shell in the folder where the server was started. A built-in grammar has none.
func (s *State) goldenCommand(golden string, nearMiss bool, sentence string) string {
	if s.Pipeline.Builtin {
		return ""
	}
	command := "llano test " + quote(s.Grammar) + " --add " + quote(golden)
	if nearMiss {
		command += " --near-miss"
	}
	sentence = strings.Join(strings.FieldsFunc(sentence, func(r rune) bool { return r <= ' ' }), " ")
	if strings.HasPrefix(sentence, "-") {
		command += " --"
	}
	return command + " " + quote(sentence)
}

var plainArgument = regexp.MustCompile(`^[\pL\pN_./-]+$`)

func quote(argument string) string {
	if plainArgument.MatchString(argument) {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}
