package bench

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// A program that records runs and sums them up needs only this package. Package
// results defines and documents these types.
type (
	Record      = results.Record      // one run of an experiment
	Measurement = results.Measurement // the checked result of one search
	Provenance  = results.Provenance  // where and how a run was made
	Incumbent   = puzzles.Incumbent   // a solution that was the best so far
	Traits      = results.Traits      // what a search declares about itself
	Bound       = results.Bound       // the trait of a search that computes a bound
	Metric      = results.Metric      // a figure that runs are compared by
	Summary     = results.Set         // records, graded, grouped and ordered
	Cell        = results.Cell        // the repeats of one series on one instance
	Estimate    = results.Estimate    // a median with its interval
	Dimension   = results.Dimension   // a key that results differ in
	Value       = results.Value       // what a Dimension is for some results
	Claim       = results.Claim       // what an outside solver says beyond its moves
	Gap         = results.Gap         // runs that an experiment still lacks
)

// The metrics that programs most often name.
const (
	MetricExpanded   = results.MetricExpanded
	MetricGenerated  = results.MetricGenerated
	MetricPeakStored = results.MetricPeakStored
	MetricIncumbents = results.MetricIncumbents
	MetricCost       = results.MetricCost
	MetricTime       = results.MetricTime
	MetricTableBytes = results.MetricTableBytes
	MetricMemory     = results.MetricMemory
)

// The outcomes that a run can have beside those of a search.
const (
	Unsupported = results.Unsupported
	Crashed     = results.Crashed
	Invalid     = results.Invalid
	Refuted     = results.Refuted
)

// The claims.
const (
	ClaimUnsolvable = results.ClaimUnsolvable
	ClaimOptimal    = results.ClaimOptimal
)

// Summarize loads records with the built-in catalogue.
func Summarize(records []Record) *Summary { return Builtin().Load(records, results.Options{}) }

// Load is [results.Load], with the catalogue to supply what records leave out.
func (c *Catalogue) Load(records []Record, opt results.Options) *Summary {
	return results.Load(records, c.Entries(), opt)
}

// Entries returns the catalogue as package results sees it.
func (c *Catalogue) Entries() results.Catalogue { return entries{c, Builtin()} }

// A Query is a [results.Query], with what it takes to load the records first.
type Query struct {
	Puzzles, Searches, Where []string
	DefaultAids, PoolOrders  bool
	Labels                   map[string]string
	// Catalogue is the built-in one if nil.
	Catalogue *Catalogue
	// Gaps are the runs that the records still lack.
	Gaps []Gap
}

// A Selection is the summary of the records that a Query keeps.
type Selection struct {
	*Summary
	// Ordered has the series that are kept, and Unfiltered those of all the records.
	Ordered, Unfiltered []string
}

// Select loads records, and applies a query to them.
func Select(records []Record, q Query) (*Selection, error) {
	if q.Catalogue == nil {
		q.Catalogue = Builtin()
	}
	kept, err := q.Catalogue.Load(records, results.Options{Gaps: q.Gaps}).Select(results.Query{
		Puzzles: q.Puzzles, Searches: q.Searches, Where: q.Where,
		DefaultAids: q.DefaultAids, PoolOrders: q.PoolOrders, Labels: q.Labels,
	})
	if err != nil {
		return nil, err
	}
	s := &Selection{Summary: kept, Ordered: kept.Series}
	for _, series := range kept.Unfiltered() {
		s.Unfiltered = append(s.Unfiltered, series.Key)
	}
	return s, nil
}

// entries looks a record of ours up among ours, even if a user's entry now has its name.
type entries struct{ all, ours *Catalogue }

func (e entries) of(builtin bool) *Catalogue {
	if builtin {
		return e.ours
	}
	return e.all
}

func (e entries) Puzzle(name string, builtin bool) (entry results.Entry) {
	f, err := e.of(builtin).family(name)
	if err != nil || f.Builtin() != builtin {
		return entry
	}
	for _, o := range f.Options {
		switch {
		case o.Role == RoleAid:
			entry.Aids = append(entry.Aids, o.Key)
		case o.Role == RolePosition && o.OfBoard:
			entry.Board = append(entry.Board, o.Key)
		case o.Role == RolePosition:
			entry.Positions = append(entry.Positions, o.Key)
		}
		// Any other default may depend on the instance, and its full spec has it.
		if o.Default != "" && (o.OmitDefault || o.Role == RoleRule) {
			entry.Defaults = append(entry.Defaults, spec.Setting{Key: o.Key, Value: o.Default})
		}
	}
	return entry
}

func (e entries) Search(name string, builtin bool) (entry results.Entry) {
	s, err := e.of(builtin).search(name)
	if err != nil || s.builtin() != builtin {
		return entry
	}
	for _, o := range s.Options {
		if o.Default != "" {
			entry.Defaults = append(entry.Defaults, spec.Setting{Key: o.Key, Value: o.Default})
		}
	}
	if builtin {
		entry.Place, entry.Look = s.place, s.look
	}
	return entry
}

func (e entries) FirstIsUsers(search, puzzle string) (usersSearch, usersPuzzle bool) {
	s := slices.IndexFunc(e.all.Searches, func(s Search) bool { return s.Name == search })
	f := slices.IndexFunc(e.all.Families, func(f Family) bool { return f.Name == puzzle })
	return s >= 0 && !e.all.Searches[s].builtin(), f >= 0 && !e.all.Families[f].Builtin()
}

// namedSets has the beginning of the labels of each built-in set, such as "tiles:korf100,".
var namedSets = sync.OnceValue(func() (prefixes []string) {
	for _, f := range Builtin().Families {
		if f.Sets != nil {
			for name := range f.Sets.named {
				prefixes = append(prefixes, f.Name+":"+name+",")
			}
		}
	}
	return prefixes
})

// setOptima holds the *float64 of each label of a built-in set that has been asked for.
var setOptima sync.Map

func (e entries) SetOptimum(label string) *float64 {
	if !slices.ContainsFunc(namedSets(), func(prefix string) bool { return strings.HasPrefix(label, prefix) }) {
		return nil
	}
	if known, ok := setOptima.Load(label); ok {
		return known.(*float64)
	}
	var optimum *float64
	noFiles := func(string) (string, error) { return "", errors.ErrUnsupported }
	if in, err := e.ours.Open(label, noFiles); err == nil {
		optimum = in.SetOptimum
	}
	setOptima.Store(label, optimum)
	return optimum
}

func (e entries) Labels(list string) (labels []string) {
	files := Disk(nil)
	specs, _ := e.all.Expand(list, files) // what cannot be opened names no record
	for _, text := range specs {
		if in, err := e.all.Open(text, files); err == nil {
			labels = append(labels, in.Label)
		}
	}
	return labels
}
