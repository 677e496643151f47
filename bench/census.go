package bench

import (
	"context"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Census is the map of an instance's whole space. It is the JSON of census.
type Census struct {
	Puzzle string `json:"puzzle"`
	Sym    bool   `json:"sym"`
	algos.CensusReport
	// The JSON forms of the report's solutions, set only once they are counted.
	SolutionsText     string  `json:"solutions,omitempty"`
	WinningCount      *int64  `json:"winning,omitempty"`
	WinningLayerCount []int64 `json:"winning_layers,omitempty"`
	// FewestPegs is the fewest pegs that can be left, and Finishes lists the
	// holes on which a game can end. Only a complete census of pegs has them.
	FewestPegs *int     `json:"fewest_pegs,omitempty"`
	Finishes   []string `json:"finishes,omitzero"`
	Seconds    float64  `json:"seconds"`
}

// Census maps the instance's space.
func (in *Instance) Census(ctx context.Context, opt algos.CensusOptions) (Census, error) {
	space, err := in.Space.open()
	if err != nil {
		return Census{}, err
	}
	start := time.Now()
	c, err := space.census(ctx, opt)
	if err != nil {
		return Census{}, err
	}
	c.Puzzle, c.Sym, c.Seconds = in.Spec, opt.Sym && space.symmetric(), time.Since(start).Seconds()
	if c.Solutions != nil {
		c.SolutionsText, c.WinningCount, c.WinningLayerCount = c.Solutions.String(), new(c.Winning), c.WinningLayers
	}
	return c, nil
}

func (s *space[S]) census(ctx context.Context, opt algos.CensusOptions) (Census, error) {
	if opt.Time > 0 { // one limit for the census and whatever describe does
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, opt.Time)
		defer cancel()
	}
	result, err := algos.Census(ctx, s.problem, opt)
	c := Census{CensusReport: result.CensusReport}
	if err == nil && s.describe != nil && c.Outcome == algos.Complete {
		err = s.describe(ctx, opt.Options, result.Deepest, &c)
	}
	return c, err
}
