package engine

// The tables of package table are made from an *algos.Work or an *algos.Meter.
// Those embed the types below, whose methods are private: a table reaches the
// engine through them, and a user's code sees nothing of it.

// An Owner is whatever embeds a MeterHandle.
type Owner interface{ meter() *Meter }

// A MeterHandle holds a Meter.
type MeterHandle struct{ m Meter }

func (h *MeterHandle) meter() *Meter { return &h.m }

// In returns the Meter in a handle. Unlike MeterOf it costs no call.
func In(h *MeterHandle) *Meter { return &h.m }

// MeterOf returns an owner's Meter.
func MeterOf(o Owner) *Meter { return o.meter() }

// A Search is whatever embeds a MeterHandle and a ProblemHandle.
type Search[S comparable] interface {
	Owner
	problem() Problem[S]
}

// A Problem gives its sides, or ends the search if it lacks the backward one.
type Problem[S comparable] interface {
	Side(backward bool) Side[S]
}

// A ProblemHandle holds a Problem.
type ProblemHandle[S comparable] struct{ p Problem[S] }

//lint:ignore U1000 SideOf calls it through a generic interface, which the linter does not follow.
func (h *ProblemHandle[S]) problem() Problem[S] { return h.p }

// HandleOf returns the handle of a problem.
func HandleOf[S comparable](p Problem[S]) ProblemHandle[S] { return ProblemHandle[S]{p} }

// SideOf returns one side of a search's problem.
func SideOf[S comparable](s Search[S], backward bool) Side[S] { return s.problem().Side(backward) }
