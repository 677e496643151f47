package algos_test

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestALimitOnOneGoroutineUnwindsAllThatRunTogether(t *testing.T) {
	var begun atomic.Int64
	returned := false
	report, err := algos.Metered(t.Context(), algos.Options{Limits: algos.Limits{Memory: 1 << 20}}, func(m *algos.Meter) error {
		m.Together(3, func(number int) {
			begun.Add(1)
			if number == 2 {
				m.Reserve(2 << 20)
			}
			for {
				m.Check()
			}
		})
		returned = true
		return nil
	})
	if err != nil || report.Outcome != algos.MemoryLimit || begun.Load() != 3 || returned {
		t.Errorf("got %s and error %v after %d goroutines; Together returned: %t", report.Outcome, err, begun.Load(), returned)
	}
}

func TestTogetherRefusesNoGoroutines(t *testing.T) {
	_, err := algos.Metered(t.Context(), algos.Options{}, func(m *algos.Meter) error {
		m.Together(0, func(int) {})
		return nil
	})
	if err == nil || !strings.Contains(err.Error(), "want 1 to 256") {
		t.Errorf("got the error %v", err)
	}
}
