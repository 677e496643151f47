package algos

import (
	"math/big"
	"math/bits"
)

// countSolutions counts the paths from the start to the goals, which are all at
// the given depth, and the states on those paths in each layer. It works back a
// layer at a time: the ways to win from a state are the sum of its successors'.
//
// Images of a state have as many ways to win, and two successors count twice
// even if they have one canonical form. So under Options.Sym the sum is still
// that of the real board.
func countSolutions[S comparable](w *Work[S], space layers[S], goals []S, depth int) (solutions *big.Int, winning []int64) {
	if len(goals) == 0 {
		return new(big.Int), []int64{}
	}
	winning = make([]int64, depth+1)
	later := newWinners(w, 1)
	for _, goal := range goals {
		if later.numbers.find(later.nodes, goal) == 0 {
			later.add(goal, []uint{1})
		}
	}
	var successors []S
	for ; depth > 0; depth-- {
		winning[depth] = int64(len(later.states))
		// A state has fewer than 2³² successors, so a sum has at most 32 more bits.
		earlier := newWinners(w, (later.longest+32)/bits.UintSize+1)
		ways := make([]uint, earlier.width)
		for batch := range space.before(depth-1, later.states) {
			w.Check()
			for _, s := range batch {
				successors = w.Problem.Successors(s, successors[:0])
				if later.sum(successors, ways) {
					earlier.add(s, ways)
				}
			}
		}
		later.release()
		later = earlier
	}
	if winning[0] = int64(len(later.states)); winning[0] != 1 {
		fail(errUnstable)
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
	meter   *Meter
	states  []S
	nodes   []node[S] // the states again, as the directory wants them
	numbers directory[S]
	ways    []uint
	width   int
	longest int // the most bits in one number
}

func newWinners[S comparable](w *Work[S], width int) *winners[S] {
	return &winners[S]{meter: &w.Meter, numbers: w.newDirectory(nil), width: width}
}

func (t *winners[S]) add(s S, ways []uint) {
	t.states = append(withRoom(t.meter, t.states, 1), s)
	t.ways = append(withRoom(t.meter, t.ways, t.width), ways...)
	t.numbers.insert(&t.nodes, node[S]{state: s})
	for i, word := range ways {
		if word != 0 {
			t.longest = max(t.longest, i*bits.UintSize+bits.Len(word))
		}
	}
}

// sum sets total to the states' ways to win, and reports whether there are any.
func (t *winners[S]) sum(states []S, total []uint) (wins bool) {
	clear(total)
	for i, clue := range t.numbers.locate(states) {
		id := *t.numbers.place(t.nodes, states[i], clue)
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

func (t *winners[S]) release() {
	release(t.meter, t.states)
	release(t.meter, t.nodes)
	release(t.meter, t.ways)
	t.numbers.release()
}
