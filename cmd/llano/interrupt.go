package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.org/llano/internal/base/textfile"
)

// interrupts receives the signals that end the program at once.
var interrupts = make(chan os.Signal, 1)

// exitOnInterrupt makes Ctrl-C, a kill or a closed terminal leave no unfinished file behind, whatever the command is waiting for.
func exitOnInterrupt() {
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(interrupts, s)
		}
	}
	go func() {
		received := <-interrupts
		if textfile.AbandonDrafts() > 0 {
			fmt.Fprintln(os.Stderr, "llano: interrupted; no unfinished file was kept")
		}
		// A shell leaves its loop only if the signal itself has ended the program.
		signal.Reset(received)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(received) == nil {
			time.Sleep(time.Second)
		}
		os.Exit(1)
	}()
}

// untilInterrupt is for a command that runs until it is stopped, and writes no file.
// A first signal ends the context, and a second one the program.
func untilInterrupt(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	signal.Stop(interrupts)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// outliveClosedPipes lets a command finish its files even if nobody reads its warnings any more.
func outliveClosedPipes() { signal.Ignore(syscall.SIGPIPE) }
