package fewest

import "math/bits"

// A view holds one position in the forms that make its jumps, and the bound
// after them, quick to find.
//
// A peg that is captured lies in no full region, but for those through the peg
// that takes it. So the bound after a move depends only on where the peg is
// lifted and where it lands, however long its run.
type view struct {
	*geometry
	pegs set
	// cells is 1 for each peg.
	cells [256]uint8
	// full gives each zone's full regions, and need is their bound.
	full [maxZones]uint64
	need int
	// recent caches the critical holes of the zones that are too large to tabulate.
	recent *[1 << recentBits]criticalHoles
}

const recentBits = 13

type criticalHoles struct {
	// key is the zone's full regions, and then a byte for its id.
	key   uint64
	holes set
}

func (v *view) show(pegs set) {
	for h := range pegs.Xor(v.pegs).All {
		v.cells[h] ^= 1
	}
	v.pegs, v.need = pegs, 0
	broken := v.bound.broken.Of(v.holes.Without(pegs))
	for _, z := range v.bound.zones {
		full := z.full(broken)
		v.full[z.id%maxZones] = full
		v.need += z.need(full)
	}
}

// critical holds the pegs whose lifting lowers the bound. When there is no
// move to spare, every move to come starts on one of their holes.
func (v *view) critical() set {
	var pegs set
	for _, z := range v.bound.zones {
		pegs = pegs.Or(v.criticalIn(z, v.full[z.id%maxZones]))
	}
	return pegs
}

func (v *view) criticalIn(z *zone, full uint64) set {
	if full < uint64(len(z.criticals)) {
		return z.criticals[full]
	}
	return v.recall(z, full)
}

func (v *view) recall(z *zone, full uint64) set {
	if v.recent == nil {
		v.recent = new([1 << recentBits]criticalHoles)
	}
	key := full<<8 | uint64(z.id)
	slot := &v.recent[key*0x9E3779B97F4A7C15>>(64-recentBits)]
	if slot.key != key {
		*slot = criticalHoles{key, z.critical(full)}
	}
	return slot.holes
}

// criticalAfter returns what critical would without the peg on from, given what
// it returns with it.
func (v *view) criticalAfter(from hole, critical set) set {
	z := v.bound.zoneOf[from]
	full := v.full[z.id%maxZones]
	if full&z.through[from] == 0 {
		return critical
	}
	return critical.Without(z.holes).Or(v.criticalIn(z, full&^z.through[from]))
}

// open returns a bit for each of the jumps from a hole that a peg there could
// make. It takes no branch, as the processor could not predict one.
func (v *view) open(from hole) uint8 {
	j, c := &v.jumps[from], &v.cells
	return c[j[0].over]&^c[j[0].to] | c[j[1].over]&^c[j[1].to]<<1 | c[j[2].over]&^c[j[2].to]<<2 |
		c[j[3].over]&^c[j[3].to]<<3 | c[j[4].over]&^c[j[4].to]<<4 | c[j[5].over]&^c[j[5].to]<<5
}

// lifted returns the bound without the peg on from.
func (v *view) lifted(from hole) int {
	z := v.bound.zoneOf[from]
	full := v.full[z.id%maxZones]
	if full&z.through[from] == 0 {
		return v.need
	}
	return v.need - z.need(full) + z.need(full&^z.through[from])
}

// landed returns what the peg lifted at from adds to the bound by stopping on
// to, which leaves the given pegs.
func (v *view) landed(from, to hole, pegs set) int {
	z := v.bound.zoneOf[to]
	var filled uint64
	for through := z.through[to]; through != 0; through &= through - 1 {
		if pegs.Holds(z.regions[bits.TrailingZeros64(through)]) {
			filled |= through & -through
		}
	}
	if filled == 0 {
		return 0
	}
	full := v.full[z.id%maxZones] &^ z.through[from]
	return z.need(full|filled) - z.need(full)
}
