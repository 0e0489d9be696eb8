package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.org/llano/dsl"
	"example.org/llano/dsl/dict"
	"example.org/llano/dsl/lint"
	"example.org/llano/internal/base/diag"
)

// sources are the rule files and dictionaries that check and fmt work on.
type sources struct {
	dictionary bool
	overlay    lint.Overlay // holds standard input
}

func (s *sources) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.dictionary, "dic", false, "standard input is a dictionary, not a rule file")
}

// resolve reads standard input if the arguments ask for it, and returns them with its name in place.
// With orFolder, a call with no argument and no input means the working folder.
func (s *sources) resolve(cmd *cobra.Command, args []string, orFolder bool) ([]string, error) {
	orFolder = orFolder && len(args) == 0
	paths := slices.Clone(orStdin(args))
	at := slices.Index(paths, "-")
	if at < 0 {
		return paths, nil
	}
	var text []byte
	if !orFolder || !isTerminal(cmd.InOrStdin()) {
		err := new(inputs).eachText(cmd, nil, func(_ string, r io.Reader) (err error) {
			text, err = io.ReadAll(io.LimitReader(r, dict.MaxSize+1))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if orFolder && len(text) == 0 {
		return []string{"."}, nil
	}
	paths[at] = stdinName
	if s.dictionary {
		paths[at] += ".dic"
	}
	s.overlay = lint.Overlay{paths[at]: string(text)}
	return paths, nil
}

// eachFile passes use the text of every file that the paths lead to, and gathers all errors.
func (s *sources) eachFile(paths []string, use func(path, text string) error) (errs diag.List) {
	for _, path := range paths {
		files, err := dsl.Files(path)
		errs.Add(diag.Pos{File: path}, err)
		for _, file := range files {
			text, err := s.overlay.Read(file)
			if err == nil {
				err = use(file, text)
			}
			errs.Add(diag.Pos{File: file}, err)
		}
	}
	return errs
}
