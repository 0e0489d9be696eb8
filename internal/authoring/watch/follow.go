package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A save is several events. A run starts once they have paused for debounce, or have gone on for maxDebounce.
const (
	debounce    = 15 * time.Millisecond
	maxDebounce = 500 * time.Millisecond
)

// identityInterval is the time between two looks at whether each watched path still leads to the same folder.
// No event tells of a link that is pointed elsewhere, or of a folder further up that is moved.
const identityInterval = 250 * time.Millisecond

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
	for {
		if err := s.listenWhileSame(ctx, report); err != nil {
			return err
		}
	}
}

// listenWhileSame returns nil when other folders have to be watched.
func (s *Session) listenWhileSame(ctx context.Context, report func(Run) error) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return cannotWatch(s.options.Dir, err)
	}
	defer func() { _ = watcher.Close() }() // it holds nothing that could be lost
	folders := s.folders()
	for {
		// A folder that is made anew may get the identity of the one that was deleted, so each is added again.
		identities, err := addFolders(watcher, folders)
		if err != nil {
			return err
		}
		if err := s.step(ctx, report); err != nil {
			return err
		}
		replaced := func() bool { return !slices.EqualFunc(identities, identitiesOf(folders), sameFolder) }
		if !slices.Equal(folders, s.folders()) || replaced() {
			return nil
		}
		if err := await(ctx, watcher, replaced); err != nil {
			return err
		}
		if replaced() {
			return nil
		}
	}
}

// addFolders returns the identity of each folder that is now watched, and nil for one that is gone.
func addFolders(watcher *fsnotify.Watcher, folders []string) ([]fs.FileInfo, error) {
	identities := identitiesOf(folders)
	for i, folder := range folders {
		err := watcher.Add(folder)
		if errors.Is(err, fs.ErrNotExist) {
			identities[i] = nil
		} else if err != nil {
			return nil, cannotWatch(folder, err)
		}
	}
	return identities, nil
}

func cannotWatch(folder string, err error) error {
	return fmt.Errorf("cannot watch %s: %w; --poll works without the system's events", folder, err)
}

// identitiesOf has nil for a folder that is gone.
func identitiesOf(folders []string) []fs.FileInfo {
	identities := make([]fs.FileInfo, len(folders))
	for i, folder := range folders {
		identities[i], _ = os.Stat(folder)
	}
	return identities
}

func sameFolder(a, b fs.FileInfo) bool { return a == nil && b == nil || os.SameFile(a, b) }

// await returns after a burst of events, or once a folder has been replaced. An error, such as an overflow,
// counts as an event, since all files are then compared.
func await(ctx context.Context, watcher *fsnotify.Watcher, replaced func() bool) error {
	var pause, limit <-chan time.Time
	look := time.Tick(identityInterval)
	for {
		select {
		case <-look:
			if !replaced() {
				continue
			}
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
