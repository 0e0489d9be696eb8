package vectors

import (
	"encoding/binary"
	"iter"
	"math"
	"sync"
)

// matrix is sparse rows of counts: an offset for each row and one more, and then the cells.
type matrix struct{ offsets, cells string }

// Row is a sparse vector of counts. A cell is a lemma in two bytes and a count in one.
type Row string

const (
	cellBytes = 3
	// Counts are exact up to exactCounts, and beyond it each code is countStep times the last.
	exactCounts = 64
	countStep   = 1.07
)

var counts = func() (decoded [256]float64) {
	for code := range decoded {
		decoded[code] = float64(code)
		if code > exactCounts {
			decoded[code] = exactCounts * math.Pow(countStep, float64(code-exactCounts))
		}
	}
	return decoded
}()

func encodeCount(n uint32) byte {
	if n <= exactCounts {
		return byte(n)
	}
	return byte(min(255, exactCounts+math.Round(math.Log(float64(n)/exactCounts)/math.Log(countStep))))
}

func uint32At(s string, i int) uint32 { return binary.LittleEndian.Uint32([]byte(s[i : i+4])) }

func readMatrix(data string, rows int) (matrix, bool) {
	n := 4 * (rows + 1)
	if len(data) < n {
		return matrix{}, false
	}
	return matrix{data[:n], data[n:]}, true
}

func (m matrix) row(id ID) Row {
	if id == Unknown {
		return ""
	}
	start := int(uint32At(m.offsets, 4*int(id)))
	end := int(uint32At(m.offsets, 4*int(id)+4))
	if start > end || end > len(m.cells) {
		return ""
	}
	return Row(m.cells[start:end])
}

func (r Row) lemma(i int) ID { return ID(r[i*cellBytes]) | ID(r[i*cellBytes+1])<<8 }

// Get returns one lemma's count.
func (r Row) Get(id ID) float64 {
	for low, high := 0, len(r)/cellBytes; low < high; {
		switch i := (low + high) / 2; {
		case r.lemma(i) < id:
			low = i + 1
		case r.lemma(i) > id:
			high = i
		default:
			return counts[r[i*cellBytes+2]]
		}
	}
	return 0
}

// All yields the lemmas that have a count, in order.
func (r Row) All() iter.Seq2[ID, float64] {
	return func(yield func(ID, float64) bool) {
		for i := range len(r) / cellBytes {
			if !yield(r.lemma(i), counts[r[i*cellBytes+2]]) {
				return
			}
		}
	}
}

// sums holds vectors of zeros, with a place for every lemma.
var sums = sync.Pool{New: func() any { return new([1 << 16]float64) }}

// LengthOfSum returns the Euclidean length of the sum of some rows.
func LengthOfSum(rows ...Row) float64 {
	sum := sums.Get().(*[1 << 16]float64)
	defer sums.Put(sum)
	for _, row := range rows {
		for id, count := range row.All() {
			sum[id] += count
		}
	}
	squares := 0.0
	for _, row := range rows {
		for id := range row.All() {
			squares = squares + sum[id]*sum[id]
			sum[id] = 0
		}
	}
	return math.Sqrt(squares)
}

type cell struct {
	lemma uint16
	count uint32
}

func writeMatrix(rows [][]cell) string {
	offsets := binary.LittleEndian.AppendUint32(nil, 0)
	var cells []byte
	for _, row := range rows {
		for _, c := range row {
			cells = append(binary.LittleEndian.AppendUint16(cells, c.lemma), encodeCount(c.count))
		}
		offsets = binary.LittleEndian.AppendUint32(offsets, uint32(len(cells)))
	}
	return string(offsets) + string(cells)
}
