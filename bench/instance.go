package bench

import (
	"context"
	"iter"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

// A Family is a puzzle's entry in the catalogue.
type Family struct {
	Name string
	// Help says in a line what the puzzle is, and Examples are specs of it.
	Help     string
	Examples []string
	Options  []Option
	// Open builds the instance that a spec names.
	Open func(*Args) (*Instance, error)

	// all, if set, lists the values that key=all stands for in a list of
	// puzzles. It returns nil for a key that has no such list.
	all func(key string, args *Args) ([]string, error)
}

// An Instance is one puzzle to solve. A Family's Open sets Size, Space and
// Check, and whichever of the other functions the puzzle has.
type Instance struct {
	// Size is the instance's place on the x axis of a scaling figure.
	Size int
	// Space is what searches run on.
	Space Space
	// Check replays moves from the start, and returns their cost if they are
	// legal and reach a goal. Otherwise its error names the first bad move
	// and says why. It must share no move generator with Space.
	Check func(moves []string) (cost int, err error)

	// ParseMoves parses a move list as people type it, with holes numbered
	// from base. If nil, moves are separated by white space or commas.
	ParseMoves func(text string, base int) ([]string, error)
	// Boards draws the start, and then the position after each legal move.
	Boards func(moves []string) iter.Seq[string]
	// Frames gives the same positions as pictures.
	Frames func(moves []string) iter.Seq[puzzles.Frame]
	// Construct solves without search.
	Construct Method
	// Auto is the fastest sound way to an answer. If nil, that is AStar where
	// there is an admissible heuristic, and otherwise BFS or UCS.
	Auto Method
	// Notes are remarks for the reader of a result, such as an estimate that
	// was found not to be admissible.
	Notes []string

	// Catalogue.Open sets the rest.

	// Spec has every default filled in.
	Spec string
	// Family is the name in Spec.
	Family string
	// Label is Spec without its defaults and its aids. It names the instance
	// in tables, and stays the same when an option is added.
	Label string
	// Variant is the family with the rules that differ from their defaults,
	// as in shuttle:rules=free.
	Variant string
	// Aids lists the aids that differ from their defaults, as in prune=class.
	Aids string
	// Files holds the text of each file that the spec named, by its path.
	Files map[string]string

	// join merges neighbouring steps that the rules count as one move, each
	// merger lowering the cost by 1. A search that is not optimal may take such.
	join func(moves []string) []string
	// closest and contest serve Job.Closest and Job.Contest.
	closest func(context.Context, algos.Options) (peg.Result, error)
	contest Method
}

// A Method solves an instance in a way of the puzzle's own.
type Method func(ctx context.Context, opt algos.Options) (Finding, error)

// A Finding is what a search or a Method found, before it is checked.
type Finding struct {
	algos.Report
	Moves []string
	// Method says what was chosen, and Reason why there is no solution. Either
	// may be empty.
	Method, Reason string
}

func (in *Instance) name(a *Args) {
	in.Family = a.name
	in.Spec = a.spec(a.Word, always).String()
	in.Label = a.spec(a.Word, func(o Option) bool { return a.changed(o) && o.Role != RoleAid }).String()
	in.Variant = a.spec("", func(o Option) bool { return a.changed(o) && o.Role == RoleRule }).String()
	_, in.Aids, _ = strings.Cut(a.spec("", func(o Option) bool { return a.changed(o) && o.Role == RoleAid }).String(), ":")
	in.Files = a.read
}
