package main

type verdict int

const (
	confirmed verdict = iota // no solution is below the bound
	refuted                  // a solution is below the bound
	undecided                // the positions did not fit
)

type result struct {
	verdict  verdict
	moves    int // the fewest moves, if the bound is refuted
	examined int // the positions whose moves were listed
}

// A prover searches exhaustively for solutions with fewer moves than below.
type prover struct {
	board     *board
	bound     bound
	below     int
	maxStored int
	progress  func(pegs, examined, stored int) // called for each position examined
}

// prove searches from start. Every move removes a peg, so when the layers with
// more pegs are done, a layer is complete and each of its positions has its
// fewest moves. The only positions dropped are those that movesNeeded rules out.
func (p *prover) prove(start holeSet) result {
	// layers[n] maps each position of n pegs to the fewest moves that reach it.
	layers := make([]map[holeSet]int, start.size()+1)
	for n := range layers {
		layers[n] = map[holeSet]int{}
	}
	stored := 0
	store := func(pegs holeSet, moves int) {
		if moves+p.bound.movesNeeded(pegs) >= p.below {
			return
		}
		layer := layers[pegs.size()]
		old, seen := layer[pegs]
		if !seen {
			stored++
		}
		if !seen || moves < old {
			layer[pegs] = moves
		}
	}

	store(start, 0)
	examined := 0
	for n := start.size(); n > 1; n-- {
		for pegs, moves := range layers[n] {
			if stored > p.maxStored {
				return result{verdict: undecided, examined: examined}
			}
			p.board.eachMove(pegs, func(next holeSet) { store(next, moves+1) })
			examined++
			p.progress(n, examined, stored)
		}
		stored -= len(layers[n])
		layers[n] = nil
	}
	if len(layers[1]) == 0 {
		return result{verdict: confirmed, examined: examined}
	}
	fewest := p.below
	for _, moves := range layers[1] {
		fewest = min(fewest, moves)
	}
	return result{verdict: refuted, moves: fewest, examined: examined}
}

// eachMove visits every position that is one move from pegs.
func (b *board) eachMove(pegs holeSet, visit func(holeSet)) {
	for hole := range b.points {
		if pegs.has(hole) {
			b.eachRun(pegs, hole, visit)
		}
	}
}

// eachRun visits the position after every run of jumps by the peg on from.
func (b *board) eachRun(pegs holeSet, from int, visit func(holeSet)) {
	for _, j := range b.jumps[from] {
		if pegs.has(j.over) && !pegs.has(j.to) {
			next := pegs.without(setOf(j.from, j.over)).with(setOf(j.to))
			visit(next)
			b.eachRun(next, j.to, visit)
		}
	}
}
