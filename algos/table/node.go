package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A node takes eight bytes and its payload. In most puzzles g and h are small
// enough to fit. Once one is not, the table keeps all of them in its list wide.
type node[P any] struct {
	payload P // not last, where it would take room even if it is empty
	parent  ID
	g       uint16
	h       uint16 // with closedBit
}

const closedBit = 1 << 15

type costs struct{ g, h int }

func (n *node[P]) closed() bool { return n.h&closedBit != 0 }

func (t *Nodes[S, P]) costs(id ID) costs {
	if t.wide != nil {
		return t.wide[id]
	}
	n := &t.directory.Entries[id].Value
	return costs{int(n.g), int(n.h &^ closedBit)}
}

// narrow reports whether the costs can be kept in a node.
func (t *Nodes[S, P]) narrow(c costs) bool { return uint(c.g>>1|c.h) < closedBit && t.wide == nil }

// setWide keeps a node's costs in the list wide, which it makes or lengthens if need be.
func (t *Nodes[S, P]) setWide(id ID, c costs) {
	switch {
	case t.wide == nil:
		t.widen()
	case int(id) == len(t.wide):
		engine.Grow(t.meter, &t.wide, 1)
		t.wide = t.wide[:id+1]
	}
	t.wide[id] = c
}

// widen makes the list wide. The g of None is above every cost, if both are taken as unsigned.
func (t *Nodes[S, P]) widen() {
	entries := t.directory.Entries
	engine.Grow(t.meter, &t.wide, len(entries))
	t.wide = t.wide[:len(entries)]
	for i := range entries {
		n := &entries[i].Value
		t.wide[i] = costs{int(n.g), int(n.h &^ closedBit)}
	}
	t.wide[None].g = -1
}
