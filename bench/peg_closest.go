package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Closest is Solve for a peg game that may have no solution. If it has none, the
// outcome is still unsolvable, but the moves leave as few pegs as possible. The
// limits and the counters cover both the proof and that play. For another puzzle
// the error matches errors.ErrUnsupported.
func (j Job) Closest(ctx context.Context) (Answer, error) {
	if j.Instance.closest == nil {
		return Answer{}, algos.Unsupported("%s has no pegs to leave", j.Instance.Family)
	}
	answer, err := j.Solve(ctx)
	switch {
	case err != nil:
	case answer.Outcome == algos.Solved:
		answer.PegsLeft = new(1)
	case answer.Outcome == algos.Unsolvable:
		err = j.playClosest(ctx, &answer)
	}
	return answer, err
}

// playClosest adds the best play to a proof that there is no solution, within
// what that has left of the limits. The peg package replays the moves.
func (j Job) playClosest(ctx context.Context, answer *Answer) error {
	opt := algos.Options{Limits: j.Limits, Progress: j.Progress}
	if opt.Time > 0 {
		opt.Time = max(opt.Time-time.Duration(answer.Seconds*float64(time.Second)), 1)
	}
	if opt.Nodes > 0 {
		opt.Nodes = max(opt.Nodes-answer.Expanded, 1)
	}
	start := time.Now()
	found, err := j.Instance.closest(ctx, opt)
	if err != nil {
		return fmt.Errorf("there is no solution, and the fewest pegs cannot be found: %w", err)
	}
	answer.Seconds += time.Since(start).Seconds()
	answer.Counters = answer.Plus(found.Counters)
	if found.Outcome == algos.Unsolvable {
		answer.Moves, answer.PegsLeft = append(answer.Moves, found.Moves...), &found.PegsLeft
	} else {
		answer.Outcome = found.Outcome
		answer.Notes = append(answer.Notes, "there is no solution, but the search for the fewest pegs did not finish")
	}
	return nil
}
