package bench

import (
	"iter"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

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
	// MoveNotes says how ParseMoves understood a list: which lines it skipped, say.
	MoveNotes func(text string, base int) []string
	// Goal is a drawing of the goal, for a puzzle that can have several.
	Goal string
	// Boards draws the start, and then the position after each legal move.
	Boards func(moves []string) iter.Seq[string]
	// WholeStart draws the start for an outside solver, where Boards only sums it up and no file holds it.
	WholeStart func() string
	// Frames gives the same positions as pictures.
	Frames func(moves []string) iter.Seq[puzzles.Frame]
	// Picture draws a state, given as the line that Space writes for it. A replay asks it for
	// the states that no moves lead to, which a backward search meets.
	Picture func(state string) []puzzles.Cell
	// Map takes the place of Frames for a puzzle whose states are places on a map. The
	// figures of a solution and of a search are then drawn on that.
	Map *Map
	// Construct solves without search.
	Construct Method
	// Auto is the fastest sound way to an answer. If nil, that is AStar where
	// there is an admissible heuristic, and otherwise BFS or UCS.
	Auto Method
	// Resumes says that Auto heeds Options.Checkpoint.
	Resumes bool
	// Contest finds the one solution that a programming contest asks for.
	Contest Method
	// Closest plays as close to a goal as it can. It is called once a search has
	// proved that there is no solution, and its outcome is Unsolvable, with the
	// moves, or else a limit.
	Closest Method
	// Remainder replays moves that need not reach a goal, and says what they
	// leave. It is the checker of Closest, which needs it.
	Remainder func(moves []string) (Figures, error)
	// Join merges neighbouring steps that the rules count as one move, each
	// merger lowering the cost by 1. A search that is not optimal may take such.
	Join func(moves []string) []string
	// SetOptimum is the optimal cost that the instance's set gives, in the puzzle's terms
	// and not in units. Leave it nil unless the rules and the goal are the set's own.
	// Records keep it, for the metric suboptimality. No search is given it.
	SetOptimum *float64
	// Notes are remarks for the reader of a result, such as a line of a file that
	// was skipped, or an estimate that was found not to be admissible.
	Notes []string
	// Tables are what Space and Auto need loaded. Open only lists them, as it is
	// also called to plan and to verify; a Job loads them before its clock starts.
	Tables []Table
	// BackwardTables are what only the Reverse.Heuristic of Space needs. A Job
	// loads them if its search asks that heuristic, and then begins the search
	// and its clock again. A table that Auto needs belongs in Tables.
	BackwardTables []Table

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
	// Member is set for an instance of a set.
	Member *Member

	builtin bool
}

// A Method solves an instance in a way of the puzzle's own.
type Method = puzzles.Method

// A Finding is what a search or a Method found, before it is checked.
type Finding = puzzles.Finding

func (in *Instance) name(a *Args) {
	in.Family = a.name
	in.Spec = a.spec(a.Word, a.inFullSpec).String()
	in.Label = a.spec(a.Word, func(o Option) bool { return a.changed(o) && o.Role != RoleAid }).String()
	in.Variant = a.spec("", func(o Option) bool { return a.changed(o) && o.Role == RoleRule }).String()
	in.Aids = a.spec("", func(o Option) bool { return a.changed(o) && o.Role == RoleAid }).Items()
	in.Files = a.read
}
