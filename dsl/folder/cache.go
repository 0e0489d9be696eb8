package folder

import (
	"sync"

	"example.org/llano/internal/base/diag"
)

// parsing is the parse of one file's text, which may still be under way.
type parsing[T any] struct {
	text string
	// wait returns the result, once it is ready.
	wait func() (T, diag.List)
}

// parseCache holds the files of one load, by path.
type parseCache[T any] map[string]*parsing[T]

// parse returns the cached parse of a file if its text is unchanged, and else starts one in the background.
func (c parseCache[T]) parse(path, text string, parse func(path, text string) (T, diag.List)) *parsing[T] {
	if cached := c[path]; cached != nil && cached.text == text {
		return cached
	}
	wait := sync.OnceValues(func() (T, diag.List) { return parse(path, text) })
	go func() { _, _ = wait() }() // wait keeps the result for those who need it
	return &parsing[T]{text, wait}
}
