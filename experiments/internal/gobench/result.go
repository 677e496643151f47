package gobench

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// The units that are not counters, in lower case.
const (
	timeUnit   = "ns/op"
	memoryUnit = "table-b/op"
	costUnit   = results.CostUnit
)

// counters are the built-in ones that benchmarks give, by unit.
var counters = func() map[string]results.MetricInfo {
	byUnit := map[string]results.MetricInfo{}
	for _, m := range results.Metrics() {
		if m.BenchmarkUnit != "" {
			byUnit[m.BenchmarkUnit] = m
		}
	}
	return byUnit
}()

// readResult fills a record from a result: the iterations, then pairs of a
// value and a unit. A benchmark may report anything under a unit of its own,
// so what cannot be a search's own counter is no error, and is named in leftOut.
func readResult(r *bench.Record, fields []string) (leftOut []string, err error) {
	r.Iterations, err = strconv.Atoi(fields[0])
	if err != nil || r.Iterations < 1 || len(fields)%2 == 0 {
		return nil, fmt.Errorf("%.80q is cut short or damaged; want the iterations, then pairs such as 1250 ns/op", strings.Join(fields, " "))
	}
	r.Outcome = algos.Solved
	r.MarkUncounted()
	var given []string
	own := map[string]string{}
	for pair := range slices.Chunk(fields[1:], 2) {
		text, unit := pair[0], strings.ToLower(pair[1])
		counter, isCounter := counters[unit]
		if !isCounter && unit != timeUnit && unit != memoryUnit && unit != costUnit {
			if name, ok := ownCounterName(unit); ok {
				own[name] = text
			}
			continue
		}
		value, ok := parseValue(text)
		if !ok {
			return nil, fmt.Errorf("%s is %.40q; want a number of 0 or more, with no commas, such as 1250 or 12.5", unit, text)
		}
		if slices.Contains(given, unit) {
			return nil, fmt.Errorf("%s is given twice; put each result on a line of its own", unit)
		}
		given = append(given, unit)
		switch unit {
		case timeUnit:
			r.Seconds = value / 1e9
		case memoryUnit:
			r.PeakRSSBytes = new(count(text, value))
		case costUnit:
			if value == math.Round(value) && !mayRoundCost(r) {
				r.Cost, r.Missing = new(int(count(text, value))), append(r.Missing, results.FieldOptimal)
			}
		default:
			counter.SetCount(r, count(text, value))
		}
	}
	if !slices.Contains(given, timeUnit) {
		return nil, fmt.Errorf("%.80q has no time; want a pair such as 1250 ns/op", strings.Join(fields, " "))
	}
	// A search that keeps its tables itself reports 0, and must not pass for one
	// that needs no memory.
	if bytes := r.PeakRSSBytes; bytes != nil && *bytes > 0 {
		r.TableBytes = new(*bytes)
	}
	return readOwnCounters(r, own), nil
}

// mayRoundCost reports whether the puzzle's costs have fractions, or may have, as it is in
// a file. go test rounds those, even to a whole number, so only the run's ending can give them.
func mayRoundCost(r *bench.Record) bool { return r.CostScale.Units() > 1 || r.NamesFile("") }

func ownCounterName(unit string) (name string, ok bool) {
	name, perOp := strings.CutSuffix(unit, "/op")
	if !perOp || name == "b" || name == "allocs" { // nearly every line has these two
		return "", false
	}
	return name, results.CheckCounters(map[string]int64{name: 0}) == nil
}

func readOwnCounters(r *bench.Record, texts map[string]string) (leftOut []string) {
	if len(texts) == 0 {
		return nil
	}
	own := map[string]int64{}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		value, ok := parseValue(texts[name])
		if !ok || value != math.Round(value) {
			leftOut = append(leftOut, fmt.Sprintf("has %s/op, which is left out because it is not a count", name))
			continue
		}
		own[name] = count(texts[name], value)
	}
	if err := results.CheckCounters(own); err != nil {
		return append(leftOut, fmt.Sprintf("has counters that are left out: %v", err))
	}
	r.OwnCounters = own
	return leftOut
}

func parseValue(text string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && value >= 0 && value < math.MaxInt64
}

// count keeps the digits that a float64 cannot hold.
func count(text string, value float64) int64 {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	return int64(math.Round(value))
}
