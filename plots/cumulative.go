package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

var errNoneSolved = errors.New("no instance was solved, so there is no curve to draw; raise the limits, or draw scaling, which marks them")

// Cactus draws how many instances each search solves within a budget of the
// metric for each. To prove that there is no solution is to solve.
func Cactus(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	steps, n := s.cactus(), len(s.Instances)
	if flat(steps) {
		return nil, errNoneSolved
	}
	panel := chart.Panel{
		X:    chart.Axis{Label: s.label + " per instance", Unit: s.unit},
		Y:    chart.Axis{Label: fmt.Sprintf("Instances solved, of %d", n), Unit: chart.Integer},
		Data: steps,
	}
	return figure(chart.Chart{Legend: s.legend(true), Panels: []chart.Panel{panel}}, opt.Width,
		"Instances solved within a budget of "+strings.ToLower(s.label)+" for each, by the median of its repeats.",
		when(len(s.shared(s.Instances, s.series)) < n, "Not every search has a result on every instance."))
}

func (s *selection) cactus() chart.Steps {
	steps := chart.Steps{Top: float64(len(s.Instances))}
	for _, name := range s.series {
		var values []float64
		for _, in := range s.Instances {
			if e, ok := s.result(in, name); ok {
				values = append(values, e.Median)
			}
		}
		steps.Series = append(steps.Series, chart.Series{Style: s.styles[name], Points: cumulate(values, 1)})
	}
	return steps
}

// Profile draws the performance profile of Dolan and Moré (Mathematical
// Programming 91, 2002): the share of instances on which a search is within a
// factor of the best. It takes the instances on which every search has a
// result, those that none solved included.
func Profile(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	instances := s.shared(s.Instances, s.series)
	if len(instances) == 0 {
		return nil, errors.New("a profile needs instances that every search was run on, and there are none; choose fewer searches or puzzles")
	}
	steps := s.profile(instances)
	if flat(steps) {
		return nil, errNoneSolved
	}
	panel := chart.Panel{
		X:    chart.Axis{Label: s.label + ", as a multiple of the best", Unit: chart.Ratio},
		Y:    chart.Axis{Label: fmt.Sprintf("Share of %d instance%s", len(instances), when(len(instances) > 1, "s")), Unit: chart.Percent},
		Data: steps,
	}
	return figure(chart.Chart{Legend: s.legend(true), Panels: []chart.Panel{panel}}, opt.Width,
		"Performance profile of "+strings.ToLower(s.label)+": the share of instances on which a search is within a factor of the best.",
		when(len(instances) < len(s.Instances), "Instances on which some search has no result are left out."))
}

func (s *selection) profile(instances []string) chart.Steps {
	ratios := make([][]float64, len(s.series))
	values := make([]float64, len(s.series))
	for _, in := range instances {
		for i, name := range s.series {
			e, _ := s.result(in, name)
			values[i] = max(e.Median, s.least)
		}
		if best := slices.Min(values); best != unsolved {
			for i, v := range values {
				ratios[i] = append(ratios[i], v/best)
			}
		}
	}
	steps := chart.Steps{Top: 100}
	for i, name := range s.series {
		steps.Series = append(steps.Series, chart.Series{Style: s.styles[name], Points: cumulate(ratios[i], 100/float64(len(instances)))})
	}
	return steps
}

// cumulate returns, for each finite value, the weight of those not above it.
func cumulate(values []float64, weight float64) (points []chart.Point) {
	slices.Sort(values)
	for i, v := range values {
		if v != unsolved && (i+1 == len(values) || values[i+1] != v) {
			points = append(points, chart.Point{X: v, Y: float64(i+1) * weight})
		}
	}
	return points
}

func flat(steps chart.Steps) bool {
	return !slices.ContainsFunc(steps.Series, func(s chart.Series) bool { return len(s.Points) > 0 })
}
