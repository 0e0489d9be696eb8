// Package pages holds the templates, styles, scripts and wording of the web pages.
package pages

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Assets holds what a browser may fetch as it is.
//
//go:embed *.css *.js *.svg desk/*.js third_party/*.js third_party/*.txt workbench/*.js
var Assets embed.FS

//go:embed templates/*.html
var templateFiles embed.FS

//go:embed words.toml
var wordsFile []byte

// Words is the wording of the desk and the report in one language.
type Words map[string]string

var words = sync.OnceValue(func() (all map[string]Words) {
	if err := toml.Unmarshal(wordsFile, &all); err != nil {
		panic(err)
	}
	return all
})

// In returns the wording of the first of the languages that has one, or else the English.
func In(languages ...string) Words {
	for _, language := range languages {
		if w, ok := words()[language]; ok {
			return w
		}
	}
	return words()["en"]
}

// Language is the code of the wording's language.
func (w Words) Language() string { return w["language"] }

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Option("missingkey=error").Funcs(template.FuncMap{
		"styles": styles, "join": strings.Join, "inc": func(n int) int { return n + 1 },
	}).ParseFS(templateFiles, "templates/*.html"))
})

// styles returns a style sheet, for a page that must stand alone.
func styles(name string) (template.CSS, error) {
	text, err := fs.ReadFile(Assets, name)
	return template.CSS(text), err
}

// Render writes a page or a part of one. It escapes all text.
func Render(w io.Writer, name string, data any) error {
	return templates().ExecuteTemplate(w, name, data)
}
