package results

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// grade scores each record by the proofs among them all, and replaces it with a copy
// if that changes it. A replayed solution is a proof whoever found it, and refutes
// anybody's claim. The claims of a search that it never refutes are proofs too, and may
// confirm those of the others. A solver's own never are, even with trust.
//
// The first own records are of one set of results, and the rest of another.
// It returns the proofs of each instance.
func grade(records []*Record, own int) (byInstance map[string]*proofs) {
	byInstance = map[string]*proofs{}
	for _, r := range records {
		p := byInstance[r.Instance]
		if p == nil {
			p = new(proofs)
			byInstance[r.Instance] = p
		}
		p.addSolution(r)
		p.addSetOptimum(r)
	}
	unsound := map[claimant]bool{}
	for i, r := range records {
		records[i] = byInstance[r.Instance].refute(r)
		if records[i].Refutation != "" {
			unsound[claimantOf(r, i < own)] = true
		}
	}
	for i, r := range records {
		if !r.fromSolver() && !unsound[claimantOf(r, i < own)] {
			byInstance[r.Instance].addClaims(r)
		}
	}
	for i, r := range records {
		switch p := byInstance[r.Instance]; {
		case r.fromSolver():
			records[i] = p.confirm(r)
		case unsound[claimantOf(r, i < own)]:
			records[i] = p.doubt(r)
		}
	}
	for _, p := range byInstance {
		p.decideOptimum()
	}
	return byInstance
}

// A claimant is what one false claim shows to be unsound. The fault may be in the
// puzzle or its aids, and other code may have mended it.
type claimant struct {
	search, aids, family, code string
	own                        bool
}

func claimantOf(r *Record, own bool) claimant {
	return claimant{r.Search, r.Aids, r.Family, r.Code, own}
}

const doubtedVerdict = "it says unsolvable, but has made a false claim on another instance"

// doubt returns the record of an unsound search, or a copy without a claim that no other
// search has proved. On the hardest instances there is often no solution to refute it.
func (p *proofs) doubt(r *Record) *Record {
	doubted := *r
	switch {
	case r.Outcome == algos.Unsolvable && p.unsolvable == nil:
		doubted.Outcome, doubted.Reason = algos.GaveUp, doubtedVerdict
	case r.claimedBound().compare(p.bound) > 0:
		doubted.withdrawBounds()
	default:
		return r
	}
	return &doubted
}

// Unchecked reports whether an outside solver said that there is no solution, and
// nothing has confirmed or refuted that.
func (r *Record) Unchecked() bool { return r.Outcome == algos.GaveUp && r.Claim == ClaimUnsolvable }

// refute returns r itself, or a copy without the claim that the cheapest solution disproves.
func (p *proofs) refute(r *Record) *Record {
	if p.cheapest == nil {
		return r
	}
	finder, least := p.cheapest.Series(), p.cheapest.cost()
	switch {
	case r.Outcome == algos.Unsolvable || r.Unchecked():
		refuted := *r
		refuted.Refutation = fmt.Sprintf("%s says unsolvable, but %s solved it", r.Series(), finder)
		refuted.Outcome, refuted.Reason = Refuted, refuted.Refutation
		return &refuted
	case r.claimedBound().compare(least) > 0:
		refuted := *r
		refuted.Refutation = fmt.Sprintf("%s says that %s, but %s found %s", r.Series(), r.boundInWords(), finder, least)
		refuted.withdrawBounds()
		return &refuted
	}
	return r
}

// claimedBound is the least cost that the run allows a solution, trusted or not. Every
// claim about the optimum comes down to one.
func (r *Record) claimedBound() exactCost {
	if r.Claim == ClaimOptimal && r.holdsSolution() {
		return exactCost{max(*r.Cost, r.provedBound()), r.CostScale}
	}
	return exactCost{max(r.provedBound(), r.promisedBound()), r.CostScale}
}

// promisedBound is the least cost that the run's factor allows, or 0. It can be refuted,
// but proves nothing of the others' results: a search that has a bound reports it.
func (r *Record) promisedBound() int {
	if !r.holdsSolution() {
		return 0
	}
	return algos.LeastOptimum(*r.Cost, r.Factor)
}

func (r *Record) boundInWords() string {
	if r.promisedBound() > r.provedBound() && r.Claim != ClaimOptimal {
		return fmt.Sprintf("its cost of %s is at most %g times the optimum", r.cost(), r.Factor)
	}
	return fmt.Sprintf("no cost is below %s", r.claimedBound())
}

func (r *Record) withdrawBounds() {
	r.Optimal, r.Factor, r.LowerBound, r.ExpandedBelow = false, 0, nil, nil
}

// confirm returns a solver's record, or a copy with what the searches have proved of its answer.
func (p *proofs) confirm(r *Record) *Record {
	confirmed := *r
	switch {
	case r.Unchecked() && p.unsolvable != nil && r.keptLimits():
		confirmed.Outcome = algos.Unsolvable
		confirmed.Reason = fmt.Sprintf("the solver says so, and %s proved it", p.unsolvable.Search)
	case r.Outcome == algos.Solved && r.Cost != nil && r.cost().compare(p.bound) == 0:
		confirmed.Optimal, confirmed.LowerBound = true, r.Cost
	default:
		return r
	}
	return &confirmed
}

// keptLimits is asked of a run that had no verdict when its limits were applied.
func (r *Record) keptLimits() bool {
	inTime := r.TimeLimitSeconds == 0 || r.Seconds <= r.TimeLimitSeconds
	return inTime && (r.NodeLimit == 0 || r.Expanded <= r.NodeLimit)
}

// FalseClaim reports whether a claim of one of the cell's repeats is refuted.
func (c *Cell) FalseClaim() bool { return c.refutation != "" }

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
	for _, series := range solvers {
		score := Score{Series: series}
		for _, c := range series.Cells {
			score.add(c)
		}
		scores = append(scores, score)
	}
	return scores
}

func (s *Score) add(c *Cell) {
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
	longer := func(r *Record) bool { return r.Cost != nil && r.cost().compare(c.optimum.cheapest) > 0 }
	if c.Solved() && slices.ContainsFunc(c.Repeats, longer) {
		s.Longer++
	}
	if c.FalseClaim() {
		s.FalseClaims++
	}
}
