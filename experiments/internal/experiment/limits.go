package experiment

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// Limits are those of one run. A limit of zero is none. They convert to algos.Limits.
type Limits struct {
	Time   time.Duration `json:"time_limit_ns"`
	Memory int64         `json:"memory_limit_bytes"`
	Nodes  int64         `json:"node_limit"`
}

// LimitsOf returns the limits that a run was given.
func LimitsOf(r *results.Record) Limits {
	nanoseconds := math.Round(min(r.TimeLimitSeconds*float64(time.Second), 1<<62))
	return Limits{time.Duration(nanoseconds), r.MemoryLimitBytes, r.NodeLimit}
}

// String lists the limits, as in "10 s, 2 GiB".
func (l Limits) String() string {
	var list []string
	if l.Time > 0 {
		list = append(list, number.Seconds(l.Time.Seconds()))
	}
	if l.Memory > 0 {
		list = append(list, number.Bytes(float64(l.Memory)))
	}
	if l.Nodes > 0 {
		list = append(list, number.Count(float64(l.Nodes))+" nodes")
	}
	if list == nil {
		return none
	}
	return strings.Join(list, ", ")
}

// A difference is a limit, such as "time", with two values of it.
type difference struct{ name, was, is string }

func (l Limits) differences(next Limits) (list []difference) {
	for _, d := range []difference{
		{"time", limitText(l.Time, ""), limitText(next.Time, "")},
		{"memory", limitText(l.Memory, " bytes"), limitText(next.Memory, " bytes")},
		{"node", limitText(l.Nodes, ""), limitText(next.Nodes, "")},
	} {
		if d.was != d.is {
			list = append(list, d)
		}
	}
	return list
}

const none = "none"

func limitText[T ~int64](limit T, unit string) string {
	if limit == 0 {
		return none
	}
	return fmt.Sprint(limit) + unit
}

// OrNone extends the parser of a limit to the word none.
func OrNone[T ~int64](parse func(string) (T, error)) func(string) (T, error) {
	return func(text string) (T, error) {
		if strings.EqualFold(strings.TrimSpace(text), none) {
			return 0, nil
		}
		return parse(text)
	}
}

// GivenLimits are the limits that a group, the top of a file or the flags give.
// One that is nil is left as it is.
type GivenLimits struct {
	Time          *time.Duration
	Memory, Nodes *int64
}

func (g GivenLimits) over(l Limits) Limits {
	if g.Time != nil {
		l.Time = *g.Time
	}
	if g.Memory != nil {
		l.Memory = *g.Memory
	}
	if g.Nodes != nil {
		l.Nodes = *g.Nodes
	}
	return l
}

func (l Limits) given() GivenLimits { return GivenLimits{&l.Time, &l.Memory, &l.Nodes} }

func limit[T ~int64](into **T, parse func(string) (T, error)) func(value) error {
	return scalar(into, func(text string) (*T, error) {
		n, err := OrNone(parse)(text)
		return &n, err
	})
}

// CommonLimits returns the limits of all the runs, unless the groups differ in them.
func (e *Experiment) CommonLimits() (common Limits, ok bool) {
	for i, g := range e.Groups {
		if i > 0 && g.Limits != common {
			return Limits{}, false
		}
		common = g.Limits
	}
	return common, true
}

// SetLimits gives all the runs the same limits. A copy of the experiment keeps its own.
func (e *Experiment) SetLimits(l Limits) {
	e.Groups = slices.Clone(e.Groups)
	for i := range e.Groups {
		e.Groups[i].Limits = l
	}
}
