package watch

import (
	"fmt"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.org/llano/dsl/folder"
	"example.org/llano/internal/authoring/golden"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/base/textfile"
	"example.org/llano/internal/document"
)

// snapshot holds a digest of each file. That of a file which cannot be read is its error's.
type snapshot map[string]uint64

var seed = maphash.MakeSeed()

func digestOf(data []byte, err error) uint64 {
	if err != nil {
		return maphash.String(seed, "\x00"+err.Error())
	}
	return maphash.Bytes(seed, data)
}

func (now snapshot) changedSince(before snapshot) (paths []string) {
	for path, digest := range now {
		if old, ok := before[path]; !ok || old != digest {
			paths = append(paths, path)
		}
	}
	for path := range before {
		if _, ok := now[path]; !ok {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// configPath names the folder by its file, since a folder may have the name of a built-in grammar.
func (s *Session) configPath() string { return filepath.Join(s.options.Dir, folder.ConfigName) }

// files lists what the folder leads to. Sources are compared by content, and large files by size and time.
func (s *Session) files() (sources, large, folders []string) {
	sources = []string{s.configPath()}
	if s.options.Corpus != "" {
		large = []string{s.options.Corpus}
	}
	if textfile.IsFolder(s.options.Corpus) {
		large, folders = walk(s.options.Corpus, isDocument)
	}
	if s.options.Gold != "" {
		large = append(large, s.options.Gold)
	}
	if s.loaded == nil {
		return sources, large, folders
	}
	if s.options.Corpus != "" {
		sources = append(sources, slices.DeleteFunc(verdicts.Paths(s.loaded), folder.IsBuiltinPath)...)
	}
	goldens, goldenFolders := walk(s.loaded.GoldensDir(), func(path string) bool { return filepath.Ext(path) == golden.Extension })
	return slices.Concat(sources, s.loaded.FilesOnDisk(), goldens), append(large, s.loaded.Models()...), append(folders, goldenFolders...)
}

// walk lists a folder with those under it, and their files that are wanted. It leaves out what is hidden.
func walk(root string, wanted func(path string) bool) (files, folders []string) {
	folders = []string{root}
	// Whatever reads the files reports a folder that cannot be read.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil || name == ".":
		case entry.Name()[0] == '.' && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			folders = append(folders, path)
		case entry.Name()[0] != '.' && wanted(path):
			files = append(files, path)
		}
		return nil
	})
	return files, folders
}

func isDocument(path string) bool {
	return document.FormatOf(path) != "" || filepath.Ext(path) == ".str"
}

// isInCorpus reports whether a path is that of the corpus, or of a document in its folder.
func (s *Session) isInCorpus(path string) bool {
	relative, err := filepath.Rel(s.options.Corpus, path)
	return path == s.options.Corpus || err == nil && filepath.IsLocal(relative) && isDocument(path)
}

func (s *Session) takeSnapshot() snapshot { return s.snapshotWith(nil) }

// extendSnapshot makes what was seen cover the files of the pipeline that has just been loaded, and no others.
func (s *Session) extendSnapshot() { s.seen = s.snapshotWith(s.seen) }

// snapshotWith takes a snapshot, with the digests that are known already.
func (s *Session) snapshotWith(known snapshot) snapshot {
	now := snapshot{}
	take := func(paths []string, describe func(path string) ([]byte, error)) {
		for _, path := range paths {
			digest, ok := known[path]
			if !ok {
				digest = digestOf(describe(path))
			}
			now[path] = digest
		}
	}
	sources, large, _ := s.files()
	take(sources, os.ReadFile)
	take(large, func(path string) ([]byte, error) {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		return fmt.Append(nil, info.Size(), info.ModTime().UnixNano()), nil
	})
	return now
}

// folders returns where a save may show: beside each file and beside what it links to. In place
// of a folder that does not exist stands the nearest one above it that does.
func (s *Session) folders() []string {
	sources, large, folders := s.files()
	for _, path := range slices.Concat(sources, large) {
		folders = append(folders, filepath.Dir(path))
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			if target, err := filepath.EvalSymlinks(path); err == nil {
				folders = append(folders, filepath.Dir(target))
			}
		}
	}
	slices.Sort(folders)
	folders = slices.Compact(folders)
	for i, folder := range folders {
		for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			if info, err := os.Stat(folder); err == nil && info.IsDir() {
				break
			}
		}
		folders[i] = folder
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}
