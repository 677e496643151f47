package main

const unsolvable = 1000

// An exhaustive search prunes nothing. It plays single jumps, which it derives
// from rows and places, so it shares only the holes' numbers with the prover.
type exhaustive struct {
	jumps []jump
	known map[state]int
}

type state struct {
	pegs   holeSet
	landed int // where the last jump ended, or -1
}

func newExhaustive(side int) *exhaustive {
	e := &exhaustive{known: map[state]int{}}
	hole := func(row, place int) int { return row*(row+1)/2 + place }
	for row := range side {
		for place := range row + 1 {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}} {
				endRow, endPlace := row+2*d[0], place+2*d[1]
				if endRow < side && endPlace <= endRow {
					a, b, c := hole(row, place), hole(row+d[0], place+d[1]), hole(endRow, endPlace)
					e.jumps = append(e.jumps, jump{a, b, c}, jump{c, b, a})
				}
			}
		}
	}
	return e
}

func (e *exhaustive) fewestMoves(pegs holeSet) int { return e.solve(state{pegs, -1}) }

func (e *exhaustive) solve(s state) int {
	if s.pegs.size() == 1 {
		return 0
	}
	if moves, ok := e.known[s]; ok {
		return moves
	}
	fewest := unsolvable
	for _, j := range e.jumps {
		if s.pegs.has(j.from) && s.pegs.has(j.over) && !s.pegs.has(j.to) {
			moves := e.solve(state{s.pegs.without(setOf(j.from, j.over)).with(setOf(j.to)), j.to})
			if j.from != s.landed {
				moves++
			}
			fewest = min(fewest, moves)
		}
	}
	e.known[s] = fewest
	return fewest
}
