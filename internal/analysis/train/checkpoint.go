package train

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"example.org/llano/internal/analysis/network"
	"example.org/llano/internal/analysis/store"
	"example.org/llano/internal/base/textfile"
)

var checkpointFormat = store.Format{Kind: "llano analyser checkpoint", Version: 1}

type checkpoint struct {
	Shape  network.Shape
	Epochs int
	State  network.State
}

func (r *run) save(epochs int) error {
	if r.Checkpoint == "" {
		return nil
	}
	return textfile.Write(r.Checkpoint, func(w io.Writer) error {
		_, err := w.Write(checkpointFormat.Encode(&checkpoint{r.shape(), epochs, r.learner.State()}))
		return err
	})
}

// resume takes up the checkpoint, if there is one, and returns the number of epochs done.
func (r *run) resume() (int, error) {
	data, err := os.ReadFile(r.Checkpoint)
	if r.Checkpoint == "" || errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	var c checkpoint
	if err := checkpointFormat.Decode(data, &c); err != nil {
		return 0, fmt.Errorf("%s: %w", r.Checkpoint, err)
	}
	if c.Shape != r.shape() {
		return 0, fmt.Errorf("%s was made from other data or for a network of another size: remove it to start again", r.Checkpoint)
	}
	r.learner.Restore(c.State)
	r.say("taking up %s after epoch %d", r.Checkpoint, c.Epochs)
	return c.Epochs, nil
}
