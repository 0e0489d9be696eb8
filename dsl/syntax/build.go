package syntax

import (
	"slices"
	"strconv"

	"example.org/llano/internal/base/diag"
)

var fieldNames = []string{"leftside", "conditions", "rightside", "correspondence"}

// builder turns what the grammar read of one declaration into the tree.
type builder struct {
	errs    diag.List
	buffers *buffers
	depth   int
	starts  map[int]bool // for the formatter, if not nil: the offsets of entries and items
}

// errorf keeps one error for each line, since a second is usually an echo of the first.
func (b *builder) errorf(pos diag.Pos, format string, args ...any) {
	if n := len(b.errs); n == 0 || b.errs[n-1].Pos.Line != pos.Line || b.errs[n-1].Pos.File != pos.File {
		b.errs.Errorf(pos, format, args...)
	}
}

func (b *builder) tooDeep(pos diag.Pos) {
	b.errorf(pos, "this is nested more than %d deep; move a part of it into a named pattern", MaxNesting)
}

// descend counts levels of nesting, and reports whether they are within the limit.
func (b *builder) descend(pos diag.Pos, levels int) bool {
	if b.depth <= MaxNesting && b.depth+levels > MaxNesting {
		b.tooDeep(pos)
	}
	b.depth += levels
	return b.depth <= MaxNesting
}

func (b *builder) returnTo(depth int) { b.depth = depth }

func (b *builder) declare(file *File, d declaration, raw *rawDeclaration) {
	at := start(d.tokens[0].Pos)
	switch {
	case raw.Grammar != nil:
		if file.Name != "" {
			b.errorf(at.Pos, "this file already has a grammar line")
		}
		file.Name = unquoted(raw.Grammar.Name)
		file.Copy = raw.Grammar.Mode != nil
		if mode := raw.Grammar.Mode; mode != nil && mode.Value != "copy" {
			b.errorf(place(mode.Pos), `only "copy" may follow the grammar's name, not %q`, mode.Value)
		}
	case raw.Import != nil:
		file.Imports = append(file.Imports, &Import{At: at, Path: unquoted(*raw.Import)})
	case raw.Constant != nil:
		if constant := b.constant(raw.Constant); len(b.errs) == 0 {
			constant.At = at
			constant.Doc = d.doc
			file.Constants = append(file.Constants, constant)
		}
	case raw.Stage != nil:
		file.Stages = append(file.Stages, b.stage(at, raw.Stage))
	case raw.Pattern != nil:
		if pattern := b.pattern(raw.Pattern); len(b.errs) == 0 {
			pattern.At = at
			pattern.Doc = d.doc
			file.Patterns = append(file.Patterns, pattern)
		}
	case raw.Action != nil:
		if action := b.action(raw.Action); len(b.errs) == 0 {
			action.At = at
			action.Doc = d.doc
			file.Actions = append(file.Actions, action)
		}
	default:
		if rule := b.rule(raw.Rule); len(b.errs) == 0 {
			rule.At = at
			rule.Doc = d.doc
			file.Rules = append(file.Rules, rule)
		}
	}
}

func (b *builder) constant(raw *rawConstant) *Constant {
	constant := &Constant{Name: raw.Name.Value, NamePos: place(raw.Name.Pos)}
	for _, written := range raw.Values {
		value := b.atom(written)
		if !is[*Literal](value) && !is[*Regexp](value) && !is[*ConstantName](value) {
			b.errorf(value.Position(), "a constant holds words, numbers, regexps and other constants, and %s is none of those", Text(value))
		}
		constant.Values = append(constant.Values, value)
	}
	return constant
}

func (b *builder) stage(at At, raw *rawStage) *Stage {
	stage := &Stage{At: at, Name: raw.Name.Value, NamePos: place(raw.Name.Pos)}
	if raw.Repeat == nil {
		return stage
	}
	repeat, err := strconv.Atoi(raw.Repeat.Value)
	if err != nil || repeat < 1 || repeat > MaxRepeat {
		b.errorf(place(raw.Repeat.Pos), "a stage repeats from 1 to %d times, not %s", MaxRepeat, raw.Repeat.Value)
		return stage
	}
	stage.Repeat = repeat
	return stage
}

func (b *builder) pattern(raw *rawPattern) *Pattern {
	pattern := &Pattern{Name: raw.Name.Value, NamePos: place(raw.Name.Pos), Params: b.parameters(raw.Params)}
	for _, alternative := range raw.Alternatives {
		left := alternative.Leftside
		body := &Body{At: start(left.Open.Pos), End: place(left.Close.Pos), Leftside: b.leftside(left)}
		if block := alternative.Conditions; block != nil {
			body.Conditions = b.conditions(block)
			body.End = place(block.Close.Pos)
		}
		pattern.Alternatives = append(pattern.Alternatives, body)
	}
	return pattern
}

func (b *builder) parameters(raws []*rawAtom) (params []*Var) {
	for _, raw := range raws {
		params = append(params, b.variable(b.atom(raw)))
	}
	return params
}

func (b *builder) action(raw *rawAction) *Action {
	action := &Action{Name: raw.Name.Value, NamePos: place(raw.Name.Pos), Params: b.parameters(raw.Params)}
	if isReserved(action.Name) || oneOf(action.Name, "first", "last") {
		b.errorf(action.NamePos, "%s already has a meaning on a rightside; give the action another name", action.Name)
	}
	action.Body = &Body{At: start(raw.Block.Open.Pos), End: place(raw.Block.Close.Pos), Rightside: b.rightside(raw.Block)}
	return action
}

func (b *builder) rule(raw *rawRule) *Rule {
	rule := &Rule{
		SourceLevel: raw.Source.Value, TargetLevel: raw.Target.Value,
		Disabled: raw.State == "disabled", Abstract: raw.State == "abstract",
		Name: unquoted(raw.Name), NamePos: place(raw.Name.Pos),
	}
	if raw.Group != nil {
		rule.Group = unquoted(*raw.Group)
	}
	seen := map[string]bool{}
	for _, option := range raw.Options {
		switch {
		case seen[option.Name.Value]:
			b.errorf(place(option.Name.Pos), "this rule already has a %s", option.Name.Value)
		case option.Name.Value == "kind":
			rule.Kind = unquoted(option.Value)
			rule.KindPos = place(option.Value.Pos)
		default:
			rule.Priority = b.priority(option.Value)
		}
		seen[option.Name.Value] = true
	}
	rule.Body = b.body(raw.Body, raw.State == "")
	return rule
}

func (b *builder) priority(written token) int {
	priority, err := strconv.Atoi(unquoted(written))
	if err != nil {
		b.errorf(place(written.Pos), "a priority is a whole number, not %s", written.Value)
	}
	return priority
}

// body reads the fields of a rule or of an `each`.
func (b *builder) body(raw *rawBody, needsBothSides bool) *Body {
	body := &Body{At: start(raw.Open.Pos), End: place(raw.Close.Pos)}
	blocks := map[string]*rawBlock{}
	for _, field := range raw.Fields {
		name := field.Name.Value
		pos := place(field.Name.Pos)
		switch {
		case !slices.Contains(fieldNames, name):
			b.errorf(pos, "unknown field %q%s", name, diag.Suggest(name, slices.Values(fieldNames)))
			needsBothSides = false
		case blocks[name] != nil:
			b.errorf(pos, "there is already a %s field; put everything in one", name)
			needsBothSides = false
		default:
			blocks[name] = field.Block
		}
	}
	for _, name := range []string{"leftside", "rightside"} {
		if needsBothSides && blocks[name] == nil {
			b.errorf(body.Pos, "the field %s = [ … ] is missing", name)
		}
	}
	body.Leftside = b.leftside(blocks["leftside"])
	body.Conditions = b.conditions(blocks["conditions"])
	body.Rightside = b.rightside(blocks["rightside"])
	if pairs := b.rightside(blocks["correspondence"]); len(b.errs) == 0 {
		b.correspond(body, pairs)
	}
	return body
}

// correspond adds the pairs of a `correspondence` field, which may have their source on either side.
func (b *builder) correspond(body *Body, pairs []Statement) {
	if len(pairs) == 0 {
		return
	}
	left := map[string]bool{}
	for _, piece := range body.Leftside {
		Walk(piece, func(part Part) bool {
			if v, ok := part.(*Var); ok {
				left[v.Name] = true
			}
			return true
		})
	}
	for _, pair := range pairs {
		node, target, link := asPair(pair)
		if link == nil {
			b.errorf(pair.Position(), "a correspondence is written ?Source <=> ?Target")
			continue
		}
		if left[target.Name] && !left[link.Source.Name] {
			node.Ref = link.Source
			link.Source = target
		}
		body.Rightside = append(body.Rightside, node)
	}
}

func asPair(pair Statement) (*Node, *Var, *Correspondence) {
	if node, ok := pair.(*Node); ok && len(node.Items) == 1 {
		if target, ok := node.Ref.(*Var); ok {
			link, _ := node.Items[0].(*Correspondence)
			return node, target, link
		}
	}
	return nil, nil, nil
}

func (b *builder) noteStart(offset int) {
	if b.starts != nil {
		b.starts[offset] = true
	}
}

func (b *builder) entries(block *rawBlock) []*rawEntry {
	if block == nil {
		return nil
	}
	entries := block.entries()
	for _, entry := range entries {
		b.noteStart(entry.Pos.Offset)
	}
	return entries
}
