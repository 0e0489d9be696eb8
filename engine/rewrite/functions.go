package rewrite

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// maxValueBytes is the length past which a function has no value, so that a repeated stage cannot double one for ever.
const maxValueBytes = 1 << 20

// Function is one that rules may call. It has OfValues or OfWord, which report whether there is a result.
type Function struct {
	// OfValues takes Arity values, or more if it is Variadic.
	OfValues func(args []string) (string, bool)
	Arity    int
	Variadic bool
	// OfWord takes one word. On a rightside it sees the attributes that its own match sets.
	OfWord func(attribute func(name string) string) (string, bool)
}

var valueFunctions = map[string]Function{
	"concat":      {Arity: 1, Variadic: true, OfValues: func(args []string) (string, bool) { return strings.Join(args, ""), true }},
	"lower":       ofText(strings.ToLower),
	"upper":       ofText(strings.ToUpper),
	"upper_first": ofText(func(text string) string { return mapFirst(text, unicode.ToTitle) }),
	"lower_first": ofText(func(text string) string { return mapFirst(text, unicode.ToLower) }),
	"cased_like":  {Arity: 2, OfValues: func(args []string) (string, bool) { return casedLike(args[0], args[1]), true }},
	"length":      ofText(func(text string) string { return strconv.Itoa(utf8.RuneCountInString(text)) }),
	"add":         ofNumbers(func(a, b float64) float64 { return a + b }),
	"sub":         ofNumbers(func(a, b float64) float64 { return a - b }),
	"mul":         ofNumbers(func(a, b float64) float64 { return a * b }),
	"div":         ofNumbers(func(a, b float64) float64 { return a / b }),
	"mod":         ofNumbers(math.Mod),
}

// nodeFunctions tell something of one node that is not an attribute. They return "" for no value.
var nodeFunctions = map[string]func(g *graph.Graph, i int) string{
	"label":    func(g *graph.Graph, i int) string { return g.Nodes[i].Label },
	"position": func(_ *graph.Graph, i int) string { return strconv.Itoa(i + 1) },
	"token": func(g *graph.Graph, i int) string {
		if g.Nodes[i].Token == 0 {
			return ""
		}
		return g.TokenForm(i)
	},
	"typed": (*graph.Graph).Typed,
}

// Builtins lists the functions that every grammar has.
func Builtins() []string {
	names := slices.AppendSeq([]string{"first", "last", "replace", "text", "words"}, maps.Keys(valueFunctions))
	return slices.Sorted(slices.Values(slices.AppendSeq(names, maps.Keys(nodeFunctions))))
}

var builtins = Builtins()

func isFunction(name string) bool { return slices.Contains(builtins, name) }

func ofText(change func(string) string) Function {
	return Function{Arity: 1, OfValues: func(args []string) (string, bool) { return change(args[0]), true }}
}

func mapFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(change(first)) + text[size:]
}

// casedLike gives a text the capitals of a model: all of them, the first, or no more than it has.
func casedLike(text, model string) string {
	first, size := utf8.DecodeRuneInString(model)
	switch rest := model[size:]; {
	case !unicode.IsUpper(first):
		return text
	case strings.ContainsFunc(rest, unicode.IsUpper) && !strings.ContainsFunc(rest, unicode.IsLower):
		return strings.ToUpper(text)
	}
	return mapFirst(text, unicode.ToTitle)
}

func ofNumbers(combine func(a, b float64) float64) Function {
	return Function{Arity: 2, Variadic: true, OfValues: func(args []string) (string, bool) {
		result, ok := parseNumber(args[0])
		for _, arg := range args[1:] {
			n, isNumber := parseNumber(arg)
			result, ok = combine(result, n), ok && isNumber
		}
		// Fifteen digits are exact, and hide the binary noise of 0.1 + 0.2.
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(result, 'g', 15, 64), 64)
		return strconv.FormatFloat(rounded+0, 'f', -1, 64), ok && math.Abs(result) < 1e15
	}}
}

// parseNumber takes digits with a sign and a decimal point, and not the words that Go also takes, such as "inf".
func parseNumber(text string) (float64, bool) {
	if strings.Trim(text, "+-.0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

func (c *compiler) function(call *syntax.Call, v *value) {
	f, ok := c.env.Functions[call.Name]
	if !ok {
		f, ok = valueFunctions[call.Name]
	}
	switch {
	case ok && f.OfWord != nil:
		c.ofWord(call, f, v)
	case ok:
		c.ofValues(call, f, v)
	case call.Name == "replace":
		c.replace(call, v)
	case isEdgeWord(call):
		c.errorf(call, "%s is a node, and a value is needed here, such as %[1]s.form", syntax.Text(call))
	case !isFunction(call.Name):
		known := slices.AppendSeq(Builtins(), maps.Keys(c.env.Functions))
		c.errorf(call, "there is no function named %s%s", call.Name, diag.Suggest(call.Name, slices.Values(known)))
	case !c.arity(call, 1, 1):
	case call.Name == "text", call.Name == "words":
		v.get = c.ofWords(call)
	default:
		node, tell := c.nodeValue(call.Args[0]), nodeFunctions[call.Name]
		v.get = func(m *matcher) (string, bool) {
			text := tell(m.sides[node.side].Graph, node.find(m))
			return text, text != ""
		}
	}
}

func (c *compiler) ofValues(call *syntax.Call, f Function, v *value) {
	most := f.Arity
	if f.Variadic {
		most = -1
	}
	if c.arity(call, f.Arity, most) {
		v.parts = c.values(call.Args)
		v.get = applying(f.OfValues, v.parts)
	}
}

func applying(f func([]string) (string, bool), parts []value) func(m *matcher) (string, bool) {
	return func(m *matcher) (string, bool) {
		start := len(m.arguments)
		defer func() { m.arguments = m.arguments[:start] }()
		for i := range parts {
			argument, ok := parts[i].get(m)
			if !ok {
				return "", false
			}
			m.arguments = append(m.arguments, argument)
		}
		text, ok := f(m.arguments[start:])
		m.steps += len(text) / 16
		return text, ok && len(text) <= maxValueBytes
	}
}

// replace is replace(text, /regexp/, replacement), which has no value if the regexp does not match.
func (c *compiler) replace(call *syntax.Call, v *value) {
	if !c.arity(call, 3, 3) {
		return
	}
	source, ok := call.Args[1].(*syntax.Regexp)
	if !ok {
		c.errorf(call.Args[1], "the second argument of replace is a regular expression, such as /mente$/")
		return
	}
	pattern := c.regexp(source)
	v.parts = c.values([]syntax.Value{call.Args[0], call.Args[2]})
	v.get = applying(func(args []string) (string, bool) {
		return pattern.ReplaceAllString(args[0], args[1]), pattern.MatchString(args[0])
	}, v.parts)
}

func (c *compiler) ofWords(call *syntax.Call) func(m *matcher) (string, bool) {
	words := c.wordsValue(call.Args[0])
	s := words.from.side
	if call.Name == "text" {
		return func(m *matcher) (string, bool) {
			m.steps += len(m.sides[s].Nodes)
			return m.sides[s].Realise(words.find(m)).Text, true
		}
	}
	return func(m *matcher) (string, bool) {
		if words.span {
			return strconv.Itoa(len(words.find(m))), true
		}
		return strconv.Itoa(m.sides[s].phrase(words.from.find(m)).words), true
	}
}

func (c *compiler) ofWord(call *syntax.Call, f Function, v *value) {
	if !c.arity(call, 1, 1) {
		return
	}
	word := c.draftWord(call.Args[0])
	v.get = func(m *matcher) (string, bool) {
		return f.OfWord(func(name string) string { return word(m, name) })
	}
	described := value{source: call.Args[0], get: func(m *matcher) (string, bool) {
		var read []string
		f.OfWord(func(name string) string {
			text := word(m, name)
			if item := name + "=" + text; text != "" && !slices.Contains(read, item) {
				read = append(read, item)
			}
			return text
		})
		return strings.Join(read, " "), true
	}}
	v.parts = []value{described}
}
