package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.org/llano/internal/base/testenv"
)

var (
	// tutorialBlock is a fenced block with the line that introduces it.
	tutorialBlock = regexp.MustCompile("(?m)^(.*)\n\n```(console|llano|dic|toml|diff)\n((?s).*?)^```")
	tutorialFile  = regexp.MustCompile("`([\\w/]+\\.(?:rl|dic|toml))`")
	shellWord     = regexp.MustCompile(`"[^"]*"|\S+`)
	typedLine     = regexp.MustCompile(`(?m)^> (.*)$`)
)

func TestTutorial(t *testing.T) {
	t.Chdir(t.TempDir())
	followPage(t, "tutorial.md")
}

func TestNewSplitPage(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(testenv.Root(), "examples", "split"))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	followPage(t, "new-split.md")
}

// followPage does what a page of the manual tells its reader to do, and looks for the output that it shows.
func followPage(t *testing.T, name string) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	blocks := tutorialBlock.FindAllStringSubmatch(string(page), -1)
	if fences := strings.Count(string(page), "```"); len(blocks) == 0 || fences != 2*len(blocks) {
		t.Fatalf("the page has %d fences, and %d blocks that can be followed", fences, len(blocks))
	}
	for _, block := range blocks {
		if lead, kind, text := block[1], block[2], block[3]; kind != "console" {
			editFile(t, tutorialFile.FindStringSubmatch(lead)[1], kind, text)
			continue
		}
		for _, step := range strings.Split("\n"+block[3], "\n$ ")[1:] {
			command, shown, _ := strings.Cut(step, "\n")
			typeCommand(t, command, shown)
		}
	}
}

// editFile applies a diff, puts a lone line in place of the last with the same field, or adds to the file, which may be new.
func editFile(t *testing.T, path, kind, text string) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	old := string(data)
	edited := old + "\n" + text
	if kind == "diff" {
		edited = applyDiff(t, old, text)
	} else if field, _, _ := strings.Cut(text, "="); strings.Count(text, "\n") == 1 {
		start := strings.LastIndex(old, "\n"+field) + 1
		_, rest, _ := strings.Cut(old[start:], "\n")
		edited = old[:start] + text + rest
	}
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
}

// applyDiff applies one hunk, whose lines start with "-", "+" or a space.
func applyDiff(t *testing.T, text, hunk string) string {
	var before, after string
	for line := range strings.Lines(hunk) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if strings.Count(text, before) != 1 {
		t.Fatalf("%q is not there just once in:\n%s", before, text)
	}
	return strings.Replace(text, before, after, 1)
}

// typeCommand runs a command. Among the lines shown below it, those that start with "> " are typed into it.
func typeCommand(t *testing.T, command, shown string) {
	args := shellWord.FindAllString(command, -1)
	for i := range args {
		args[i] = strings.Trim(args[i], `"`)
	}
	if args[0] == "cd" {
		t.Chdir(args[1])
		return
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var keys strings.Builder
	for _, line := range typedLine.FindAllStringSubmatch(shown, -1) {
		keys.WriteString(line[1] + "\n")
	}
	shown = typedLine.ReplaceAllString(shown, "")
	screen := &terminal{ctrlC: stop}
	status := run(ctx, args[1:], strings.NewReader(keys.String()), screen, screen)
	if (status == 1) != strings.Contains(shown, "FAIL") || status > 1 {
		t.Fatalf("%s exits %d:\n%s", command, status, screen)
	}
	rest := screen.String()
	for _, part := range strings.FieldsFunc(shown, func(r rune) bool { return r == '\n' || r == '…' }) {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.TrimSpace(part)); !found {
			t.Fatalf("%s does not print %q in its place:\n%s", command, part, screen)
		}
	}
}

// terminal gathers a command's output, and ends a watch after its first run.
type terminal struct {
	text  strings.Builder
	ctrlC func()
}

func (s *terminal) String() string { return s.text.String() }

func (s *terminal) Write(data []byte) (int, error) {
	if strings.Contains(string(data), "\ncorpus: ") {
		s.ctrlC()
	}
	return s.text.Write(data)
}
