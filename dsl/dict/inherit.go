package dict

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
)

// maxInherited bounds the features that a file's entries inherit, which can grow much faster than the file.
const maxInherited = 4 << 20

// parent is the `:parent` of an entry: a key beside it, or else one of its dictionary, in this file or an earlier one.
type parent struct {
	name                 Token
	inheritor            string
	siblings, dictionary *Entry
	working              bool
}

func (p *parser) setParent(entry *Entry, link *parent) {
	if old := p.parents[entry]; old == nil {
		p.parents[entry] = link
		p.inheritors = append(p.inheritors, entry)
	} else if old.name.Text() != link.name.Text() {
		p.fail(diag.Errorf(link.name.Pos, "%q already has the parent %q, on line %d", link.inheritor, old.name.Text(), old.name.Pos.Line))
	}
}

func (p *parser) inherit() {
	p.missing = map[string]bool{}
	p.finished = map[*Entry]bool{}
	for _, entry := range p.inheritors {
		p.complete(entry, nil)
	}
}

// complete gives an entry, and all inside it, what they inherit. The trail is the inheritors that wait for it.
func (p *parser) complete(entry *Entry, trail []*parent) {
	link := p.parents[entry]
	if p.finished[entry] || p.stopped || link == nil && entry.Keys == nil {
		return
	}
	if link != nil && link.working {
		p.cycle(trail[slices.Index(trail, link):])
		return
	}
	if link != nil {
		link.working = true
		trail = append(trail, link)
	}
	for _, key := range entry.Keys {
		p.complete(entry.children[key], trail)
	}
	if from := p.find(entry, link); from != nil {
		before := len(p.errs)
		p.complete(from, trail)
		if len(p.errs) == before {
			p.merge(entry, from, 0)
		}
	}
	p.finished[entry] = true
}

func (p *parser) find(entry *Entry, link *parent) *Entry {
	if link == nil {
		return nil
	}
	name := link.name.Text()
	from := link.siblings.Get(name)
	if from == nil || from == entry {
		from = cmp.Or(link.dictionary.Get(name), from, p.earlier[link.dictionary].Get(name))
	}
	if from == nil {
		p.warnOfParent(link)
	}
	return from
}

// warnOfParent names each missing parent once. Large dictionaries that MATE reads have such entries, which keep their own features.
func (p *parser) warnOfParent(link *parent) {
	name := link.name.Text()
	if p.missing[name] || len(p.missing) >= maxErrors {
		return
	}
	p.missing[name] = true
	hint := diag.Suggest(name, slices.Values(link.siblings.Keys))
	p.warnings.Warnf(link.name.Pos, "unknown parent %q, so its entries inherit nothing%s", name, hint)
}

func (p *parser) cycle(links []*parent) {
	var names []string
	for _, link := range links {
		names = append(names, Quote(link.inheritor))
	}
	names = append(names, Quote(links[len(links)-1].name.Text()))
	p.errs.Errorf(links[0].name.Pos, "these parents go round in a cycle: %s", strings.Join(names, " : "))
	p.stopped = len(p.errs) >= maxErrors
}

// merge adds to an entry what it does not say itself. What it takes whole is shared, so never changed.
func (p *parser) merge(entry, from *Entry, depth int) {
	p.copied += len(from.Keys) + len(entry.Keys)
	if p.copied > maxInherited || depth > MaxNesting {
		p.fail(diag.Errorf(entry.Pos, "the entries of this file inherit more than %d features, or more than %d levels of them", maxInherited, MaxNesting))
		p.stopped = true
		return
	}
	if entry.Values == nil {
		entry.Values = from.Values
	}
	for _, key := range from.Keys {
		own := entry.children[key]
		inherited := from.children[key]
		switch {
		case own == nil:
			entry.add(key, inherited)
		case own != inherited && !p.stopped && (inherited.Keys != nil || own.Values == nil):
			merged := &Entry{own.Pos, own.Values, slices.Clone(own.Keys), maps.Clone(own.children)}
			p.merge(merged, inherited, depth+1)
			entry.children[key] = merged
			p.finished[merged] = true
		}
	}
}
