package table

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// Cache remembers recent answers in a fixed number of slots, so its memory does not grow with the
// text. It is safe for concurrent use, and its zero value is ready.
type Cache[V any] struct {
	slots [1 << 14]atomic.Pointer[cached[V]]
}

type cached[V any] struct {
	key   string
	value V
}

var cacheSeed = maphash.MakeSeed()

// Get returns what work gives for a key. The answer is shared, and must not be changed.
func (c *Cache[V]) Get(key string, work func(key string) V) V {
	slot := &c.slots[maphash.String(cacheSeed, key)%uint64(len(c.slots))]
	if known := slot.Load(); known != nil && known.key == key {
		return known.value
	}
	key = strings.Clone(key) // or it would hold on to the text that it is part of
	value := work(key)
	slot.Store(&cached[V]{key, value})
	return value
}
