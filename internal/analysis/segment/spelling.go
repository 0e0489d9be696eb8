package segment

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"

	"example.org/llano/internal/base/textfile"
)

// Spelling states what a treebank has too few examples of. Each string is a list of words, parted by spaces.
type Spelling struct {
	Abbreviations struct {
		NeverEnd     string `toml:"never_end"`
		MayEnd       string `toml:"may_end"`
		BeforeNumber string `toml:"before_number"`
	}
	Tokens map[string]string // a token, and its words
	Like   map[string]string // a word, and a commoner one that is parsed alike
	Tags   map[string]string // a tag of the word lists, and a commoner one to use for it
	// Meanings say which parts of speech and features the tags of the word lists stand for.
	Meanings []struct {
		Tag   *regexp.Regexp
		Means string
	}
	Clitics struct {
		UPOS, Accents string
		Slots         []string
		Elisions      []Elision
		Agreements    []struct{ Host, Clitic, Feature string } // a host with only this clitic has this feature
		Hosts         []struct {
			Tag     *regexp.Regexp // of the word lists
			Feature string
		}
	}
}

// ReadSpelling reads a TOML file.
func ReadSpelling(path string) (Spelling, error) {
	var s Spelling
	text, err := textfile.Read(path)
	if err != nil {
		return s, err
	}
	err = toml.NewDecoder(strings.NewReader(norm.NFC.String(text))).DisallowUnknownFields().Decode(&s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return s, fmt.Errorf("%s:%d: unknown key %s", path, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return s, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	for word, like := range s.Like {
		if len(strings.Fields(like)) != 1 {
			return s, fmt.Errorf("%s: like.%s must be one word", path, word)
		}
	}
	for _, meaning := range s.Meanings {
		if meaning.Tag == nil {
			return s, fmt.Errorf("%s: each of meanings needs a tag", path)
		}
	}
	for _, host := range s.Clitics.Hosts {
		if host.Tag == nil {
			return s, fmt.Errorf("%s: each of clitics.hosts needs a tag", path)
		}
	}
	return s, nil
}
