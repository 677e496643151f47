package layers

import (
	"math/big"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// CountSolutions counts the paths from the start to the goals, which are all at
// the given depth, and the states on those paths in each layer. It works back a
// layer at a time: the ways to win from a state are the sum of its successors'.
//
// Images of a state have as many ways to win, and two successors count twice
// even if they have one canonical form. So under Options.Sym the sum is still
// that of the real board.
func CountSolutions[S comparable](m *engine.Meter, next func(S, []S) []S, space Layers[S], goals []S, depth int) (solutions *big.Int, winning []int64) {
	if len(goals) == 0 {
		return new(big.Int), []int64{}
	}
	winning = make([]int64, depth+1)
	later := newWinners[S](m, 1)
	for _, goal := range goals {
		if later.numbers.Find(goal) == 0 {
			later.add(goal, []uint{1})
		}
	}
	var successors []S
	for ; depth > 0; depth-- {
		winning[depth] = int64(len(later.states))
		// A state has fewer than 2³² successors, so a sum has at most 32 more bits.
		earlier := newWinners[S](m, (later.longest+32)/bits.UintSize+1)
		ways := make([]uint, earlier.width)
		for batch := range space.before(depth-1, later.states) {
			for _, s := range batch {
				m.Check()
				successors = next(s, successors[:0])
				if later.sum(successors, ways) {
					earlier.add(s, ways)
				}
			}
		}
		later.free()
		later = earlier
	}
	winning[0] = int64(len(later.states))
	if winning[0] != 1 {
		engine.Fail(errUnstable)
	}
	words := make([]big.Word, later.width)
	for i := range words {
		words[i] = big.Word(later.ways[i])
	}
	return new(big.Int).SetBits(words), winning
}

// winners are the winning states of one layer, each with its number of ways to
// win. Those are kept side by side, width words each and the least significant
// first, because millions of big.Ints would cost more than the census.
type winners[S comparable] struct {
	meter   *engine.Meter
	states  []S
	numbers store.Directory[S, struct{}]
	ways    []uint
	width   int
	longest int // the most bits in one number
}

func newWinners[S comparable](m *engine.Meter, width int) *winners[S] {
	t := &winners[S]{meter: m, width: width}
	t.numbers.Init(m, nil)
	return t
}

func (t *winners[S]) add(s S, ways []uint) {
	engine.Append(t.meter, &t.states, s)
	engine.Grow(t.meter, &t.ways, t.width)
	t.ways = append(t.ways, ways...)
	_, place := t.numbers.Locate(s, t.numbers.Key(s))
	number := t.numbers.Append()
	t.numbers.Entries[number].State = s
	t.numbers.Insert(place, number)
	for i, word := range ways {
		if word != 0 {
			t.longest = max(t.longest, i*bits.UintSize+bits.Len(word))
		}
	}
}

// sum sets total to the states' ways to win, and reports whether there are any.
func (t *winners[S]) sum(states []S, total []uint) (wins bool) {
	clear(total)
	for i, key := range t.numbers.Keys(states) {
		id, _ := t.numbers.Locate(states[i], key)
		if id == 0 {
			continue
		}
		wins = true
		ways, carry := t.ways[int(id-1)*t.width:][:t.width], uint(0)
		for j := range total {
			var word uint
			if j < len(ways) {
				word = ways[j]
			}
			total[j], carry = bits.Add(total[j], word, carry)
		}
	}
	return wins
}

func (t *winners[S]) free() {
	engine.Free(t.meter, &t.states)
	engine.Free(t.meter, &t.ways)
	t.numbers.Free()
}
