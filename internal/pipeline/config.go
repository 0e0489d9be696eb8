package pipeline

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.org/llano/dsl/ud"
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
)

// ConfigName is the file that makes a folder a grammar folder.
const ConfigName = "pipeline.toml"

// Format is the version of pipeline.toml, and of the rules and dictionaries that it names.
const Format = 1

// DefaultProfile is the profile that applies if none is asked for.
const DefaultProfile = "default"

// Config is a pipeline.toml with all that it includes. Once it is loaded, its paths are no longer relative to it.
type Config struct {
	Format   int
	Language string
	// Model is an analyser's file, in place of the language's built-in one. So are the three after it for their data.
	Model, Morphology, Thesaurus, Vectors string
	Goldens                               string
	// Stages holds names of files and built-ins, and tables of a `repeat` count and more `stages`.
	Stages []any
	Declarations
}

// Declarations is the part of a pipeline.toml that may also stand in an included file.
type Declarations struct {
	Include      []string
	Dictionaries []string
	// Attributes and Features give each name its values, or none if it takes any. Features are written to FEATS.
	Attributes, Features map[string][]string
	Labels, Links        []string
	// Scratch lists attributes and links.
	Scratch  []string
	Profiles map[string]Profile
	// Kinds explains each kind of change or flag to editors, by their language.
	Kinds map[string]map[string]Kind
}

// Profile is a named set of options.
type Profile struct {
	Skip []string
	// Method is that of the lexsis stage.
	Method string
}

// Kind is what editors are told of a kind of change or flag.
type Kind struct{ Name, Explanation string }

// decode reads one TOML file strictly, and returns its text.
func (l *loading) decode(path string, from diag.Pos, into any) (string, bool) {
	text, ok := l.read(path, from)
	if !ok {
		return "", false
	}
	text = textfile.Normal(text)
	// A newer format may have keys that this one lacks, and its version is the better message.
	var version struct{ Format int }
	if toml.Unmarshal([]byte(text), &version) == nil && version.Format > Format {
		l.faults.Errorf(locate(path, text, "format"), "this file has format %d, and this llano reads up to %d; use a newer llano", version.Format, Format)
		return text, false
	}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into)
	var unknown *toml.StrictMissingError
	var bad *toml.DecodeError
	switch {
	case errors.As(err, &unknown):
		for _, e := range unknown.Errors {
			line, column := e.Position()
			key := e.Key()
			l.faults.Errorf(diag.Pos{File: path, Line: line, Col: column}, "%s is not a setting here%s", strings.Join(key, "."), diag.Suggest(key[len(key)-1], slices.Values(settings)))
		}
	case errors.As(err, &bad):
		line, column := bad.Position()
		l.faults.Errorf(diag.Pos{File: path, Line: line, Col: column}, "%s", reword(bad))
	default:
		l.faults.Add(diag.Pos{File: path}, err)
	}
	return text, err == nil
}

var settings = strings.Fields(`format language model morphology thesaurus vectors goldens stages include dictionaries
	attributes features labels links scratch profiles kinds skip method name explanation`)

func reword(e *toml.DecodeError) string {
	message := strings.TrimPrefix(e.Error(), "toml: ")
	if strings.HasPrefix(message, "cannot decode") {
		return `this value has the wrong form; a text is written "text", a list ["a", "b"] and a number 1`
	}
	if strings.Contains(message, "U+00C2") || strings.Contains(message, "U+00E2") { // the library shows only a character's first byte
		return `this character cannot stand here; is it a curly quote or a non-breaking space, in place of " or a plain space?`
	}
	return message
}

// locate returns the first place where a file has some text outside a comment, or else the whole file.
func locate(path, text, sought string) diag.Pos {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if before, _, found := strings.Cut(line, sought); found && !strings.Contains(before, "#") {
			return diag.Pos{File: path, Line: number, Col: len([]rune(before)) + 1}
		}
	}
	return diag.Pos{File: path}
}

// beside resolves a path that a file gives.
func beside(file, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), filepath.FromSlash(path))
}

// declare adds a file's declarations to the pipeline's, after those of the files that it includes.
func (l *loading) declare(path, text string, d Declarations) {
	all := &l.Config.Declarations
	for _, name := range d.Include {
		var included Declarations
		if file := beside(path, name); !slices.Contains(all.Include, file) {
			all.Include = append(all.Include, file)
			if text, ok := l.decode(file, locate(path, text, name), &included); ok {
				l.declare(file, text, included)
			}
		}
	}
	for _, name := range d.Dictionaries {
		if file := beside(path, name); !slices.Contains(all.Dictionaries, file) {
			all.Dictionaries = append(all.Dictionaries, file)
			l.dictionary(file, locate(path, text, name))
		}
	}
	for _, name := range d.Scratch {
		if slices.Contains(graph.Columns, name) {
			l.faults.Errorf(locate(path, text, `"`+name+`"`), "%s is a column of every word, so it cannot be scratch", name)
		}
	}
	for _, name := range d.Links {
		if slices.Contains(ud.Inventory().Labels, name) && name != "ref" {
			l.faults.Errorf(locate(path, text, `"`+name+`"`), "%s is a label of the tree, so it cannot be a link; choose another name", name)
		}
	}
	all.Labels, all.Links, all.Scratch = append(all.Labels, d.Labels...), append(all.Links, d.Links...), append(all.Scratch, d.Scratch...)
	for name, values := range d.Attributes {
		all.Attributes[name] = append(all.Attributes[name], values...)
	}
	for name, values := range d.Features {
		all.Features[name] = append(all.Features[name], values...)
	}
	maps.Copy(all.Kinds, d.Kinds)
	for name, profile := range d.Profiles {
		for _, skipped := range profile.Skip {
			l.skipped[skipped] = locate(path, text, `"`+skipped+`"`)
		}
		if profile.Method == "" {
			profile.Method = all.Profiles[name].Method
		}
		profile.Skip = append(all.Profiles[name].Skip, profile.Skip...)
		all.Profiles[name] = profile
	}
}
