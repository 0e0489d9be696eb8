package folder

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"example.org/llano/internal/base/diag"
)

// tomlFile is a pipeline.toml, or a file that it includes.
type tomlFile struct{ path, text string }

// decode fills a struct from the file. A key that the struct lacks is an error.
func (f tomlFile) decode(into any) diag.List {
	// Any well-formed file fits a map, so this tells an error of syntax from a value of the wrong type.
	var untyped map[string]any
	if err := toml.Unmarshal([]byte(f.text), &untyped); err != nil {
		return diag.List{f.syntaxError(err)}
	}
	// A newer format may have keys that this one lacks, and its version is the better message.
	if version, _ := untyped["format"].(int64); version > Format {
		const message = "this file has format %d, and this llano reads up to %d; use a newer llano"
		return diag.List{diag.Errorf(f.locate("format"), message, version, Format)}
	}

	var faults diag.List
	var unknown *toml.StrictMissingError
	switch err := toml.NewDecoder(strings.NewReader(f.text)).DisallowUnknownFields().Decode(into); {
	case errors.As(err, &unknown):
		for _, e := range unknown.Errors {
			key := e.Key()
			hint := diag.Suggest(key[len(key)-1], slices.Values(configKeys))
			faults.Errorf(f.placeOf(&e), "%s is not a setting here%s", strings.Join(key, "."), hint)
		}
	case err != nil:
		faults.Errorf(f.placeOf(err), `this value has the wrong form; a text is written "text", a list ["a", "b"] and a number 1`)
	}
	return faults
}

func (f tomlFile) syntaxError(err error) diag.Diagnostic {
	pos := f.placeOf(err)
	if r := f.runeAt(pos); r > unicode.MaxASCII && !unicode.IsLetter(r) {
		// Word processors put these in, and the library's message would show only their first byte.
		return diag.Errorf(pos, `this character cannot stand here; is it a curly quote or a non-breaking space, in place of " or a plain space?`)
	}
	return diag.Errorf(pos, "%s", strings.TrimPrefix(err.Error(), "toml: "))
}

// placeOf returns the place that the library gives for an error, or else the whole file. Its column counts bytes.
func (f tomlFile) placeOf(err error) diag.Pos {
	pos := diag.Pos{File: f.path}
	var located *toml.DecodeError
	if errors.As(err, &located) {
		pos.Line, pos.Col = located.Position()
	}
	return pos
}

// runeAt returns the character at a place from placeOf, or 0.
func (f tomlFile) runeAt(pos diag.Pos) rune {
	lines := strings.Split(f.text, "\n")
	if pos.Line < 1 || pos.Line > len(lines) || pos.Col < 1 || pos.Col > len(lines[pos.Line-1]) {
		return 0
	}
	r, _ := utf8.DecodeRuneInString(lines[pos.Line-1][pos.Col-1:])
	return r
}

// locate returns the first place where the file has some text outside a comment, or else the whole file.
func (f tomlFile) locate(sought string) diag.Pos {
	number := 0
	for line := range strings.Lines(f.text) {
		number++
		before, _, found := strings.Cut(line, sought)
		if found && !strings.Contains(before, "#") {
			return diag.Pos{File: f.path, Line: number, Col: utf8.RuneCountInString(before) + 1}
		}
	}
	return diag.Pos{File: f.path}
}

// locateString is locate for a value in quotes.
func (f tomlFile) locateString(value string) diag.Pos { return f.locate(`"` + value + `"`) }

// resolve turns a path that the file gives into one from the working folder.
func (f tomlFile) resolve(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(f.path), filepath.FromSlash(path))
}
