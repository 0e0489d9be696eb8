// Package parallel spreads a stream over cores and keeps its order.
package parallel

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// queuePerWorker is how many items each worker may be ahead of the reader of the results. It bounds the memory.
const queuePerWorker = 4

type task[In, Out any] struct {
	in   In
	out  Out
	err  error
	done chan struct{}
}

// Map yields the work done on each item, in the order of the items, and ends after the first error.
// Each of the jobs (0: one for each core) calls newWorker once, so a worker may keep memory of its own.
// With more than one job, items is read from another goroutine. Map waits for that one too before it returns,
// so an early end lasts until the item that is being read has come.
func Map[In, Out any](ctx context.Context, jobs int, items iter.Seq2[In, error], newWorker func() func(In) (Out, error)) iter.Seq2[Out, error] {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	if jobs == 1 {
		return serial(ctx, items, newWorker)
	}
	return func(yield func(Out, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()
		todo := make(chan *task[In, Out], queuePerWorker*jobs)
		ordered := make(chan *task[In, Out], queuePerWorker*jobs)
		running.Go(func() { feed(ctx, items, todo, ordered) })
		for range jobs {
			running.Go(func() {
				work := newWorker()
				for t, ok := receive(ctx, todo); ok; t, ok = receive(ctx, todo) {
					t.out, t.err = work(t.in)
					close(t.done)
				}
			})
		}
		for t, ok := receive(ctx, ordered); ok; t, ok = receive(ctx, ordered) {
			receive(ctx, t.done)
			if ctx.Err() != nil {
				break
			}
			if !yield(t.out, t.err) || t.err != nil {
				return
			}
		}
		if err := ctx.Err(); err != nil {
			yield(*new(Out), err)
		}
	}
}

func feed[In, Out any](ctx context.Context, items iter.Seq2[In, error], todo, ordered chan<- *task[In, Out]) {
	defer close(todo)
	defer close(ordered)
	for item, err := range items {
		t := &task[In, Out]{in: item, err: err, done: make(chan struct{})}
		if err != nil {
			close(t.done)
			send(ctx, ordered, t)
			return
		}
		if !send(ctx, ordered, t) || !send(ctx, todo, t) {
			return
		}
	}
}

func serial[In, Out any](ctx context.Context, items iter.Seq2[In, error], newWorker func() func(In) (Out, error)) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		work := newWorker()
		for item, err := range items {
			var out Out
			if err == nil {
				err = ctx.Err()
			}
			if err == nil {
				out, err = work(item)
			}
			if !yield(out, err) || err != nil {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, item T) bool {
	select {
	case to <- item:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (item T, ok bool) {
	select {
	case item, ok = <-from:
		return item, ok && ctx.Err() == nil
	case <-ctx.Done():
		return item, false
	}
}

// Items makes a stream of a slice.
func Items[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}

// Convert yields what convert makes of each item, one after another, and ends after the first error.
func Convert[In, Out any](items iter.Seq2[In, error], convert func(In) Out) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		for item, err := range items {
			if err != nil {
				yield(*new(Out), err)
				return
			}
			if !yield(convert(item), nil) {
				return
			}
		}
	}
}
