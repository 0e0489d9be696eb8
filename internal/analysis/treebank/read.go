package treebank

import (
	"strconv"
	"strings"

	"example.org/llano/internal/textfile"
	"io"
)

// Read reads a CoNLL-U file, which may be gzipped.
func Read(path string) (all []Sentence, err error) {
	err = textfile.Use(path, func(r io.Reader) error {
		data, err := io.ReadAll(r)
		var s Sentence
		covered := 0
		for line := range strings.SplitSeq(string(data), "\n") {
			f := strings.Split(line, "\t")
			switch {
			case line == "" && len(s.Words) > 0:
				all, s, covered = append(all, s), Sentence{}, 0
			case strings.HasPrefix(line, "# newdoc"), strings.HasPrefix(line, "# newpar"):
				s.NewParagraph = true
			case len(f) != 10, line[0] == '#', strings.Contains(f[0], "."):
			case strings.Contains(f[0], "-"):
				covered, _ = strconv.Atoi(strings.Split(f[0], "-")[1])
				s.Tokens = append(s.Tokens, Token{f[1], covered - len(s.Words), !strings.Contains(f[9], "SpaceAfter=No")})
			default:
				head, _ := strconv.Atoi(f[6])
				s.Words = append(s.Words, Word{f[1], f[2], f[3], strings.TrimPrefix(f[5], "_"), head, f[7]})
				if len(s.Words) > covered {
					s.Tokens = append(s.Tokens, Token{f[1], 1, !strings.Contains(f[9], "SpaceAfter=No")})
				}
			}
		}
		return err
	})
	return all, err
}
