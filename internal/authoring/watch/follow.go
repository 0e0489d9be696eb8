package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A save is several events. A run starts once they have paused for debounce, or have gone on for maxDebounce.
const (
	debounce    = 15 * time.Millisecond
	maxDebounce = 500 * time.Millisecond
)

// Follow reports a first run, and one after each save, until the context ends or report fails.
// Saves made during a run lead to one more.
func (s *Session) Follow(ctx context.Context, report func(Run) error) error {
	var err error
	if s.options.Poll > 0 {
		err = s.poll(ctx, report)
	} else {
		err = s.listen(ctx, report)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *Session) step(ctx context.Context, report func(Run) error) error {
	run, ran, err := s.Refresh(ctx)
	if !ran {
		return err
	}
	return report(run)
}

func (s *Session) poll(ctx context.Context, report func(Run) error) error {
	for {
		if err := s.step(ctx, report); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(s.options.Poll):
		}
	}
}

// listen watches folders and not files, since many editors save by renaming a new file over the old.
func (s *Session) listen(ctx context.Context, report func(Run) error) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return cannotWatch(s.options.Dir, err)
	}
	defer func() { _ = watcher.Close() }() // it holds nothing that could be lost
	for folders := s.folders(); ; folders = s.folders() {
		if err := watchOnly(watcher, folders); err != nil {
			return err
		}
		if err := s.step(ctx, report); err != nil {
			return err
		}
		// A folder that was not watched yet may have had a save, so then look again at once.
		if slices.Equal(folders, s.folders()) {
			if err := await(ctx, watcher); err != nil {
				return err
			}
		}
	}
}

func cannotWatch(folder string, err error) error {
	return fmt.Errorf("cannot watch %s: %w; --poll works without the system's events", folder, err)
}

// watchOnly watches just these folders. It adds each anew, since a folder may have been replaced by another of its name.
func watchOnly(watcher *fsnotify.Watcher, folders []string) error {
	for _, old := range watcher.WatchList() {
		if !slices.Contains(folders, old) {
			_ = watcher.Remove(old) // it fails if the folder is gone, and so is its watch
		}
	}
	for _, folder := range folders {
		if err := watcher.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotWatch(folder, err)
		}
	}
	return nil
}

// await returns after a burst of events. An error, such as an overflow, counts as one, since all files are then compared.
func await(ctx context.Context, watcher *fsnotify.Watcher) error {
	var pause, limit <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-pause:
			return nil
		case <-limit:
			return nil
		case <-watcher.Events:
		case <-watcher.Errors: //nolint:errcheck // whichever it is, all files are compared
		}
		pause = time.After(debounce)
		if limit == nil {
			limit = time.After(maxDebounce)
		}
	}
}
