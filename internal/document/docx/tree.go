package docx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

// deepest is how far a part's elements may nest.
const deepest = 256

// element is a node of a part, with its place in the part's text, so that what is untouched can be copied.
type element struct {
	name, prefix string
	attributes   []xml.Attr
	children     []*element
	text         string
	// The element is start to end, and its content innerStart to innerEnd.
	start, innerStart, innerEnd, end int
}

// parseXML returns the root of a part that is already in UTF-8.
func parseXML(source string) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open := []*element{{}}
	for {
		start, top := int(decoder.InputOffset()), open[len(open)-1]
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 && len(top.children) > 0 {
			return top.children[0], nil
		} else if errors.Is(err, io.EOF) {
			return nil, io.ErrUnexpectedEOF
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{name: token.Name.Local, prefix: token.Name.Space, attributes: token.Attr, start: start, innerStart: int(decoder.InputOffset())}
			if top.children, open = append(top.children, e), append(open, e); len(open) > deepest {
				return nil, fmt.Errorf("elements nest more than %d deep", deepest)
			}
		case xml.EndElement:
			if token.Name.Local != top.name {
				return nil, fmt.Errorf("<%s> is closed by </%s>", top.name, token.Name.Local)
			}
			top.innerEnd, top.end, open = start, int(decoder.InputOffset()), open[:len(open)-1]
		case xml.CharData:
			if top.name == "t" || top.name == "instrText" {
				top.text += string(token)
			}
		}
	}
}

// child follows a path of names. It returns nil, on which these methods also work, if there is no such element.
func (e *element) child(path ...string) *element {
	if e == nil || len(path) == 0 {
		return e
	}
	for _, child := range e.children {
		if child.name == path[0] {
			return child.child(path[1:]...)
		}
	}
	return nil
}

// sibling returns a name with the element's prefix, and qualified returns its own so.
func (e *element) sibling(name string) string { return strings.TrimPrefix(e.prefix+":"+name, ":") }
func (e *element) qualified() string          { return e.sibling(e.name) }

// namespace returns the one that an element declares for its own name.
func (e *element) namespace() string { return e.attribute(cmp.Or(e.prefix, "xmlns")) }

func (e *element) elements() []*element {
	if e == nil {
		return nil
	}
	return e.children
}

// first returns the first element of a name inside e, or nil.
func (e *element) first(name string) *element {
	for found := range e.all(name) {
		return found
	}
	return nil
}

// within yields a table's rows or a row's cells, and whether a protected content control is around each.
func (e *element) within(name string) iter.Seq2[*element, bool] {
	return func(yield func(*element, bool) bool) {
		for _, child := range e.children {
			if child.name == name {
				if !yield(child, false) {
					return
				}
				continue
			}
			for inner, protected := range child.within(name) {
				if !yield(inner, protected || child.name == "sdt" && isProtected(child)) {
					return
				}
			}
		}
	}
}

func (e *element) attribute(name string) string {
	if e != nil {
		for _, a := range e.attributes {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

// isOn reads a switch such as <w:b/>.
func (e *element) isOn() bool {
	value := e.attribute("val")
	return e != nil && value != "0" && value != "false" && value != "off"
}

// all yields the elements of a name inside e, but not those inside one of them, nor in a drawing's second copy.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) { e.visit(name, yield) }
}

func (e *element) visit(name string, yield func(*element) bool) bool {
	if e == nil || e.name == "Fallback" {
		return true
	}
	if e.name == name {
		return yield(e)
	}
	for _, child := range e.children {
		if !child.visit(name, yield) {
			return false
		}
	}
	return true
}

// textOf returns what a reader sees of elements.
func textOf(elements ...*element) string {
	var text strings.Builder
	for _, e := range elements {
		for t := range e.all("t") {
			text.WriteString(t.text)
		}
	}
	return text.String()
}
