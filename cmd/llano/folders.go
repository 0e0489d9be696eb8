package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
)

// files returns the paths, with the files that it can read in place of each folder.
// It warns of the documents that it leaves out.
func (s *structures) files(warnings io.Writer, paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if path == "-" || !textfile.IsFolder(path) {
			files = append(files, path)
			continue
		}
		found, err := s.filesUnder(warnings, path)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

// filesUnder lists a folder's files of the format that --from names. Without that flag it lists the
// parsed files if there are any, since a treebank also has a README and a licence, and else the documents.
func (s *structures) filesUnder(warnings io.Writer, folder string) ([]string, error) {
	formatOf := new(structures).named // by the extension alone
	files, err := textfile.Under(folder, func(name string) bool {
		format := formatOf(name)
		return format != "" && (s.from.Format == "" || s.from.Format == format)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder %s has no file to read; its files are known by an extension such as .conllu or .txt", folder)
	}
	var parsed, documents []string
	for _, name := range files {
		if format := formatOf(name); format == document.CoNLLU || format == strFormat {
			parsed = append(parsed, name)
		} else {
			documents = append(documents, name)
		}
	}
	if len(parsed) == 0 {
		return documents, nil
	}
	if unread := unparsed(documents, parsed); len(unread) > 0 {
		names := unread[0]
		if len(unread) > 1 {
			names += fmt.Sprintf(" and %d more", len(unread)-1)
		}
		warning := fmt.Sprintf("%s has parsed files, so this leaves out %s; parse them too, or choose a format with --from", folder, names)
		fmt.Fprintln(warnings, "llano: warning:", diag.Printable(warning))
	}
	return parsed, nil
}

// treebankNotes are the documents that describe a treebank, and are no part of its text.
var treebankNotes = []string{"README", "LICENSE", "CONTRIBUTING"}

// unparsed returns the documents that have no parsed file of the same name beside them, and are not a treebank's notes.
func unparsed(documents, parsed []string) []string {
	stem := func(name string) string {
		name = strings.TrimSuffix(name, ".gz")
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	hasParse := map[string]bool{}
	for _, name := range parsed {
		hasParse[stem(name)] = true
	}
	return slices.DeleteFunc(slices.Clone(documents), func(name string) bool {
		return hasParse[stem(name)] || slices.Contains(treebankNotes, strings.ToUpper(filepath.Base(stem(name))))
	})
}
