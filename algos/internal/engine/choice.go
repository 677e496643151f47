package engine

import (
	"fmt"
	"math"
)

// The values of algos.Store.
const (
	StoreAuto  = ""
	StoreHash  = "hash"
	StoreIndex = "index"
	StoreBulk  = "bulk"
)

// The most that a search spends on tables over an index without being asked
// to. One that may end after a few states should not pay for gigabytes.
const (
	ModestIndex = 512 << 20
	AnyIndex    = math.MaxInt64
)

// ChooseStore reports whether the sides' tables should be over their indexes,
// given that they would take bitsEach bits for each number, and notes the choice.
func ChooseStore[S comparable](m *Meter, bitsEach, most int64, sides ...*Side[S]) (indexed bool) {
	var bytes, needed int64
	offered, dense := true, true
	for _, side := range sides {
		if side.Index == nil {
			offered = false
			break
		}
		bytes += tableBytes(side.Index, bitsEach)
		needed += IndexBytes(side.Index, bitsEach)
		dense = dense && !side.Index.Sparse
	}
	switch m.AskedStore {
	case StoreBulk:
		Fail(Unsupported("store=bulk serves bfs and the census only; use index or hash"))
	case StoreIndex:
		if !offered {
			Fail(Unsupported("store=index needs an index, and the problem has none; use store=hash"))
		}
		if err := CheckIndexes(sides...); err != nil {
			Fail(err)
		}
		indexed = true
	case StoreAuto:
		indexed = offered && dense && bytes <= most && m.Fits(needed) && CheckIndexes(sides...) == nil
	}
	*m.Store = StoreHash
	if indexed {
		*m.Store = StoreIndex
	}
	return indexed
}

// IndexFits reports whether the side has an index that numbers its roots, and
// there is room for so many more bits for each of its numbers.
func IndexFits[S comparable](m *Meter, bitsEach int64, side *Side[S]) bool {
	return side.Index != nil && m.Fits(IndexBytes(side.Index, bitsEach)) && CheckIndexes(side) == nil
}

// IndexBytes bounds the memory for so many bits for each number of an index.
func IndexBytes[S comparable](index *Index[S], bitsEach int64) int64 {
	tables := tableBytes(index, bitsEach)
	return tables + overhead(tables)
}

func tableBytes[S comparable](index *Index[S], bitsEach int64) int64 {
	return int64(min(index.Size/8, 1<<50)) * bitsEach
}

// CheckIndexes finds an index that does not number the roots of its side, as
// happens when a copy of a problem gets another start or other goals.
func CheckIndexes[S comparable](sides ...*Side[S]) error {
	trial := new(struct {
		rank  [1]uint64
		state [1]S
	})
	for _, side := range sides {
		for i, root := range side.Roots {
			side.Index.Rank(side.Roots[i:i+1], trial.rank[:])
			if trial.rank[0] < side.Index.Size {
				side.Index.Unrank(trial.rank[:], trial.state[:])
				if trial.state[0] == root {
					continue
				}
			}
			if side.Backward {
				return fmt.Errorf("the problem's Reverse.Index does not number the goal %v, so it was made for other goals; replace it, or use store=hash", root)
			}
			return fmt.Errorf("the problem's Index does not number the start %v, so it was made for another start; replace it, or use store=hash", root)
		}
	}
	return nil
}
