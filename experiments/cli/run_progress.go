package cli

import (
	"fmt"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

// A log gets a line of progress after logInterval, and then ever more seldom, so
// that a run of days does not fill it.
const (
	logInterval = 15 * time.Second
	logShare    = 10
)

// A runProgress is the listener of a harness. It says which run is under way: on a
// terminal in one line that is rewritten, and anywhere else in a new line now and then.
type runProgress struct {
	env  *env
	line *progressLine
	// began is when the first run started.
	began, logged time.Time
}

func newRunProgress(e *env) *runProgress { return &runProgress{env: e, line: newProgressLine(e.Err)} }

func (p *runProgress) Note(text string) {
	p.line.clear()
	fmt.Fprintln(p.env.Err, text)
}

func (p *runProgress) Warn(text string) {
	p.line.clear()
	p.env.warn("%s", text)
}

func (p *runProgress) Starting(run experiment.Run, progress runner.Progress) {
	if p.began.IsZero() {
		p.began = time.Now()
		p.logged = p.began
	}
	elapsed := time.Since(p.began)
	times := fmt.Sprintf("%v so far", elapsed.Round(time.Second))
	if progress.Left > 0 {
		times += fmt.Sprintf(", about %v left", max(time.Second, progress.Left.Round(time.Second)))
	}
	text := fmt.Sprintf("run %d of %d, %s: %s on %s", progress.Done+1, progress.Total, times, run.Series, run.Puzzle.Label)
	switch {
	case p.line.columns > 0:
		p.line.show("%s", text)
	case time.Since(p.logged) >= max(logInterval, elapsed/logShare):
		p.Note(text)
		p.logged = time.Now()
	}
}
