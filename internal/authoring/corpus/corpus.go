// Package corpus gives each sentence of a corpus an address such as ley.txt#197.
package corpus

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
)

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
