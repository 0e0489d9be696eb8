package document

import (
	"path/filepath"
	"strings"
)

// Format names a kind of file, as the flags --from and --to do.
type Format string

// The formats. JSON is only written. CoNLL-U, which holds graphs, and the report, a page of the changes, are only named here.
const (
	Text     Format = "text"
	JSON     Format = "json"
	JSONL    Format = "jsonl"
	CoNLLU   Format = "conllu"
	Markdown Format = "markdown"
	HTML     Format = "html"
	DOCX     Format = "docx"
	Report   Format = "report"
)

// extensions lists each format's, the usual one first.
var extensions = map[Format][]string{
	Text: {".txt", ".text"}, JSON: {".json"}, JSONL: {".jsonl", ".ndjson"}, CoNLLU: {".conllu", ".conll"},
	Markdown: {".md", ".markdown"}, HTML: {".html", ".htm", ".xhtml"}, DOCX: {".docx", ".docm", ".dotx"},
}

// FormatOf returns the format that a file's extension names, under any .gz, or "" if it names none.
func FormatOf(name string) Format {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz")))
	for format, known := range extensions {
		for _, candidate := range known {
			if candidate == extension {
				return format
			}
		}
	}
	return ""
}

// Extension returns the usual extension of a format's files, with its dot.
func (f Format) Extension() string {
	if f == Report {
		return ".report.html"
	}
	return extensions[f][0]
}
