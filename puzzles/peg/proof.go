package peg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
)

// finishes returns the holes that the game may end on and its class allows.
func (p *Puzzle) finishes() []int {
	return slices.DeleteFunc(p.board.inClass(p.board.geometry.ClassOf(p.start)), func(hole int) bool {
		return p.finish != AnyHole && hole != p.finish
	})
}

// classProof says why the position class rules the game out, if it does.
func (p *Puzzle) classProof() string {
	if len(p.finishes()) > 0 {
		return ""
	}
	allowed := p.board.inClass(p.board.geometry.ClassOf(p.start))
	if allowed == nil {
		return "no jump changes the position class, and no position of one peg is in the start's class"
	}
	return fmt.Sprintf("no jump changes the position class, and a lone peg on %s is not in the start's class, which allows only %s",
		p.board.Name(p.finish), p.board.list(allowed))
}

// pagodaProof says how pagoda functions rule out every finish that the class
// allows, if they do. It gives up when stop returns true.
func (p *Puzzle) pagodaProof(stop func() bool) string {
	jumps, finishes := p.board.geometry.Jumps(), p.finishes()
	var found []pagoda.Function
	for _, finish := range finishes {
		if slices.ContainsFunc(found, func(f pagoda.Function) bool { return f.Weigh(p.start) < f[finish] }) {
			continue
		}
		f := pagoda.Refute(jumps, p.start, finish)
		if f == nil || stop() {
			return ""
		}
		found = append(found, f)
	}
	f, first := found[0], finishes[0]
	weights := make([]string, len(f))
	for hole, weight := range f {
		weights[hole] = strconv.Itoa(weight)
	}
	proof := fmt.Sprintf("no jump gains weight under the pagoda function (%s), in reading order, yet the start weighs %d and a lone peg on %s weighs %d",
		strings.Join(weights, ", "), f.Weigh(p.start), p.board.Name(first), f[first])
	if len(finishes) > 1 {
		proof += "; pagoda functions also rule out the other finishes that the position class allows: " + p.board.list(finishes[1:])
	}
	return proof
}

// list names the first few holes.
func (b Board) list(holes []int) string {
	const most = 12
	var names []string
	for _, hole := range holes[:min(most, len(holes))] {
		names = append(names, b.Name(hole))
	}
	if len(holes) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(holes)-most)
	}
	return strings.Join(names, ", ")
}
