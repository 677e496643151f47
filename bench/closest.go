package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Closest is Solve for an instance that may have no solution. If it has none, the
// outcome is still unsolvable, but the moves come as close as possible: for pegs,
// they leave the fewest. The answer's Figures say what is left. The limits and the
// counters cover both the proof and that play. For a puzzle without
// Instance.Closest the error matches errors.ErrUnsupported.
func (j Job) Closest(ctx context.Context) (Answer, error) {
	in := j.Instance
	if in.Closest == nil || in.Remainder == nil {
		return Answer{}, algos.Unsupported("%s has no way to play closest to a goal", in.Family)
	}
	answer, err := j.Solve(ctx)
	if err != nil {
		return answer, err
	}
	if answer.Outcome == algos.Unsolvable {
		if err := j.playClosest(ctx, &answer); err != nil {
			return answer, fmt.Errorf("there is no solution, and the closest play cannot be found: %w", err)
		}
	}
	if answer.Outcome != algos.Solved && answer.Outcome != algos.Unsolvable {
		return answer, nil
	}
	figures, err := in.Remainder(answer.Moves)
	if err != nil {
		answer.refuse(err)
		return answer, nil
	}
	answer.setFigures(figures)
	return answer, nil
}

// playClosest adds the best play to a proof that there is no solution.
func (j Job) playClosest(ctx context.Context, answer *Answer) error {
	opt, outcome := j.remaining(*answer)
	var play Finding
	if outcome == "" {
		start := time.Now()
		var err error
		play, err = j.Instance.Closest(ctx, opt)
		if err != nil {
			return err
		}
		answer.addWork(play, time.Since(start))
		outcome = play.Outcome
	}
	switch outcome {
	case algos.Unsolvable:
		answer.Moves = append(answer.Moves, play.Moves...)
	case algos.Solved, "":
		return fmt.Errorf("the puzzle's Closest gave the outcome %q; want unsolvable or a limit", outcome)
	default:
		answer.Outcome = outcome
		answer.Notes = append(answer.Notes, "there is no solution, but the search for the closest play did not finish")
	}
	return nil
}

// remaining returns options with what an answer has left of the job's limits,
// or else the outcome for a limit that it has used up.
func (j Job) remaining(spent Answer) (algos.Options, algos.Outcome) {
	opt := algos.Options{Limits: j.Limits}
	opt.Memory = spent.MemoryInForceBytes
	if opt.Time > 0 {
		opt.Time -= time.Duration(spent.Seconds * float64(time.Second))
		if opt.Time <= 0 {
			return opt, algos.TimeLimit
		}
	}
	if opt.Nodes > 0 {
		opt.Nodes -= spent.Expanded
		if opt.Nodes <= 0 {
			return opt, algos.NodeLimit
		}
	}
	if j.Progress != nil {
		opt.Progress = func(c algos.Counters) { j.Progress(spent.Plus(c)) }
	}
	return opt, ""
}

// addWork counts a second stage's work.
func (a *Answer) addWork(stage Finding, elapsed time.Duration) {
	a.Seconds += elapsed.Seconds()
	a.Counters = a.Plus(stage.Counters)
	a.TableBytes = max(a.TableBytes, stage.TableBytes)
	for name, n := range stage.OwnCounters {
		if a.OwnCounters == nil {
			a.OwnCounters = map[string]int64{}
		}
		a.OwnCounters[name] += n
	}
}
