// Package figure draws any figure of records by the name of its kind, for the
// plot command and for the figures that an experiment declares.
package figure

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
)

// A Request asks for a figure of records.
type Request struct {
	// Kind is one of [Kinds].
	Kind string
	plots.Options
}

// SetQuery has the figure show the records that a query keeps, under its labels.
func (r *Request) SetQuery(q bench.Query) {
	r.Puzzles, r.Searches, r.Where = q.Puzzles, q.Searches, q.Where
	r.PoolOrders, r.Labels, r.Catalogue, r.Gaps = q.PoolOrders, q.Labels, q.Catalogue, q.Gaps
}

type kind struct {
	name string
	draw func([]bench.Record, plots.Options) (*plots.Figure, error)
	// takesX says that Options.X chooses its x axis.
	takesX bool
}

var kinds = []kind{
	{name: "scaling", draw: plots.Scaling, takesX: true},
	{name: "bars", draw: plots.Bars},
	{name: "cactus", draw: plots.Cactus},
	{name: "profile", draw: plots.Profile},
	{name: "scatter", draw: plots.Scatter},
	{name: "ratio", draw: plots.Ratio},
	{name: "anytime", draw: plots.Anytime, takesX: true},
}

// Kinds returns the names of the kinds of figure that draw records.
func Kinds() (names []string) {
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

func (r Request) kind() (kind, error) {
	for _, k := range kinds {
		if strings.EqualFold(k.name, r.Kind) {
			return k, nil
		}
	}
	return kind{}, bench.Unknown("kind of figure", r.Kind, Kinds())
}

// Check finds the mistakes that show without records: an unknown kind or width,
// and an option that the kind cannot use. Only the records tell whether a metric,
// a key or a filter names something.
func (r Request) Check() error {
	k, err := r.kind()
	if err != nil {
		return err
	}
	x := strings.ToLower(r.X)
	switch {
	case r.Width != "" && r.Width != plots.Column && r.Width != plots.Full:
		return bench.Unknown("width", string(r.Width), []string{string(plots.Column), string(plots.Full)})
	case x != "" && !k.takesX:
		return fmt.Errorf("%s has no use for x, which chooses the axis of scaling and anytime; leave it out", k.name)
	case k.name != "anytime":
		return nil
	case r.Metric != "" && !strings.EqualFold(string(r.Metric), string(bench.MetricCost)):
		return fmt.Errorf("anytime draws the cost, so it has no use for the metric %s; choose time or expanded as its x", r.Metric)
	case x != "" && x != "time" && x != "seconds" && x != "expanded":
		return bench.Unknown("x axis of anytime", r.X, []string{"time", "expanded"})
	}
	return nil
}

// Draw checks the request, and draws its figure.
func (r Request) Draw(records []bench.Record) (*plots.Figure, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	k, _ := r.kind() // Check has found it
	return k.draw(records, r.Options)
}
