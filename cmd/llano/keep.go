package main

import (
	"os"
	"strings"

	"example.org/llano/internal/base/textfile"
)

// readKeepLists returns the lines of some files, without comments. A list is the user's own,
// and need not share the documents' encoding, so that one is tried only if the list is not UTF-8.
func readKeepLists(paths []string, encoding string) (entries []string, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		text, err := textfile.Decode(path, data)
		if err != nil {
			text, err = textfile.DecodeAs(path, data, encoding)
		}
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
