package reproduce

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

func shuttleStudy() Study {
	return Study{
		Name:     "shuttle",
		Title:    "The shuttle puzzle takes n(n+2) moves, in two ways",
		Citation: "USA Computing Olympiad, Shuttle Puzzle; OEIS A005563.",
		claims:   shuttleClaims,
	}
}

func shuttleClaims(r *run) {
	const largest = 10
	var c census
	for n := int64(1); n <= largest; n++ {
		spec := fmt.Sprintf("shuttle:%d", n)
		s := r.solve(spec, "bfs")
		r.cost(fmt.Sprintf("fewest moves, size %d", n), n*(n+2), s.Measurement)
		c = r.census(spec, false, true)
		r.claim(fmt.Sprintf("solutions, size %d", n), 2, c.solutions())
		if n == 3 {
			r.drawSolution("solution-3", s)
		}
	}
	r.drawLayers("layers-10", c)

	const what, published = "the contest's answer, size 3", "3 5 6 4 2 1 3 5 7 6 4 2 3 5 4"
	// IDA* tries moves in numerical order, so it finds the first of the shortest.
	if s := r.solve("shuttle:3", "idastar"); s.Outcome == algos.Solved || s.Outcome == algos.Unsolvable {
		r.claimText(what, published, strings.Join(s.Moves, " "))
	} else {
		r.claims = append(r.claims, Claim{what, published, unknown(s.Outcome).String(), Open})
	}
}
