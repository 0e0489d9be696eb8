// Package release holds tests of the whole module: that the released Go API keeps its names and
// signatures, that imports run one way, and that a small program stays small. It has no code.
package release
