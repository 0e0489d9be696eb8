//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestASignalLeavesNoDraft(t *testing.T) {
	// A signal that is handled here has its default action in a child, even if the tests run under nohup.
	handled := make(chan os.Signal, 1)
	signal.Notify(handled, syscall.SIGHUP, syscall.SIGINT)
	defer signal.Stop(handled)

	for command, sent := range map[string]syscall.Signal{"simplify": syscall.SIGHUP, "parse": syscall.SIGINT, "apply": syscall.SIGTERM} {
		dir := t.TempDir()
		files := func() int {
			entries, _ := os.ReadDir(dir)
			return len(entries)
		}
		process := exec.CommandContext(t.Context(), "llano", command, "-o", filepath.Join(dir, "out"))
		if _, err := process.StdinPipe(); err != nil { // it stays open, so the command waits for input
			t.Fatal(err)
		}
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		for start := time.Now(); files() == 0; time.Sleep(10 * time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("%s made no draft", command)
			}
		}
		if err := process.Process.Signal(sent); err != nil {
			t.Fatal(err)
		}
		if err := process.Wait(); err == nil || files() > 0 {
			t.Errorf("after %v, %s ended with %v and left %d files", sent, command, err, files())
		}
	}
}
