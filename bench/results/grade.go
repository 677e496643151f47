package results

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// grade replaces the record of each outside solver with a copy that is scored by
// the proofs among all the records. A replayed solution is a proof, whoever found
// it. So are a search's verdict, optimum and lower bound, but never an outside
// solver's, even with trust. What no proof bears on stays as it was.
func grade(records []*Record) {
	byInstance := map[string]*proofs{}
	for _, r := range records {
		if r.fromSolver() && byInstance[r.Instance] == nil {
			byInstance[r.Instance] = new(proofs)
		}
	}
	for _, r := range records {
		if p := byInstance[r.Instance]; p != nil {
			p.addSolution(r)
			if !r.fromSolver() {
				p.addClaims(r)
			}
		}
	}
	for i, r := range records {
		if r.fromSolver() {
			records[i] = byInstance[r.Instance].graded(*r)
		}
	}
}

func (p *proofs) graded(r Record) *Record {
	switch {
	case r.Outcome == algos.Unsolvable || r.Unchecked():
		p.gradeUnsolvable(&r)
	case r.holdsSolution():
		p.gradeSolution(&r)
	}
	return &r
}

// Unchecked reports whether an outside solver said that there is no solution, and
// nothing has confirmed or refuted that.
func (r *Record) Unchecked() bool { return r.Outcome == algos.GaveUp && r.Claim == ClaimUnsolvable }

func (p *proofs) gradeUnsolvable(r *Record) {
	switch {
	case p.cheapest != nil:
		r.Outcome = Refuted
		r.Refutation = falseVerdict(r.Series(), p.cheapest.Search)
		r.Reason = r.Refutation
	case p.unsolvable != nil && r.Outcome == algos.GaveUp && r.keptLimits():
		r.Outcome = algos.Unsolvable
		r.Reason = fmt.Sprintf("the solver says so, and %s proved it", p.unsolvable.Search)
	}
}

// keptLimits is asked of a run that had no verdict when its limits were applied.
func (r *Record) keptLimits() bool {
	inTime := r.TimeLimitSeconds == 0 || r.Seconds <= r.TimeLimitSeconds
	return inTime && (r.NodeLimit == 0 || r.Expanded <= r.NodeLimit)
}

// gradeSolution calls a solution optimal if it costs the proved optimum, and not if
// another is cheaper.
func (p *proofs) gradeSolution(r *Record) {
	cost, least := *r.Cost, *p.cheapest.Cost
	switch {
	case cost > least && (r.Optimal || r.Claim == ClaimOptimal):
		r.Optimal, r.LowerBound = false, nil
		r.Refutation = falseBound(r.Series(), cost, p.cheapest.Search, least)
	case cost == least && cost == p.bound && r.Outcome == algos.Solved:
		r.Optimal, r.LowerBound = true, r.Cost
	}
}

// refutation returns what shows a claim of the cell to be false, or "".
func (c *Cell) refutation() string {
	for _, r := range c.Repeats {
		if r.Refutation != "" {
			return r.Refutation
		}
	}
	return ""
}

// A Score counts an outside solver's answers, by instance.
type Score struct {
	Series *Series
	// Each that was Tried is one of the next four. Right is a legal solution, or a
	// claim of unsolvable that counts. Wrong is an illegal solution, or a refuted
	// claim of unsolvable. Unchecked is such a claim with no proof either way.
	Tried, Right, Wrong, Unchecked, Unanswered int
	// Optimal and Longer are the right solutions that cost the proved optimum, and
	// more than another that was found.
	Optimal, Longer int
	// FalseClaims are the refuted ones, of unsolvable or of optimal.
	FalseClaims int
}

// Scores returns that of each outside solver.
func (s *Set) Scores() (scores []Score) {
	solvers := s.series.That(func(series *Series) bool { return series.Cells[0].Record.fromSolver() })
	if solvers == nil {
		return nil
	}
	best := BestCosts(s.Cells)
	for _, series := range solvers {
		score := Score{Series: series}
		for _, c := range series.Cells {
			score.add(c, best[c.Instance].Cost)
		}
		scores = append(scores, score)
	}
	return scores
}

func (s *Score) add(c *Cell, least int) {
	s.Tried++
	switch {
	case c.Solved():
		s.Right++
	case c.Record.severity() == wrong:
		s.Wrong++
	case c.Record.Unchecked():
		s.Unchecked++
	default:
		s.Unanswered++
	}
	if c.Solved() && c.Optimal() {
		s.Optimal++
	}
	longer := func(r *Record) bool { return r.Cost != nil && *r.Cost > least }
	if c.Solved() && slices.ContainsFunc(c.Repeats, longer) {
		s.Longer++
	}
	if c.refutation() != "" {
		s.FalseClaims++
	}
}
