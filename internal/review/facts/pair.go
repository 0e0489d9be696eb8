package facts

// repeatShare is how much of a marker's scope another must cover for it to be a repeat, as when a sentence is split under its condition.
const repeatShare = 0.5

// twinLikeness is added for markers that say the same, so that a word which both texts have answers for nothing else.
const twinLikeness = 0.6

// pair is two markers of one kind, in sentences that are linked or beside such.
type pair struct {
	original, adapted *use
	likeness          float64
	linked            bool
}

// settle makes two markers mates if both are free, or else notes that one repeats the other.
func (p pair) settle() {
	a, b := p.original, p.adapted
	bothStated := min(a.strength, b.strength) == stated
	switch {
	case b.statement != nil && b.statement.matched:
		// A "not" that the original has too does not also stand for an exception.
	case !a.paired && !b.paired:
		a.paired = true
		b.paired = true
		b.matched = bothStated
	case p.linked && (bothStated || a.open || b.open):
		a.repeats = a.repeats || shared(a.heads, b.scope) > 0 && (!a.brings || a.scopeLeft)
		b.repeats = b.repeats || b.within(a)
	}
}

// appendPairs adds the pairs of two sentences. If those are only beside linked ones, the markers must have the same head.
// Only if they are closely linked may markers pair that share no words.
func appendPairs(pairs []pair, originals, adapteds []*use, linked, closely bool) []pair {
	for _, a := range originals {
		for _, b := range adapteds {
			if a.kind != b.kind || a.strength == excluded || !b.canAnswer(a) || b.isAboutOtherWords(a) {
				continue
			}
			alike := likeness(a, b)
			// "si no lo hace" has no words to be told by.
			bothBare := min(a.strength, b.strength) == stated && len(a.scope) == 0 && len(b.scope) == 0
			isInReach := linked || bothBare || b.strength == stated && shared(a.heads, b.heads) > 0
			mayBeOne := alike > 0 || bothBare || closely && pairBlindly(a, b)
			if !isInReach || !mayBeOne {
				continue
			}
			// The words that lead up to them, and their strength, settle what their scopes leave open.
			weaker := min(a.strength, b.strength)
			alike += 0.1*float64(shared(a.before, b.before)) + 0.15*float64(weaker-implied)
			if a.strength == b.strength && (weaker == stated || a.class == b.class) {
				alike += twinLikeness
			}
			// A word that only implies a marker must not take the mate of one that states it.
			if !linked || a.strength == implied && b.strength == stated {
				alike /= 2
			}
			pairs = append(pairs, pair{a, b, alike, linked})
		}
	}
	return pairs
}

// canAnswer reports whether a marker of the adaptation may stand for one of the original. If it is not stated, it needs support.
func (u *use) canAnswer(original *use) bool {
	switch {
	case u.strength == excluded:
		return false
	case u.strength == stated || original.restricts:
		return true
	case original.strength != stated:
		return u.class == original.class
	case u.restricts && !u.optional:
		return !original.gone || shared(u.scope, original.scope) > 0
	case u.restricts:
		return !original.gone && original.within(u)
	case original.gone && !u.stating:
		return false
	case u.strength == implied:
		return !original.brings || original.within(u)
	}
	return u.stating || !u.hasTwin
}

// isLexical reports whether a marker is a content word, such as "avoid".
func (u *use) isLexical() bool { return len(u.scope) > 0 && u.scope[0] == u.word }

// isAboutOtherWords reports whether a marker of the adaptation applies to what the original says outside a clause,
// so that it cannot stand for that clause.
func (u *use) isAboutOtherWords(original *use) bool {
	isWeak := u.strength == implied || u.restricts || u.isLexical() && u.strength == hinted || original.restricts && !original.optional && u.strength == stated
	if !isWeak || u.open || !original.brings && !original.restricts {
		return false
	}
	inside := shared(u.scope, original.clause)
	outside := shared(u.scope, original.sentence) - inside
	return outside > inside && (inside == 0 || original.brings)
}

// pairBlindly reports whether two markers that share no words may be rewordings of each other.
func pairBlindly(original, adapted *use) bool {
	switch {
	case original.restricts:
		return adapted.strength == stated || adapted.restricts && !adapted.optional || adapted.strength == hinted && !adapted.restricts && !adapted.hasTwin
	case min(original.strength, adapted.strength) == implied:
		return false
	case max(original.strength, adapted.strength) != stated:
		return original.class == adapted.class
	}
	// "no paga" is not reworded by a negation elsewhere, if "paga" is still there.
	// "funciona mal" does reword "no funciona".
	followsHead := shared(original.heads, adapted.before[max(0, len(adapted.before)-1):]) > 0
	return original.brings || original.strength != stated || !original.headLeft || followsHead
}

// likeness is from 0, for markers whose scopes share nothing, to 2.
func likeness(a, b *use) float64 {
	common := shared(a.scope, b.scope)
	if common == 0 {
		return 0
	}
	return float64(min(1, shared(a.heads, b.heads))) + min(1, float64(common)/float64(min(len(a.scope), len(b.scope))))
}

// within reports whether another marker covers the words that this one applies to.
func (u *use) within(other *use) bool {
	return shared(u.heads, other.scope) > 0 || len(u.scope) > 0 && float64(shared(u.scope, other.scope)) > repeatShare*float64(len(u.scope))
}
