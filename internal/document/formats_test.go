package document_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	unsafe "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"example.org/llano"
)

// This file builds documents in each format, and reads them with no help from the code under test.

var formats = []string{"text", "jsonl", "markdown", "html", "docx"}

var spanish = sync.OnceValues(func() (*llano.Simplifier, error) { return llano.New(llano.Options{}) })

// convert runs the real pipeline. "tracked" is DOCX with revisions.
func convert(t *testing.T, from, to, input string) (output string, warnings []string, err error) {
	t.Helper()
	simplifier, err := spanish()
	if err != nil {
		t.Fatal(err)
	}
	c := llano.Conversion{Name: "in", From: from, To: to, Report: func(p llano.Problem) { warnings = append(warnings, p.Message) }}
	if to == "tracked" {
		c.To, c.TrackChanges = "docx", true
	}
	var out strings.Builder
	err = simplifier.Convert(t.Context(), &out, strings.NewReader(input), c)
	return out.String(), warnings, err
}

func mustConvert(t *testing.T, from, to, input string) (output string, warnings []string) {
	t.Helper()
	output, warnings, err := convert(t, from, to, input)
	if err != nil {
		t.Fatalf("%s to %s: %v\n%s", from, to, err, shown(from, input))
	}
	return output, warnings
}

// shown returns a document for a message.
func shown(format, document string) string {
	if format == "docx" || format == "tracked" {
		return partOf(document, "word/document.xml")
	}
	return document
}

// words spells plain words in a format.
func words(format, text string) string {
	if format == "docx" {
		return run("", text)
	}
	return text
}

func run(properties, text string) string {
	return `<w:r><w:rPr>` + properties + `</w:rPr><w:t xml:space="preserve">` + html.EscapeString(text) + `</w:t></w:r>`
}

// paragraph puts what is already spelled into a paragraph of a format.
func paragraph(format, content string) string {
	switch format {
	case "docx":
		return "<w:p>" + content + "</w:p>"
	case "html":
		return "<p>" + content + "</p>\n"
	}
	return content + "\n\n"
}

// file makes a document of paragraphs. Parts are pairs of the name and the content of a DOCX file's other parts.
func file(format, body string, parts ...string) string {
	switch format {
	case "jsonl":
		line, _ := json.Marshal(map[string]string{"text": body}) // a string always can
		return string(line) + "\n"
	case "html":
		return "<!DOCTYPE html>\n<html lang=\"es\"><meta charset=\"utf-8\"><style>.nota { display: none } p .alto { vertical-align: super }</style>\n<body>" + body
	case "docx":
		return wordFile(body, parts...)
	}
	return body
}

const wordStyles = `<w:style w:type="character" w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style>` +
	`<w:style w:type="character" w:styleId="Oculto"><w:basedOn w:val="Base"/></w:style>` +
	`<w:style w:type="paragraph" w:styleId="Interno"><w:rPr><w:vanish/></w:rPr></w:style>` +
	`<w:style w:type="character" w:styleId="Alto"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>` +
	`<w:style w:type="character" w:styleId="Griego"><w:rPr><w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/></w:rPr></w:style>`

func wordFile(body string, parts ...string) string {
	const namespaces = ` xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="m" xmlns:r="r"`
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name, content string) {
		w, _ := archive.Create(name) // memory does not fail
		_, _ = io.WriteString(w, content)
	}
	add("[Content_Types].xml", `<Types><Override PartName="/word/document.xml" `+
		`ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml"/></Types>`)
	add("word/document.xml", "<w:document"+namespaces+"><w:body>"+body+"</w:body></w:document>")
	relationships := ""
	for parts = append(parts, "styles", wordStyles); len(parts) > 0; parts = parts[2:] {
		add("word/"+parts[0]+".xml", fmt.Sprintf("<w:%s%s>%s</w:%[1]s>", parts[0], namespaces, parts[1]))
		relationships += fmt.Sprintf(`<Relationship Id="%s" Type="x/%[1]s" Target="%[1]s.xml"/>`, parts[0])
	}
	add("word/_rels/document.xml.rels", "<Relationships>"+relationships+"</Relationships>")
	_ = archive.Close()
	return packed.String()
}

func partOf(wordFile, name string) string {
	archive, err := zip.NewReader(strings.NewReader(wordFile), int64(len(wordFile)))
	if err != nil {
		return err.Error()
	}
	part, err := archive.Open(name)
	if err != nil {
		return err.Error()
	}
	content, _ := io.ReadAll(part) // a short read fails the comparison
	return string(content)
}

var (
	raised  = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "6", "⁶", "-", "⁻", "−", "⁻")
	lowered = strings.NewReplacer("2", "₂")
)

// read returns the words of a document with single spaces, its scripts in Unicode and its struck words in ⟦⟧.
func read(t *testing.T, format, document string) string {
	t.Helper()
	switch format {
	case "jsonl":
		var texts []string
		for line := range strings.Lines(document) {
			var record struct{ Simplified string }
			if err := json.Unmarshal([]byte(line), &record); err != nil {
				t.Fatal(err)
			}
			texts = append(texts, record.Simplified)
		}
		document = strings.Join(texts, " ")
	case "markdown":
		var page strings.Builder
		if err := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(unsafe.WithUnsafe())).Convert([]byte(document), &page); err != nil {
			t.Fatal(err)
		}
		return read(t, "html", page.String())
	case "html":
		root, err := html.Parse(strings.NewReader(document))
		if err != nil {
			t.Fatal(err)
		}
		document = readNode(root)
	case "docx", "tracked":
		document = readWord(t, document)
	}
	return strings.Join(strings.Fields(strings.ReplaceAll(document, "⟧⟦", "")), " ")
}

func readNode(n *html.Node) (text string) {
	if n.Type == html.TextNode {
		return n.Data
	}
	attributes := map[string]string{}
	for _, a := range n.Attr {
		attributes[a.Key] = a.Val
	}
	if _, hidden := attributes["hidden"]; hidden || n.Data == "head" || strings.Contains(attributes["style"], "none") {
		return ""
	}
	number, err := strconv.Atoi(attributes["start"])
	if err != nil {
		number = 1
	}
	for child := range n.ChildNodes() {
		if n.Data == "ol" && child.Data == "li" {
			text += fmt.Sprintf(" %d. ", number)
			number++
		}
		text += readNode(child)
	}
	switch n.Data {
	case "sup":
		return raised.Replace(text)
	case "sub":
		return lowered.Replace(text)
	case "del", "s":
		return "⟦" + text + "⟧"
	case "p", "li", "td", "th", "br", "h1":
		return text + " "
	}
	return text
}

var listStart = regexp.MustCompile(`<w:num w:numId="(\d+)"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="\d"><w:startOverride w:val="(\d+)"/>`)

// readWord reads a file with its revisions accepted, and with the numbers of the lists that llano makes.
func readWord(t *testing.T, wordFile string) (text string) {
	t.Helper()
	next := map[string]int{}
	for _, list := range listStart.FindAllStringSubmatch(partOf(wordFile, "word/numbering.xml"), -1) {
		next[list[1]], _ = strconv.Atoi(list[2])
	}
	decoder := xml.NewDecoder(strings.NewReader(partOf(wordFile, "word/document.xml")))
	var look, inside string
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			switch inside = token.Name.Local; inside {
			case "r":
				look = ""
			case "p", "br", "tab":
				text += " "
			case "strike":
				look = "strike"
			case "vertAlign":
				look = token.Attr[0].Value
			case "numId":
				if n, ok := next[token.Attr[0].Value]; ok {
					text += fmt.Sprintf("%d. ", n)
					next[token.Attr[0].Value]++
				}
			}
		case xml.CharData:
			if typed := string(token); inside == "t" {
				text += map[string]string{"": typed, "strike": "⟦" + typed + "⟧", "superscript": raised.Replace(typed), "subscript": lowered.Replace(typed)}[look]
			}
		}
	}
}
