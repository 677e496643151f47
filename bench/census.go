package bench

import (
	"context"
	"io"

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
	return Census{}, algos.Unsupported("census")
}

// DrawGraph writes the instance's space as a Graphviz graph, with a shortest
// solution marked. It refuses a space of more than 5,000 states.
func (in *Instance) DrawGraph(ctx context.Context, w io.Writer, opt algos.Options) error {
	return algos.Unsupported("graph")
}

func (s *space[S]) census(context.Context, algos.CensusOptions) (algos.CensusReport, error) { panic(0) }
func (s *space[S]) drawGraph(context.Context, io.Writer, algos.Options) error               { panic(0) }
