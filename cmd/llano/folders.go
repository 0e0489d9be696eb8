package main

import (
	"fmt"
	"slices"

	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
)

// files returns the paths, with the files that it can read in place of each folder.
func (s *structures) files(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if path == "-" || !textfile.IsFolder(path) {
			files = append(files, path)
			continue
		}
		found, err := s.filesUnder(path)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

// filesUnder lists a folder's files of the format that --from names. Without that flag it lists the
// parsed files if there are any, since a treebank also has a README and a licence, and else the documents.
func (s *structures) filesUnder(folder string) ([]string, error) {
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
	isParsed := func(name string) bool { return formatOf(name) == document.CoNLLU || formatOf(name) == strFormat }
	if slices.ContainsFunc(files, isParsed) {
		return slices.DeleteFunc(files, func(name string) bool { return !isParsed(name) }), nil
	}
	return files, nil
}
