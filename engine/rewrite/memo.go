package rewrite

import (
	"hash/maphash"
	"regexp"
)

// maxMemoised is the length of the longest text whose verdicts are kept. Longer ones rarely come again.
const maxMemoised = 12

// memo keeps the latest verdicts of regexps on short words, most of which come again and again.
type memo [4096]struct {
	pattern *regexp.Regexp
	text    [maxMemoised]byte
	size    uint8
	matches bool
}

var memoSeed = maphash.MakeSeed()

// memoised returns a test for a regexp.
func memoised(pattern *regexp.Regexp) func(m *matcher, text string) bool {
	salt := maphash.Comparable(memoSeed, pattern)
	return func(m *matcher, text string) bool {
		if len(text) > maxMemoised {
			return pattern.MatchString(text)
		}
		if m.memo == nil {
			m.memo = new(memo)
		}
		slot := &m.memo[(maphash.String(memoSeed, text)^salt)%uint64(len(m.memo))]
		if slot.pattern != pattern || string(slot.text[:slot.size]) != text {
			slot.pattern, slot.size, slot.matches = pattern, uint8(copy(slot.text[:], text)), pattern.MatchString(text)
		}
		return slot.matches
	}
}
