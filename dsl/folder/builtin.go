package folder

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"example.org/llano/dictionaries"
	"example.org/llano/grammars"
	"example.org/llano/internal/base/textfile"
)

// BuiltinPrefix starts the name of a grammar that is inside llano, as in builtin:es. It also starts
// the paths of its files, which go on as in llano's source: builtin:/grammars/es/voice.rl.
const BuiltinPrefix = "builtin:"

// DefaultGrammar is used if none is named. No folder takes its place.
const DefaultGrammar = BuiltinPrefix + BuiltinLanguage

// IsBuiltinPath reports whether a file or folder is inside llano.
func IsBuiltinPath(path string) bool {
	return strings.HasPrefix(filepath.ToSlash(path), BuiltinPrefix+"/")
}

// Locate returns the folder of a grammar that is named in the folder base. A bare es or en is
// the built-in grammar, unless base has a grammar folder of that name.
func Locate(base, grammar string) string {
	onDisk := grammar
	if base != "" && !filepath.IsAbs(grammar) {
		onDisk = filepath.Join(base, filepath.FromSlash(grammar))
	}
	language, explicit := strings.CutPrefix(grammar, BuiltinPrefix)
	_, err := fs.Stat(grammars.Files, language+"/"+ConfigName)
	if err != nil || !explicit && Exists(onDisk) {
		return onDisk
	}
	return filepath.Join(BuiltinPrefix+"/grammars", language)
}

// ReadFile returns the text of a grammar's file, on the disk or inside llano.
func ReadFile(name string) (string, error) {
	if !IsBuiltinPath(name) {
		return textfile.Read(name)
	}
	top, rest, _ := strings.Cut(SourcePath(name), "/")
	files := grammars.Files
	if top == "dictionaries" {
		files = dictionaries.Files
	}
	data, err := files.ReadFile(rest)
	return string(data), err
}

// SourcePath returns where a built-in file lies in llano's source, with slashes.
func SourcePath(builtin string) string {
	return path.Clean(strings.TrimPrefix(filepath.ToSlash(builtin), BuiltinPrefix+"/"))
}
