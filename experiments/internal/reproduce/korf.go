package reproduce

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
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
	numbers := []int{1, 2, 12, 79}
	if r.Full {
		numbers = nil
		for number := 1; number <= len(korfNodes); number++ {
			numbers = append(numbers, number)
		}
	}
	r.korf(numbers)
}

// korf makes the claims about the instances, and draws them all, solved or not.
func (r *run) korf(numbers []int) {
	var tasks []task
	for _, number := range numbers {
		tasks = append(tasks, task{puzzle: fmt.Sprintf("tiles:korf100,instance=%d", number), search: "idastar", keep: true})
	}

	records := r.solveAll(tasks, 0)
	for i, number := range numbers {
		r.korfInstance(number, records[i].Measurement)
		records[i].Instance = fmt.Sprintf("instance %d", number)
	}
	solved := func(record bench.Record) bool { return record.Outcome == algos.Solved }
	if !slices.ContainsFunc(records, solved) || !r.going() {
		return
	}
	draw := plots.Bars
	if r.Full {
		draw = plots.Cactus // a hundred bars do not fit a page
	}
	figure, err := draw(records, plots.Options{Metric: bench.MetricGenerated})
	r.draw("generated", figure, err)
}

// korfInstance makes the two claims about an instance.
func (r *run) korfInstance(number int, m bench.Measurement) {
	r.cost(fmt.Sprintf("length, instance %d", number), int64(tiles.Korf100Optima(tiles.Unit)[number-1]), m)
	nodes := unknown(m.Outcome)
	if m.Outcome == algos.Solved {
		nodes = exactly(m.Generated + 1)
	}
	r.claim(fmt.Sprintf("nodes generated with the start, instance %d", number), korfNodes[number-1], nodes)
	if corrected, misprinted := korfCorrections[number]; misprinted && nodes == exactly(corrected) {
		r.claims[len(r.claims)-1].Status = Misprint
	}
}
