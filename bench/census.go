package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Census is the map of an instance's whole space. It is the JSON of census.
type Census struct {
	Puzzle string `json:"puzzle"`
	Sym    bool   `json:"sym"`
	algos.CensusReport
	// Figures are the puzzle's own. Only a complete census has them.
	Figures Figures `json:"figures,omitzero"`
	// FewestPegs is the fewest pegs that can be left, and Finishes lists the
	// holes on which a game can end. They are copies of the figures
	// fewest_pegs and finishes.
	FewestPegs *int     `json:"fewest_pegs,omitempty"`
	Finishes   []string `json:"finishes,omitzero"`
	Seconds    float64  `json:"seconds"`
}

// censusJSON has the solutions only once they are counted, and as a decimal
// string, since many readers of JSON would round a number of that size.
type censusJSON struct {
	censusFields
	Solutions     string  `json:"solutions,omitempty"`
	Winning       *int64  `json:"winning,omitempty"`
	WinningLayers []int64 `json:"winning_layers,omitempty"`
}

// censusFields is a Census without its methods.
type censusFields Census

// MarshalJSON implements json.Marshaler.
func (c Census) MarshalJSON() ([]byte, error) {
	j := censusJSON{censusFields: censusFields(c)}
	if c.Solutions != nil {
		j.Solutions, j.Winning, j.WinningLayers = c.Solutions.String(), &c.Winning, c.WinningLayers
	}
	return json.Marshal(j)
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Census) UnmarshalJSON(data []byte) error {
	var j censusJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	*c = Census(j.censusFields)
	if j.Winning == nil {
		return nil
	}
	c.Solutions, c.Winning, c.WinningLayers = new(big.Int), *j.Winning, j.WinningLayers
	return c.Solutions.UnmarshalText([]byte(j.Solutions))
}

// Census maps the instance's space. A Spill that has no Name gets the instance's.
func (in *Instance) Census(ctx context.Context, opt algos.CensusOptions) (Census, error) {
	space, err := in.Space.open()
	if err != nil {
		return Census{}, err
	}
	if opt.Spill != nil && opt.Spill.Name == "" {
		named := *opt.Spill
		named.Name = in.specWithChecksums()
		opt.Spill = &named
	}
	start := time.Now()
	c, err := space.census(ctx, opt)
	if err != nil {
		return Census{}, err
	}
	c.Puzzle, c.Sym, c.Seconds = in.Spec, opt.Sym && space.symmetric(), time.Since(start).Seconds()
	return c, nil
}

// specWithChecksums tells the instance from one whose files have been edited.
func (in *Instance) specWithChecksums() string {
	name := in.Spec
	for _, path := range slices.Sorted(maps.Keys(in.Files)) {
		name += fmt.Sprintf(" (%s has checksum %08x)", path, crc32.ChecksumIEEE([]byte(in.Files[path])))
	}
	return name
}

func (s *space[S]) census(ctx context.Context, opt algos.CensusOptions) (Census, error) {
	if opt.Time > 0 { // one limit for the census and its figures
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, opt.Time)
		defer cancel()
	}
	result, err := algos.Census(ctx, s.problem, opt)
	c := Census{CensusReport: result.CensusReport}
	if err != nil || s.figures == nil || c.Outcome != algos.Complete {
		return c, err
	}
	figures, err := s.figures(ctx, opt.Options, result)
	c.setFigures(figures)
	return c, err
}
