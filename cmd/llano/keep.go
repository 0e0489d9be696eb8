package main

import (
	"os"
	"strings"

	"example.org/llano"
	"example.org/llano/internal/base/textfile"
)

// readKeepLists returns the lines of some files, without comments. A list is the user's own,
// and need not share the documents' encoding, so that one is tried only if the list is not UTF-8.
func readKeepLists(paths []string, encoding string) (entries []string, err error) {
	for _, path := range paths {
		text, err := readList(path, encoding)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(textfile.Normal(text)) {
			if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
				entries = append(entries, line)
			}
		}
	}
	return entries, nil
}

// readTermLists reads the files of --terms.
func readTermLists(paths []string, encoding string) (terms []llano.Term, err error) {
	for _, path := range paths {
		text, err := readList(path, encoding)
		if err != nil {
			return nil, err
		}
		rows, err := llano.ParseTerms(path, text)
		if err != nil {
			return nil, err
		}
		terms = append(terms, rows...)
	}
	return terms, nil
}

// readList reads a file that is in UTF-8, or else in the input's encoding.
func readList(path, encoding string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return textfile.DecodeAs(path, data, encoding)
	}
	return text, nil
}
