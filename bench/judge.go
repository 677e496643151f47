package bench

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Judge replays a finding's moves and returns it as an answer, without an
// algorithm or a time. The outcome is Invalid if the moves are illegal, reach
// no goal, or do not cost what the finding says.
//
// The same holds for each incumbent that has moves, and the best of all is the
// answer. Of an incumbent without moves it asks only that it agree with the rest.
func (in *Instance) Judge(f Finding) Answer {
	a := Answer{
		Measurement: Measurement{
			Puzzle: in.Spec, Outcome: f.Outcome, Counters: f.Counters, ExpandedBelow: f.ExpandedBelow,
			Store: f.Store, Method: f.Method, Reason: f.Reason, CostScale: in.CostScale(),
		},
		Moves:       []string{},
		TableBytes:  f.TableBytes,
		ignoresHeap: f.IgnoresHeap,
		OwnCounters: f.OwnCounters,
		Notes:       slices.Clone(in.Notes),
	}
	if err := in.verify(&f); err != nil {
		a.refuse(err)
		return a
	}
	for _, incumbent := range f.Incumbents {
		incumbent.Moves = nil
		a.Incumbents = append(a.Incumbents, incumbent)
	}
	if f.Found {
		a.Cost = new(f.Cost)
		a.Optimal = f.Optimal
		a.Moves = append(a.Moves, f.Moves...)
	}
	if f.Found && !f.Optimal {
		a.Factor = f.Factor
	}
	if a.Optimal {
		a.LowerBound = a.Cost
	} else if f.LowerBound > 0 && f.Outcome != algos.Unsolvable {
		a.LowerBound = new(f.LowerBound)
	}
	return a
}

// refuse makes the answer invalid, and withdraws all that it claims.
func (a *Answer) refuse(why error) {
	a.Outcome = Invalid
	a.Reason = why.Error()
	a.Cost, a.LowerBound, a.ExpandedBelow = nil, nil, nil
	a.Optimal, a.Factor = false, 0
	a.Moves = []string{}
	a.Incumbents = nil
}

// verify checks a finding's claims. It leaves it with its moves joined, and
// with the best of its solutions.
func (in *Instance) verify(f *Finding) (err error) {
	if f.Factor != 0 && !(f.Factor >= 1 && f.Factor <= math.MaxFloat64) {
		return fmt.Errorf("the promised factor is %g; want a finite number of 1 or more, or 0 for no promise", f.Factor)
	}
	f.Found = f.Found || f.Outcome == algos.Solved
	if f.Found {
		if !f.Optimal {
			f.Moves, f.Cost = in.joined(f.Moves, f.Cost)
		}
		if err := in.replay(f.Moves, f.Cost); err != nil {
			return err
		}
		if err := in.checkAgainstProof(f, f.Cost); err != nil {
			return err
		}
	}
	f.Incumbents, err = in.checkIncumbents(f.Incumbents)
	if err != nil || len(f.Incumbents) == 0 {
		return err
	}
	best := f.Incumbents[len(f.Incumbents)-1]
	if f.Found && best.Cost >= f.Cost {
		return nil
	}
	if err := in.checkAgainstProof(f, best.Cost); err != nil {
		return fmt.Errorf("the best incumbent: %w", err)
	}
	show := in.CostScale().Format
	switch {
	case f.Found && (f.Optimal || best.Moves == nil):
		return fmt.Errorf("an incumbent costs %s, less than the %s of the answer", show(best.Cost), show(f.Cost))
	case f.Found && best.Cost < algos.LeastOptimum(f.Cost, f.Factor):
		return fmt.Errorf("the answer's %s is promised to be within %g times the optimum, but an incumbent costs %s",
			show(f.Cost), f.Factor, show(best.Cost))
	case best.Moves != nil: // joining may make an earlier solution the best
		if !f.Found {
			f.Factor = 0 // a promise is about a path, and there was none
		}
		f.Found, f.Optimal = true, false
		f.Moves, f.Cost = best.Moves, best.Cost
	}
	return nil
}

// checkAgainstProof checks a solution's cost against what a finding claims to have proved.
func (in *Instance) checkAgainstProof(f *Finding, cost int) error {
	show := in.CostScale().Format
	switch {
	case cost < f.LowerBound:
		return fmt.Errorf("the moves cost %s, below the claimed lower bound of %s", show(cost), show(f.LowerBound))
	case f.Outcome == algos.Unsolvable:
		return errors.New("the moves solve a puzzle that is claimed to be unsolvable")
	}
	return nil
}

// joined returns moves as the rules count them, and what that leaves of their cost.
func (in *Instance) joined(moves []string, cost int) ([]string, int) {
	if in.Join == nil {
		return moves, cost
	}
	joined := in.Join(moves)
	return joined, cost - (len(moves) - len(joined))
}

func (in *Instance) replay(moves []string, claimed int) error {
	cost, err := in.Check(moves)
	if show := in.CostScale().Format; err == nil && cost != claimed {
		return fmt.Errorf("the moves cost %s, not the %s claimed", show(cost), show(claimed))
	}
	return err
}
