package reproduce

import (
	"fmt"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

func barkerStudy() Study {
	return Study{
		Name:     "barker2012",
		Title:    "The fewest moves on the cross, the French board and Diamond(5)",
		Citation: "J. K. Barker and R. E. Korf, Solving Peg Solitaire with Bidirectional BFIDA*, AAAI 2012, Table 1.",
		claims:   barkerClaims,
	}
}

// quickProblems is the number of problems on the cross that a quick run solves.
const quickProblems = 5

func barkerClaims(r *run) {
	boards := barkerTable
	if !r.Full {
		boards = slices.Clone(boards[:1])
		boards[0].problems = boards[0].problems[:quickProblems]
	}
	var tasks []task
	for _, b := range boards {
		for _, p := range b.problems {
			spec := fmt.Sprintf("peg:%s,vacancy=%s,finish=%s,cost=moves", b.board, p.vacancy, p.finish)
			tasks = append(tasks, task{puzzle: spec, search: "auto", keep: true})
		}
	}
	const allMemory = math.MaxInt64 // so that no search is timed beside another
	records := r.solveAll(tasks, allMemory)
	for _, b := range boards {
		r.barkerBoard(b.board, b.problems, records[:len(b.problems)])
		records = records[len(b.problems):]
	}
	r.notes = append(r.notes,
		"The table of the paper gives no lengths. Each of ours is replayed by the checker and proved the fewest.",
		"They expand a position by its single jumps. Our proofs expand it by its whole moves, which are several times as many, and our beams by single jumps, so the counts are not in one unit.",
		"Their times are from a 3.33 GHz Xeon, and ours are single runs on one thread of this machine.")
}

// barkerBoard sets our work beside theirs, for each problem and in all.
func (r *run) barkerBoard(board string, problems []barkerProblem, records []bench.Record) {
	var theirs, ours barkerProblem
	solved := value{}
	for i, p := range problems {
		m := records[i].Measurement
		what := fmt.Sprintf("%s, %s to %s", board, p.vacancy, p.finish)
		if m.Outcome == algos.Unsolvable {
			r.claimText(what, "solvable", "no solution")
			continue
		}
		solved.most++
		if !m.Optimal {
			solved.stopped = m.Outcome
			r.claims = append(r.claims, Claim{what, p.work(), costBounds(m).String(), Open})
			continue
		}
		solved.least++
		found := barkerProblem{seconds: m.Seconds, millions: float64(m.Expanded) / 1e6}
		r.claims = append(r.claims, Claim{what, p.work(), number.Of(*m.Cost, "move") + ", " + found.work(), Beside})
		theirs.add(p)
		ours.add(found)
	}
	r.claim(board+", problems solved in the fewest moves", int64(len(problems)), solved)
	if solved.least == int64(len(problems)) {
		r.claims = append(r.claims, Claim{board + ", in all", theirs.work(), ours.work(), Beside})
	}
}

func (p *barkerProblem) add(other barkerProblem) {
	p.seconds += other.seconds
	p.millions += other.millions
}

func (p *barkerProblem) work() string {
	return fmt.Sprintf("%.1f s, %.2f million expanded", p.seconds, p.millions)
}
