package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Claim is what an outside solver says that no checker can confirm.
type Claim string

// The claims.
const (
	ClaimUnsolvable Claim = "unsolvable"
	ClaimOptimal    Claim = "optimal"
)

// Refuted is the outcome that [Grade] gives a false claim that there is no
// solution. No stored record has it.
const Refuted algos.Outcome = "refuted"

// untrustedReason begins the reason with which the first release, which stored
// no claim, recorded one of unsolvable from a solver without trust.
const untrustedReason = "the solver says unsolvable, which cannot be checked"

// Grade scores the answers of outside solvers by the proofs among the records.
// A replayed solution is a proof, whoever found it. So are a search's verdict,
// optimum and lower bound, but never an outside solver's, even with trust.
//
// A claim of unsolvable that is confirmed gets that outcome, and one that is
// refuted gets [Refuted]. A solution is optimal if it costs the proved optimum,
// and not if another is cheaper. What no proof bears on stays as it was.
//
// Grade copies the records if it changes any. [Summarize] does this itself, so
// call Grade only before leaving records out, which may hold the proofs.
func Grade(records []Record) []Record {
	byInstance := gatherProofs(records)
	if len(byInstance) == 0 {
		return records
	}
	copied := false
	for i := range records {
		if !records[i].fromSolver() {
			continue
		}
		r := records[i]
		if !byInstance[r.instanceKey()].grade(&r) {
			continue
		}
		if !copied {
			records, copied = slices.Clone(records), true
		}
		records[i] = r
	}
	return records
}

func (r *Record) fromSolver() bool { return r.SolverDigest != "" || r.Claim != "" }

// An instanceKey tells a user's puzzle from ours of the same name.
type instanceKey struct {
	label   string
	builtin bool
}

func (r *Record) instanceKey() instanceKey {
	return instanceKey{r.Instance, r.BuiltinPuzzle || slices.Contains(firstPuzzles, r.puzzleName())}
}

// proofs are what the records establish about one instance.
type proofs struct {
	// cheapest has the cheapest solution, and unsolvable proved that there is none.
	cheapest, unsolvable *Record
	// bound is the greatest cost below which there is proved to be no solution.
	bound int
}

// gatherProofs covers the instances that an outside solver was run on.
func gatherProofs(records []Record) map[instanceKey]*proofs {
	byInstance := map[instanceKey]*proofs{}
	for i := range records {
		if r := &records[i]; r.fromSolver() && byInstance[r.instanceKey()] == nil {
			byInstance[r.instanceKey()] = new(proofs)
		}
	}
	if len(byInstance) == 0 {
		return nil
	}
	for i := range records {
		if p := byInstance[records[i].instanceKey()]; p != nil {
			p.add(&records[i])
		}
	}
	return byInstance
}

// add breaks ties by name, so that the order of the records changes no message.
func (p *proofs) add(r *Record) {
	if r.Cost != nil {
		if best := p.cheapest; best == nil || *r.Cost < *best.Cost || *r.Cost == *best.Cost && r.Search < best.Search {
			p.cheapest = r
		}
	}
	if r.fromSolver() {
		return
	}
	if r.Outcome == algos.Unsolvable && (p.unsolvable == nil || r.Search < p.unsolvable.Search) {
		p.unsolvable = r
	}
	if r.Optimal && r.Cost != nil {
		p.bound = max(p.bound, *r.Cost)
	}
	if r.LowerBound != nil {
		p.bound = max(p.bound, *r.LowerBound)
	}
}

// grade scores an outside solver's record, and reports whether that changed it.
func (p *proofs) grade(r *Record) (changed bool) {
	if r.Outcome == algos.GaveUp && r.Claim == "" && strings.HasPrefix(r.Reason, untrustedReason) {
		r.Claim = ClaimUnsolvable
		changed = true
	}
	switch {
	case r.Outcome == algos.Unsolvable || r.Outcome == algos.GaveUp && r.Claim == ClaimUnsolvable:
		return p.gradeUnsolvable(r) || changed
	case r.Cost != nil:
		return p.gradeSolution(r)
	}
	return false
}

func (p *proofs) gradeUnsolvable(r *Record) (changed bool) {
	switch {
	case p.cheapest != nil:
		r.Outcome = Refuted
		r.Refutation = fmt.Sprintf("searches disagree on the verdict: %s says unsolvable, but %s solved it", r.Series(), p.cheapest.Search)
		r.Reason = r.Refutation
	case p.unsolvable != nil && r.Outcome == algos.GaveUp && r.keptLimits():
		r.Outcome = algos.Unsolvable
		r.Reason = fmt.Sprintf("the solver says so, and %s proved it", p.unsolvable.Search)
	default:
		return false
	}
	return true
}

// keptLimits is asked of a run that had no verdict when its limits were applied.
func (r *Record) keptLimits() bool {
	inTime := r.TimeLimitSeconds == 0 || r.Seconds <= r.TimeLimitSeconds
	return inTime && (r.NodeLimit == 0 || r.Expanded <= r.NodeLimit)
}

func (p *proofs) gradeSolution(r *Record) (changed bool) {
	cost, least := *r.Cost, *p.cheapest.Cost
	switch {
	case cost > least && (r.Optimal || r.Claim == ClaimOptimal && r.Refutation == ""):
		r.Optimal, r.LowerBound = false, nil
		r.Refutation = fmt.Sprintf("searches disagree on the optimal cost: %s says that none is below %d, but %s found %d", r.Series(), cost, p.cheapest.Search, least)
	case cost == least && cost == p.bound && !r.Optimal && r.Outcome == algos.Solved:
		r.Optimal, r.LowerBound = true, r.Cost
	default:
		return false
	}
	return true
}

// refutations returns a warning for each result that holds a false claim.
func (s *Summary) refutations() (warnings []string) {
	for _, c := range s.Cells {
		i := slices.IndexFunc(c.Repeats, func(r *Record) bool { return r.Refutation != "" })
		if i >= 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %s; the claim does not count", c.Instance, c.Repeats[i].Refutation))
		}
	}
	return warnings
}
