package modelfile

import (
	"fmt"
	"os"
)

// Open reads the model in a file. No path means the built-in one.
func Open[M any](path string, builtin func() (*M, error), read func(string) (*M, error)) (*M, error) {
	if path == "" {
		return builtin()
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	model, err := read(string(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}
