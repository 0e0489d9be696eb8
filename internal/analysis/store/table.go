package store

import (
	"encoding/binary"
	"maps"
	"slices"
)

// Key is the hash of a string. Tables hold only part of it, so their strings cannot be listed.
type Key uint64

// Hash is the key of s among the strings of one kind (FNV-1a, then mixed).
func Hash(kind byte, s string) Key {
	const prime = 1099511628211
	h := (14695981039346656037 ^ uint64(kind)) * prime
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * prime
	}
	h = (h ^ h>>32) * 0x9e3779b97f4a7c15
	return Key(h ^ h>>29)
}

// Table maps keys to numbers, in place. An absent key is taken for a present one about once in 10⁹ times.
type Table []byte

const slotSize = 8 // a fingerprint, zero in a free slot, and a value

func (k Key) fingerprint() uint32 { return max(uint32(k), 1) }

func (t Table) home(k Key) int { return int(uint64(k) >> 32 * uint64(len(t)/slotSize) >> 32) }

// NewTable lays out the entries of a map.
func NewTable(entries map[Key]int) Table {
	slots := len(entries)*4/3 + 1
	t := make(Table, slots*slotSize)
	for _, k := range slices.Sorted(maps.Keys(entries)) {
		i := t.home(k)
		for binary.LittleEndian.Uint32(t[i*slotSize:]) != 0 {
			i = (i + 1) % slots
		}
		binary.LittleEndian.PutUint64(t[i*slotSize:], uint64(k.fingerprint())|uint64(entries[k])<<32)
	}
	return t
}

// Get returns the number stored under a key.
func (t Table) Get(k Key) (int, bool) {
	slots := len(t) / slotSize
	for i, tries := t.home(k), slots; tries > 0; tries-- {
		slot := binary.LittleEndian.Uint64(t[i*slotSize:])
		switch uint32(slot) {
		case k.fingerprint():
			return int(slot >> 32), true
		case 0:
			return 0, false
		}
		i++
		if i == slots {
			i = 0
		}
	}
	return 0, false
}

// Has reports whether a key is present.
func (t Table) Has(k Key) bool {
	_, ok := t.Get(k)
	return ok
}
