package batch

import (
	"context"
	"io"
	"os"
	"runtime"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
)

// FillsCores reports whether the files of a folder alone keep every core busy, so that none needs workers of its own.
func (p *Plan) FillsCores() bool {
	const filesPerCore = 8
	var total, largest int64
	for _, job := range p.Jobs {
		if info, err := os.Stat(job.Input); err == nil && !job.Copied {
			total += info.Size()
			largest = max(largest, info.Size())
		}
	}
	return p.ToFolder && largest*int64(filesPerCore*runtime.GOMAXPROCS(0)) <= total
}

// WriteFolder writes each document's file with what convert gives, and copies the other files. Whoever may not read an input
// may not read its output. It works on several files at once, since a short one cannot fill the cores.
// Done is told of each job in order, with its failure or nil. A failure does not stop the rest.
func (p *Plan) WriteFolder(ctx context.Context, convert func(io.Writer, Job) error, done func(Job, error)) error {
	for _, f := range p.folders {
		if err := os.MkdirAll(f.path, f.mode); err != nil {
			return err
		}
	}
	type outcome struct {
		job     Job
		failure error
	}
	newWorker := func() func(Job) (outcome, error) {
		return func(job Job) (outcome, error) { return outcome{job, job.write(convert)}, nil }
	}
	for finished, err := range parallel.Map(ctx, 0, parallel.Items(p.Jobs), newWorker) {
		if err != nil {
			return err
		}
		done(finished.job, finished.failure)
	}
	return nil
}

func (j Job) write(convert func(io.Writer, Job) error) error {
	if j.Copied {
		return copyFile(j.Output, j.Input)
	}
	produce := func(w io.Writer) error { return convert(w, j) }
	return textfile.WriteMode(j.Output, textfile.ModeFrom(j.Input), textfile.Pack(j.Output, produce))
}

func copyFile(output, input string) error {
	file, err := os.Open(input)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// The owner may write the copy, or the next run would refuse to replace it.
	return textfile.WriteMode(output, info.Mode().Perm()|0o200, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}
