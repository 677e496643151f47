package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
)

func (f plotFlags) layers(e *env, puzzle string, opt plots.Options) (*plots.Figure, status, error) {
	in, err := e.catalogue.Open(puzzle, e.files())
	if err != nil {
		return nil, failed, err
	}
	progress := newProgressLine(e.Err)
	defer progress.clear()
	var (
		censuses []bench.Census
		s        status
	)
	for _, sym := range []bool{false, true} {
		c, err := in.Census(e.ctx, algos.CensusOptions{Options: algos.Options{Limits: *f.limits, Sym: sym, Progress: progress.counters()}, Solutions: !sym})
		if err != nil {
			return nil, failed, err
		}
		if s = cmp.Or(s, outcomeStatus(c.Outcome)); c.Outcome == algos.Interrupted {
			return nil, s, nil
		}
		c.Puzzle = in.Label // for the caption
		// Where symmetry changes nothing, its line would only repeat the first.
		if !sym || !slices.Equal(c.Layers, censuses[0].Layers) {
			censuses = append(censuses, c)
		}
	}
	figure, err := plots.Layers(censuses, opt)
	return figure, s, err
}

func (f plotFlags) solution(e *env, puzzle string, opt plots.Options) (*plots.Figure, status, error) {
	algorithm, err := e.catalogue.Algorithm(append(*f.searches, "auto")[0])
	if err != nil {
		return nil, failed, err
	}
	in, err := e.catalogue.Open(puzzle, e.files())
	if err != nil {
		return nil, failed, err
	}
	if in.Frames == nil {
		return nil, failed, fmt.Errorf("%s has no pictures of its positions; plot solution draws shuttle and peg", in.Family)
	}
	progress := newProgressLine(e.Err)
	answer, err := bench.Job{Instance: in, Algorithm: algorithm, Limits: *f.limits, Progress: progress.counters()}.Solve(e.ctx)
	progress.clear()
	switch {
	case err != nil:
		return nil, failed, err
	case answer.Outcome == bench.Invalid:
		return nil, failed, refusal(algorithm, answer)
	case answer.Outcome != algos.Solved:
		fmt.Fprintln(e.Err, verdict(answer))
	}
	if answer.Cost == nil {
		fmt.Fprintln(e.Err, "There is no solution to draw.")
		return nil, outcomeStatus(answer.Outcome), nil
	}
	figure, err := plots.Solution(in.Frames(answer.Moves), opt)
	return figure, outcomeStatus(answer.Outcome), err
}
