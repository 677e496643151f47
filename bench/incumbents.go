package bench

import (
	"fmt"
	"slices"
	"time"
)

// checkIncumbents replays the incumbents that have moves, once those are joined,
// and returns the ones that are then still better than all before them.
func (in *Instance) checkIncumbents(reported []Incumbent) ([]Incumbent, error) {
	var kept []Incumbent
	for i, incumbent := range reported {
		err := in.checkFollows(incumbent, reported[:i])
		if err == nil && incumbent.Moves != nil {
			incumbent.Moves, incumbent.Cost = in.joined(incumbent.Moves, incumbent.Cost)
			err = in.replay(incumbent.Moves, incumbent.Cost)
		}
		if err != nil {
			return nil, fmt.Errorf("incumbent %d: %w", i+1, err)
		}
		if len(kept) == 0 || incumbent.Cost < kept[len(kept)-1].Cost {
			kept = append(kept, incumbent)
		}
	}
	return kept, nil
}

// checkFollows checks that an incumbent can have been found after the earlier ones.
func (in *Instance) checkFollows(i Incumbent, earlier []Incumbent) error {
	show := in.CostScale().Format
	if i.Cost < 0 || i.Expanded < 0 || !(i.Seconds >= 0) {
		return fmt.Errorf("it has cost %s, expanded %d and seconds %g; want none below 0",
			show(i.Cost), i.Expanded, i.Seconds)
	}
	if len(earlier) == 0 {
		return nil
	}
	switch before := earlier[len(earlier)-1]; {
	case i.Cost >= before.Cost:
		return fmt.Errorf("it costs %s, no less than the %s before it", show(i.Cost), show(before.Cost))
	case i.Expanded < before.Expanded:
		return fmt.Errorf("it took %d expansions, fewer than the %d before it", i.Expanded, before.Expanded)
	case i.Seconds < before.Seconds:
		return fmt.Errorf("it took %g seconds, less than the %g before it", i.Seconds, before.Seconds)
	}
	return nil
}

// scaleIncumbents turns times within the last run into times within the mean run.
func (a *Answer) scaleIncumbents(lastRun time.Duration) {
	for i := range a.Incumbents {
		share := 1.0
		if seconds := a.Incumbents[i].Seconds; seconds < lastRun.Seconds() {
			share = seconds / lastRun.Seconds()
		}
		a.Incumbents[i].Seconds = share * a.Seconds
	}
}

// completeIncumbents makes the answer's solution the last of its incumbents.
func (a *Answer) completeIncumbents() {
	if a.Cost == nil {
		return
	}
	final := Incumbent{Cost: *a.Cost, Expanded: a.Expanded, Seconds: a.Seconds}
	if n := len(a.Incumbents); n > 0 {
		last := a.Incumbents[n-1]
		if last.Cost == final.Cost {
			return
		}
		// An outside solver may give no final count, and has a clock of its own.
		final.Expanded = max(final.Expanded, last.Expanded)
		final.Seconds = max(final.Seconds, last.Seconds)
	}
	a.Incumbents = append(slices.Clip(a.Incumbents), final)
}
