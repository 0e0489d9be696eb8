package document

import (
	"regexp"
	"strings"
)

// This file accepts and rejects llano's revisions as Word does, with no help from the code under test.

var (
	insertion      = regexp.MustCompile(`(?s)<w:ins [^>]*w:author="llano"[^>]*[^/]>(.*?)</w:ins>`)
	deletion       = regexp.MustCompile(`(?s)<w:del [^>]*w:author="llano"[^>]*[^/]>(.*?)</w:del>`)
	insertedMark   = regexp.MustCompile(`<w:ins [^>]*w:author="llano"[^>]*(?:/>|></w:ins>)`)
	propertyChange = regexp.MustCompile(`(?s)<w:pPrChange [^>]*w:author="llano"[^>]*>(?:<w:pPr/>|<w:pPr>(.*?)</w:pPr>)</w:pPrChange>`)
	markProperties = regexp.MustCompile(`(?s)<w:(?:rPr|sectPr)[ >].*`)
	paragraphStart = regexp.MustCompile(`(?s)\A</w:p>\s*<w:p(?: [^>]*)?>(<w:pPr>.*?</w:pPr>)`)
)

func eachPart(t interface{ Fatal(...any) }, file string, change func(xml string) string) string {
	parts := unzip(t, file)
	for name, xml := range parts {
		parts[name] = change(xml)
	}
	return rezip(t, parts)
}

func accept(t interface{ Fatal(...any) }, file string) string {
	return eachPart(t, file, func(xml string) string {
		for _, gone := range []*regexp.Regexp{deletion, insertedMark, propertyChange} {
			xml = gone.ReplaceAllString(xml, "")
		}
		return insertion.ReplaceAllString(xml, "$1")
	})
}

func reject(t interface{ Fatal(...any) }, file string) string {
	return eachPart(t, file, func(xml string) string {
		return deletion.ReplaceAllStringFunc(insertion.ReplaceAllString(joinParagraphs(restoreProperties(xml)), ""), func(deleted string) string {
			return strings.NewReplacer("w:delText", "w:t", "w:delInstrText", "w:instrText").Replace(deletion.ReplaceAllString(deleted, "$1"))
		})
	})
}

func restoreProperties(xml string) string {
	for m := propertyChange.FindStringSubmatchIndex(xml); m != nil; m = propertyChange.FindStringSubmatchIndex(xml) {
		start := strings.LastIndex(xml[:m[0]], "<w:pPr>") + len("<w:pPr>")
		old := string(propertyChange.ExpandString(nil, "$1", xml, m))
		xml = xml[:start] + old + markProperties.FindString(xml[start:m[0]]) + xml[m[1]:]
	}
	return xml
}

// joinParagraphs removes the inserted marks. A joined paragraph has the properties of its last part.
func joinParagraphs(xml string) string {
	for m := insertedMark.FindStringIndex(xml); m != nil; m = insertedMark.FindStringIndex(xml) {
		start := strings.LastIndex(xml[:m[0]], "<w:pPr>")
		content := m[1] + strings.Index(xml[m[1]:], "</w:pPr>") + len("</w:pPr>")
		end := content + strings.Index(xml[content:], "</w:p>")
		next := paragraphStart.FindStringSubmatch(xml[end:])
		if next == nil { // an entry of a glossary, which is left empty
			next = []string{"", ""}
		}
		xml = xml[:start] + next[1] + xml[content:end] + xml[end+len(next[0]):]
	}
	return xml
}
