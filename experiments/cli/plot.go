package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/report"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
	"github.com/puzzlebench/puzzlebench/plots"
)

func plotCommand() command {
	return command{
		name:     "plot",
		operands: "KIND DIR|BENCH_OUTPUT…",
		summary:  "draw scaling, bars, cactus, profile or scatter from results; layers or solution from a PUZZLE",
		examples: []string{
			"plot scaling results/compare --metric expanded --out nodes.pdf",
			"plot scatter results/compare --algo bfs --algo bfs:sym --out sym.pdf",
			"plot cactus bench.txt --puzzle peg --width full --out cactus.png",
			"plot layers peg:5 --out layers.pdf",
			"plot solution shuttle:3 --out solution.svg",
		},
		least: 2, most: -1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			return plotFlags{
				out:      flags.String("out", "", "the `FILE` to write; its extension chooses .pdf, .svg or .png (required)"),
				metric:   choiceFlag(flags, "metric", "what is measured", "time", "expanded", "generated", "peak-stored", "memory", "cost"),
				puzzles:  flags.StringArray("puzzle", nil, "keep this `SPEC`, such as peg, shuttle:rules=free or shuttle:1..5; may be repeated"),
				searches: flags.StringArray("algo", nil, "keep this search, as a `SPEC`; may be repeated. For solution, the search to run"),
				width:    choiceFlag(flags, "width", "3.3 or 7 inches", "auto", string(plots.Column), string(plots.Full)),
				limits:   limitFlags(flags),
				set:      flags,
			}.run
		},
	}
}

type plotFlags struct {
	out, metric, width *string
	puzzles, searches  *[]string
	limits             *algos.Limits
	set                *pflag.FlagSet
}

var (
	plotKinds = []string{"scaling", "bars", "cactus", "profile", "scatter", "layers", "solution"}
	// recordPlots are the kinds that draw results.
	recordPlots = map[string]func([]bench.Record, plots.Options) (*plots.Figure, error){
		"scaling": plots.Scaling, "bars": plots.Bars, "cactus": plots.Cactus, "profile": plots.Profile, "scatter": plots.Scatter,
	}
	plotMetrics = map[string]bench.Metric{
		"time": bench.MetricTime, "expanded": bench.MetricExpanded, "generated": bench.MetricGenerated,
		"peak-stored": bench.MetricPeakStored, "memory": bench.MetricMemory, "cost": bench.MetricCost,
	}
)

func (f plotFlags) run(e *env, operands []string) (status, error) {
	kind, sources := strings.ToLower(operands[0]), operands[1:]
	format := plots.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(*f.out), ".")))
	// All this is checked first, as a piped benchmark takes minutes to come.
	if err := f.suit(kind, sources, format); err != nil {
		return failed, err
	}
	opt := plots.Options{Metric: plotMetrics[*f.metric]}
	if *f.width != "auto" {
		opt.Width = plots.Width(*f.width)
	}
	var (
		figure *plots.Figure
		s      status
		err    error
	)
	switch kind {
	case "layers":
		figure, s, err = f.layers(e, sources[0], opt)
	case "solution":
		figure, s, err = f.solution(e, sources[0], opt)
	default:
		figure, err = f.results(e, kind, sources, opt)
	}
	if err != nil {
		return e.failure(err)
	}
	if figure == nil {
		return s, nil
	}
	if err := whole.Write(*f.out, func(w io.Writer) error { return figure.Write(w, format) }); err != nil {
		return failed, err
	}
	fmt.Fprintf(e.Out, "%s: %s\n", *f.out, figure.Caption())
	return s, nil
}

// suit refuses what the kind has no use for.
func (f plotFlags) suit(kind string, sources []string, format plots.Format) error {
	unused := []string{"time-limit", "memory-limit", "node-limit"}
	switch {
	case !slices.Contains(plotKinds, kind):
		return bench.Unknown("kind of figure", kind, plotKinds)
	case *f.out == "":
		return errors.New("plot needs --out FILE, ending in .pdf, .svg or .png")
	case format != plots.PDF && format != plots.SVG && format != plots.PNG:
		return fmt.Errorf("--out %s: the extension chooses the format; want .pdf, .svg or .png", *f.out)
	case recordPlots[kind] != nil:
	case len(sources) > 1:
		return fmt.Errorf("unexpected argument %q; plot %s takes one puzzle, such as peg:5", sources[1], kind)
	case kind == "layers":
		unused = []string{"metric", "puzzle", "algo"}
	case len(*f.searches) > 1:
		return errors.New("plot solution runs one search; give --algo once")
	default:
		unused = []string{"metric", "puzzle"}
	}
	if i := slices.IndexFunc(unused, f.set.Changed); i >= 0 {
		return fmt.Errorf("plot %s has no use for --%s; leave it out", kind, unused[i])
	}
	return nil
}

func (f plotFlags) results(e *env, kind string, sources []string, opt plots.Options) (*plots.Figure, error) {
	var (
		records  []bench.Record
		warnings []string
		read     []report.Results
	)
	for i, source := range sources {
		if slices.ContainsFunc(sources[:i], func(other string) bool { return filepath.Clean(other) == filepath.Clean(source) }) {
			return nil, fmt.Errorf("%s is named twice, which would double its repeats; name it once", sourceName(source))
		}
		results, err := e.readResults(source)
		if err != nil {
			return nil, err
		}
		for _, earlier := range read {
			if err := results.Clash(earlier); err != nil {
				return nil, fmt.Errorf("%w; plot them apart", err)
			}
			if opt.Metric == bench.MetricMemory && results.Benchmark != earlier.Benchmark {
				return nil, errors.New("a folder gives the memory of a process, and benchmark output that of a search's tables; plot them apart")
			}
		}
		records, warnings, read = append(records, results.Records...), append(warnings, results.Warnings...), append(read, results)
	}
	summary := bench.Summarize(records)
	for _, text := range *f.puzzles {
		opt.Puzzles = append(opt.Puzzles, e.puzzleLabels(text, summary)...)
	}
	for _, text := range *f.searches {
		if a, err := e.catalogue.Algorithm(text); err == nil && !slices.Contains(summary.Series, text) {
			text = a.Label
		}
		opt.Searches = append(opt.Searches, text)
	}
	figure, err := recordPlots[kind](records, opt)
	if err != nil {
		if kind == "scatter" && len(opt.Searches) != 2 && len(summary.Series) > 2 {
			return nil, fmt.Errorf("%w with --algo, given twice", err)
		}
		return nil, err
	}
	e.warnAll(append(summary.Warnings(), warnings...))
	return figure, nil
}

// puzzleLabels returns the names that records give to what a spec stands for,
// however it is spelled. A spec that matches none is returned as it is.
func (e *env) puzzleLabels(text string, s *bench.Summary) (labels []string) {
	if lower := strings.ToLower(text); slices.ContainsFunc(s.Cells, func(c *bench.Cell) bool {
		return c.Record.Variant == lower || c.Record.Family == lower
	}) {
		return []string{lower}
	}
	files := bench.Disk(nil)
	specs, _ := e.catalogue.Expand(text, files) // it may still be the name of another program's puzzle
	for _, spec := range specs {
		if in, err := e.catalogue.Open(spec, files); err == nil && slices.Contains(s.Instances, in.Label) {
			labels = append(labels, in.Label)
		}
	}
	if labels == nil {
		return []string{text}
	}
	return labels
}
