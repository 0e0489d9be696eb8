package syntax

import (
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
)

// MaxConstantValues limits the values of one constant, with those of the constants that it names.
const MaxConstantValues = 5000

// Constants gives the literals and regexps of each constant, by its name. One that has an error has none.
type Constants map[string][]Value

// ConstantsOf writes out the constants of a file and its imports.
func ConstantsOf(files []*File) (Constants, diag.List) {
	c := constantWriter{written: Constants{}, declared: map[string]*Constant{}}
	for _, file := range files {
		for _, name := range file.Broken {
			if strings.HasPrefix(name, "$") {
				c.written[name] = nil
			}
		}
		for _, constant := range file.Constants {
			if first := c.declared[constant.Name]; first != nil {
				c.errs.Errorf(constant.NamePos, "there is already a constant named %s, at %s", constant.Name, first.Pos.Short())
			} else {
				c.declared[constant.Name] = constant
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.declared)) {
		c.values(&ConstantName{c.declared[name].At, name})
	}
	return c.written, c.errs
}

// Unknown makes the error for a name that none of the constants has.
func (c Constants) Unknown(name *ConstantName) diag.Diagnostic {
	return unknownConstant(name, slices.Collect(maps.Keys(c)))
}

func unknownConstant(name *ConstantName, known []string) diag.Diagnostic {
	advice := diag.Suggest(name.Name, slices.Values(known))
	if advice == "" {
		advice = "; declare it with const " + name.Name + " = …, or import the file that does"
	}
	return diag.Errorf(name.Pos, "there is no constant named %s%s", name.Name, advice)
}

type constantWriter struct {
	declared map[string]*Constant
	written  Constants
	// writing lists the constants being written out, the outermost first.
	writing []string
	errs    diag.List
}

func (c *constantWriter) values(name *ConstantName) []Value {
	if values, done := c.written[name.Name]; done {
		return values
	}
	constant := c.declared[name.Name]
	if constant == nil {
		c.errs = append(c.errs, unknownConstant(name, slices.Collect(maps.Keys(c.declared))))
		return nil
	}
	if i := slices.Index(c.writing, name.Name); i >= 0 {
		c.errs.Errorf(name.Pos, "a constant may not hold itself: %s holds %s", strings.Join(c.writing[i:], " holds "), name.Name)
		return nil
	}
	if len(c.writing) == MaxNesting {
		c.errs.Errorf(name.Pos, "constants name each other more than %d deep", MaxNesting)
		return nil
	}
	c.writing = append(c.writing, name.Name)
	c.written[name.Name] = c.writeOut(constant)
	c.writing = c.writing[:len(c.writing)-1]
	return c.written[name.Name]
}

func (c *constantWriter) writeOut(constant *Constant) []Value {
	var values []Value
	for _, value := range constant.Values {
		members := []Value{value}
		if inner, ok := value.(*ConstantName); ok {
			members = c.values(inner)
		}
		if members == nil {
			return nil
		}
		values = append(values, members...)
		if len(values) > MaxConstantValues {
			c.errs.Errorf(constant.NamePos, "a constant may have at most %d values; put them in a dictionary", MaxConstantValues)
			return nil
		}
	}
	return values
}
