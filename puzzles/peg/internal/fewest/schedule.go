package fewest

import (
	"context"
	"errors"
	"math"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A schedule runs proofs, which raise lower, and between their rounds beams, which
// shorten best, until the two meet. Turns are measured in expansions, so a
// schedule goes the same way every time.
type schedule struct {
	*game
	lower int
	best  solution
	// learned, if set, is called when either changes.
	learned func()
	// weights gives the model that the beams rank by.
	weights func() weights

	ledger  *ledger
	finder  *finder
	endgame *endgame
	// credit is the proofs' share of the work, less what they have used.
	credit int64
	// beamed counts the beams' expansions, and beamedForBest those up to their last success.
	beamed, beamedForBest int64

	checkpoint *checkpoint
	// resumed says that the checkpoint held earlier work, and unsaved that it lacks a bound.
	resumed, unsaved bool
	// err is a failure to save, which ends the schedule.
	err error
}

// headStart is the expansions that proofs make before the first beam. It
// settles small games, which then never pay for loading the model.
const headStart = 2000

func (sc *schedule) run(ctx context.Context, opt algos.Options) (algos.Report, error) {
	return algos.Metered(ctx, opt, func(m *algos.Meter) error {
		sc.ledger, sc.credit = &ledger{Meter: m, options: opt}, headStart
		sc.checkpoint = openCheckpoint(opt.Checkpoint, sc.game)
		m.Store = algos.StoreHash
		if sc.pegs() > 1 {
			sc.lower = max(sc.lower, sc.rootBound())
		}
		release, err := sc.checkpoint.claim()
		if err != nil && !errors.Is(err, errNotSaved) {
			return err
		}
		defer release()
		sc.err = err // the saved solution is still worth loading
		underWay, waste, err := sc.checkpoint.load(sc)
		if err != nil {
			return err
		}
		sc.publish()
		if underWay == nil {
			sc.endgame = finishesOnly(sc.ledger, sc.game)
		} else {
			sc.resumed = true
			sc.endgame, _ = newEndgame(sc.ledger, sc.game, waste, unbounded)
		}
		solvable := sc.prove(underWay)
		switch {
		case sc.err != nil:
			return sc.err
		case solvable:
			m.Outcome, m.Optimal = algos.Solved, true
		default:
			m.Outcome, m.LowerBound = algos.Unsolvable, 0
		}
		sc.checkpoint.remove()
		return nil
	})
}

func (sc *schedule) rootBound() int {
	least := none
	for _, start := range sc.starts {
		least = min(least, sc.bound.moves(start))
	}
	return least
}

func (sc *schedule) upper() int {
	if !sc.best.found() {
		return none
	}
	return len(sc.best.moves)
}

func (sc *schedule) open() bool { return sc.lower < sc.upper() && sc.err == nil }

func (sc *schedule) publish() {
	sc.unsaved = true
	sc.ledger.Bound(sc.lower)
	if sc.best.found() {
		sc.ledger.Found, sc.ledger.Cost = true, sc.upper()
	}
	if sc.learned != nil {
		sc.learned()
	}
}

// prove runs proofs until the bounds meet, beginning with one that is under way,
// if any. It reports whether the game has a solution.
func (sc *schedule) prove(p *proof) bool {
	// The last two proofs that had different depths tell how the next will grow.
	var last, shallower findings
	for ; sc.open(); p = nil {
		deepened := false
		if p == nil {
			deepened = sc.deepen(last.generated, shallower.generated)
			p = &proof{game: sc.game, limit: sc.lower, keep: sc.worthKeeping()}
			// Once a proof is little larger than the last, most of the game is in
			// it, and one that goes the whole way costs less than the steps there.
			if sc.endgame.waste < 0 && shallower.expanded > headStart && last.expanded < leapGrowth*shallower.expanded {
				p.limit = sc.upper() - 1
			}
			p.begin(sc.ledger, sc.endgame)
		}
		if !sc.attempt(p) {
			return false
		}
		if !deepened {
			shallower = last
		}
		last = p.findings
	}
	return sc.best.found()
}

const leapGrowth = 6

// worthKeeping returns the most positions for which a proof keeps its layers, in case
// it finds a solution. Without an endgame table the beams nearly always find it first.
func (sc *schedule) worthKeeping() int64 {
	if sc.endgame.waste < 0 {
		return sc.ledger.spare(1 << 16)
	}
	return sc.ledger.spare(1 << 26)
}

// attempt runs a proof that has begun, and takes in what it shows. It returns false
// if that is that the game has no solution.
func (sc *schedule) attempt(p *proof) bool {
	var paid int64
	pay := func() {
		sc.credit -= p.expanded - paid
		paid = p.expanded
	}
	p.endgame, p.least = sc.endgame, sc.lower
	completed := p.run(func() int {
		pay()
		return sc.pause(p)
	})
	pay()
	defer p.layers.free(sc.ledger)
	met := p.meeting
	switch {
	case !completed:
		return true
	case met.found():
		sc.lower = max(sc.lower, min(met.cost, p.limit+1, sc.upper()))
	case !p.cut && !sc.best.found():
		return false
	default:
		sc.lower = max(sc.lower, min(p.limit+1, sc.upper()))
	}
	switch {
	case !met.found() || met.cost >= sc.upper():
	case p.traceable():
		sc.best = p.trace(sc.ledger)
	case met.cost == sc.lower:
		// The layers were too large to keep on the mere chance of a solution.
		sc.publish()
		p.layers.free(sc.ledger)
		again := &proof{game: sc.game, limit: min(p.limit, met.cost), keep: math.MaxInt64}
		again.begin(sc.ledger, sc.endgame)
		return sc.attempt(again)
	}
	sc.publish()
	return true
}

// deepen lets the endgame table waste one more move, if that costs less than it
// saves: the next proof is then no larger than the last. It takes the moves that
// two proofs listed. On the triangular lattice a nearly empty board has so many long
// runs that no table pays.
func (sc *schedule) deepen(last, shallower int64) bool {
	const mostGrowth, leastTableGrowth = 24, 8
	budget := last * min(mostGrowth, last/max(1, shallower)) / 2
	if sc.Triangular || last < headStart || !sc.endgame.partial || budget < leastTableGrowth*sc.endgame.work {
		return false
	}
	deeper, ok := newEndgame(sc.ledger, sc.game, sc.endgame.waste+1, budget)
	if ok {
		sc.endgame.free(sc.ledger)
		sc.endgame = deeper
	}
	return ok
}

// pause gives the beams their turn, and saves the checkpoint, when those are due. It
// returns the expansions that the proof may make next, or 0 if the search is over.
func (sc *schedule) pause(p *proof) int {
	for sc.open() {
		if sc.checkpoint.due(sc.unsaved) {
			sc.err, sc.unsaved = sc.checkpoint.save(sc, p), false
		}
		if sc.credit > 0 {
			return int(min(sc.credit, roundSize))
		}
		sc.runBeam()
	}
	return 0
}

func (sc *schedule) runBeam() {
	if sc.finder == nil {
		sc.finder = newFinder(sc.game, sc.weights())
	}
	if sc.finder.done() {
		sc.credit = math.MaxInt64
		return
	}
	before := sc.ledger.Expanded
	s := sc.finder.next(sc.ledger, sc.upper()-1)
	beamed := sc.ledger.Expanded - before
	sc.beamed += beamed
	if s.found() {
		sc.best, sc.beamedForBest = s, sc.beamed
		sc.publish()
	}
	sc.credit += sc.share(beamed)
}

// share returns the expansions that proofs get for so many by beams, which take
// about three times as long each. Proofs get more the nearer the end is, and the
// longer the beams have found nothing. With an endgame table they get most, as they
// then find solutions well themselves.
func (sc *schedule) share(beamed int64) int64 {
	const leastPatience, patience = 1_000_000, 4
	stale := sc.beamed > max(leastPatience, patience*sc.beamedForBest)
	switch gap := sc.upper() - sc.lower; {
	case sc.endgame.waste >= 0:
		return 16 * beamed
	case gap == 1 || !sc.best.found() || stale:
		return 3 * beamed
	case gap == 2:
		return beamed / 2
	default:
		return beamed / 4
	}
}
