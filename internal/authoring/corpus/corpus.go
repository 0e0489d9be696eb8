// Package corpus lists the files of a corpus, and gives each of its sentences an address such as ley.txt#197.
package corpus

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/document"
	"example.org/llano/internal/simplify"
)

// Listing is what some paths lead to.
type Listing struct {
	// Files are in the order of the paths, and by name within a folder.
	Files []string
	// Folders are those that were searched.
	Folders []string
}

// List puts the documents under each folder in its place. It leaves out hidden files, and those of no format that llano reads.
// Any other path is listed as it is, and fails when it is read.
func List(paths ...string) (Listing, error) {
	var listing Listing
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == "-" || err != nil || !info.IsDir() {
			listing.Files = append(listing.Files, path)
			continue
		}
		before := len(listing.Files)
		if err := listing.addFolder(path, []os.FileInfo{info}); err != nil {
			return listing, err
		}
		if len(listing.Files) == before {
			return listing, fmt.Errorf("the folder %s has no text, CoNLL-U or other document", path)
		}
	}
	return listing, nil
}

// addFolder follows links, but for those to a folder on the way to this one.
func (l *Listing) addFolder(folder string, way []os.FileInfo) error {
	l.Folders = append(l.Folders, folder)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$") {
			continue // hidden, or the lock of an open Word file
		}
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() {
			if IsDocument(path) && (err != nil || info.Mode().IsRegular()) {
				l.Files = append(l.Files, path)
			}
			continue
		}
		if slices.ContainsFunc(way, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }) {
			continue
		}
		if err := l.addFolder(path, append(way, info)); err != nil {
			return err
		}
	}
	return nil
}

// IsDocument reports whether a file in a folder belongs to the corpus.
func IsDocument(path string) bool {
	format := document.FormatOf(path)
	return format != "" && format != document.JSON || strings.EqualFold(filepath.Ext(path), ".str")
}

// Address returns that of a file's sentence, counted from 1.
func Address(file string, number int) string { return file + "#" + strconv.Itoa(number) }

// Split takes an address apart, and reports whether the text has the shape of one.
func Split(address string) (file string, number int, ok bool) {
	at := strings.LastIndexByte(address, '#')
	if at <= 0 {
		return "", 0, false
	}
	parsed, err := strconv.ParseUint(address[at+1:], 10, 31)
	return address[:at], int(parsed), err == nil
}

// Addressed gives the sentences of one file their addresses.
func Addressed(file string, passages iter.Seq2[*simplify.Passage, error]) iter.Seq2[*simplify.Passage, error] {
	number := 0
	return parallel.Convert(passages, func(passage *simplify.Passage) *simplify.Passage {
		for _, sentence := range passage.Sentences {
			number++
			sentence.Address = Address(file, number)
		}
		return passage
	})
}

// At yields only a file's sentence of that number, as the passages before it leave it, and reads no further.
func At(file string, number int, passages iter.Seq2[*simplify.Passage, error]) iter.Seq2[*simplify.Passage, error] {
	return func(yield func(*simplify.Passage, error) bool) {
		seen := 0
		for sentence, err := range simplify.Sentences(Addressed(file, passages)) {
			if err != nil {
				yield(nil, err)
				return
			}
			seen++
			if seen == number {
				yield(Alone(sentence), nil)
				return
			}
		}
		yield(nil, fmt.Errorf("there is no sentence %s: those of the file count from 1 to %d", Address(file, number), seen))
	}
}

// Alone makes a passage of one sentence.
func Alone(sentence *simplify.Sentence) *simplify.Passage {
	first := *sentence
	first.Start = 0
	passage := &simplify.Passage{Sentences: []*simplify.Sentence{&first}}
	passage.Block.Text = sentence.Input.Text
	return passage
}
