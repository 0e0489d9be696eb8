package conllu

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// The indices of Columns.
const (
	IDColumn = iota
	FormColumn
	LemmaColumn
	UPOSColumn
	XPOSColumn
	FeatsColumn
	HeadColumn
	DeprelColumn
	DepsColumn
	MiscColumn
	columnCount
)

var columnNames = [columnCount]string{"ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"}

// Columns are those of one line.
type Columns [columnCount]string

// blank is a column with no value.
const blank = "_"

func orBlank(column string) string {
	if column == "" {
		return blank
	}
	return column
}

// value returns "" for a blank column.
func value(column string) string {
	if column == blank {
		return ""
	}
	return column
}

// AppendTo adds the line to out, with _ for an empty column.
func (c *Columns) AppendTo(out []byte) []byte {
	for i := range c {
		out = append(out, orBlank(c[i])...)
		out = append(out, '\t')
	}
	out[len(out)-1] = '\n'
	return out
}

// Read reports whether a line has ten columns, none of them empty. It forgives blanks at the line's end.
func (c *Columns) Read(line string) bool {
	if !c.split(line) && !c.split(strings.TrimRight(line, " \t")) {
		return false
	}
	if strings.HasSuffix(c[MiscColumn], " ") {
		c[MiscColumn] = strings.TrimRight(c[MiscColumn], " ")
	}
	return true
}

// split is most of the work of reading. Columns are too short for IndexByte to pay, and their lengths
// defeat the processor's guesses, so it first finds all the tabs of a stretch without a branch.
func (c *Columns) split(line string) bool {
	column, start := 0, 0
	for at := 0; at < len(line); at += 64 {
		for tabs := tabsFrom(line, at); tabs != 0; tabs &= tabs - 1 {
			end := at + bits.TrailingZeros64(tabs)
			if end == start || column >= MiscColumn {
				return false
			}
			c[column] = line[start:end]
			column++
			start = end + 1
		}
	}
	c[MiscColumn] = line[start:]
	return column == MiscColumn && start < len(line)
}

// tabsFrom has a bit for each of the 64 bytes of a line from start on, which is set for a tab.
func tabsFrom(line string, start int) (tabs uint64) {
	rest := line[start:min(start+64, len(line))]
	done := uint(0)
	for ; len(rest) >= 8; rest = rest[8:] {
		tabs |= tabsIn(rest) << (done % 64)
		done += 8
	}
	if len(rest) > 0 && len(line) >= 8 { // a shorter line has no ten columns anyway
		tabs |= tabsIn(line[len(line)-8:]) >> (8 - uint(len(rest))) << (done % 64)
	}
	return tabs
}

// tabsIn has a bit for each of the first eight bytes of a text, which is set for a tab.
func tabsIn(text string) uint64 {
	const ones, lowBits = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	const gather = 0x0002040810204081 // a product with it has the eight high bits in its top byte
	zeroIfTab := binary.LittleEndian.Uint64([]byte(text[:8])) ^ ones*'\t'
	// The sum carries into a byte's high bit if any of its low bits is set.
	highIfNotTab := (zeroIfTab&lowBits + lowBits) | zeroIfTab
	return ^(highIfNotTab | lowBits) * gather >> 56
}

// describeShape says why a line is not ten columns.
func describeShape(line string) string {
	fields := strings.Split(line, "\t")
	startsWithDigit := '0' <= line[0] && line[0] <= '9'
	switch {
	case line[0] == '#':
		return "a comment must come before the words of its sentence; is a blank line missing?"
	case strings.Contains(line, "\r"):
		return "lines end in a bare carriage return; save the file with LF or CRLF line ends"
	case len(fields) == 1 && len(strings.Fields(line)) >= columnCount && startsWithDigit:
		return "CoNLL-U has 10 columns separated by tabs, and this line has spaces in their place"
	case len(fields) == 1:
		return "this line is not CoNLL-U, which has 10 columns separated by tabs"
	case len(fields) != columnCount:
		return fmt.Sprintf("CoNLL-U has 10 columns separated by tabs, and this line has %d", len(fields))
	}
	return fmt.Sprintf("the column %s is empty; write _ for no value", columnNames[slices.Index(fields, "")])
}
