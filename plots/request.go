package plots

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Request asks for a figure of results that are loaded already.
type Request struct {
	// Kind is one of [Kinds].
	Kind string
	results.Query
	// Metric, X, Width, Unsolved and Along are as in [Options].
	Metric   results.Metric
	X        string
	Width    Width
	Unsolved results.Unsolved
	Along    string
}

type kind struct {
	name string
	draw func(*results.Set, Request) (*Figure, error)
	// takesX says that Request.X chooses its x axis, and averages that a point stands for many instances.
	takesX, averages bool
}

var kinds = []kind{
	{name: "scaling", draw: scaling, takesX: true, averages: true},
	{name: "bars", draw: bars},
	{name: "cactus", draw: cactus},
	{name: "profile", draw: profile},
	{name: "scatter", draw: scatter},
	{name: "ratio", draw: ratio},
	{name: "anytime", draw: anytime, takesX: true},
	{name: "tradeoff", draw: tradeoff, takesX: true, averages: true},
}

// Kinds returns the names of the kinds of figure that draw results.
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
	return kind{}, spec.Unknown("kind of figure", r.Kind, Kinds())
}

// Check finds the mistakes that show without results: an unknown kind or width,
// and an option that the kind cannot use. Only the results tell whether a metric,
// a key or a filter names something.
func (r Request) Check() error {
	k, err := r.kind()
	if err != nil {
		return err
	}
	if _, err := r.Width.length(false); err != nil {
		return err
	}
	if err := (results.Method{Unsolved: r.Unsolved}).Check(); err != nil {
		return err
	}
	switch {
	case r.X != "" && !k.takesX:
		return fmt.Errorf("%s has no use for x, which chooses the axis of scaling, anytime and tradeoff; "+
			"leave it out", k.name)
	case r.Unsolved != "" && !k.averages:
		return fmt.Errorf("%s has no use for unsolved, which chooses the instances that scaling and tradeoff "+
			"average over; leave it out", k.name)
	case r.Along != "" && k.name != "tradeoff":
		return fmt.Errorf("%s has no use for along, which names the sweep of a tradeoff; leave it out", k.name)
	case k.name != "anytime":
		return nil
	case r.Metric != "" && !strings.EqualFold(string(r.Metric), string(results.MetricCost)):
		return fmt.Errorf("anytime draws the cost, so it has no use for the metric %s; choose time or expanded as its x",
			r.Metric)
	}
	_, err = effortNamed(r.X)
	return err
}

// Draw checks the request, and draws its figure. A search that the query names
// without aids stands for its line under the default ones.
func (r Request) Draw(all *results.Set) (*Figure, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	k, _ := r.kind() // Check has found it
	if m, err := all.Metric(string(r.Metric)); err == nil && m.IsCoverage() && !k.averages {
		return nil, fmt.Errorf("%s takes a figure from each instance, and solved is a count of them; "+
			"draw it with scaling or tradeoff, or draw a cactus of time or expanded, which counts the solved", k.name)
	}
	r.DefaultAids = true
	return k.draw(all, r)
}

// load returns the records as a set, and what the options ask of it.
func (o Options) load(records []bench.Record) (*results.Set, Request) {
	all := cmp.Or(o.Catalogue, bench.Builtin()).Load(records, results.Options{Gaps: o.Gaps})
	query := results.Query{
		Puzzles: o.Puzzles, Searches: o.Searches, Where: o.Where,
		DefaultAids: true, PoolOrders: o.PoolOrders, Labels: o.Labels,
	}
	return all, Request{Query: query, Metric: o.Metric, X: o.X, Width: o.Width, Unsolved: o.Unsolved, Along: o.Along}
}

// draw draws records as a Request would, but lets a kind ignore X.
func (o Options) draw(kind string, records []bench.Record) (*Figure, error) {
	all, r := o.load(records)
	r.Kind = kind
	if k, _ := r.kind(); !k.takesX {
		r.X = ""
	}
	return r.Draw(all)
}
