package main

import (
	"io"
	"iter"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

type passages = iter.Seq2[*simplify.Passage, error]

// simplify does one job.
func (s *simplifyCommand) simplify(w io.Writer, j job) error {
	target := s.target
	target.Format = j.to
	return s.in.useBytes(s.Command, j.path, func(data io.Reader) error {
		if j.to == document.Report {
			return s.report(w, data, j)
		}
		if j.from == document.CoNLLU {
			return s.fromGraphs(w, data, inputName(j.path), target)
		}
		d, err := document.Read(data, document.Source{Name: inputName(j.path), Format: j.from, Encoding: s.in.encoding, Lines: s.lines})
		if err != nil {
			return err
		}
		if j.to == document.CoNLLU {
			return s.toGraphs(w, d.Name, s.simplifier.Rewrite(s.Context(), s.simplifier.Analyse(s.Context(), d.Prose(target.Report))))
		}
		return d.Simplify(w, func(blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
			return s.simplifier.Blocks(s.Context(), blocks)
		}, target)
	})
}

func (s *simplifyCommand) fromGraphs(w io.Writer, data io.Reader, name string, target document.Target) error {
	text, err := textfile.NewReader(data, name, s.in.encoding)
	if err != nil {
		return err
	}
	done := s.simplifier.Rewrite(s.Context(), s.simplifier.Prepare(conllu.Read(text, name)))
	if target.Format == document.CoNLLU {
		return s.toGraphs(w, name, done)
	}
	return document.WriteSentences(w, name, func(yield func(prose.Result, error) bool) {
		for passage, err := range done {
			if err != nil {
				yield(prose.Result{}, err)
				return
			}
			if !yield(passage.Result, nil) {
				return
			}
		}
	}, target)
}

func (s *simplifyCommand) toGraphs(w io.Writer, name string, done passages) error {
	writer := s.simplifier.Pipeline().Writer()
	var lines []byte
	for passage, err := range done {
		if err != nil {
			return err
		}
		lines = lines[:0]
		for _, sentence := range passage.Sentences {
			document.Warn(s.problems.add, diag.Pos{File: name}, sentence.Report)
			if lines, err = writer.Append(lines, sentence.Outcome.Graph); err != nil {
				return err
			}
		}
		if _, err := w.Write(lines); err != nil {
			return err
		}
	}
	return nil
}
