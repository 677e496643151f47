package runner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// protocol is the version of what outside solvers read and write.
const protocol = 1

// A question is an outside solver's standard input.
type question struct {
	Protocol int    `json:"protocol"`
	Puzzle   string `json:"puzzle"`
	Family   string `json:"family"`
	Size     int    `json:"size"`
	// Board is the start as solve draws it.
	Board            string            `json:"board,omitempty"`
	Files            map[string]string `json:"files,omitempty"`
	TimeLimitSeconds float64           `json:"time_limit_seconds"`
	MemoryLimitBytes int64             `json:"memory_limit_bytes"`
	NodeLimit        int64             `json:"node_limit"`
	Seed             uint64            `json:"seed"`
	Repeat           int               `json:"repeat"`
}

func (req *request) question(in *bench.Instance) question {
	s := req.Settings
	q := question{
		Protocol: protocol, Puzzle: in.Spec, Family: in.Family, Size: in.Size, Files: req.Files,
		TimeLimitSeconds: s.TimeLimit.Seconds(), MemoryLimitBytes: s.MemoryLimit, NodeLimit: s.NodeLimit,
		Seed: s.Seed, Repeat: req.Repeat,
	}
	if in.Boards != nil {
		for q.Board = range in.Boards(nil) {
			break
		}
	}
	return q
}

// An answer is what an outside solver prints. Its fields are those of solve.
type answer struct {
	Outcome    algos.Outcome `json:"outcome"`
	Moves      []move        `json:"moves"`
	Cost       *int          `json:"cost"`
	Optimal    bool          `json:"optimal"`
	Seconds    float64       `json:"seconds"`
	Reason     string        `json:"reason"`
	Expanded   *int64        `json:"expanded"`
	Generated  *int64        `json:"generated"`
	Duplicates *int64        `json:"duplicates"`
	Reopened   *int64        `json:"reopened"`
	PeakStored *int64        `json:"peak_stored"`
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
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("the solver's answer has a JSON %s where it cannot, in %q", bad.Value, bad.Field)
	} else if err != nil {
		return nil, fmt.Errorf("the solver's answer is not JSON: %w", err)
	}
	if !known[a.Outcome] && a.Outcome != bench.Unsupported {
		return nil, fmt.Errorf("the solver's outcome is %.40q; want solved, unsolvable, gave-up, unsupported, time-limit, memory-limit or node-limit", a.Outcome)
	}
	return a, nil
}

// judge replays a solver's answer. What cannot be replayed counts only on trust.
func judge(in *bench.Instance, output []byte, trust bool) (*result, error) {
	a, err := readAnswer(output)
	if err != nil {
		return nil, err
	}
	r, f := new(result), bench.Finding{Reason: a.Reason}
	f.Outcome, f.Found = a.Outcome, len(a.Moves) > 0
	counters := []*int64{&f.Expanded, &f.Generated, &f.Duplicates, &f.Reopened, &f.PeakStored}
	for i, given := range []*int64{a.Expanded, a.Generated, a.Duplicates, a.Reopened, a.PeakStored} {
		switch {
		case given == nil:
			r.Missing = append(r.Missing, counterNames[i])
		case *given < 0:
			return nil, fmt.Errorf("the solver gives %s as %d; want a count, or leave it out", counterNames[i], *given)
		default:
			*counters[i] = *given
		}
	}
	for _, m := range a.Moves {
		f.Moves = append(f.Moves, string(m))
	}
	if a.Cost != nil {
		f.Cost = *a.Cost
	} else {
		f.Cost, _ = in.Check(f.Moves) // Judge reports a fault
	}
	f.Optimal = trust && a.Optimal
	r.Measurement = in.Judge(f).Measurement
	if trust {
		r.Seconds = max(0, a.Seconds)
	} else if r.Outcome == algos.Unsolvable {
		r.Outcome, r.Reason = algos.GaveUp, "the solver says unsolvable, which cannot be checked; set trust = true to accept that"
	}
	return r, nil
}
