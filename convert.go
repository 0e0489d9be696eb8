package llano

import (
	"context"
	"fmt"
	"io"
	"iter"

	"example.org/llano/engine/conllu"
	"example.org/llano/internal/base/diag"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
	"example.org/llano/internal/document/prose"
	"example.org/llano/internal/simplify"
)

type passages = iter.Seq2[*simplify.Passage, error]

// conversion takes one document through the pipeline. Every call of this package comes here.
type conversion struct {
	core   *simplify.Simplifier
	source document.Source
	target document.Target
	// observe, if set, is shown each passage before it is written.
	observe func(*simplify.Passage)
}

func (c conversion) run(ctx context.Context, w io.Writer, r io.Reader) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if c.target.TrackChanges && c.target.Format != document.DOCX {
		return fmt.Errorf("changes can be tracked in docx, not in %s", c.target.Format)
	}
	if c.source.Format == document.CoNLLU {
		return c.fromGraphs(ctx, w, r)
	}
	d, err := document.Read(r, c.source)
	if err != nil {
		return err
	}
	if c.target.Format == document.CoNLLU {
		return c.writeGraphs(w, c.rewrite(ctx, c.core.Analyse(ctx, d.Prose(c.target.Report))))
	}
	return d.Simplify(w, func(blocks iter.Seq2[prose.Block, error]) iter.Seq2[prose.Result, error] {
		return simplify.Results(c.rewrite(ctx, c.core.Analyse(ctx, blocks)))
	}, c.target)
}

func (c conversion) rewrite(ctx context.Context, analysed passages) passages {
	return parallel.Convert(c.core.Rewrite(ctx, analysed), func(done *simplify.Passage) *simplify.Passage {
		if c.target.TrackChanges {
			done.Result.Comments = c.core.Comments(done)
		}
		if c.observe != nil {
			c.observe(done)
		}
		return done
	})
}

// fromGraphs simplifies CoNLL-U, whose sentences have their own parses.
func (c conversion) fromGraphs(ctx context.Context, w io.Writer, r io.Reader) error {
	text, err := textfile.NewReader(r, c.source.Name, c.source.Encoding)
	if err != nil {
		return err
	}
	var limit prose.Limit
	if c.source.Lines {
		limit = prose.OneLine
	}
	done := c.rewrite(ctx, c.core.PrepareWithin(limit, conllu.Read(text, c.source.Name)))
	if c.target.Format == document.CoNLLU {
		return c.writeGraphs(w, done)
	}
	return document.WriteSentences(w, c.source.Name, simplify.Results(done), c.target)
}

func (c conversion) writeGraphs(w io.Writer, done passages) error {
	writer := c.core.Pipeline().Writer()
	var lines []byte
	for passage, err := range done {
		if err != nil {
			return err
		}
		lines = lines[:0]
		for _, sentence := range passage.Sentences {
			document.Warn(c.target.Report, diag.Pos{File: c.source.Name}, sentence.Report)
			lines, err = writer.Append(lines, sentence.Outcome.Graph)
			if err != nil {
				return err
			}
		}
		if _, err := w.Write(lines); err != nil {
			return err
		}
	}
	return nil
}
