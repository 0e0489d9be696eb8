package graph

// What a node, an edge and a token take in memory, roughly, without their texts.
const (
	bytesPerNode  = 240
	BytesPerEdge  = 64
	bytesPerToken = 56
)

// Size returns roughly the bytes that a copy of the graph takes.
func (g *Graph) Size() int {
	return len(g.Nodes)*bytesPerNode + len(g.Edges)*BytesPerEdge + len(g.Tokens)*bytesPerToken
}

// maxPooled is the Size of the copies that a pool keeps track of. It leaves the rest to the garbage collector.
const maxPooled = 4 << 20

// Pool makes copies of graphs, and can use their memory again. Its zero value is ready.
type Pool struct {
	inUse, free []*Graph
	bytesInUse  int
}

// Copy returns a copy that may be changed, as Derive makes it.
func (p *Pool) Copy(from *Graph) *Graph {
	var g *Graph
	if last := len(p.free) - 1; last >= 0 {
		g = p.free[last]
		p.free[last] = nil
		p.free = p.free[:last]
	} else {
		g = new(Graph)
	}
	g.Derive(from)
	p.bytesInUse += g.Size()
	if p.bytesInUse <= maxPooled {
		p.inUse = append(p.inUse, g)
	}
	return g
}

// Recycle takes back the copies that were made since the last call of Recycle or Forget, but for one that may be nil.
func (p *Pool) Recycle(except *Graph) {
	for _, g := range p.inUse {
		if g != except {
			p.free = append(p.free, g)
		}
	}
	p.Forget()
}

// Forget leaves the copies that have been made to whoever holds them.
func (p *Pool) Forget() {
	clear(p.inUse)
	p.inUse = p.inUse[:0]
	p.bytesInUse = 0
}
