package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func endless(yield func(int, error) bool) {
	for i := 0; yield(i, nil); i++ {
		runtime.Gosched()
	}
}

func TestOrderIsKeptUpToTheFirstError(t *testing.T) {
	failure := errors.New("failure")
	for _, jobs := range []int{1, 8} {
		var got []int
		var last error
		for n, err := range Map(t.Context(), jobs, endless, func() func(int) (int, error) {
			return func(n int) (int, error) {
				if n >= 500 {
					return n, failure
				}
				return n, nil
			}
		}) {
			got, last = append(got, n), err
		}
		if len(got) != 501 || !slices.IsSorted(got) || !errors.Is(last, failure) {
			t.Errorf("%d jobs: %d results, then %v", jobs, len(got), last)
		}
	}
}

func TestCancellingEndsTheWork(t *testing.T) {
	for _, jobs := range []int{1, 8} {
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for _, last = range Map(ctx, jobs, endless, func() func(int) (int, error) { return func(n int) (int, error) { return n, nil } }) {
			cancel()
		}
		if cancel(); !errors.Is(last, context.Canceled) {
			t.Errorf("%d jobs: ended with %v", jobs, last)
		}
	}
}

func TestTheItemsAreNotReadAfterTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var reading atomic.Bool
		slow := func(yield func(int, error) bool) {
			reading.Store(true)
			defer reading.Store(false)
			for yield(0, nil) {
				time.Sleep(time.Second)
			}
		}
		for _, err := range Map(t.Context(), 2, slow, func() func(int) (int, error) { return func(n int) (int, error) { return n, nil } }) {
			if err != nil {
				t.Error(err)
			}
			time.Sleep(time.Millisecond)
			break
		}
		if reading.Load() {
			t.Error("the items are still being read")
		}
	})
}
