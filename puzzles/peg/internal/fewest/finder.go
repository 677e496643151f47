package fewest

import (
	"cmp"
	"slices"
)

// A plan is a start and a ranking for one type of last peg. Knowing which pegs
// can make the last run is what lets the model prepare for it.
type plan struct {
	start set
	*ranking
}

func plans(g *game, w weights) []plan {
	var all []plan
	for t, holes := range g.types {
		if g.finishes.And(holes).Empty() {
			continue
		}
		r := newRanking(g, uint8(t), w)
		for _, start := range g.starts {
			all = append(all, plan{start, r})
		}
	}
	return all
}

// A finder shares its effort among the plans of a game. Each beam is twice as
// wide as its plan's last, and the plans that came nearest to winning go first.
type finder struct {
	attempts []*attempt
	limit    int
}

// An attempt is how far a plan has been taken.
type attempt struct {
	plan
	// level is the logarithm of the next beam's width, and left the pegs that
	// the last one left.
	level, left int
}

const (
	firstLevel = 4
	// Each peg left, up to maxDelay, puts a plan one doubling behind.
	maxDelay = 8
)

func newFinder(g *game, w weights) *finder {
	f := &finder{limit: none}
	for _, p := range plans(g, w) {
		f.attempts = append(f.attempts, &attempt{plan: p, level: firstLevel})
	}
	return f
}

// done reports whether wider beams would find nothing more.
func (f *finder) done() bool { return len(f.attempts) == 0 }

// next runs one beam, and returns its solution if it has one of at most limit moves.
func (f *finder) next(l *ledger, limit int) solution {
	if limit < f.limit {
		// Narrow beams show cheaply which plans suit the new limit.
		for _, a := range f.attempts {
			a.level, a.left = max(firstLevel, a.level-3), 0
		}
		f.limit = limit
	}
	due := func(a *attempt) int { return a.level + min(a.left, maxDelay) }
	a := slices.MinFunc(f.attempts, func(a, b *attempt) int { return cmp.Compare(due(a), due(b)) })
	b := beam{plan: a.plan, width: 1 << a.level, limit: limit}
	s := b.run(l)
	a.level, a.left = a.level+1, b.left
	if !b.next.overflowed {
		f.attempts = slices.DeleteFunc(f.attempts, func(other *attempt) bool { return other == a })
	}
	return s
}
