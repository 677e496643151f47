package plots_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
)

// Measure two searches on the shuttle, and draw their work against its size.
func Example() {
	catalogue := bench.Builtin()
	var records []bench.Record
	for size := 1; size <= 5; size++ {
		in, err := catalogue.Open(fmt.Sprint("shuttle:", size), nil)
		if err != nil {
			log.Fatal(err)
		}
		for _, search := range []string{"bfs", "bfs:sym"} {
			algorithm, err := catalogue.Algorithm(search)
			if err != nil {
				log.Fatal(err)
			}
			answer, err := bench.Job{Instance: in, Algorithm: algorithm}.Solve(context.Background())
			if err != nil {
				log.Fatal(err)
			}
			records = append(records, bench.Record{
				Measurement: answer.Measurement, Search: algorithm.Label,
				Family: in.Family, Variant: in.Variant, Instance: in.Label, Size: in.Size,
			})
		}
	}

	figure, err := plots.Scaling(records, plots.Options{Metric: bench.MetricExpanded})
	if err != nil {
		log.Fatal(err)
	}
	if err := figure.Write(io.Discard, plots.PDF); err != nil {
		log.Fatal(err)
	}
	fmt.Println(figure.Caption())
	// Output: Nodes expanded against size. Any lines that coincide are moved apart sideways.
}
