package reproduce

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

func bellStudy() Study {
	return Study{
		Name:     "bell2008",
		Title:    "Triangular peg solitaire: which games can be won, and in how few moves",
		Citation: "G. I. Bell, Solving Triangular Peg Solitaire, Journal of Integer Sequences 11 (2008), article 08.4.8.",
		claims:   bellClaims,
	}
}

// longSide is the first side whose fewest moves are left to a full run.
const longSide = 9

func bellClaims(r *run) {
	sides := []struct {
		side                      int
		feasible, solvable, moves int64 // the paper proves no fewest moves past side 10
	}{
		{4, 3, 1, 5}, {5, 17, 12, 9}, {6, 29, 29, 9}, {7, 27, 27, 12}, {8, 80, 80, 13},
		{9, 125, 125, 16}, {10, 108, 108, 18}, {11, 260, 260, 0}, {12, 356, 356, 0},
	}
	for _, p := range sides {
		feasible, solvable := r.pairs(p.side)
		r.claim(fmt.Sprintf("feasible pairs, side %d", p.side), p.feasible, feasible)
		r.claim(fmt.Sprintf("solvable pairs, side %d", p.side), p.solvable, solvable)
	}
	for _, p := range []struct {
		vacancy string
		games   int64
	}{{"a1", 146}, {"a2", 291}, {"a3", 141}, {"b3", 579}} {
		r.claim("random games for one win, side 5 from "+p.vacancy, p.games, r.odds("peg:5,vacancy="+p.vacancy))
	}
	for _, p := range sides {
		switch what := fmt.Sprintf("S(%d), the fewest moves of any pair", p.side); {
		case p.side < longSide:
			r.claim(what, p.moves, r.shortest(p.side, 0, nil, nil))
		case p.moves > 0 && r.Full:
			r.claim(what, p.moves, r.shortestResumed(p.side, 0))
		}
	}
	if r.Full {
		r.openRange(11, 19, 28, 10_000_000)
		r.openRange(12, 21, 29, 15_000_000)
	}
}

// openRange narrows the bounds on S for a budget of expansions, and compares them
// with the published ones.
func (r *run) openRange(side int, least, most, budget int64) {
	v := r.shortestResumed(side, budget)
	spent := v.stopped == algos.NodeLimit && (r.Limits.Nodes == 0 || r.Limits.Nodes >= budget)
	if spent {
		r.ok(removeIfThere(r.proofPath(side)))
	}
	r.claimRange(fmt.Sprintf("S(%d), the fewest moves of any pair", side), least, most, v, spent || v.least == v.most)
}

// proofPath names the file that holds the state of a proof under way.
func (r *run) proofPath(side int) string {
	return filepath.Join(r.Dir, fmt.Sprintf("side-%d.checkpoint", side))
}

// pairs counts, up to symmetry, the pairs of vacancy and finish that the
// position class allows, and those of them that have a solution.
func (r *run) pairs(side int) (feasible, solvable value) {
	b, err := peg.Triangle(side)
	if !r.ok(err) {
		return feasible, solvable
	}
	var all int64
	for _, vacancy := range b.Vacancies() {
		for _, finish := range b.Finishes(vacancy) {
			all++
			switch s := r.solve(fmt.Sprintf("peg:%d,vacancy=%s,finish=%s", side, b.Name(vacancy), b.Name(finish)), "auto"); s.Outcome {
			case algos.Solved:
				solvable.least++
				solvable.most++
			case algos.Unsolvable:
			default:
				solvable.most++
				solvable.stopped = s.Outcome
			}
		}
	}
	return exactly(all), solvable
}

// odds returns the games for one win, to the nearest whole number, of a player
// who picks each jump uniformly at random.
func (r *run) odds(spec string) value {
	in := r.open(spec)
	if !r.going() {
		return unknown(algos.Interrupted)
	}
	p, _ := bench.ProblemOf[uint64](in.Space)
	known := map[uint64]float64{}
	var chance func(s uint64) float64
	chance = func(s uint64) float64 {
		if p.IsGoal(s) {
			return 1
		}
		if _, ok := known[s]; !ok {
			next, sum := p.Successors(s, nil), 0.0
			for _, t := range next {
				sum += chance(t)
			}
			known[s] = sum / float64(max(1, len(next)))
		}
		return known[s]
	}
	return exactly(int64(math.Round(1 / chance(p.Start))))
}

// shortestResumed is shortest from the checkpoint, which it keeps up to date.
func (r *run) shortestResumed(side int, budget int64) value {
	saved, err := r.recall()
	if !r.ok(err) || !r.going() {
		return unknown(algos.Interrupted)
	}
	name, last := fmt.Sprintf("S(%d)", side), ""
	if saved.Searches[name] != nil {
		r.learn(name + ": going on from " + r.checkpointPath())
		r.noteRecalled("The first bounds on " + name)
	}
	return r.shortest(side, budget, saved.Searches[name], func(s peg.Standing) {
		saved.Searches[name] = s.Checkpoint
		r.ok(r.remember(saved))
		if news := name + ": " + bounds(s, "so far").String(); news != last {
			r.learn(news)
			last = news
		}
	})
}

// shortest returns the fewest moves over all the games of one vacancy. A budget,
// unless it is 0, limits the expansions.
func (r *run) shortest(side int, budget int64, resume []byte, save func(peg.Standing)) value {
	b, err := peg.Triangle(side)
	if !r.ok(err) || !r.going() {
		return unknown(algos.Interrupted)
	}
	opt := r.options(fmt.Sprintf("S(%d)", side))
	opt.Threads = allThreads()
	if budget > 0 && (opt.Nodes == 0 || budget < opt.Nodes) {
		opt.Nodes = budget
	}
	if save != nil {
		opt.Checkpoint = r.proofPath(side)
	}
	standing, report, err := b.Shortest(r.ctx, resume, save, opt)
	if errors.Is(err, peg.ErrDamagedStanding) {
		err = fmt.Errorf("%w; remove %s to start again", err, r.checkpointPath())
	}
	if r.ok(err) && standing.Moves != nil {
		last := standing.Moves[len(standing.Moves)-1]
		spec := fmt.Sprintf("peg:%d,vacancy=%s,finish=%s,cost=moves", side, b.Name(standing.Vacancy), last[strings.LastIndex(last, "-")+1:])
		if in := r.open(spec); r.err == nil {
			s := solution{in.Judge(bench.Finding{Report: report, Moves: standing.Moves}), bench.Job{Instance: in}}
			r.keep(s)
			r.drawSolution(fmt.Sprintf("shortest-%d", side), s)
		}
	}
	return bounds(standing, report.Outcome)
}

func bounds(s peg.Standing, stopped algos.Outcome) value {
	v := unknown(stopped)
	v.least = int64(s.LowerBound)
	if s.Moves != nil {
		v.most = int64(len(s.Moves))
	}
	return v
}

func (r *run) learn(news string) {
	if r.Learnt != nil {
		r.Learnt(news)
	}
}
