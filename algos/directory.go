package algos

import "slices"

// A nodeID is a node's place in its list. Zero is no node.
type nodeID uint32

// A directory finds the node of a state. Over an index it is an array with a
// place for every state, in pages that are made when first used, so that a short
// search does not pay for all of it. Otherwise it is an open-addressing table whose slots
// hold a node and the top of its hash: a probe seldom reads a node that it does
// not want, and growing reads none.
type directory[S comparable] struct {
	meter  *Meter
	hasher hasher[S]
	ranker[S]
	pages  []uint32 // for each page of ranks, 1 + its number in byRank, or 0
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
		d.pages = allocate[uint32](d.meter, int(min(index.Size, 1<<50)/pageSize+1))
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
		var touched nodeID
		for _, hash := range d.ranks {
			touched ^= d.slots[uint32(hash>>32)>>(d.shift&31)].node
		}
		d.touched = touched
	}
	return d.ranks
}

// place returns where the ID of s's node is kept. If that is zero, the caller
// may store a new node's ID there, and then increments count.
func (d *directory[S]) place(nodes []node[S], s S, clue uint64) *nodeID {
	if d.index != nil {
		return d.placeOfRank(clue)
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

const pageSize = 256

func (d *directory[S]) placeOfRank(rank uint64) *nodeID {
	page := &d.pages[rank/pageSize]
	if *page == 0 {
		d.byRank = withRoom(d.meter, d.byRank, pageSize)[:len(d.byRank)+pageSize]
		*page = uint32(len(d.byRank) / pageSize)
	}
	return &d.byRank[uint64(*page-1)*pageSize+rank%pageSize]
}

// find returns the node of s, which may be a state outside the index.
func (d *directory[S]) find(nodes []node[S], s S) nodeID {
	d.states = append(d.states[:0], s)
	clue := d.locate(d.states)[0]
	if d.index != nil && (clue >= d.index.Size || d.pages[clue/pageSize] == 0) {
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
	switch {
	case old == nil:
		d.shift = 32 - 6
	case len(old) < 1<<24: // while memory is cheap, save half the moving
		d.shift -= 2
	default:
		d.shift--
	}
	d.slots = allocate[slot](d.meter, 1<<(32-d.shift))
	slots := d.slots
	for part := range slices.Chunk(old, 1024) {
		d.meter.Check()
		full := 0 // gathering first avoids a branch that cannot be predicted
		for _, s := range part {
			part[full] = s
			full += count(s.node != 0)
		}
		for _, s := range part[:full] {
			i := int(s.tag >> d.shift)
			for slots[i].node != 0 {
				i = (i + 1) & (len(slots) - 1)
			}
			slots[i] = s
		}
	}
	release(d.meter, old)
}

func (d *directory[S]) release() {
	release(d.meter, d.pages)
	release(d.meter, d.byRank)
	release(d.meter, d.slots)
}
