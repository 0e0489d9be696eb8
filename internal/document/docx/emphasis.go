package docx

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/llano/internal/document/passage"
	"example.org/llano/internal/document/prose"
)

// The look of a new link.
const linkColour, linkUnderline = `<w:color w:val="0645AD"/>`, `<w:u w:val="single"/>`

// emphasiser returns the one for a part.
func emphasiser(p part) passage.Emphasiser {
	w := writer{prefix: p.prefix}
	return func(styles []*passage.Style, want prose.Emphasis) []*passage.Style {
		has := passage.EmphasisOf(styles)
		styles = slices.Clone(styles)
		if !slices.ContainsFunc(styles, isRun) {
			styles = append(styles, w.plainRun())
		}
		at := slices.IndexFunc(styles, isRun)
		styles[at] = w.emphasisedRun(*styles[at], has, want)
		if want.Link != has.Link {
			styles = slices.Insert(styles, 0, w.link(want.Link, p.namespace))
		}
		return styles
	}
}

func (w writer) plainRun() *passage.Style {
	return &passage.Style{Open: w.markup("<w:r>"), Close: w.markup("</w:r>")}
}

// emphasisedRun changes the properties of a run that say its emphasis, and keeps the others.
func (w writer) emphasisedRun(run passage.Style, has, want prose.Emphasis) *passage.Style {
	root, _ := parseXML(run.Open + run.Close) // it has been parsed before
	own := propertiesOf(run.Open, root.child("rPr"))
	turn := func(on bool, names ...string) {
		for _, name := range names {
			switch {
			case on:
				own[name] = w.markup("<w:" + name + "/>")
			case own["rStyle"] != "":
				own[name] = w.markup("<w:" + name + ` w:val="0"/>`)
			default:
				delete(own, name)
			}
		}
	}
	if has.Bold != want.Bold {
		turn(want.Bold, "b", "bCs")
	}
	if has.Italic != want.Italic {
		turn(want.Italic, "i", "iCs")
	}
	if has.Link != want.Link {
		own["color"] = w.markup(linkColour)
		own["u"] = w.markup(linkUnderline)
	}
	run.Open = run.Open[:root.innerStart] + w.markup("<w:rPr>") + own.spell(runProperties) + w.markup("</w:rPr>")
	run.Look.Bold, run.Look.Italic = want.Bold, want.Italic
	return &run
}

// link returns the markup of a new one. Its relationship is named after its address.
func (w writer) link(address, mainNamespace string) *passage.Style {
	style := &passage.Style{Close: w.markup("</w:hyperlink>")}
	opening := strings.TrimSuffix(w.markup("<w:hyperlink>"), ">")
	if bookmark, isInternal := strings.CutPrefix(address, "#"); isInternal {
		style.Open = opening + w.markup(` w:anchor="`) + escape(bookmark) + `">`
		style.Anchor = address
		return style
	}
	style.Open = fmt.Sprintf(`%s xmlns:r="%s" r:id="%s">`, opening, relationshipTypes(mainNamespace), linkID(address))
	style.Look.Link = address
	return style
}

func linkID(address string) string { return fmt.Sprintf("link%.8x", sha256.Sum256([]byte(address))) }

// noteLinks notes the addresses of the new links among some styles.
func (w writer) noteLinks(styles []*passage.Style) {
	for _, style := range styles {
		if address := style.Look.Link; address != "" && strings.Contains(style.Open, linkID(address)) {
			w.links[address] = true
		}
	}
}

// addLinks gives a part the relationships of its new links.
func (e edition) addLinks(p part, addresses map[string]bool) error {
	for _, address := range slices.Sorted(maps.Keys(addresses)) {
		links, err := e.open(relationshipsName(p.name), newRelationships(""))
		if err != nil {
			return err
		}
		if !strings.Contains(links.text, linkID(address)) {
			e.insert(links, fmt.Sprintf(`<%s Id="%s" Type="%s/hyperlink" Target="%s" TargetMode="External"/>`,
				links.root.sibling("Relationship"), linkID(address), relationshipTypes(p.namespace), escape(address)))
		}
	}
	return nil
}
