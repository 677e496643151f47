package plots

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// WritePosthoc writes one search, as [bench.Job.Steps] gives it, as a trace of version
// 1.4.0 for the Posthoc visualiser. A state has one node for each side that meets it.
func WritePosthoc(w io.Writer, r *bench.Replay) error {
	if len(r.Traces) != 1 {
		return errors.New("a trace for Posthoc holds one search")
	}
	t := r.Traces[0]
	p := &posthoc{out: bufio.NewWriter(w), replay: r, nodes: map[sideState]*posthocNode{}}
	p.out.WriteString(`{"version":"1.4.0",`)
	if r.Map != nil {
		p.out.WriteString(posthocMapView)
	}
	p.out.WriteString(`"events":[`)

	p.write(p.event("source", p.node(0, false)))
	if last := len(t.Path) - 1; last >= 0 {
		p.write(p.event("destination", p.node(t.Path[last], false)))
	}
	for _, e := range t.Events {
		p.step(e)
	}
	p.close()
	p.path(t.Path)

	p.out.WriteString("\n]}\n")
	return errors.Join(p.err, p.out.Flush())
}

// posthocMapView draws each event as its cell, in the colour of its type. A duplicate changes no cell.
const posthocMapView = `"views":{"main":[{"$":"rect","$if":"${{ $.type != 'duplicate' }}",` +
	`"x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ color[$.type] }}"}]},` +
	`"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},`

// posthocTypes are the actions that Posthoc has a type for. The others keep their own words.
var posthocTypes = map[algos.Action]string{
	algos.ActionExpand:   "expanding",
	algos.ActionKeep:     "generating",
	bench.ActionGenerate: "generating",
	algos.ActionImprove:  "updating",
	algos.ActionReopen:   "updating",
}

type posthocEvent struct {
	Type string `json:"type"`
	ID   int    `json:"id"`
	// Parent is that of the node, and not what was expanded, since
	// Posthoc builds its tree from each node's last event.
	Parent   int          `json:"pId,omitempty"`
	State    string       `json:"state"`
	Action   algos.Action `json:"action,omitempty"`
	G        json.Number  `json:"g,omitempty"`
	H        json.Number  `json:"h,omitempty"`
	F        json.Number  `json:"f,omitempty"`
	Backward bool         `json:"backward,omitempty"`
	X        *int         `json:"x,omitempty"`
	Y        *int         `json:"y,omitempty"`
}

type sideState struct {
	state    int
	backward bool
}

type posthocNode struct {
	sideState
	// id counts from 1, as Posthoc takes a parent of 0 for none.
	id, parent int
	met        bool
	// waiting holds a parent for each time that the state is on the frontier,
	// where iterative deepening may put it more than once.
	waiting []int
}

// A posthoc writes a trace, an event a line.
type posthoc struct {
	out     *bufio.Writer
	err     error
	written bool
	replay  *bench.Replay
	nodes   map[sideState]*posthocNode
	// expanding is the node whose successors come next.
	expanding *posthocNode
}

func (p *posthoc) node(state int, backward bool) *posthocNode {
	key := sideState{state, backward}
	if p.nodes[key] == nil {
		p.nodes[key] = &posthocNode{sideState: key, id: len(p.nodes) + 1}
	}
	return p.nodes[key]
}

func (p *posthoc) step(e algos.Event[int]) {
	if e.Action == algos.ActionExpand || e.Action == algos.ActionRestart {
		p.close()
	}
	n := p.node(e.State, e.Backward)
	p.link(n, e.Action)
	kind, known := posthocTypes[e.Action]
	if !known {
		kind = string(e.Action)
	}
	event := p.event(kind, n)
	event.Action = e.Action
	if t := &p.replay.Traces[0]; t.Own {
		cost := func(units int) json.Number { return json.Number(t.Record.CostScale.Format(units)) }
		event.G = cost(e.G)
		if e.H != algos.DeadEnd && e.Action != algos.ActionDeadEnd { // JSON has no infinity
			event.H, event.F = cost(e.H), cost(e.F)
		}
	}
	p.write(event)
}

// link keeps a node's parent up to date.
func (p *posthoc) link(n *posthocNode, action algos.Action) {
	from := 0
	if p.expanding != nil && p.expanding != n && p.expanding.backward == n.backward {
		from = p.expanding.id
	}
	last := len(n.waiting) - 1
	switch action {
	case algos.ActionRestart:
		n.parent = 0
	case algos.ActionExpand:
		p.expanding = n
		if last >= 0 {
			n.parent, n.waiting = n.waiting[last], n.waiting[:last]
		}
	case algos.ActionKeep, algos.ActionReopen, algos.ActionImprove:
		n.parent, n.waiting = from, append(n.waiting, from)
	default:
		if !n.met {
			n.parent = from
		}
	}
	n.met = true
}

// close ends the expansion in hand, if there is one.
func (p *posthoc) close() {
	if p.expanding != nil {
		p.write(p.event("closing", p.expanding))
		p.expanding = nil
	}
}

// path links the solution's states, which the two sides of a search hold only in part.
func (p *posthoc) path(states []int) {
	parent := 0
	for i, state := range states {
		n, kind := p.node(state, false), "path"
		if i == len(states)-1 {
			kind = "end"
		}
		n.parent, parent = parent, n.id
		p.write(p.event(kind, n))
	}
}

func (p *posthoc) event(kind string, n *posthocNode) posthocEvent {
	state := &p.replay.States[n.state]
	event := posthocEvent{Type: kind, ID: n.id, Parent: n.parent, State: state.Text, Backward: n.backward}
	if p.replay.Map != nil {
		event.X, event.Y = &state.Place.X, &state.Place.Y
	}
	return event
}

func (p *posthoc) write(event posthocEvent) {
	line, err := json.Marshal(event)
	if err != nil {
		p.err = err
	}
	if p.written {
		p.out.WriteByte(',')
	}
	p.written = true
	p.out.WriteByte('\n')
	p.out.Write(line)
}
