package matcher

import (
	"hash/maphash"
	"regexp"

	"example.org/llano/engine/budget"
)

// maxCachedText is the length of the longest text whose results are kept. Longer ones rarely come again.
const maxCachedText = 12

// regexpCache keeps the latest results of regexps on short words, most of which come again and again.
type regexpCache [4096]struct {
	pattern *regexp.Regexp
	text    [maxCachedText]byte
	size    uint8
	matches bool
}

var cacheSeed = maphash.MakeSeed()

// cachedMatch returns a test for a regexp.
func cachedMatch(pattern *regexp.Regexp) func(m *Matcher, text string) bool {
	salt := maphash.Comparable(cacheSeed, pattern)
	return func(m *Matcher, text string) bool {
		if len(text) > maxCachedText {
			m.Budget.Spend(len(text) / budget.BytesPerStep)
			return pattern.MatchString(text)
		}
		if m.regexps == nil {
			m.regexps = new(regexpCache)
		}
		hash := maphash.String(cacheSeed, text) ^ salt
		entry := &m.regexps[hash%uint64(len(m.regexps))]
		if entry.pattern != pattern || string(entry.text[:entry.size]) != text {
			entry.pattern = pattern
			entry.size = uint8(copy(entry.text[:], text))
			entry.matches = pattern.MatchString(text)
		}
		return entry.matches
	}
}
