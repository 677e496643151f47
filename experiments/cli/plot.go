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
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/plots"
)

const kindsHelp = `Kinds:
  scaling, bars, cactus, profile, scatter, ratio, anytime and tradeoff draw
  results. layers, solution and search draw a PUZZLE, given in their place.
  search also writes a page that steps through the searches and lets you play
  (.html), or one search's steps for Posthoc (.trace.json).`

const (
	xHelp = "the x axis: for scaling the `KEY` of a numeric option (default size), " +
		"for anytime time (default) or expanded, for tradeoff a metric (default suboptimality)"
	unsolvedMeansHelp = "for scaling and tradeoff, whether a mean is over the instances that all solved, " +
		"over those that each solved, or has a failure at its limit"
)

func plotCommand() command {
	return command{
		name:     "plot",
		operands: "KIND DIR|BENCH_OUTPUT…",
		summary:  "draw one figure, of results or of a puzzle",
		examples: []string{
			"plot scaling results/compare --metric expanded --out nodes.pdf",
			"plot scatter results/compare --algo bfs --algo bfs:sym --out sym.pdf",
			"plot scaling results/sweep --x weight --metric cost --out weights.pdf",
			"plot ratio results/compare --algo bfs --algo bidir --metric expanded --out ratio.pdf",
			"plot anytime results/anytime --x expanded --out anytime.pdf",
			"plot tradeoff results/sweep --x suboptimality --metric expanded --out tradeoff.pdf",
			"plot cactus bench.txt --puzzle peg --width full --out cactus.png",
			"plot cactus results/compare --metric expanded --out points.csv",
			"plot layers peg:5 --out layers.pdf",
			"plot solution shuttle:3 --out solution.svg",
			"plot search shuttle:3,rules=free --algo bfs --algo bidir --out search.pdf",
			"plot search peg:5 --algo bfs --algo dfs --out pegs.html",
			"plot search tiles:3x3,seed=1 --algo astar --out astar.trace.json",
		},
		details: kindsHelp + "\n\n" + metricsHelp(),
		least:   2, most: -1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			return plotFlags{
				out: flags.String("out", "",
					"the `FILE` to write; its extension chooses .pdf, .svg or .png, or .csv for the points (required)"),
				metric:      metricFlag(flags),
				x:           flags.String("x", "", xHelp),
				along:       flags.String("along", "", "for tradeoff, the `KEY` of the option that is swept, if several are"),
				unsolved:    choiceFlag(flags, "unsolved", unsolvedMeansHelp, results.UnsolvedChoices()...),
				filterFlags: declareFilters(flags, ". For solution and search, a search to run"),
				width:       choiceFlag(flags, "width", "3.3 or 7 inches", "auto", string(plots.Column), string(plots.Full)),
				limits:      limitFlags(flags),
				set:         flags,
			}.run
		},
	}
}

// metricFlag declares --metric. Its value can be checked only against the
// results, which may have counters of their own.
func metricFlag(flags *pflag.FlagSet) *string {
	return flags.String("metric", "", "what is measured: the `NAME` of a metric above, or of a search's own counter "+
		"(default time, or expanded for tradeoff)")
}

// metricsHelp lists the built-in metrics.
func metricsHelp() string {
	var help strings.Builder
	help.WriteString("Metrics:\n")
	for _, m := range results.Metrics() {
		writeItem(&help, "  --metric "+m.Name, 29, m.Help)
	}
	return strings.TrimSpace(help.String())
}

type plotFlags struct {
	filterFlags
	out, metric, x, width *string
	along, unsolved       *string
	limits                *algos.Limits
	set                   *pflag.FlagSet
}

// puzzleKinds are the kinds that draw a puzzle, and no results.
var puzzleKinds = []string{"layers", "solution", "search"}

func (f plotFlags) run(e *env, operands []string) (status, error) {
	kind, sources := strings.ToLower(operands[0]), operands[1:]
	format := plots.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(*f.out), ".")))
	// All this is checked first, as a piped benchmark takes minutes to come.
	if err := f.refuseUnused(kind, sources, format); err != nil {
		return failed, err
	}
	if isReplay(*f.out) {
		return f.replay(e, sources[0])
	}
	request := f.request(kind)
	opt := plots.Options{Width: request.Width}
	var (
		drawn *plots.Figure
		s     status
		err   error
	)
	switch kind {
	case "layers":
		drawn, s, err = f.layers(e, sources[0], opt)
	case "solution":
		drawn, s, err = f.solution(e, sources[0], opt)
	case "search":
		drawn, s, err = f.search(e, sources[0], opt)
	default:
		drawn, err = f.results(e, request, sources)
	}
	if err != nil {
		return e.failure(err)
	}
	if drawn == nil {
		return s, nil
	}
	if err := atomicfile.Write(*f.out, func(w io.Writer) error { return drawn.Write(w, format) }); err != nil {
		return failed, err
	}
	fmt.Fprintf(e.Out, "%s: %s\n", *f.out, drawn.Caption())
	return s, nil
}

func (f plotFlags) request(kind string) plots.Request {
	r := plots.Request{Kind: kind, X: *f.x, Along: *f.along}
	if f.set.Changed("unsolved") {
		r.Unsolved = results.Unsolved(*f.unsolved)
	}
	if f.set.Changed("metric") {
		r.Metric = bench.Metric(*f.metric)
	}
	if *f.width != "auto" {
		r.Width = plots.Width(*f.width)
	}
	return r
}

// refuseUnused refuses what the kind has no use for.
func (f plotFlags) refuseUnused(kind string, sources []string, format plots.Format) error {
	unused := []string{"time-limit", "memory-limit", "node-limit"}
	kinds := slices.Concat(plots.Kinds(), puzzleKinds)
	formats, extensions := []plots.Format{plots.PDF, plots.SVG, plots.PNG, plots.CSV}, ".pdf, .svg, .png or .csv"
	if kind == "search" {
		extensions = ".pdf, .svg, .png, .html or .trace.json"
	}
	replays := kind == "search" && isReplay(*f.out)
	switch {
	case !slices.Contains(kinds, kind):
		return spec.Unknown("kind of figure", kind, kinds)
	case *f.out == "":
		return errors.New("plot needs --out FILE, ending in " + extensions)
	case !replays && !slices.Contains(formats, format):
		return fmt.Errorf("--out %s: the extension chooses the format; want %s", *f.out, extensions)
	case replays && f.set.Changed("width"):
		return errors.New("--width is for a figure in print; leave it out")
	case format == plots.CSV && (kind == "solution" || kind == "search"):
		return fmt.Errorf("plot %s draws a picture, which has no points for a .csv; write .pdf, .svg or .png", kind)
	case !slices.Contains(puzzleKinds, kind):
		if err := f.request(kind).Check(); err != nil {
			return err
		}
	case len(sources) > 1:
		return fmt.Errorf("unexpected argument %q; plot %s takes one puzzle, such as peg:5", sources[1], kind)
	case kind == "layers":
		unused = []string{"metric", "x", "along", "unsolved", "puzzle", "algo", "where", "pool-orders", "pool-boards"}
	case kind == "search" && len(*f.searches) == 0:
		return errors.New("plot search needs the searches to draw; give --algo for each, as in --algo bfs --algo bidir")
	case kind == "solution" && len(*f.searches) > 1:
		return errors.New("plot solution runs one search; give --algo once")
	default:
		unused = []string{"metric", "x", "along", "unsolved", "puzzle", "where", "pool-orders", "pool-boards"}
	}
	if i := slices.IndexFunc(unused, f.set.Changed); i >= 0 {
		return fmt.Errorf("plot %s has no use for --%s; leave it out", kind, unused[i])
	}
	return nil
}

func (f plotFlags) results(e *env, request plots.Request, paths []string) (*plots.Figure, error) {
	src, err := e.readTogether(paths)
	if err != nil {
		return nil, err
	}
	src.PoolBoards = f.poolBoards.or(src.PoolBoards)
	var metrics []string
	if f.set.Changed("metric") {
		metrics = append(metrics, *f.metric)
	}
	// Draw says what else an x may be.
	if _, err := src.Set().Metric(request.X); err == nil && request.Kind == "tradeoff" {
		metrics = append(metrics, request.X)
	}
	for _, name := range metrics {
		if _, err := src.Metric(name); err != nil {
			return nil, err
		}
	}
	request.Query = f.query(src, *f.x, *f.along)
	drawn, err := request.Draw(src.Set())
	if errors.Is(err, plots.ErrNeedsTwo) && len(request.Searches) != 2 {
		return nil, fmt.Errorf("%w with --algo, given twice", err)
	} else if err != nil {
		return nil, err
	}
	e.warnAll(src.Set().Pooled(request.PoolOrders).Warnings())
	return drawn, nil
}
