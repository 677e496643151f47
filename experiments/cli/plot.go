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
	"github.com/puzzlebench/puzzlebench/experiments/internal/figure"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
	"github.com/puzzlebench/puzzlebench/plots"
)

const kindsHelp = `Kinds:
  scaling, bars, cactus, profile, scatter, ratio and anytime draw results.
  layers, solution and search draw a PUZZLE, given in place of the results.`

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
			"plot cactus bench.txt --puzzle peg --width full --out cactus.png",
			"plot layers peg:5 --out layers.pdf",
			"plot solution shuttle:3 --out solution.svg",
			"plot search shuttle:3,rules=free --algo bfs --algo bidir --out search.pdf",
		},
		details: kindsHelp + "\n\n" + metricsHelp(),
		least:   2, most: -1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			return plotFlags{
				out:         flags.String("out", "", "the `FILE` to write; its extension chooses .pdf, .svg or .png (required)"),
				metric:      metricFlag(flags),
				x:           flags.String("x", "", "the x axis: for scaling the `KEY` of a numeric option (default size), for anytime time (default) or expanded"),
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
	return flags.String("metric", "time", "what is measured: the `NAME` of a metric above, or of a search's own counter")
}

// metricsHelp lists the built-in metrics.
func metricsHelp() string {
	var help strings.Builder
	help.WriteString("Metrics:\n")
	for _, m := range bench.Metrics() {
		writeItem(&help, "  --metric "+m.Name, 29, m.Help)
	}
	return strings.TrimSpace(help.String())
}

type plotFlags struct {
	filterFlags
	out, metric, x, width *string
	limits                *algos.Limits
	set                   *pflag.FlagSet
}

// puzzleKinds are the kinds that draw a puzzle, and no results.
var puzzleKinds = []string{"layers", "solution", "search"}

func (f plotFlags) run(e *env, operands []string) (status, error) {
	kind, sources := strings.ToLower(operands[0]), operands[1:]
	format := plots.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(*f.out), ".")))
	// All this is checked first, as a piped benchmark takes minutes to come.
	if err := f.suit(kind, sources, format); err != nil {
		return failed, err
	}
	request := f.request(kind)
	var (
		drawn *plots.Figure
		s     status
		err   error
	)
	switch kind {
	case "layers":
		drawn, s, err = f.layers(e, sources[0], request.Options)
	case "solution":
		drawn, s, err = f.solution(e, sources[0], request.Options)
	case "search":
		drawn, s, err = f.search(e, sources[0], request.Options)
	default:
		drawn, err = f.results(e, request, sources)
	}
	if err != nil {
		return e.failure(err)
	}
	if drawn == nil {
		return s, nil
	}
	if err := whole.Write(*f.out, func(w io.Writer) error { return drawn.Write(w, format) }); err != nil {
		return failed, err
	}
	fmt.Fprintf(e.Out, "%s: %s\n", *f.out, drawn.Caption())
	return s, nil
}

func (f plotFlags) request(kind string) figure.Request {
	r := figure.Request{Kind: kind, Options: plots.Options{X: *f.x}}
	if f.set.Changed("metric") {
		r.Metric = bench.Metric(*f.metric)
	}
	if *f.width != "auto" {
		r.Width = plots.Width(*f.width)
	}
	return r
}

// suit refuses what the kind has no use for.
func (f plotFlags) suit(kind string, sources []string, format plots.Format) error {
	unused := []string{"time-limit", "memory-limit", "node-limit"}
	kinds := slices.Concat(figure.Kinds(), puzzleKinds)
	switch {
	case !slices.Contains(kinds, kind):
		return bench.Unknown("kind of figure", kind, kinds)
	case *f.out == "":
		return errors.New("plot needs --out FILE, ending in .pdf, .svg or .png")
	case format != plots.PDF && format != plots.SVG && format != plots.PNG:
		return fmt.Errorf("--out %s: the extension chooses the format; want .pdf, .svg or .png", *f.out)
	case !slices.Contains(puzzleKinds, kind):
		if err := f.request(kind).Check(); err != nil {
			return err
		}
	case len(sources) > 1:
		return fmt.Errorf("unexpected argument %q; plot %s takes one puzzle, such as peg:5", sources[1], kind)
	case kind == "layers":
		unused = []string{"metric", "x", "puzzle", "algo", "where", "pool-orders"}
	case kind == "search" && len(*f.searches) == 0:
		return errors.New("plot search needs the searches to draw; give --algo for each, as in --algo bfs --algo bidir")
	case kind == "solution" && len(*f.searches) > 1:
		return errors.New("plot solution runs one search; give --algo once")
	default:
		unused = []string{"metric", "x", "puzzle", "where", "pool-orders"}
	}
	if i := slices.IndexFunc(unused, f.set.Changed); i >= 0 {
		return fmt.Errorf("plot %s has no use for --%s; leave it out", kind, unused[i])
	}
	return nil
}

func (f plotFlags) results(e *env, request figure.Request, sources []string) (*plots.Figure, error) {
	results, err := e.readTogether(sources)
	if err != nil {
		return nil, err
	}
	metric, err := results.metric(*f.metric)
	if err != nil {
		return nil, err
	}
	if request.Metric != "" {
		request.Metric = metric.Metric
	}
	query := f.query(results, e.catalogue, *f.x)
	request.SetQuery(query)
	drawn, err := request.Draw(results.records)
	if err != nil {
		if len(request.Searches) != 2 && strings.HasSuffix(err.Error(), "choose two") {
			return nil, fmt.Errorf("%w with --algo, given twice", err)
		}
		return nil, err
	}
	return drawn, e.warnOf(results, query.PoolOrders)
}
