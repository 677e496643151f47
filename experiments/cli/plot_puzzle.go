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
	in, err := e.openNoting(puzzle)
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
		s = cmp.Or(s, outcomeStatus(c.Outcome))
		if c.Outcome == algos.Interrupted {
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
	in, err := e.openNoting(puzzle)
	if err != nil {
		return nil, failed, err
	}
	// If the start alone cannot be drawn, there is no need to solve.
	if _, err := drawSolution(in, nil, opt); err != nil {
		return nil, failed, err
	}
	progress := newProgressLine(e.Err)
	answer, err := bench.Job{Instance: in, Algorithm: algorithm, Limits: *f.limits, Progress: progress.counters(), Setup: progress.setup("")}.Solve(e.ctx)
	progress.clear()
	switch {
	case err != nil:
		return nil, failed, err
	case answer.Outcome == bench.Invalid:
		return nil, failed, refusal(algorithm, answer)
	case answer.Outcome != algos.Solved:
		fmt.Fprintln(e.Err, answer.Verdict())
	}
	if answer.Cost == nil {
		fmt.Fprintln(e.Err, "There is no solution to draw.")
		return nil, outcomeStatus(answer.Outcome), nil
	}
	if !answer.Optimal {
		e.warn("the solution that %s found is not proved optimal", algorithm.Label)
	}
	figure, err := drawSolution(in, answer.Moves, opt)
	return figure, outcomeStatus(answer.Outcome), err
}

func drawSolution(in *bench.Instance, moves []string, opt plots.Options) (*plots.Figure, error) {
	switch {
	case in.Map != nil:
		view, err := in.OnMap(moves)
		if err != nil {
			return nil, err
		}
		return plots.Route(view, opt)
	case in.Frames != nil:
		return plots.Solution(in.Frames(moves), opt)
	}
	return nil, fmt.Errorf("%s has no pictures of its positions, which plot solution needs", in.Family)
}

// maxPanels is the most searches that plot search has room for on a page.
const maxPanels = 8

func (f plotFlags) search(e *env, puzzle string, opt plots.Options) (*plots.Figure, status, error) {
	jobs, err := f.searchJobs(e, puzzle)
	if err != nil {
		return nil, failed, err
	}
	progress := newProgressLine(e.Err)
	defer progress.clear()
	var (
		explorations []bench.Exploration
		s            status
	)
	for _, job := range jobs {
		job.Setup = progress.setup("")
		explored, err := job.Explore(e.ctx)
		if err != nil {
			return nil, failed, err
		}
		own, err := statusOfDrawing(job.Algorithm, explored.Record)
		if err != nil || explored.Record.Outcome == algos.Interrupted {
			return nil, own, err
		}
		explorations, s = append(explorations, explored), cmp.Or(s, own)
	}
	figure, err := plots.Search(explorations, opt)
	return figure, s, err
}

// statusOfDrawing says whether a search can be drawn in full, as a proof that there is no solution can.
func statusOfDrawing(algorithm *bench.Algorithm, r bench.Record) (status, error) {
	switch {
	case r.Outcome == bench.Invalid:
		return failed, refusal(algorithm, bench.Answer{Measurement: r.Measurement})
	case outcomeStatus(r.Outcome) == undecided:
		return undecided, nil
	}
	return yes, nil
}

// searchJobs returns a job for each search that --algo names, with the sweeps spelled out.
func (f plotFlags) searchJobs(e *env, puzzle string) (jobs []bench.Job, err error) {
	var specs []string
	for _, text := range *f.searches {
		sweep, err := e.catalogue.Sweep(text)
		if err != nil {
			return nil, err
		}
		specs = append(specs, sweep...)
	}
	if len(specs) > maxPanels {
		return nil, fmt.Errorf("%d searches are more than the %d that plot search has room for; choose fewer", len(specs), maxPanels)
	}
	in, err := e.openNoting(puzzle)
	if err != nil {
		return nil, err
	}
	for _, spec := range specs {
		algorithm, err := e.catalogue.Algorithm(spec)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, bench.Job{Instance: in, Algorithm: algorithm, Limits: *f.limits})
	}
	return jobs, nil
}
