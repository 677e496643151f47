package runner

import (
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

// restFactor is how many times as long as a reading of shared memory took the
// next one waits. A reading walks the solver's page tables, and holds it up.
const restFactor = 10

// A memoryGauge follows the peak memory of an outside solver's processes
// together. A page that several of them share counts once.
type memoryGauge struct {
	peak      int64
	restUntil time.Time
}

// over reports whether the peak is past a limit, of which 0 is none.
func (g *memoryGauge) over(limit int64) bool { return limit > 0 && g.peak > limit }

func (g *memoryGauge) sample() {
	pids := process.Descendants()
	var resident int64
	for _, pid := range pids {
		m, _ := process.Resident(pid)
		resident += m.Now
		g.peak = max(g.peak, m.Peak)
	}
	// The sum of the resident sizes is cheap, and never less than the true figure.
	began := time.Now()
	if resident <= g.peak || began.Before(g.restUntil) {
		return
	}
	size := proportionalSize(pids)
	if size > g.peak {
		// A process that ends during a reading hands its share to those that are
		// read after it, so a new peak must show twice.
		g.peak = max(g.peak, min(size, proportionalSize(pids)))
	}
	g.restUntil = time.Now().Add(restFactor * time.Since(began))
}

func proportionalSize(pids []int) (sum int64) {
	for _, pid := range pids {
		sum += process.Proportional(pid)
	}
	return sum
}
