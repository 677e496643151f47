package algos

// A nodeID is a node's place in its list. Zero is no node.
type nodeID uint32

// A directory finds the node of a state. Over an index it is an array with a
// place for every state. Otherwise it is an open-addressing table whose slots
// hold a node and the top of its hash: a probe seldom reads a node that it does
// not want, and growing reads none.
type directory[S comparable] struct {
	meter  *Meter
	hasher hasher[S]
	ranker[S]
	byRank []nodeID
	slots  []slot
	shift  uint8 // a tag's home is tag >> shift
	count  int

	touched nodeID
}

type slot struct {
	tag  uint32
	node nodeID
}

// newDirectory returns a directory over the index, or a hashed one if it is nil.
func (w *Work[S]) newDirectory(index *Index[S]) directory[S] {
	d := directory[S]{meter: &w.Meter, hasher: w.hasher, ranker: ranker[S]{index: index}}
	if index != nil {
		d.byRank = allocate[nodeID](d.meter, int(min(index.Size, 1<<50)))
	}
	return d
}

// locate returns a clue to each state for place, after making room for them
// all. It also reads where the clues lead, so that the cache misses overlap.
func (d *directory[S]) locate(states []S) (clues []uint64) {
	if d.index != nil {
		return d.rank(states)
	}
	for (d.count+len(states))*4 >= len(d.slots)*3 {
		d.grow()
	}
	d.ranks = d.hasher.all(states, d.ranks)
	if len(d.slots) > cachedSlots {
		for _, hash := range d.ranks {
			d.touched = d.slots[uint32(hash>>32)>>d.shift].node
		}
	}
	return d.ranks
}

// place returns where the ID of s's node is kept. If that is zero, the caller
// may store a new node's ID there, and then increments count.
func (d *directory[S]) place(nodes []node[S], s S, clue uint64) *nodeID {
	if d.index != nil {
		return &d.byRank[clue]
	}
	tag := uint32(clue >> 32)
	for i := int(tag >> d.shift); ; i = (i + 1) & (len(d.slots) - 1) {
		slot := &d.slots[i]
		if slot.node == 0 {
			slot.tag = tag
			return &slot.node
		}
		if slot.tag == tag && nodes[slot.node].state == s {
			return &slot.node
		}
	}
}

// find returns the node of s, which may be a state outside the index.
func (d *directory[S]) find(nodes []node[S], s S) nodeID {
	d.states = append(d.states[:0], s)
	clue := d.locate(d.states)[0]
	if d.index != nil && clue >= d.index.Size {
		return 0
	}
	if id := *d.place(nodes, s, clue); id != 0 && nodes[id].state == s {
		return id
	}
	return 0
}

// insert appends a node, whose state must be new, to the list.
func (d *directory[S]) insert(nodes *[]node[S], n node[S]) nodeID {
	id := nodeID(extend(d.meter, nodes))
	(*nodes)[id] = n
	d.states = append(d.states[:0], n.state)
	*d.place(*nodes, n.state, d.locate(d.states)[0]) = id
	d.count++
	return id
}

func (d *directory[S]) grow() {
	old := d.slots
	if d.shift--; old == nil {
		d.shift = 32 - 6
	}
	d.slots = allocate[slot](d.meter, 1<<(32-d.shift))
	for i, s := range old {
		if i%checkEvery == 0 {
			d.meter.Check()
		}
		if s.node != 0 {
			j := int(s.tag >> d.shift)
			for d.slots[j].node != 0 {
				j = (j + 1) & (len(d.slots) - 1)
			}
			d.slots[j] = s
		}
	}
	release(d.meter, old)
}

func (d *directory[S]) release() {
	release(d.meter, d.byRank)
	release(d.meter, d.slots)
}
