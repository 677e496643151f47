package table

import (
	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// prepared keeps the steps that a lookahead has made, for a problem whose estimates
// come from pattern databases. They then cost no cache miss when their node is expanded.
type prepared[S comparable] struct {
	hasher store.Hasher[S]
	slots  [4 * maxPrepared]preparedState[S]
	steps  []engine.Step[S]

	// afresh is the side's own function, for the states that were not guessed.
	afresh engine.Fused[S]
}

const (
	// Pattern databases never fit in the cache, so a lookahead pays from a few nodes on.
	leastPrepared = 1 << 8
	// maxPrepared is above maxGuesses, as a right guess saves its steps' whole cost.
	maxPrepared = 512
)

// A preparedState has its steps from first to end. One that has none is as good as unknown.
type preparedState[S comparable] struct {
	state      S
	first, end int32
}

// prepare makes a side look for its steps among the prepared ones.
func prepare[S comparable](side *engine.Side[S]) *prepared[S] {
	p := &prepared[S]{hasher: store.NewHasher[S](), afresh: side.Fused}
	side.Fused = p.stepsOf
	return p
}

func (p *prepared[S]) slot(s S) *preparedState[S] {
	return &p.slots[p.hasher.One(s)>>32%uint64(len(p.slots))]
}

func (p *prepared[S]) stepsOf(s S, h int, buf []engine.Step[S]) []engine.Step[S] {
	if slot := p.slot(s); slot.state == s && slot.end > slot.first {
		return append(buf, p.steps[slot.first:slot.end]...)
	}
	return p.afresh(s, h, buf)
}

// keep takes what a FusedMany gave for the states.
func (p *prepared[S]) keep(states []S, ends []int, steps []engine.Step[S]) {
	before := len(p.steps)
	first := before
	for i, s := range states {
		*p.slot(s) = preparedState[S]{s, int32(first), int32(before + ends[i])}
		first = before + ends[i]
	}
	p.steps = append(p.steps, steps...)
}

// prepareGuesses makes the steps of the lookahead's first level, and of those that it leads to.
func (t *Nodes[S, P]) prepareGuesses() {
	a, p := t.ahead, t.ahead.prepared
	if len(p.steps) > 3*maxPrepared {
		clear(p.slots[:])
		p.steps = p.steps[:0]
	}
	for guessed := 0; len(a.level.states) > 0 && guessed < maxPrepared; a.level, a.next = a.next, a.level {
		guessed += len(a.level.states)
		a.generate(&t.side)
		p.keep(a.level.states, a.ends, a.steps)
		if !t.directory.Indexed() {
			a.hashes = t.directory.Fetch(a.children, a.hashes)
		}
		t.dropKnown(&a.next)
	}
}

// dropKnown drops the guesses that would turn out to be duplicates.
func (t *Nodes[S, P]) dropKnown(g *guesses[S]) {
	kept := 0
	for i, s := range g.states {
		if t.ahead.prepared.slot(s).state != s && t.directory.Find(s) == 0 {
			g.states[kept], g.parents[kept], g.estimates[kept] = s, g.parents[i], g.estimates[i]
			kept++
		}
	}
	g.resize(kept)
}
