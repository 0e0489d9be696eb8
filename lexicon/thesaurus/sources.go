package thesaurus

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/base/table"
	"example.org/llano/internal/base/textfile"
)

var (
	label = regexp.MustCompile(`\([^)]*\)`)
	// MyThes files mark an opposite as (antonym), (Antónimo), (Antonym) and so on.
	antonym = regexp.MustCompile(`(?i)\(ant[^)]*n[iy]m[^)]*\)`)
)

// OpenMyThes reads a thesaurus in MyThes format, whose first line names its encoding.
// Labels such as (fig.) are taken off, and antonyms are left out.
func OpenMyThes(path string) (Thesaurus, error) {
	text, err := decodeMyThes(path)
	if err != nil {
		return Thesaurus{}, err
	}
	lines := strings.Split(strings.TrimSpace(norm.NFC.String(text)), "\n")
	entries := map[string]string{}
	for i := 1; i < len(lines); i++ {
		word, digits, _ := strings.Cut(strings.TrimSpace(lines[i]), "|")
		n, err := strconv.Atoi(digits)
		if err != nil || n < 0 {
			return Thesaurus{}, fmt.Errorf("%s:%d: want a word, a bar and its number of senses", path, i+1)
		}
		if n >= len(lines)-i {
			return Thesaurus{}, fmt.Errorf("%s:%d: the file ends before the %d senses of %q", path, i+1, n, word)
		}
		word = unlabelled(word)
		for _, line := range lines[i+1 : i+1+n] {
			if sense := parseSense(word, line); sense != "" {
				entries[word] = strings.TrimPrefix(entries[word]+"\t"+sense, "\t")
			}
		}
		i += n
	}
	if len(entries) == 0 {
		return Thesaurus{}, fmt.Errorf("%s: the thesaurus has no entries", path)
	}
	return Thesaurus{senses: table.Make(entries)}, nil
}

func decodeMyThes(path string) (string, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // only read
	data, err := io.ReadAll(file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	first, _, _ := bytes.Cut(data, []byte("\n"))
	encoding := strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' {
			return -1 // also a byte-order mark, which overrides the name
		}
		return r
	}, string(first))
	decoded, err := textfile.NewReader(bytes.NewReader(data), path, encoding)
	if err != nil {
		return "", fmt.Errorf("%s:1: a MyThes file starts with the name of its encoding: %w", path, err)
	}
	text, err := io.ReadAll(decoded)
	return string(text), err
}

func parseSense(word, line string) string {
	var synonyms []string
	for _, field := range strings.Split(line, "|")[1:] {
		if s := unlabelled(field); s != "" && s != word && !antonym.MatchString(field) && !slices.Contains(synonyms, s) {
			synonyms = append(synonyms, s)
		}
	}
	return strings.Join(synonyms, "|")
}

func unlabelled(field string) string {
	return strings.Join(strings.Fields(label.ReplaceAllString(field, "")), " ")
}

var wordnetClasses = map[string]string{"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}

// WithWordnet adds a wordnet: lines of a synset (00001740-n) and its lemmas. Only lemmas in lower
// case and of one word are kept.
func (t Thesaurus) WithWordnet(name string, wordnet io.Reader) (Thesaurus, error) {
	text, err := io.ReadAll(wordnet)
	if err != nil {
		return t, err
	}
	shared := map[string]map[string]int{}
	for i, line := range strings.Split(string(text), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		_, class, _ := strings.Cut(fields[0], "-")
		if wordnetClasses[class] == "" {
			return t, fmt.Errorf("%s:%d: want a synset such as 00001740-n, found %q", name, i+1, fields[0])
		}
		countPairs(shared, wordnetClasses[class], slices.DeleteFunc(fields[1:], func(w string) bool {
			return w != strings.ToLower(w) || strings.ContainsAny(w, "_|")
		}))
	}
	rows := map[string]string{}
	for key, counts := range shared {
		var pairs []string
		for _, synonym := range slices.Sorted(maps.Keys(counts)) {
			pairs = append(pairs, strconv.Itoa(counts[synonym])+":"+synonym)
		}
		rows[key] = strings.Join(pairs, "|")
	}
	t.pairs = table.Make(rows)
	return t, nil
}

func countPairs(shared map[string]map[string]int, upos string, synset []string) {
	for _, word := range synset {
		key := word + " " + upos
		for _, synonym := range synset {
			if synonym == word {
				continue
			}
			if shared[key] == nil {
				shared[key] = map[string]int{}
			}
			shared[key][synonym]++
		}
	}
}
