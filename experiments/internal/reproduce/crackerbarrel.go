package reproduce

func crackerBarrelStudy() Study {
	return Study{
		Name:     "cracker-barrel",
		Title:    "The solutions of the 15-hole triangle",
		Citation: "Bill Butler, durangobill.com; OEIS A120422.",
		claims:   crackerBarrelClaims,
	}
}

func crackerBarrelClaims(r *run) {
	for i, game := range []struct {
		what, options string
		solutions     int64
	}{
		{"from a1", "vacancy=a1", 29_760},
		{"from a1 that end on a1", "vacancy=a1,finish=a1", 6_816},
		{"from a2", "vacancy=a2", 14_880},
		{"from a3", "vacancy=a3", 85_258},
		{"from b3", "vacancy=b3", 1_550},
	} {
		spec := "peg:5," + game.options
		c, s := r.census(spec, false, true), r.solve(spec, "auto")
		r.claim("solutions "+game.what, game.solutions, c.solutions())
		if i == 0 {
			r.drawLayers("layers-a1", c)
			r.drawSolution("solution-a1", s)
		}
	}
}
