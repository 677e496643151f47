package algos

// An Action is what a search does with a state.
type Action string

// The actions. The last five drop the state, and say why.
const (
	Restart   Action = "restart"      // an iteration begins at the start, with Event.F as its bound
	Expand    Action = "expand"       // its successors follow
	Keep      Action = "keep"         // new, and added to the frontier
	Improve   Action = "improve"      // on the frontier already, now by a cheaper path
	Reopen    Action = "reopen"       // expanded already, and queued again by a cheaper path
	Reach     Action = "goal"         // taken as the goal, or as where two directions meet
	Duplicate Action = "duplicate"    // already known
	Dead      Action = "dead-end"     // the heuristic proves that it leads to no goal
	OverBound Action = "over-bound"   // f is above the iteration's bound
	Cycle     Action = "cycle"        // already on the current path
	OffBeam   Action = "off-the-beam" // not among the best of its layer
)

// An Event is one step of a search, as told to Problem.Trace. Under
// Options.Sym its state is a canonical form.
type Event[S comparable] struct {
	Action Action
	State  S
	// G is the cost so far, H the estimate (0 in a search that uses none) and
	// F the priority.
	G, H, F int
	// Frontier is the number of states that wait to be expanded.
	Frontier int
	// Backward says that the step belongs to the search from the goals.
	Backward bool
}
