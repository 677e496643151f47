package reproduce

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

func englishStudy() Study {
	return Study{
		Name:     "english",
		Title:    "The 33-hole cross, from the centre to the centre",
		Citation: "OEIS A335656, A112737 and A112738; Barker and Korf, AAAI 2012.",
		claims:   englishClaims,
	}
}

func englishClaims(r *run) {
	const spec = "peg:english,vacancy=d4,finish=d4"
	classes := r.census(spec, true, true)
	for depth, published := range []int64{
		1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312, 89927, 229614, 517854, 1022224, 1753737, 2598215,
		3312423, 3626632, 3413313, 2765623, 1930324, 1160977, 600372, 265865, 100565, 32250, 8688, 1917, 348, 50, 7, 2,
	} {
		r.claim(fmt.Sprintf("classes at depth %d", depth), published, classes.layer(depth))
	}
	r.claim("classes", 23_475_688, classes.count(classes.States))
	r.claim("classes that can still win", 1_679_072, classes.count(classes.Winning))
	r.claim("solutions", 40_861_647_040_079_968, classes.solutions())
	positions := r.census(spec, false, false)
	r.claim("positions", 187_636_299, positions.count(positions.States))
	r.drawLayers("layers", positions, classes)

	s := r.solve(spec+",cost=moves", "auto")
	r.cost("fewest moves", 18, s.Measurement)
	if s.Optimal {
		r.claims = append(r.claims, Claim{"expansions to find and prove it", "3.90 million", number.Whole(s.Expanded), Beside})
	}
	r.drawSolution("solution", s)
}
