package bench

import (
	"errors"
	"fmt"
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
			Store: f.Store, Method: f.Method, Reason: f.Reason,
		},
		Moves:       []string{},
		TableBytes:  f.TableBytes,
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
	a.Optimal = false
	a.Moves = []string{}
	a.Incumbents = nil
}

// verify checks a finding's claims. It leaves it with its moves joined, and
// with the best of its solutions.
func (in *Instance) verify(f *Finding) (err error) {
	f.Found = f.Found || f.Outcome == algos.Solved
	if f.Found {
		if !f.Optimal {
			f.Moves, f.Cost = in.joined(f.Moves, f.Cost)
		}
		if err := in.replay(f.Moves, f.Cost); err != nil {
			return err
		}
		if err := checkAgainstProof(f, f.Cost); err != nil {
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
	if err := checkAgainstProof(f, best.Cost); err != nil {
		return fmt.Errorf("the best incumbent: %w", err)
	}
	switch {
	case f.Found && (f.Optimal || best.Moves == nil):
		return fmt.Errorf("an incumbent costs %d, less than the %d of the answer", best.Cost, f.Cost)
	case best.Moves != nil: // joining may make an earlier solution the best
		f.Found, f.Optimal = true, false
		f.Moves, f.Cost = best.Moves, best.Cost
	}
	return nil
}

// checkAgainstProof checks a solution's cost against what a finding claims to have proved.
func checkAgainstProof(f *Finding, cost int) error {
	switch {
	case cost < f.LowerBound:
		return fmt.Errorf("the moves cost %d, below the claimed lower bound of %d", cost, f.LowerBound)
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
	if err == nil && cost != claimed {
		return fmt.Errorf("the moves cost %d, not the %d claimed", cost, claimed)
	}
	return err
}
