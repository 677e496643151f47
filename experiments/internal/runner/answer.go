package runner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// An answer is what an outside solver prints. Its fields are those of solve.
type answer struct {
	Outcome algos.Outcome `json:"outcome"`
	Moves   []move        `json:"moves"`
	Cost    *decimalCost  `json:"cost"`
	Optimal bool          `json:"optimal"`
	Seconds float64       `json:"seconds"`
	Reason  string        `json:"reason"`

	// fields holds them all, the counters among them, as they were printed.
	fields map[string]json.RawMessage
}

// A move is a string, or a number that stands for its digits.
type move string

func (m *move) UnmarshalJSON(data []byte) error {
	if data[0] >= '0' && data[0] <= '9' {
		*m = move(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(m))
}

// readAnswer reads the JSON object at the last line that begins with "{".
func readAnswer(output []byte) (*answer, error) {
	output = bytes.TrimPrefix(output, []byte("\ufeff"))
	output = output[bytes.LastIndex(output, []byte("\n{"))+1:]
	if !bytes.HasPrefix(output, []byte("{")) {
		return nil, errors.New(`the solver printed no answer; want a line such as {"outcome": "solved", "moves": ["a3-a1"]}`)
	}
	a := new(answer)
	err := json.NewDecoder(bytes.NewReader(output)).Decode(a)
	if err == nil {
		err = json.NewDecoder(bytes.NewReader(output)).Decode(&a.fields)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, misplaced(bad.Value, bad.Field)
	} else if err != nil {
		return nil, fmt.Errorf("the solver's answer is not JSON: %w", err)
	}
	if !known[a.Outcome] && a.Outcome != bench.Unsupported {
		return nil, fmt.Errorf("the solver's outcome is %.40q; want solved, unsolvable, gave-up, unsupported, time-limit, memory-limit or node-limit", a.Outcome)
	}
	return a, nil
}

func misplaced(kind, field string) error {
	return fmt.Errorf("the solver's answer has a JSON %.40s where it cannot, in %q", kind, field)
}

// field returns a field's text, or nil if it is absent or null. Letter case
// does not matter, as it does not for the fields that encoding/json fills.
func (a *answer) field(name string) json.RawMessage {
	text := a.fields[name]
	for _, key := range slices.Sorted(maps.Keys(a.fields)) {
		if text == nil && strings.EqualFold(key, name) {
			text = a.fields[key]
		}
	}
	if string(text) == "null" {
		return nil
	}
	return text
}

// incumbents reads those of an answer whose solution costs final.
func (a *answer) incumbents(final int, scale puzzles.CostScale) ([]bench.Incumbent, error) {
	text := a.field("incumbents")
	if text == nil {
		return nil, nil
	}
	const want = `want a list such as [{"cost": 9, "expanded": 20, "seconds": 0.1}]`
	var given []struct {
		Cost     *decimalCost
		Expanded *integer
		Seconds  *float64
	}
	if json.Unmarshal(text, &given) != nil {
		return nil, errors.New(want)
	}
	var list []bench.Incumbent
	for i, g := range given {
		if g.Cost == nil || g.Expanded == nil || g.Seconds == nil {
			return nil, fmt.Errorf("incumbent %d lacks a field; %s", i+1, want)
		}
		cost, ok := final, i == len(given)-1 && g.Cost.is(final, scale)
		if !ok {
			cost, ok = g.Cost.units(scale)
		}
		if !ok {
			return nil, fmt.Errorf("incumbent %d costs %g, as no solution of this puzzle can", i+1, *g.Cost)
		}
		list = append(list, bench.Incumbent{Cost: cost, Expanded: int64(*g.Expanded), Seconds: *g.Seconds})
	}
	return list, nil
}

// judgeIncumbents returns the answer's incumbents if they agree with each other
// and with what it found. They have no moves to replay, so without a solution
// they count only on trust.
func (a *answer) judgeIncumbents(in *bench.Instance, found bench.Finding, trust bool) (list []bench.Incumbent, err error) {
	found.Incumbents, err = a.incumbents(found.Cost, in.CostScale())
	if found.Incumbents == nil {
		return nil, err
	}
	judged := in.Judge(found)
	switch {
	case judged.Outcome == bench.Invalid:
		return nil, errors.New(judged.Reason)
	case judged.Cost == nil && !trust:
		return nil, errors.New("there is no solution to confirm them; give the moves of the last, or set trust = true")
	}
	return judged.Incumbents, nil
}

// judge replays a solver's answer. What cannot be replayed counts only on trust.
func judge(in *bench.Instance, output []byte, solver *experiment.Solver) (*bench.Record, error) {
	trust := solver.Trust
	a, err := readAnswer(output)
	if err != nil {
		return nil, err
	}
	found, wrongCost := a.finding(in, trust)
	judged := in.Judge(found)
	if wrongCost != nil {
		judged = bench.Answer{Measurement: bench.Measurement{Outcome: bench.Invalid, Reason: wrongCost.Error()}}
	}
	r := bench.Job{Instance: in}.Record(judged)
	if err := a.addCounters(&r); err != nil {
		return nil, err
	}
	if r.Outcome != bench.Invalid {
		r.Incumbents, err = a.judgeIncumbents(in, found, trust)
		leaveOut(&r, "incumbents", err)
		r.Claim = a.claim(r.Cost != nil)
	}
	if trust || solver.TrustClock {
		r.Seconds = max(0, a.Seconds)
	}
	if !trust && r.Outcome == algos.Unsolvable {
		r.Outcome = algos.GaveUp
		r.Reason = "the solver says unsolvable, which counts once a search in the folder proves it, or with trust = true"
	}
	return &r, nil
}

// judgeStopped keeps the last whole answer, if there is one, of a solver that ran
// into a limit. The limit is its outcome, unless its solution is illegal.
func judgeStopped(in *bench.Instance, output []byte, solver *experiment.Solver, limit algos.Outcome) *bench.Record {
	r, err := judge(in, output, solver)
	if err != nil { // the last may be torn
		r, err = judge(in, output[:max(0, bytes.LastIndex(output, []byte("\n{")))], solver)
	}
	if err != nil {
		return uncounted(limit, "")
	}
	overran(r, limit)
	if r.Outcome != bench.Invalid {
		r.Outcome, r.Optimal = limit, false
	}
	return r
}

func (a *answer) claim(hasSolution bool) results.Claim {
	switch {
	case a.Outcome == algos.Unsolvable:
		return results.ClaimUnsolvable
	case a.Optimal && hasSolution:
		return results.ClaimOptimal
	}
	return ""
}

// finding gives the moves their exact cost. Its error says that the solver's is another.
func (a *answer) finding(in *bench.Instance, trust bool) (bench.Finding, error) {
	f := bench.Finding{Reason: a.Reason}
	f.Outcome = a.Outcome
	f.Found = len(a.Moves) > 0
	f.Optimal = trust && a.Optimal
	for _, m := range a.Moves {
		f.Moves = append(f.Moves, string(m))
	}
	cost, illegal := in.Check(f.Moves) // Judge reports a fault
	f.Cost = cost
	if in.Join != nil && !f.Optimal {
		f.Moves = in.Join(f.Moves)
	}
	if a.Cost == nil || illegal != nil || !f.Found && f.Outcome != algos.Solved {
		return f, nil
	}
	// A solver may have counted its moves before they were joined.
	scale, mergers := in.CostScale(), len(a.Moves)-len(f.Moves)
	if !a.Cost.is(cost, scale) && !a.Cost.is(cost+mergers, scale) {
		claimed := strconv.FormatFloat(float64(*a.Cost), 'f', -1, 64)
		return f, fmt.Errorf("the moves cost %s, not the %.40s claimed", scale.Format(cost), claimed)
	}
	return f, nil
}

// leaveOut warns of a field that could not be read, if err is not nil. The first
// release ignored these fields, so a solver may use their names for something
// else, and its run must not fail for that.
func leaveOut(r *bench.Record, field string, err error) {
	if err == nil {
		return
	}
	if r.Warning != "" {
		r.Warning += "; also, "
	}
	r.Warning += fmt.Sprintf("the field %s is left out: %v", field, err)
}
