package syntax

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/base/diag"
)

// MaxExpansion limits the parts that one rule's actions add to it.
const MaxExpansion = 20000

// Expand returns a file and its imports, as Load gives them, with every call of an action replaced
// by its statements. The given trees do not change, and share all the rest with the result.
// A rule in which that fails is left with no rightside, so that one fault is reported once.
func Expand(files []*File) ([]*File, diag.List) {
	x := expander{actions: map[string]*Action{}}
	x.declare(files)
	expanded := make([]*File, len(files))
	for i, file := range files {
		next := *file
		next.Rules = slices.Clone(file.Rules)
		for k, rule := range file.Rules {
			if rule.Runs() && callsAction(rule.Body) {
				next.Rules[k] = new(*rule)
				next.Rules[k].Body = x.expandRule(rule.Body)
			}
		}
		expanded[i] = &next
	}
	return expanded, x.errs.Sorted()
}

type expander struct {
	actions map[string]*Action // nil for one whose fault has been reported
	errs    diag.List

	// The rest is about one rule.
	taken   map[string]bool // the names of its variables
	renamed map[string]int  // how often each has been wanted again
	calling []string
	parts   int
	failed  bool
}

func (x *expander) declare(files []*File) {
	var all []*Action
	for _, file := range files {
		for _, name := range file.Broken {
			x.actions[name] = nil
		}
		all = append(all, file.Actions...)
	}
	for _, action := range all {
		if first := x.actions[action.Name]; first != nil {
			x.errs.Errorf(action.NamePos, "there is already an action named %s, at %s", action.Name, first.Pos.Short())
		} else {
			x.actions[action.Name] = action
		}
	}
	for _, action := range all {
		x.calling = []string{action.Name}
		x.expandRule(action.Body)
		if !x.isSelfContained(action) || x.failed {
			x.actions[action.Name] = nil
		}
	}
	x.calling = nil
}

// isSelfContained reports whether an action names only its parameters, and what it makes or matches itself.
func (x *expander) isSelfContained(action *Action) bool {
	before := len(x.errs)
	own := map[string]bool{}
	for _, param := range action.Params {
		if own[param.Name] {
			x.errs.Errorf(param.Pos, "the action %s has two parameters named ?%s", action.Name, param.Name)
		}
		own[param.Name] = true
	}
	Walk(action.Body, func(part Part) bool {
		switch p := part.(type) {
		case *Node:
			noteVariables(own, p.Ref)
		case *Clone:
			own[p.As.Name] = true
		case *AddEmpty:
			own[p.Node.Name] = true
		case *Call:
			if slices.Contains(SearchFunctions, p.Name) {
				noteVariables(own, p)
			}
		case *Body:
			noteVariables(own, slices.Concat(p.Leftside, p.Conditions)...)
			for _, statement := range p.Rightside {
				if call, ok := statement.(*Call); ok {
					noteVariables(own, call) // the other action may make it
				}
			}
		}
		return true
	})
	Walk(action.Body, func(part Part) bool {
		if v, ok := part.(*Var); ok && !own[v.Name] {
			own[v.Name] = true
			x.errs.Errorf(v.Pos, "?%s is not bound: an action does not see the variables of its rule; add it to the parameters of %s", v.Name, action.Name)
		}
		return true
	})
	return len(x.errs) == before
}

func noteVariables[P Part](names map[string]bool, parts ...P) {
	walkAll(func(part Part) bool {
		if v, ok := part.(*Var); ok {
			names[v.Name] = true
		}
		return true
	}, parts...)
}

func callsAction(body *Body) bool {
	return slices.ContainsFunc(body.Rightside, func(statement Statement) bool {
		return is[*Call](statement) || slices.ContainsFunc(Blocks(statement), callsAction)
	})
}

func (x *expander) errorf(at Part, format string, args ...any) {
	x.failed = true
	x.errs.Errorf(at.Position(), format, args...)
}

// expandRule writes out the actions of a rule's body, or of an action's own as if it were a rule's.
func (x *expander) expandRule(body *Body) *Body {
	x.taken = map[string]bool{}
	x.renamed = map[string]int{}
	x.parts = 0
	x.failed = false
	noteVariables(x.taken, body)
	expanded := x.body(body)
	if x.parts > MaxExpansion {
		x.errorf(body, "this has more than %d parts once its actions are written out", MaxExpansion)
	}
	if x.failed {
		expanded.Rightside = nil
	}
	return expanded
}

func (x *expander) body(body *Body) *Body {
	expanded := *body
	expanded.Rightside = nil
	for _, statement := range body.Rightside {
		switch s := statement.(type) {
		case *Call:
			expanded.Rightside = append(expanded.Rightside, x.call(s)...)
		case *Each:
			expanded.Rightside = append(expanded.Rightside, &Each{s.At, x.body(s.Body)})
		case *If:
			conditional := &If{At: s.At, Then: x.body(s.Then)}
			if s.Else != nil {
				conditional.Else = x.body(s.Else)
			}
			expanded.Rightside = append(expanded.Rightside, conditional)
		default:
			expanded.Rightside = append(expanded.Rightside, s)
		}
	}
	return &expanded
}

func (x *expander) call(call *Call) []Statement {
	action, declared := x.actions[call.Name]
	cycle := slices.Index(x.calling, call.Name)
	switch {
	case !declared:
		x.errorf(call, "there is no action named %s%s", call.Name, x.hint(call.Name))
	case action == nil || x.parts > MaxExpansion:
		x.failed = true
	case cycle >= 0:
		x.errorf(call, "an action may not use itself: %s uses %s", strings.Join(x.calling[cycle:], " uses "), call.Name)
	case len(call.Args) != len(action.Params):
		x.errorf(call, "the action is %s(%s), so it takes %d argument%s, not %d",
			action.Name, texts(action.Params, ", "), len(action.Params), when(len(action.Params) != 1, "s"), len(call.Args))
	default:
		s := substitution{expander: x, arguments: map[string]Value{}, locals: map[string]string{}}
		for i, param := range action.Params {
			s.arguments[param.Name] = call.Args[i]
		}
		body := action.Body
		s.detach(reflect.ValueOf(&body).Elem())
		x.calling = append(x.calling, call.Name)
		defer func() { x.calling = x.calling[:len(x.calling)-1] }()
		return x.body(body).Rightside
	}
	return nil
}

func (x *expander) hint(name string) string {
	if form := commandForms[name]; form != "" {
		return "; write " + form
	}
	if near := diag.Suggest(name, maps.Keys(x.actions)); near != "" {
		return near
	}
	return "; patterns and tests belong on the leftside or in conditions"
}

// substitution copies an action's statements for one call.
type substitution struct {
	*expander
	arguments map[string]Value
	locals    map[string]string // the names that the action's own variables have in the rule
}

// detach replaces all that a field of the tree points to by a copy, with the variables of the call.
func (s substitution) detach(field reflect.Value) {
	if kind := field.Kind(); (kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Slice) && field.IsNil() {
		return
	}
	switch field.Kind() {
	case reflect.Interface, reflect.Pointer:
		if v, ok := field.Interface().(*Var); ok {
			field.Set(s.variable(v, field.Type()))
			return
		}
		part := reflect.ValueOf(field.Interface()).Elem()
		copied := reflect.New(part.Type())
		copied.Elem().Set(part)
		s.parts++
		s.detach(copied.Elem())
		field.Set(copied)
	case reflect.Slice:
		copied := reflect.MakeSlice(field.Type(), field.Len(), field.Len())
		reflect.Copy(copied, field)
		field.Set(copied)
		for i := range field.Len() {
			s.detach(field.Index(i))
		}
	case reflect.Struct:
		for i := range field.NumField() {
			s.detach(field.Field(i))
		}
	default:
	}
}

// variable returns what stands for a variable in a field of some type.
func (s substitution) variable(v *Var, field reflect.Type) reflect.Value {
	if argument := s.arguments[v.Name]; argument != nil {
		Walk(argument, func(Part) bool {
			s.parts++
			return s.parts <= MaxExpansion
		})
		if reflect.TypeOf(argument).AssignableTo(field) {
			return reflect.ValueOf(argument)
		}
		s.errorf(argument, "this argument must be a variable, since the action binds it at %s", v.Pos.Short())
	}
	if s.locals[v.Name] == "" {
		name := v.Name
		if s.taken[name] {
			s.renamed[name]++
			name += "'" + strconv.Itoa(s.renamed[name]+1) // no rule can spell this
		}
		s.locals[v.Name] = name
		s.taken[name] = true
	}
	return reflect.ValueOf(&Var{v.At, s.locals[v.Name]})
}
