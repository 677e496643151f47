package results

// Traits are what a search declares about itself, for those who compare it with
// others. Its records store them.
type Traits struct {
	// Inexact says that the search does not promise an optimal solution.
	Inexact bool `json:"inexact,omitempty"`
	// OrderDependent says that the order of the moves can decide its counts.
	OrderDependent bool `json:"order_dependent,omitempty"`
	// Bound is set for a search that computes a bound on other searches.
	Bound *Bound `json:"bound,omitempty"`
}

// A Bound is a count below which other searches' expansions cannot fall. It is
// shown among their expansions, and takes no part in rankings or speed-ups.
type Bound struct {
	// Counter is the search's own counter that holds the bound.
	Counter string `json:"counter"`
	// Meaning completes a caption's sentence "It is COUNTER, …". It may be empty.
	Meaning string `json:"meaning,omitempty"`
	// Forward and Backward, if set, are the counters that hold the bound for a
	// search from one end alone, and Estimate holds the heuristic's value at the
	// start. The report then says whether searching from both ends could pay.
	Forward  string `json:"forward,omitempty"`
	Backward string `json:"backward,omitempty"`
	Estimate string `json:"estimate,omitempty"`
}

// IsBound reports whether the run's search computes a [Bound].
func (r *Record) IsBound() bool { return r.traits().Bound != nil }

// Inexact reports whether the run's search does not promise the optimum: it says
// so, it finished with a solution that is not proved optimal, or what it claimed
// of the optimum is false.
func (r *Record) Inexact() bool {
	return r.traits().Inexact || r.unproved() || r.Refutation != "" && r.Outcome != Refuted
}
