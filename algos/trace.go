package algos

// An Action is what a search does with a state.
type Action string

// The actions. The last five drop the state, and say why.
const (
	ActionRestart    Action = "restart"      // an iteration begins at the start, with Event.F as its bound
	ActionExpand     Action = "expand"       // its successors follow
	ActionKeep       Action = "keep"         // new, and added to the frontier
	ActionImprove    Action = "improve"      // on the frontier already, now by a cheaper path
	ActionReopen     Action = "reopen"       // expanded already, and queued again by a cheaper path
	ActionGoal       Action = "goal"         // taken as the goal, or as where two directions meet
	ActionDuplicate  Action = "duplicate"    // already known
	ActionDeadEnd    Action = "dead-end"     // the heuristic proves that it leads to no goal
	ActionOverBound  Action = "over-bound"   // f is above the iteration's bound
	ActionCycle      Action = "cycle"        // already on the current path
	ActionOffTheBeam Action = "off-the-beam" // not among the best of its layer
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
	// Counters are the search's own, as they stand. [Work.Trace] fills them in.
	Counters Counters
}

// IsDeadEnd reports whether the event's state is proved to lead to no goal, so that H and F are infinite.
func (e Event[S]) IsDeadEnd() bool { return e.H == DeadEnd || e.Action == ActionDeadEnd }

// TraceCountsSteps is called first by a search that ignores costs, and whose events
// therefore count steps. Each step is then shown as 1, whatever the CostScale.
func (w *Work[S]) TraceCountsSteps() {
	trace, scale := w.Problem.Trace, w.Problem.CostScale
	if trace == nil || scale <= 1 {
		return
	}
	w.Problem.Trace = func(e Event[S]) {
		e.G, e.H, e.F = e.G*scale, e.H*scale, e.F*scale
		trace(e)
	}
}
