package hanoi

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

var (
	pegLabel = regexp.MustCompile(`\(\s*(\d{1,9})\s*\)`)
	listEnd  = regexp.MustCompile(`\][\s,]*\[`)
)

const wantPegs = "the disks of 3 or 4 pegs, the empty ones too, as in 4 1 / 3 / / 2 or (1) 4 1 (2) 3 (3) (4) 2"

// Read reads a position, which lists the disks of every peg from the bottom up.
// These are the same:
//
//	(1) 4 1 (2) 3 (3) (4) 2
//	4 1 / 3 / / 2
//	[[4, 1], [3], [], [2]]
//
// In the first form the pegs may count from 0, and each may begin a line. A size or
// a goal that the text declares is checked. The notes name the titles.
func Read(text string) (p *Puzzle, notes []string, err error) {
	f, err := input.PositionForm{Want: wantPegs}.Read(text)
	if err != nil {
		return nil, nil, err
	}
	f.CutSize(func([]int) bool { return pegLabel.MatchString(f.Start[0].Text) })
	if p, err = position(f.Start); err != nil {
		return nil, nil, f.Blame(f.Start, err)
	}
	if f.Goal != nil {
		goal, err := position(f.Goal)
		if err != nil || goal.Pegs() != p.Pegs() || goal.disks != p.disks || len(goal.start[p.Pegs()-1]) != p.disks {
			return nil, nil, f.Blame(f.Goal[:1], errors.New("the only goal has every disk on the last peg"))
		}
	}
	err = f.CheckSize([2]int{p.disks, p.Pegs()}, p.disks)
	return p, f.List(), err
}

func position(lines []input.Line) (*Puzzle, error) {
	pegs, err := splitPegs(lines)
	if err != nil {
		return nil, err
	}
	var all []int
	start := make(towers, len(pegs))
	for i, peg := range pegs {
		for _, field := range input.Fields(peg) {
			disk, _ := input.Whole(field)
			switch tower := start[i]; {
			case disk < 1 || disk > maxDisks:
				return nil, fmt.Errorf("%.40q is not a disk; want a number from 1 to %d", field, maxDisks)
			case slices.Contains(all, disk):
				return nil, fmt.Errorf("disk %d appears twice", disk)
			case tower != nil && disk > tower[len(tower)-1]:
				return nil, fmt.Errorf("disk %d lies on the smaller disk %d; list each peg from the bottom up, "+
					"as in 4 1 / 3 / / 2", disk, tower[len(tower)-1])
			}
			start[i], all = append(start[i], disk), append(all, disk)
		}
	}
	for disk := 1; disk <= len(all); disk++ {
		if !slices.Contains(all, disk) {
			return nil, fmt.Errorf("disk %d is missing; want each of 1 to %d once", disk, slices.Max(all))
		}
	}
	return &Puzzle{len(all), start}, checkSize(len(all), len(start))
}

// splitPegs returns the text of each peg. Only pegs with labels may take several lines.
func splitPegs(lines []input.Line) (pegs []string, err error) {
	text := ""
	for _, line := range lines[:min(len(lines), 5)] {
		if text += " " + line.Text; len(lines) > 1 && !pegLabel.MatchString(line.Text) {
			return nil, line.Errorf("a position stands on one line, unless each line begins with its peg, as in (2) 4 1")
		}
	}
	pegs = strings.Split(listEnd.ReplaceAllString(text, "/"), "/")
	if labels := pegLabel.FindAllStringSubmatch(text, -1); labels != nil {
		first, _ := strconv.Atoi(labels[0][1])
		pegs = pegLabel.Split(text, -1)
		for i, label := range labels {
			if label[1] != strconv.Itoa(min(first, 1)+i) || len(input.Fields(pegs[0])) > 0 {
				return nil, fmt.Errorf("the peg %s is out of order; want every peg in turn, from (0) or (1)", label[0])
			}
		}
		pegs = pegs[1:]
	}
	if len(pegs) < 3 || len(pegs) > 4 {
		return nil, errors.New("want " + wantPegs)
	}
	return pegs, nil
}
