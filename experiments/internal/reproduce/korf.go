package reproduce

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
)

func korfStudy() Study {
	return Study{
		Name:     "korf1985",
		Title:    "IDA* with Manhattan distance on the 15-puzzle",
		Citation: "R. E. Korf, Depth-First Iterative-Deepening, Artificial Intelligence 27 (1985), Table 1.",
		claims:   korfClaims,
	}
}

func korfClaims(r *run) {
	var records []bench.Record
	for _, instance := range []struct {
		number        int
		tiles         string
		length, nodes int64
	}{
		{1, "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", 57, 276_361_933},
		{2, "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55, 15_300_442},
		{12, "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344},
		{79, "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860},
	} {
		name := fmt.Sprintf("instance %d", instance.number)
		s := r.solve("tiles:4x4,start="+strings.ReplaceAll(instance.tiles, " ", "+"), "idastar")
		r.cost("length, "+name, instance.length, s)
		nodes := unknown(s.Outcome)
		if s.Outcome == algos.Solved {
			nodes = exactly(s.Generated + 1)
			records = append(records, bench.Record{
				Measurement: s.Measurement, Family: "tiles", Variant: "tiles", Size: s.in.Size, Instance: name, Search: "idastar", Repeat: 1,
			})
		}
		r.claim("nodes generated with the start, "+name, instance.nodes, nodes)
	}
	if records != nil && r.going() {
		figure, err := plots.Bars(records, plots.Options{Metric: bench.MetricGenerated})
		r.draw("generated", figure, err)
	}
}
