package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// A log gets a line of progress after logInterval, and then ever more seldom, so
// that a run of days does not fill it.
const (
	logInterval = 15 * time.Second
	logShare    = 10
)

// A runProgress says which run is under way: on a terminal in one line that is
// rewritten, and anywhere else in a new line now and then.
type runProgress struct {
	line  *progressLine
	began time.Time

	mu     sync.Mutex
	logged time.Time
}

func (p *runProgress) starting(run experiment.Run, done, total int) {
	elapsed := time.Since(p.began)
	text := fmt.Sprintf("run %d of %d, %v so far: %s on %s", done+1, total, elapsed.Round(time.Second), run.Series, run.Puzzle.Label)
	if p.line.columns > 0 {
		p.line.show("%s", text)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.logged) >= max(logInterval, elapsed/logShare) {
		fmt.Fprintln(p.line.w, text)
		p.logged = time.Now()
	}
}
