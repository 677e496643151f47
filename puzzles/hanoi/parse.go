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

// mostParts is one more than a position's text is ever cut into.
const mostParts = 6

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
	f, err := input.ReadPosition(text, wantPegs, onlyNumbers, input.IsProse)
	if err != nil {
		return nil, nil, err
	}
	if !pegLabel.MatchString(f.Start[0].Text) {
		f.CutSize()
	}
	p, err = position(f, f.Start)
	if err != nil {
		return nil, nil, err
	}
	if f.Goal != nil {
		if goal, err := position(f, f.Goal); err != nil || goal.disks != p.disks || goal.Pegs() != p.Pegs() || len(goal.start[p.Pegs()-1]) != p.disks {
			return nil, nil, f.Blame(f.Goal[:1], errors.New("the only goal has every disk on the last peg"))
		}
	}
	if err := f.CheckSize([2]int{p.disks, p.Pegs()}, p.disks); err != nil {
		return nil, nil, err
	}
	return p, f.List(), nil
}

func onlyNumbers(line string) (string, error) {
	for _, field := range input.Fields(strings.ReplaceAll(line, "/", " ")) {
		if !input.IsWhole(field) {
			return "", notADisk(field)
		}
	}
	return line, nil
}

func notADisk(field string) error {
	return fmt.Errorf("%.40q is not a disk; want a number from 1 to %d, and # before a comment", field, maxDisks)
}

func position(f *input.Position[string], rows []input.Row[string]) (*Puzzle, error) {
	var r reader
	for i, row := range rows {
		if err := r.readLine(row.Value); err != nil {
			return nil, f.Blame(rows[i:i+1], err)
		}
	}
	if len(r.towers) < 3 {
		return nil, f.Blame(rows, errors.New("want "+wantPegs))
	}
	if err := checkSize(len(r.disks), len(r.towers)); err != nil {
		return nil, f.Blame(rows, err)
	}
	for disk := 1; disk <= len(r.disks); disk++ {
		if !slices.Contains(r.disks, disk) {
			return nil, f.Blame(rows, fmt.Errorf("disk %d is missing; want each of 1 to %d once", disk, slices.Max(r.disks)))
		}
	}
	return &Puzzle{len(r.disks), r.towers}, nil
}

// A reader collects the pegs of a position.
type reader struct {
	towers towers
	disks  []int
	// nextLabel is 0 until a peg has had a label.
	nextLabel int
}

func (r *reader) readLine(line string) error {
	labels := pegLabel.FindAllStringSubmatch(line, mostParts)
	if r.towers != nil && (labels == nil || r.nextLabel == 0) {
		return errors.New("a position stands on one line, unless each line begins with its peg, as in (2) 4 1")
	}
	if labels == nil {
		for _, part := range strings.SplitN(listEnd.ReplaceAllString(line, "/"), "/", mostParts) {
			if err := r.readPeg(part); err != nil {
				return err
			}
		}
		return nil
	}
	parts := pegLabel.Split(line, mostParts)
	if before := strings.TrimFunc(parts[0], input.IsSeparator); before != "" {
		return fmt.Errorf("%.40q stands before the peg %s", before, labels[0][0])
	}
	for i, part := range parts[1:] {
		label, _ := strconv.Atoi(labels[i][1])
		if label != r.nextLabel && (r.towers != nil || label != 1) {
			return fmt.Errorf("the peg (%d) is out of order; want every peg in turn, from (0) or (1), the empty ones too", label)
		}
		r.nextLabel = label + 1
		if err := r.readPeg(part); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readPeg(text string) error {
	if len(r.towers) == 4 {
		return errors.New("more pegs than the limit of 4")
	}
	var tower []int
	for _, field := range input.Fields(text) {
		disk, _ := input.Whole(field)
		switch {
		case disk < 1 || disk > maxDisks:
			return notADisk(field)
		case slices.Contains(r.disks, disk):
			return fmt.Errorf("disk %d appears twice", disk)
		case tower != nil && disk > tower[len(tower)-1]:
			return fmt.Errorf("disk %d lies on the smaller disk %d; list each peg from the bottom up, as in 4 1 / 3 / / 2", disk, tower[len(tower)-1])
		}
		tower = append(tower, disk)
		r.disks = append(r.disks, disk)
	}
	r.towers = append(r.towers, tower)
	return nil
}
