package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// limitFlags declares the three limits.
func limitFlags(flags *pflag.FlagSet) *algos.Limits {
	limits := new(algos.Limits)
	parsedFlag(flags, &limits.Time, "time-limit", "stop a search after this `time`, such as 10s; 0 is no limit",
		experiment.OrNone(number.ParseDuration))
	parsedFlag(flags, &limits.Memory, "memory-limit",
		"let a search hold this much `memory`, such as 2GiB; 0 is most of what is free",
		experiment.OrNone(number.ParseBytes))
	parsedFlag(flags, &limits.Nodes, "node-limit", "let a search expand at most `N` states; 0 is no limit",
		experiment.OrNone(number.ParseCount))
	return limits
}

// filterFlags choose the records of a figure or a table.
type filterFlags struct {
	puzzles, searches, where *[]string
	poolFlags
}

// declareFilters adds algoNote to the help of --algo.
func declareFilters(flags *pflag.FlagSet, algoNote string) filterFlags {
	return filterFlags{
		puzzles:   flags.StringArray("puzzle", nil, "keep this `SPEC`, such as peg, shuttle:rules=free or shuttle:1..5,h=travel; may be repeated"),
		searches:  flags.StringArray("algo", nil, "keep this search, as a `SPEC` such as bfs:sym or astar:weight=1+2; may be repeated"+algoNote),
		where:     flags.StringArray("where", nil, "keep the results with this `KEY=VALUE`, such as h=inversions or size=4..6; may be repeated"),
		poolFlags: declarePooling(flags),
	}
}

// query returns what the flags ask of some results. keys are those of the rows,
// the columns or the axis.
func (f filterFlags) query(src *source.Source, keys ...string) results.Query {
	// Pooling would hide the orders from a command that asks for them.
	namesOrder := slices.ContainsFunc(slices.Concat(keys, *f.searches, *f.where), orderKey.MatchString)
	return results.Query{
		Puzzles: *f.puzzles, Searches: *f.searches, Where: *f.where,
		PoolOrders: f.poolOrders.or(src.PoolOrders && !namesOrder), Labels: src.Exhibits.LabelTexts(),
	}
}

// orderKey matches the option order as a key, in a condition or in a search's spec.
var orderKey = regexp.MustCompile(`(?i)(^|[:,.])\s*order\s*(=|$)`)

// poolFlags say which results are averaged that otherwise are not.
type poolFlags struct{ poolOrders, poolBoards overridingFlag }

// An overridingFlag overrides what the experiment says, if it is given.
type overridingFlag struct {
	value *bool
	flag  *pflag.Flag
}

func declarePooling(flags *pflag.FlagSet) poolFlags {
	declare := func(name, usage string) overridingFlag {
		value := flags.Bool(name, false, usage+"; --"+name+"=false does not (default: as the folder's experiment says)")
		return overridingFlag{value, flags.Lookup(name)}
	}
	return poolFlags{
		poolOrders: declare("pool-orders", "take the runs that differ only in their order as samples of one search"),
		poolBoards: declare("pool-boards", "average different boards of the same rules, such as peg:5 and peg:4x4"),
	}
}

func (f overridingFlag) or(ofExperiment bool) bool {
	if f.flag.Changed {
		return *f.value
	}
	return ofExperiment
}

// choiceFlag declares a flag with a fixed set of values; the first is its default.
func choiceFlag(flags *pflag.FlagSet, name, usage string, values ...string) *string {
	value := values[0]
	usage = fmt.Sprintf("%s: `%s` (default %s)", usage, strings.Join(values, "|"), value)
	parsedFlag(flags, &value, name, usage, func(text string) (string, error) {
		text = strings.ToLower(text)
		if !slices.Contains(values, text) {
			return "", spec.Unknown(name, text, values)
		}
		return text, nil
	})
	return &value
}

// intFlag declares a whole number from least to most. Unlike pflag's own, it
// reads 010 as ten.
func intFlag(flags *pflag.FlagSet, name, usage string, value, least, most int) *int {
	parsedFlag(flags, &value, name, usage, func(text string) (int, error) {
		n, err := number.ParseCount(text)
		if err != nil || n < int64(least) || n > int64(most) {
			return 0, fmt.Errorf("%.40q is not a whole number from %d to %d", text, least, most)
		}
		return int(n), nil
	})
	return &value
}

func parsedFlag[T any](flags *pflag.FlagSet, value *T, name, usage string, parse func(string) (T, error)) {
	flags.Func(name, usage, func(text string) (err error) {
		*value, err = parse(text)
		return err
	})
}

// refuseMissingValues keeps a script's unset variable from passing for a flag
// left out, and the next flag from passing for a file's name.
func refuseMissingValues(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(f *pflag.Flag) {
		switch value := f.Value.String(); {
		case f.Value.Type() != "string":
		case value == "":
			err = fmt.Errorf("--%s is empty; give it a value, or leave it out", f.Name)
		case strings.HasPrefix(value, "--"):
			err = fmt.Errorf("--%s has no value, as %.40s is a flag; give it one", f.Name, value)
		}
	})
	return err
}

// isSpecOption reports whether a name belongs in a spec.
func isSpecOption(c *bench.Catalogue, name string) bool {
	named := func(o bench.Option) bool { return o.Key == name }
	return slices.ContainsFunc(bench.CommonOptions(), named) ||
		slices.ContainsFunc(c.Families, func(f bench.Family) bool { return slices.ContainsFunc(f.Options, named) }) ||
		slices.ContainsFunc(c.Searches, func(s bench.Search) bool { return slices.ContainsFunc(s.Options, named) })
}

// flagError rewrites an error from pflag so that it says what would work.
func (e *env) flagError(c command, flags *pflag.FlagSet, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", bad.GetFlag().Name, bad.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		known := []string{"--help"}
		flags.VisitAll(func(f *pflag.Flag) {
			if !f.Hidden {
				known = append(known, "--"+f.Name)
			}
		})
		name := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			name = "-" + short
		}
		if key := strings.TrimLeft(name, "-"); isSpecOption(e.catalogue.Effective(), key) {
			return fmt.Errorf("unknown %s flag %q; %s belongs in a spec, as in peg:5,vacancy=b3 or astar:sym,weight=2", c.name, name, key)
		}
		return spec.Unknown(c.name+" flag", name, known)
	}
	return fmt.Errorf("%w; see puzzlebench %s --help", err, c.name)
}
