package main

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// writesFolder reports whether each input gets a file of its own.
func (s *simplifyCommand) writesFolder(paths []string) bool {
	return slices.ContainsFunc(paths, isFolder) || !s.out.isStdout() && (isFolder(s.out.path) || os.IsPathSeparator(s.out.path[len(s.out.path)-1]))
}

func (s *simplifyCommand) planFolder(paths []string) (jobs []job, err error) {
	if s.out.isStdout() {
		return nil, usagef("a folder in gives a folder out; name it with -o")
	}
	for _, path := range paths {
		switch {
		case path == "-":
			return nil, usagef("standard input has no name to take in the folder %s; name a file with -o", s.out.path)
		case !isFolder(path):
			jobs = append(jobs, s.folderJob(path, filepath.Base(path)))
		case isInside(s.out.path, path):
			return nil, usagef("the output folder %s is in the input %s; choose one outside it", s.out.path, path)
		default:
			if jobs, err = s.walk(jobs, path); err != nil {
				return nil, err
			}
		}
	}
	return jobs, checkOutputs(jobs)
}

// walk adds the files under a folder, but for hidden ones and the locks of open Word files.
func (s *simplifyCommand) walk(jobs []job, folder string) ([]job, error) {
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		path, format := filepath.Join(folder, name), document.FormatOf(name)
		switch hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$"); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, isFolder(path):
		case slices.Contains(inputFormats, format) && (s.from.Format == "" || s.from.Format == format || format == document.Text),
			s.from.Format != "" && filepath.Ext(name) == "":
			jobs = append(jobs, s.folderJob(path, name))
		default:
			jobs = append(jobs, job{path: path, output: filepath.Join(s.out.path, name), copied: true})
		}
		return nil
	})
	return jobs, err
}

// folderJob keeps a file's name, with a new extension if its format changes.
func (s *simplifyCommand) folderJob(path, name string) job {
	j := s.newJob(path, "")
	if j.to != j.from {
		name = strings.TrimSuffix(name, ".gz")
		name = strings.TrimSuffix(name, filepath.Ext(name)) + j.to.Extension()
	}
	j.output = filepath.Join(s.out.path, name)
	return j
}

// checkOutputs refuses to write one file twice, or over any input.
func checkOutputs(jobs []job) error {
	isInput, writer := map[string]bool{}, map[string]string{}
	for _, j := range jobs {
		isInput[resolve(j.path)] = true
	}
	for _, j := range jobs {
		output := resolve(j.output)
		if isInput[output] {
			return usagef("the output would overwrite the input %s; choose another folder", j.output)
		}
		if other, ok := writer[output]; ok {
			return usagef("%s and %s would both be written to %s", other, j.path, j.output)
		}
		writer[output] = j.path
	}
	return nil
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

func isInside(path, folder string) bool {
	relative, err := filepath.Rel(resolve(folder), resolve(path))
	return err == nil && filepath.IsLocal(relative)
}

// fillsCores reports whether the files alone keep every core busy, so that none needs workers of its own.
func fillsCores(jobs []job) bool {
	var total, largest int64
	for _, j := range jobs {
		if info, err := os.Stat(j.path); err == nil && !j.copied {
			total, largest = total+info.Size(), max(largest, info.Size())
		}
	}
	return largest*int64(8*runtime.GOMAXPROCS(0)) <= total
}

// toFolder works on several files at once, since a short one cannot fill the cores. A file that fails does not stop the rest.
func (s *simplifyCommand) toFolder(jobs []job) error {
	if err := os.MkdirAll(s.out.path, 0o755); err != nil {
		return err
	}
	worker := func() func(job) (error, error) { return func(j job) (error, error) { return s.toFile(j), nil } }
	for failure, err := range parallel.Map(s.Context(), 0, parallel.Items(jobs), worker) {
		if err != nil {
			return err
		}
		if failure != nil {
			s.problems.fail(failure)
		}
	}
	return nil
}

func (s *simplifyCommand) toFile(j job) error {
	if err := os.MkdirAll(filepath.Dir(j.output), 0o755); err != nil {
		return err
	}
	if !j.copied {
		return output{j.output}.write(s.Command, []string{j.path}, func(w io.Writer) error { return s.simplify(w, j) })
	}
	file, err := os.Open(j.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	s.problems.noteCopy(j.path)
	return textfile.Write(j.output, func(w io.Writer) error {
		_, err := io.Copy(w, s.in.progress.count(file))
		return err
	})
}
