package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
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
	mark := args.Get("mark")
	lattice := peg.Lattice(args.Get("lattice"))
	if strings.HasPrefix(word, "@") {
		return ParseFile(args, word, func(text string) (pegBoard, error) { return parsePegBoard(text, mark, lattice) })
	}
	if mark != "" {
		return pegBoard{}, errors.New("mark is for a board that is drawn in a file; use peg:@FILE, or leave mark out")
	}
	named, err := peg.Named(word, lattice)
	return pegBoard{Board: named, goal: peg.AnyHole}, err
}

// pegHeading matches the line with which solve names its puzzle.
var pegHeading = regexp.MustCompile(`(?m)^Puzzle: +(peg:\S+)`)

// parsePegBoard reads a drawing, or the start of the game in the output of solve.
func parsePegBoard(text, mark string, lattice peg.Lattice) (pegBoard, error) {
	var puzzle string
	var answer struct{ Puzzle string }
	if json.Unmarshal([]byte(text), &answer) == nil && strings.HasPrefix(answer.Puzzle, "peg:") {
		in, err := openPegAnswer(answer.Puzzle)
		if err != nil {
			return pegBoard{}, err
		}
		for start := range in.Boards(nil) {
			text = start
		}
		puzzle = in.Spec
	} else if m := pegHeading.FindStringSubmatch(text); m != nil {
		puzzle = m[1]
	}
	if declared := latticeToRead(puzzle); declared != "" {
		if lattice != "" && lattice != declared {
			return pegBoard{}, fmt.Errorf("this result's board is on the %s lattice; leave lattice out", declared)
		}
		lattice = declared
	}
	if lattice == "" {
		d, err := peg.ReadBoard(text, mark)
		return pegBoard{Board: d.Board, drawn: d.Pegs, goal: d.Finish, notes: d.Notes}, err
	}
	d, err := peg.ReadShape(text, mark, lattice)
	return pegBoard{Board: d.Board, drawn: d.Pegs, goal: d.Finish, notes: d.Notes, isShape: true}, err
}

func openPegAnswer(puzzle string) (*Instance, error) {
	pegsOnly := Catalogue{Families: []Family{pegFamily()}}
	return pegsOnly.Open(puzzle, func(path string) (string, error) {
		return "", fmt.Errorf("this result's board is in %q; name that file", path)
	})
}

// latticeToRead returns the lattice that a drawing of a puzzle's board needs. A
// triangle and the cross need none.
func latticeToRead(puzzle string) peg.Lattice {
	label, _ := spec.Parse(puzzle) // opening the puzzle reports a fault
	if lattice := label.Options.Get("lattice"); lattice != "" {
		return peg.Lattice(lattice)
	}
	if _, err := strconv.Atoi(label.Word); err == nil || label.Word == peg.English().String() {
		return ""
	}
	named, err := peg.Named(label.Word, "")
	if err != nil {
		return ""
	}
	return named.Lattice()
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
