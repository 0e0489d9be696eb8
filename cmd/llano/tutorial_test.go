package main

import (
	"context"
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
	tutorialBlock = regexp.MustCompile("(?m)^(.*)\n\n```(console|llano)\n((?s).*?)^```")
	tutorialFile  = regexp.MustCompile("`(\\w+\\.rl)`")
	shellWord     = regexp.MustCompile(`"[^"]*"|\S+`)
)

// TestTutorial does what docs/tutorial.md tells its reader to do, and looks for the output that it shows.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	blocks := tutorialBlock.FindAllStringSubmatch(string(page), -1)
	if fences := strings.Count(string(page), "```"); len(blocks) == 0 || fences != 2*len(blocks) {
		t.Fatalf("the page has %d fences, and %d blocks that can be followed", fences, len(blocks))
	}
	for _, block := range blocks {
		if lead, text := block[1], block[3]; block[2] == "llano" {
			editRules(t, tutorialFile.FindStringSubmatch(lead)[1], text)
			continue
		}
		for _, step := range strings.Split("\n"+block[3], "\n$ ")[1:] {
			command, shown, _ := strings.Cut(step, "\n")
			typeCommand(t, command, shown)
		}
	}
}

// editRules puts a line in place of the last with the same field, or adds a rule to the file.
func editRules(t *testing.T, path, text string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rules := string(data) + "\n" + text
	if field, _, _ := strings.Cut(text, "="); strings.Count(text, "\n") == 1 {
		start := strings.LastIndex(string(data), field)
		_, rest, _ := strings.Cut(string(data[start:]), "\n")
		rules = string(data[:start]) + text + rest
	}
	if err := os.WriteFile(path, []byte(rules), 0o600); err != nil {
		t.Fatal(err)
	}
}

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
	screen := &terminal{ctrlC: stop}
	status := run(ctx, args[1:], strings.NewReader(""), screen, screen)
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
