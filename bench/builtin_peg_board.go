package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

// A pegBoard is what a spec's word names.
type pegBoard struct {
	peg.Board
	// drawn is the position, if the word is a drawing, and goal the finish that it
	// declares.
	drawn []bool
	goal  int
	notes []string
	// isShape says that the drawing was read with a lattice. It may then be there
	// only for its holes, so the spec may give another start.
	isShape bool
}

func readPegBoard(args *Args) (pegBoard, error) {
	word := strings.TrimSpace(args.Word)
	if strings.HasPrefix(word, "@") {
		return ParseFile(args, word, func(text string) (pegBoard, error) { return parsePegBoard(text, args) })
	}
	return namedPegBoard(word, args)
}

func namedPegBoard(name string, args *Args) (pegBoard, error) {
	if args.Has("mark") {
		return pegBoard{}, errors.New("mark is for a board that is drawn in a file; use peg:@FILE, or leave mark out")
	}
	named, err := peg.Named(name, peg.Lattice(args.Get("lattice")))
	return pegBoard{Board: named, goal: peg.AnyHole}, err
}

// pegHeading matches the line with which solve names its puzzle.
var pegHeading = regexp.MustCompile(`(?m)^Puzzle: +(peg:\S+)`)

// parsePegBoard reads a drawing, or the output of solve.
func parsePegBoard(text string, args *Args) (pegBoard, error) {
	var answer struct{ Puzzle string }
	if json.Unmarshal([]byte(text), &answer) == nil && strings.HasPrefix(answer.Puzzle, "peg:") {
		return solvedPegBoard(answer.Puzzle, args)
	}
	if m := pegHeading.FindStringSubmatch(text[:min(len(text), 1<<17)]); m != nil {
		return solvedPegBoard(m[1], args)
	}
	mark, lattice := args.Get("mark"), peg.Lattice(args.Get("lattice"))
	if lattice == "" {
		d, err := peg.ReadBoard(text, mark)
		return pegBoard{Board: d.Board, drawn: d.Pegs, goal: d.Finish, notes: d.Notes}, err
	}
	d, err := peg.ReadShape(text, mark, lattice)
	return pegBoard{Board: d.Board, drawn: d.Pegs, goal: d.Finish, notes: d.Notes, isShape: true}, err
}

// solvedPegBoard takes over the game that solve has named. An option of the spec at hand wins.
func solvedPegBoard(puzzle string, args *Args) (pegBoard, error) {
	solved, err := spec.Parse(puzzle)
	if err != nil {
		return pegBoard{}, err
	}
	if path, inFile := strings.CutPrefix(solved.Word, "@"); inFile {
		return pegBoard{}, fmt.Errorf("this result's board is in %q; name that file", path)
	}
	if cost := solved.Options.Get("cost"); !slices.Contains([]string{"", "jumps", "moves"}, cost) {
		return pegBoard{}, fmt.Errorf("this result has the cost %.40q; want jumps or moves", cost)
	}
	for _, keys := range [][]string{{"vacancy", "pegs", "seed"}, {"finish"}, {"cost"}} {
		if slices.ContainsFunc(keys, args.Has) {
			continue
		}
		for _, key := range keys {
			args.Set(key, solved.Options.Get(key))
		}
	}
	lattice := peg.Lattice(args.Get("lattice"))
	args.Set("lattice", solved.Options.Get("lattice"))
	b, err := namedPegBoard(solved.Word, args)
	if err == nil && lattice != "" && lattice != b.Lattice() {
		err = fmt.Errorf("this result's board is on the %s lattice; leave lattice out", b.Lattice())
	}
	b.notes = []string{"the file is a result of solve, which gives the board, the start, the finish and the cost"}
	return b, err
}

// nameBoard leaves the spec with the one way to write the board, which needs no file.
func (b *pegBoard) nameBoard(args *Args) {
	args.Word = b.String()
	args.Set("mark", "")
	args.Set("lattice", "")
	if strings.Trim(args.Word, "o-/") == "" { // an outline
		args.Set("lattice", string(b.Lattice()))
	}
}
