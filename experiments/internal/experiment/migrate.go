package experiment

import (
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/puzzles/graph"
)

// Older releases assumed some of a graph's options, which a spec must now give. Their
// folders go on assuming them, so that an instance keeps both its name and its graph.

// graphFile returns the path of a graph's edges, or "" for any other puzzle.
func graphFile(text string) (path string, s spec.Spec) {
	s, err := spec.Parse(text)
	if err != nil || s.Name != "graph" || !strings.HasPrefix(s.Word, "@") {
		return "", s
	}
	return s.Word[1:], s
}

// Migrate fills in Assumed for the graphs that an older release added.
func (e *Experiment) Migrate() {
	given := map[string][]graph.Options{}
	for _, g := range e.Groups {
		for _, text := range g.Puzzles {
			path, s := graphFile(text)
			get := func(key string) string { return strings.ToLower(s.Options.Get(key)) }
			opt := graph.Options{Edges: get("edges"), Cost: get("cost"), First: get("first")}
			if _, known := e.Assumed[path]; path != "" && !known && !slices.Contains(given[path], opt) {
				given[path] = append(given[path], opt)
			}
		}
	}
	for path, options := range given {
		assumed := map[string]string{}
		keep := func(key, given, former string) {
			if former != given {
				assumed[key] = former
			}
		}
		for _, opt := range options {
			former := graph.FormerOptions(e.Files[path], opt)
			keep("edges", opt.Edges, former.Edges)
			keep("cost", opt.Cost, former.Cost)
			keep("first", opt.First, former.First)
		}
		e.assume(path, assumed)
	}
}

// assume keeps even no options, which tells the file from one that an older release added.
func (e *Experiment) assume(path string, options map[string]string) {
	if e.Assumed == nil {
		e.Assumed = map[string]map[string]string{}
	}
	e.Assumed[path] = options
}

// Follow has the draft read its graphs as a folder's experiment does, unless an earlier one says how.
func (d *Draft) Follow(e *Experiment) { d.followed = append(slices.Clip(d.followed), e) }

// open opens a puzzle with the options that are assumed for its file. The text that it
// returns has them, and the instance's names do not.
func (r *resolver) open(text string) (in *bench.Instance, full string, err error) {
	path, s := graphFile(text)
	if path == "" {
		in, err = r.catalogue.Open(text, r.read)
		return in, text, err
	}
	r.plan.assume(path, r.assumedFor(path))
	var added []string
	for _, key := range slices.Sorted(maps.Keys(r.plan.Assumed[path])) {
		if !s.Options.Has(key) && r.graphTakes(key) {
			added, text = append(added, key), text+","+key+"="+r.plan.Assumed[path][key]
		}
	}
	if in, err = r.catalogue.Open(text, r.read); err != nil || added == nil {
		return in, text, err
	}
	for _, name := range []*string{&in.Spec, &in.Label} {
		s, _ := spec.Parse(*name)
		*name = s.Without(added...).String()
	}
	in.Notes = append(in.Notes, "this is read as "+text+", as it was by the release that made the folder")
	return in, text, nil
}

func (r *resolver) assumedFor(path string) map[string]string {
	text, err := r.read(path)
	for _, e := range r.followed {
		if err == nil && e.Files[path] == text {
			return e.Assumed[path]
		}
	}
	return nil
}

// graphTakes reports whether graph has an option, which a user's puzzle of that name may lack.
func (r *resolver) graphTakes(key string) bool {
	for _, f := range r.catalogue.Effective().Families {
		if f.Name == "graph" {
			return slices.ContainsFunc(f.Options, func(o bench.Option) bool { return o.Key == key })
		}
	}
	return false
}
