package matcher

import (
	"hash/maphash"
	"regexp"
	"strings"

	"example.org/llano/engine/budget"
	"example.org/llano/engine/function"
)

// The lengths in bytes of the longest texts whose results are kept.
const (
	maxCachedWord   = 14
	maxCachedPhrase = 1024
)

// regexpCache keeps the latest results of regexps.
type regexpCache struct {
	// Short words come again and again in a whole text.
	words [4096]struct {
		pattern *regexp.Regexp
		text    [maxCachedWord]byte
		size    uint8
		matches bool
	}
	// A longer text comes again only while its sentence lasts.
	phrases [128]struct {
		pattern *regexp.Regexp
		text    string
		matches bool
	}
	replacements [1024]struct {
		pattern            *regexp.Regexp
		text, with, result string
		exists             bool
	}
}

// cache returns the matcher's, which a grammar with no regexp never needs.
func (m *Matcher) cache() *regexpCache {
	if m.regexps == nil {
		m.regexps = new(regexpCache)
	}
	return m.regexps
}

var cacheSeed = maphash.MakeSeed()

// cachedMatch returns a test for a regexp.
func cachedMatch(pattern *regexp.Regexp) func(m *Matcher, text string) bool {
	salt := maphash.Comparable(cacheSeed, pattern)
	required, _ := pattern.LiteralPrefix()
	return func(m *Matcher, text string) bool {
		m.Budget.Spend(len(text) / budget.BytesPerStep)
		if !strings.Contains(text, required) {
			return false
		}
		if len(text) > maxCachedPhrase {
			return pattern.MatchString(text)
		}
		hash := maphash.String(cacheSeed, text) ^ salt
		if len(text) > maxCachedWord {
			return m.cache().matchPhrase(pattern, text, hash)
		}
		return m.cache().matchWord(pattern, text, hash)
	}
}

func (c *regexpCache) matchWord(pattern *regexp.Regexp, text string, hash uint64) bool {
	entry := &c.words[hash%uint64(len(c.words))]
	if entry.pattern != pattern || string(entry.text[:entry.size]) != text {
		entry.pattern = pattern
		entry.size = uint8(copy(entry.text[:], text))
		entry.matches = pattern.MatchString(text)
	}
	return entry.matches
}

func (c *regexpCache) matchPhrase(pattern *regexp.Regexp, text string, hash uint64) bool {
	entry := &c.phrases[hash%uint64(len(c.phrases))]
	if entry.pattern != pattern || entry.text != text {
		entry.pattern = pattern
		entry.text = strings.Clone(text) // or it would hold on to the input that it is part of
		entry.matches = pattern.MatchString(text)
	}
	return entry.matches
}

// cachedReplace returns the function replace for a regexp. Its arguments are a text and what to put for each match.
func cachedReplace(pattern *regexp.Regexp) callee {
	replace, salt := function.Replace(pattern), maphash.Comparable(cacheSeed, pattern)
	return func(m *Matcher, arguments []string) (string, bool) {
		text, with := arguments[0], arguments[1]
		if len(text) > maxCachedPhrase || len(with) > maxCachedWord {
			return replace(arguments)
		}
		entries := &m.cache().replacements
		entry := &entries[(maphash.String(cacheSeed, text)^salt)%uint64(len(entries))]
		if entry.pattern != pattern || entry.text != text || entry.with != with {
			entry.pattern = pattern
			entry.text = strings.Clone(text)
			entry.with = strings.Clone(with)
			entry.result, entry.exists = replace(arguments)
		}
		return entry.result, entry.exists
	}
}
