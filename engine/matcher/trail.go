package matcher

import (
	"example.org/llano/engine/graph"
	"example.org/llano/internal/base/diag"
)

// reading is the author of something that a match read, with a weight in its high bits. The greatest
// decides which change the match joins: the latest on its leftside, or else the latest of all.
type reading int32

// The weights of a reading.
const (
	elsewhere  reading = 0
	onLeftside reading = 1 << 30
)

// Trail is what a search has seen on its way to where it is. Each step restores it before it returns.
type Trail struct {
	latest reading
	// taken is kept only for coverage.
	taken *alternative
}

// alternative is a linked list of the alternatives that a search took, the latest first.
type alternative struct {
	pos    *diag.Pos
	before *alternative
}

// Author returns the firing whose change the match joins, or 0 if it read only the input.
func (t Trail) Author() graph.Author { return graph.Author(t.latest &^ onLeftside) }

// Trail returns what the current match has seen, with what its rightside has read so far.
func (m *Matcher) Trail() Trail { return m.trail }

// noteRead notes that the match has read something that an author wrote.
func (m *Matcher) noteRead(by graph.Author, weight reading) {
	if by != 0 {
		m.trail.latest = max(m.trail.latest, reading(by)|weight)
	}
}

// noteTaken notes an alternative, if pos is that of one.
func (m *Matcher) noteTaken(pos *diag.Pos) {
	if m.Cover != nil && pos != nil {
		m.trail.taken = &alternative{pos: pos, before: m.trail.taken}
	}
}

// ReportCoverage tells Cover of the alternatives on a trail.
func (m *Matcher) ReportCoverage(trail Trail) { m.reportCoverageSince(trail, Trail{}) }

// reportCoverageSince leaves out those that were taken before an earlier point of the trail.
func (m *Matcher) reportCoverageSince(trail, earlier Trail) {
	for taken := trail.taken; taken != nil && taken != earlier.taken; taken = taken.before {
		m.Cover(*taken.pos)
	}
}
