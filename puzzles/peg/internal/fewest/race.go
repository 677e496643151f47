package fewest

import (
	"context"
	"math"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A race runs proofs, which raise lower, and between their expansions beams,
// which shorten best, until the two meet. Turns are measured in expansions, so a
// race goes the same way every time.
type race struct {
	*game
	lower int
	best  solution
	// learned, if set, is called when either changes.
	learned func()

	ledger *ledger
	finder *finder
	// credit is the proofs' share of the work, less what they have used.
	credit int64
}

// headStart is the expansions that proofs make before the first beam. It
// settles small games, which then never pay for loading the model.
const headStart = 2000

func (r *race) run(ctx context.Context, opt algos.Options) (algos.Report, error) {
	return algos.Metered(ctx, opt, func(m *algos.Meter) error {
		r.ledger, r.credit = &ledger{Meter: m}, headStart
		m.Store = algos.StoreHash
		if len(r.starts) > 0 && r.starts[0].Len() > 1 {
			r.lower = max(r.lower, r.rootBound())
		}
		r.publish()
		if !r.prove() {
			m.Outcome, m.LowerBound = algos.Unsolvable, 0
			return nil
		}
		m.Outcome, m.Optimal = algos.Solved, true
		return nil
	})
}

func (r *race) rootBound() int {
	least := none
	for _, start := range r.starts {
		least = min(least, r.bound.of(start))
	}
	return max(1, least)
}

func (r *race) upper() int {
	if !r.best.found() {
		return none
	}
	return len(r.best.moves)
}

func (r *race) open() bool { return r.lower < r.upper() }

func (r *race) publish() {
	r.ledger.Bound(r.lower)
	if r.best.found() {
		r.ledger.Found, r.ledger.Cost = true, r.upper()
	}
	if r.learned != nil {
		r.learned()
	}
}

// prove runs proofs until the race is over, and reports whether the game has a
// solution.
func (r *race) prove() bool {
	var previous int64
	keep, leap := false, false
	for r.open() {
		p := proof{game: r.game, limit: r.lower, keep: keep, pause: r.pause}
		if leap && !keep {
			p.limit = r.upper() - 1
		}
		switch {
		case !p.run(r.ledger):
		case p.cost != none && keep:
			r.best = p.trace(r.ledger)
		case p.cost != none:
			// Few proofs come upon a solution, so only a second run keeps its layers.
			r.lower, keep = p.cost, true
		case !p.cut && !r.best.found():
			return false
		default:
			r.lower = min(p.limit+1, r.upper())
		}
		p.clear(r.ledger)
		r.publish()
		// Once a proof is little larger than the last, most of the game is in
		// it, and one that goes the whole way costs less than the steps there.
		leap = previous > headStart && p.expanded < leapGrowth*previous
		previous = p.expanded
	}
	return r.best.found()
}

const leapGrowth = 6

// pause gives the beams their turn when it is due, and reports whether the race
// goes on.
func (r *race) pause() bool {
	for r.credit <= 0 && r.open() {
		if r.finder == nil {
			r.finder = newFinder(r.game)
		}
		if r.finder.done() {
			r.credit = math.MaxInt64
			break
		}
		before := r.ledger.Expanded
		if s := r.finder.next(r.ledger, r.upper()-1); s.found() {
			r.best = s
			r.publish()
		}
		r.credit += r.share(r.ledger.Expanded - before)
	}
	r.credit--
	return r.open()
}

// share returns the expansions that proofs get for so many by beams, which take
// about three times as long each. The nearer the end, the more proofs get.
func (r *race) share(beamed int64) int64 {
	switch gap := r.upper() - r.lower; {
	case gap == 1 || !r.best.found():
		return 3 * beamed
	case gap == 2:
		return beamed / 2
	default:
		return beamed / 4
	}
}
