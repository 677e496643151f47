package hanoi

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// play makes a move and returns its pegs, from 0, or says why it cannot. It works
// on lists of disks and shares nothing with the search's packed states, so that
// it can judge them.
func (t towers) play(move string) (from, to int, err error) {
	first, second, _ := strings.Cut(move, "-")
	from, fromErr := strconv.Atoi(first)
	to, toErr := strconv.Atoi(second)
	if fromErr != nil || toErr != nil || min(from, to) < 1 || max(from, to) > len(t) {
		return 0, 0, fmt.Errorf("want two pegs from 1 to %d, as in 1-%[1]d", len(t))
	}
	source, target := t[from-1], t[to-1]
	if from == to {
		return 0, 0, errors.New("the disk must go to another peg")
	}
	if len(source) == 0 {
		return 0, 0, fmt.Errorf("peg %d is empty in %s", from, t.write(" "))
	}
	disk := source[len(source)-1]
	if len(target) > 0 && target[len(target)-1] < disk {
		return 0, 0, fmt.Errorf("disk %d would cover the smaller disk %d in %s", disk, target[len(target)-1], t.write(" "))
	}
	t[from-1] = source[:len(source)-1]
	t[to-1] = append(target, disk)
	return from - 1, to - 1, nil
}

// Check replays moves from the start, and returns their number if they bring
// every disk to the last peg. Otherwise its error names the first illegal move and
// says why, or says that the puzzle is unfinished.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	position := p.start.clone()
	for i, move := range moves {
		if _, _, err := position.play(move); err != nil {
			return 0, fmt.Errorf("move %d (%.20s) is illegal: %w", i+1, move, err)
		}
	}
	if len(position[p.Pegs()-1]) != p.disks {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal has every disk on peg %d", position.write(" "), p.Pegs())
	}
	return len(moves), nil
}
