package plots

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// WritePosthoc writes one search, as [bench.Job.Steps] gives it, as a trace of version
// 1.4.0 for the Posthoc visualiser.
func WritePosthoc(w io.Writer, r *bench.Replay) error {
	if len(r.Traces) != 1 {
		return errors.New("a trace for Posthoc holds one search")
	}
	t := r.Traces[0]
	p := &posthoc{
		out: bufio.NewWriter(w), replay: r, latest: map[sideState]*posthocNode{}, waiting: map[sideState][]*posthocNode{},
	}
	p.out.WriteString(`{"version":"1.4.0",`)
	if r.Map != nil {
		p.out.WriteString(posthocMapView)
	}
	p.out.WriteString(`"events":[`)

	p.source = p.newNode(sideState{})
	p.latest[p.source.sideState] = p.source
	p.write(p.event("source", p.source))
	var destination *posthocNode
	if len(t.Path) > 0 {
		destination = p.newNode(sideState{state: t.Path[len(t.Path)-1]})
		p.write(p.event("destination", destination))
	}
	for _, e := range t.Events {
		p.step(e)
	}
	p.close()
	if destination != nil {
		p.path(t.Path, destination)
	}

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

// A posthocNode is a node of the search tree. A state has a new one each time that the
// search takes it for new, as iterative deepening does again and again.
type posthocNode struct {
	sideState
	// id counts from 1, as Posthoc takes a parent of 0 for none.
	id, parent int
}

// A posthoc writes a trace, an event a line.
type posthoc struct {
	out     *bufio.Writer
	err     error
	written bool
	replay  *bench.Replay

	nodes  int
	source *posthocNode
	// latest has the node by which a state was last kept or expanded, and waiting those that are on the frontier.
	latest  map[sideState]*posthocNode
	waiting map[sideState][]*posthocNode
	// expanding is the node whose successors come next.
	expanding *posthocNode
}

func (p *posthoc) newNode(s sideState) *posthocNode {
	p.nodes++
	n := &posthocNode{sideState: s, id: p.nodes}
	if p.expanding != nil {
		n.parent = p.expanding.id
	}
	return n
}

// nodeOf returns the node that an event is about, with its parent brought up to date.
func (p *posthoc) nodeOf(e algos.Event[int]) *posthocNode {
	s := sideState{e.State, e.Backward}
	switch last := len(p.waiting[s]) - 1; e.Action {
	case algos.ActionDeadEnd, algos.ActionOverBound, algos.ActionCycle:
		return p.newNode(s)
	case algos.ActionRestart:
		p.latest[s], p.waiting[s] = p.source, nil
	case algos.ActionKeep:
		if p.expanding != nil { // a root has no parent
			p.latest[s] = p.newNode(s)
			p.waiting[s] = append(p.waiting[s], p.latest[s])
		}
	case algos.ActionExpand:
		if last >= 0 {
			p.latest[s], p.waiting[s] = p.waiting[s][last], p.waiting[s][:last]
		}
	case algos.ActionImprove, algos.ActionReopen:
		if p.latest[s] != nil && p.expanding != nil {
			p.latest[s].parent = p.expanding.id
		}
	}
	if p.latest[s] == nil {
		p.latest[s] = p.newNode(s)
	}
	return p.latest[s]
}

func (p *posthoc) step(e algos.Event[int]) {
	if e.Action == algos.ActionExpand || e.Action == algos.ActionRestart {
		p.close()
	}
	n := p.nodeOf(e)
	if e.Action == algos.ActionExpand {
		p.expanding = n
	}
	event := p.event(cmp.Or(posthocTypes[e.Action], string(e.Action)), n)
	event.Action = e.Action
	if t := &p.replay.Traces[0]; t.Own && e.Action != bench.ActionGenerate {
		cost := func(units int) json.Number { return json.Number(t.Record.CostScale.Format(units)) }
		event.G = cost(e.G)
		if !e.IsDeadEnd() { // JSON has no infinity
			event.H, event.F = cost(e.H), cost(e.F)
		}
	}
	p.write(event)
}

// close ends the expansion in hand, if there is one.
func (p *posthoc) close() {
	if p.expanding != nil {
		p.write(p.event("closing", p.expanding))
		p.expanding = nil
	}
}

// path writes the solution as a branch of its own, since no side of a search need hold it whole.
func (p *posthoc) path(states []int, destination *posthocNode) {
	parent := p.source
	for i := 1; i < len(states)-1; i++ {
		n := p.newNode(sideState{state: states[i]})
		n.parent, parent = parent.id, n
		p.write(p.event("path", n))
	}
	if len(states) > 1 {
		destination.parent = parent.id
	}
	p.write(p.event("end", destination))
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
