package webpage

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// properties holds those of CSS that change what a reader reads.
type properties map[string]string

var meaningful = set("display visibility mso-hide text-decoration text-decoration-line vertical-align font-family list-style list-style-type")

func parseProperties(declarations string) (found properties) {
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		name, value, _ := strings.Cut(declaration, ":")
		if name = strings.TrimSpace(name); !meaningful[name] {
			continue
		}
		if found == nil {
			found = properties{}
		}
		found[name] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
	}
	return found
}

// styleSheet holds the rules of a page's <style> elements whose selectors have only names, classes
// and IDs. Each is under the last of those, so that an element need not try them all.
type styleSheet map[string][]rule

type rule struct {
	// steps are the selector's compounds, outermost first. Each lists names such as "p", ".note" and "#top".
	steps      [][]string
	rank       int // by specificity, and then by order
	properties properties
}

var (
	cssComment     = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	simpleSelector = regexp.MustCompile(`[.#]?[\w-]+`)
	plainSelector  = regexp.MustCompile(`^[\w\s.#>-]+$`)
)

// read adds the rules that always hold, and so none of those inside @media.
func (s styleSheet) read(css string, at int) {
	css = cssComment.ReplaceAllString(css, " ")
	depth, start, body := 0, 0, 0
	for i, c := range []byte(css) {
		switch {
		case c == '{':
			if depth++; depth == 1 {
				body = i
			}
		case c == '}' && depth > 0:
			if depth--; depth == 0 {
				s.add(css[start:body], parseProperties(css[body+1:i]), at+i)
				start = i + 1
			}
		case c == ';' && depth == 0:
			start = i + 1
		}
	}
}

func (s styleSheet) add(selectors string, declared properties, at int) {
	const mostAlike, perSpecificity = 200, 1 << 16
	if declared == nil || strings.Contains(selectors, "@") {
		return
	}
	for selector := range strings.SplitSeq(selectors, ",") {
		if !plainSelector.MatchString(selector) {
			continue
		}
		r, key := rule{properties: declared}, ""
		for compound := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " ")) {
			names := simpleSelector.FindAllString(compound, -1)
			for i, name := range names {
				if name[0] != '.' && name[0] != '#' {
					names[i] = strings.ToLower(name)
				}
				key = names[i]
			}
			r.steps = append(r.steps, names)
		}
		specificity := 100*strings.Count(selector, "#") + 10*strings.Count(selector, ".") + len(r.steps)
		r.rank = specificity*perSpecificity + min(at>>6, perSpecificity-1)
		if len(s[key]) < mostAlike {
			s[key] = append(s[key], r)
		}
	}
}

// namesOf returns the names by which a selector finds an element.
func namesOf(t token) []string {
	names := []string{t.Data}
	for class := range strings.FieldsSeq(t.attribute("class")) {
		names = append(names, "."+class)
	}
	if id := t.attribute("id"); id != "" {
		names = append(names, "#"+id)
	}
	return names
}

// propertiesOf returns what the sheet and its own attribute say of a tag with some names, inside some elements.
func (s styleSheet) propertiesOf(t token, names []string, around []element) properties {
	var matched []rule
	for _, name := range names {
		for _, r := range s[name] {
			if r.matches(names, around) {
				matched = append(matched, r)
			}
		}
	}
	own := parseProperties(t.attribute("style"))
	if len(matched) == 0 {
		return own
	}
	slices.SortStableFunc(matched, func(a, b rule) int { return a.rank - b.rank })
	all := properties{}
	for _, r := range matched {
		maps.Copy(all, r.properties)
	}
	maps.Copy(all, own)
	return all
}

func (r rule) matches(names []string, around []element) bool {
	step := len(r.steps) - 1
	if step < 0 || !hasAll(names, r.steps[step]) {
		return false
	}
	for i := len(around) - 1; i >= 0 && step > 0; i-- {
		if hasAll(around[i].names, r.steps[step-1]) {
			step--
		}
	}
	return step == 0
}

func hasAll(names, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}
