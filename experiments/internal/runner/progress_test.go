package runner

import (
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func TestTheTimeThatIsLeftFollowsEachCellsFirstRun(t *testing.T) {
	quick, slow, limited := new(experiment.Cell), new(experiment.Cell), new(experiment.Cell)
	var runs []experiment.Run
	for range 3 {
		runs = append(runs, experiment.Run{Cell: quick}, experiment.Run{Cell: slow}, experiment.Run{Cell: limited})
	}
	f := newForecast(runs)
	for i, step := range []struct {
		do   func()
		want time.Duration
	}{
		{func() {}, 0},
		{func() { f.made(quick, time.Second) }, 8 * time.Second},
		{func() { f.made(slow, 9*time.Second) }, (2 + 18 + 15) * time.Second},
		{func() { f.made(limited, time.Minute) }, (2 + 18 + 120) * time.Second},
		{func() { f.drop(limited); f.drop(limited) }, 20 * time.Second},
		{func() { f.made(slow, time.Hour) }, 11 * time.Second},
	} {
		if step.do(); f.left(1) != step.want || f.left(2) != step.want/2 {
			t.Errorf("after step %d, %v is left, want %v", i, f.left(1), step.want)
		}
	}
}
