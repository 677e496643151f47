package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// An integer is a whole number in any of JSON's spellings, such as 3.0 and 1e6.
type integer int64

func (n *integer) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*int64)(n))
	if err == nil {
		return nil
	}
	value, notNumber := strconv.ParseFloat(string(data), 64)
	if notNumber != nil || value != math.Trunc(value) || math.Abs(value) >= math.MaxInt64 {
		return err
	}
	*n = integer(value)
	return nil
}

// addCounters gives the record the answer's counters, built-in and own.
func (a *answer) addCounters(r *bench.Record) error {
	r.MarkUncounted()
	for _, m := range results.Metrics() {
		if !m.Counter || m.Metric == bench.MetricIncumbents {
			continue
		}
		err := a.count(m, r)
		if err != nil && !m.Optional {
			return err
		}
		leaveOut(r, string(m.Metric), err)
	}
	own, err := a.ownCounters()
	r.OwnCounters = own
	leaveOut(r, "counters", err)
	for _, name := range slices.Sorted(maps.Keys(a.fields)) {
		text := a.fields[name]
		promise := name == "factor" && a.fields["algorithm"] != nil // as solve prints it
		if isNumber(text) && !protocolFields()[strings.ToLower(name)] && !promise {
			leaveOut(r, fmt.Sprintf("%.60s", name), addOwnCounter(r, strings.ToLower(name), text))
		}
	}
	return nil
}

// count gives the record a built-in counter, if the answer has it.
func (a *answer) count(m results.MetricInfo, r *bench.Record) error {
	name := string(m.Metric)
	text := a.field(name)
	if text == nil {
		return nil
	}
	var n integer
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(text, &n)); ok {
		return misplaced(bad.Value, name)
	}
	if n < 0 {
		return fmt.Errorf("the solver gives %s as %d; want a count, or leave it out", name, n)
	}
	m.SetCount(r, int64(n))
	return nil
}

// ownCounters reads the field counters.
func (a *answer) ownCounters() (map[string]int64, error) {
	text := a.field("counters")
	if text == nil {
		return nil, nil
	}
	var given map[string]*integer
	if json.Unmarshal(text, &given) != nil {
		return nil, errors.New(`want whole numbers by name, such as {"probes": 3}`)
	}
	counters := map[string]int64{}
	for name, n := range given {
		if n != nil {
			counters[name] = int64(*n)
		}
	}
	if err := results.CheckCounters(counters); err != nil {
		return nil, err
	}
	return counters, nil
}

// addOwnCounter gives the record a counter that is a field of the answer itself.
func addOwnCounter(r *bench.Record, name string, text json.RawMessage) error {
	var n integer
	if json.Unmarshal(text, &n) != nil {
		return fmt.Errorf("a counter is a whole number, and this is %.40s", text)
	}
	if other, given := r.OwnCounters[name]; given && other != int64(n) {
		return fmt.Errorf("it is %d, and the counter of that name is %d", n, other)
	}
	counters := map[string]int64{name: int64(n)}
	maps.Copy(counters, r.OwnCounters)
	if err := results.CheckCounters(counters); err != nil {
		return err
	}
	r.OwnCounters = counters
	return nil
}

func isNumber(text json.RawMessage) bool { return text[0] == '-' || text[0] >= '0' && text[0] <= '9' }

// protocolFields are not counters of a solver's own: the fields that solve
// prints, and those of the question, which a solver may repeat.
var protocolFields = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, t := range []reflect.Type{reflect.TypeFor[bench.Answer](), reflect.TypeFor[question]()} {
		for _, f := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
			names[name] = true
		}
	}
	// A solver promises no factor and states no scale, so these names are free for its counters.
	delete(names, "factor")
	delete(names, "cost_scale")
	return names
})
