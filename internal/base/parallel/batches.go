package parallel

import (
	"context"
	"iter"
	"sync"
)

// Batches groups items until their sizes add up to enough. It never waits to fill a batch, so the answer to a
// line that a program sends is not held back for the next. As in Map, items is read from another goroutine.
func Batches[T any](ctx context.Context, items iter.Seq2[T, error], size func(T) int, enough int) iter.Seq2[[]T, error] {
	const longest = 32
	return func(yield func([]T, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var reading sync.WaitGroup
		defer reading.Wait()
		defer cancel()
		ready := make(chan T, longest)
		var readErr error // set before ready is closed
		reading.Go(func() {
			defer close(ready)
			for item, err := range items {
				readErr = err
				if err != nil || !send(ctx, ready, item) {
					return
				}
			}
		})
		for item, ok := receive(ctx, ready); ok; item, ok = receive(ctx, ready) {
			batch := []T{item}
			total := size(item)
			for total < enough && len(batch) < longest && len(ready) > 0 {
				item = <-ready
				batch = append(batch, item)
				total += size(item)
			}
			if !yield(batch, nil) {
				return
			}
		}
		if err := ctx.Err(); err != nil {
			yield(nil, err)
		} else if readErr != nil {
			yield(nil, readErr)
		}
	}
}

// Flatten yields the items of each batch, and ends after the first error.
func Flatten[T any](batches iter.Seq2[[]T, error]) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for batch, err := range batches {
			if err != nil {
				yield(*new(T), err)
				return
			}
			for _, item := range batch {
				if !yield(item, nil) {
					return
				}
			}
		}
	}
}
