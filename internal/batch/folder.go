package batch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/llano/internal/document"
)

// folder is one to be made in the output.
type folder struct {
	path string
	mode fs.FileMode
}

func (c Call) planFolder() (*Plan, error) {
	if c.Output == Stream {
		return nil, wrongCall("a folder in gives a folder out; name it with -o")
	}
	w := walker{Call: c, plan: &Plan{ToFolder: true}}
	for _, input := range c.Inputs {
		if input == Stream {
			return nil, wrongCall("standard input has no name to take in the folder %s; name a file with -o", c.Output)
		}
		if !isFolder(input) {
			w.addDocument(input, filepath.Join(c.Output, filepath.Base(input)))
		} else if err := w.addFolder(input, c.Output, nil); err != nil {
			return nil, err
		}
	}
	w.plan.folders = append(w.plan.folders, folder{c.Output, fs.ModePerm})
	return w.plan, w.plan.checkOutputs()
}

// List is Plan for a command that writes no file for each document. Its jobs are the inputs, and the documents in the input folders.
func (c Call) List() (*Plan, error) {
	c.Output = ""
	w := walker{Call: c, plan: new(Plan)}
	for _, input := range c.Inputs {
		if !isFolder(input) {
			w.addDocument(input, "")
		} else if err := w.addFolder(input, "", nil); err != nil {
			return nil, err
		}
	}
	w.plan.DropCopies()
	for i, job := range w.plan.Jobs {
		w.plan.Jobs[i].Output = ""
		if err := c.check(job, 1); err != nil {
			return nil, err
		}
	}
	return w.plan, nil
}

// DropCopies leaves out the files that are no documents.
func (p *Plan) DropCopies() {
	p.Jobs = slices.DeleteFunc(p.Jobs, func(job Job) bool { return job.Copied })
}

// walker adds what it finds in folders to a plan.
type walker struct {
	Call
	plan *Plan
}

// addFolder adds the files under a folder, and follows links. Above holds the real paths of the folders on the way to it.
func (w walker) addFolder(input, output string, above []string) error {
	actual := resolve(input)
	if slices.ContainsFunc(above, func(outer string) bool { return isInside(outer, actual) }) {
		w.plan.Skipped = append(w.plan.Skipped, input+" is skipped: it is a link to a folder above it")
		return nil
	}
	if w.Output != "" && isInside(resolve(w.Output), actual) {
		return wrongCall("the output folder %s is in the input %s; choose one outside it", w.Output, input)
	}
	info, err := os.Stat(input)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(input)
	if err != nil {
		return err
	}
	w.plan.folders = append(w.plan.folders, folder{output, info.Mode().Perm() | 0o700})
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") {
			continue // hidden, or the lock of an open Word file
		}
		if err := w.addEntry(filepath.Join(input, name), filepath.Join(output, name), append(above, actual)); err != nil {
			return err
		}
	}
	return nil
}

func (w walker) addEntry(input, output string, above []string) error {
	info, err := os.Stat(input) // a file that cannot be read fails in its turn, and does not stop the rest
	switch {
	case err == nil && info.IsDir():
		return w.addFolder(input, output, above)
	case err == nil && !info.Mode().IsRegular():
		w.plan.Skipped = append(w.plan.Skipped, input+" is skipped: it is a device, a pipe or a socket")
	case w.isDocument(input):
		w.addDocument(input, output)
	default:
		w.plan.Jobs = append(w.plan.Jobs, Job{Input: input, Output: output, Copied: true})
	}
	return nil
}

// isDocument says whether a file in a folder is simplified, or only copied.
func (w walker) isDocument(path string) bool {
	format := document.FormatOf(path)
	if w.From == "" {
		return slices.Contains(InputFormats, format)
	}
	return format == w.From || format == document.Text || filepath.Ext(path) == ""
}

// addDocument gives the output a new extension if the format changes.
func (w walker) addDocument(input, output string) {
	job := w.newJob(input, "")
	if job.To != job.From {
		output = strings.TrimSuffix(output, ".gz")
		output = strings.TrimSuffix(output, filepath.Ext(output)) + job.To.Extension()
	}
	job.Output = output
	w.plan.Jobs = append(w.plan.Jobs, job)
}

// checkOutputs refuses to write one file twice, or over any input.
func (p *Plan) checkOutputs() error {
	if err := p.Protect(p.Inputs()); err != nil {
		return err
	}
	writers := map[string]string{}
	for _, job := range p.Jobs {
		output := resolve(job.Output)
		if other, taken := writers[output]; taken {
			return wrongCall("%s and %s would both be written to %s", other, job.Input, job.Output)
		}
		writers[output] = job.Input
	}
	return nil
}

// Protect refuses a plan for a folder that would write over one of some files, under whatever name.
func (p *Plan) Protect(paths []string) error {
	protected := map[string]bool{}
	for _, path := range paths {
		protected[resolve(path)] = true
	}
	for _, job := range p.Jobs {
		if protected[resolve(job.Output)] {
			return wrongCall("the output would overwrite the input %s; choose another folder", job.Output)
		}
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && path != Stream
}

// resolve returns a path's absolute form, with the links followed in as much of it as exists.
func resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// isInside compares resolved paths. A folder is inside itself.
func isInside(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
