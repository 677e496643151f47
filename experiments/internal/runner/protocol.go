package runner

import "github.com/puzzlebench/puzzlebench/bench"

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
	q := question{
		Protocol: protocol, Puzzle: in.Spec, Family: in.Family, Size: in.Size, Files: req.Files,
		TimeLimitSeconds: req.Limits.Time.Seconds(), MemoryLimitBytes: req.Limits.Memory, NodeLimit: req.Limits.Nodes,
		Seed: req.Settings.Seed, Repeat: req.Repeat,
	}
	if in.WholeStart != nil {
		q.Board = in.WholeStart()
	} else if in.Boards != nil {
		for q.Board = range in.Boards(nil) {
			break
		}
	}
	return q
}
