package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

const (
	// usualGrowth is a percentage for collectAt. Little is kept from one sentence to the next, so collecting
	// less often costs few megabytes and saves a quarter of the time.
	usualGrowth = 300
	// firstCollection is about the bytes that the heap grows to anyway, once a large grammar is in it.
	firstCollection = 160 << 20
)

// collectAt lets the heap grow by so many percent between two collections, unless the user has set GOGC.
func collectAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// holdCorpus is for a command that keeps a whole corpus in memory, where a heap of four times the size would be gigabytes.
func holdCorpus() { collectAt(100) }

// postponeCollection is for a command that is about to load a grammar. Most of that stays in use, so a collection
// would free little, and a short text needs none at all. After the first one the usual pace holds.
var postponeCollection = sync.OnceFunc(func() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	usual := debug.SetGCPercent(-1)
	debug.SetMemoryLimit(firstCollection)
	garbage := new(*int)
	runtime.AddCleanup(garbage, func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, usual)
})
