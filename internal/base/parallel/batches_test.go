package parallel

import (
	"errors"
	"slices"
	"testing"
)

func TestBatchesKeepOrderAndNeverWait(t *testing.T) {
	failure := errors.New("unreadable")
	answered := make(chan struct{})
	items := func(yield func(int, error) bool) {
		yield(0, nil)
		<-answered // a program that waits for its first answer
		for i := 1; i < 200; i++ {
			yield(i, nil)
		}
		yield(0, failure)
	}
	var got []int
	var last error
	for batch, err := range Batches(t.Context(), items, func(int) int { return 3 }, 10) {
		if got == nil {
			close(answered)
		}
		if len(batch) > 4 {
			t.Errorf("a batch of %d is more than enough", len(batch))
		}
		got, last = append(got, batch...), err
	}
	if len(got) != 200 || !slices.IsSorted(got) || !errors.Is(last, failure) {
		t.Errorf("got %v, %v", got, last)
	}
}
