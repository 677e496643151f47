package algos

import "sync/atomic"

// A Counter counts something that only one search knows of. Several goroutines
// may add to it at once.
type Counter struct{ n atomic.Int64 }

// Add adds n to the counter.
func (c *Counter) Add(n int64) { c.n.Add(n) }

// Counter declares a counter of the search's own, or returns the one that has
// the name already. Its value is in Result.OwnCounters however the search ends.
func (w *Work[S]) Counter(name string) (c *Counter) {
	if w.parent != nil {
		w.engine().Shared(func() { c = w.parent.Counter(name) })
		return c
	}
	x := w.extras()
	if x.counters == nil {
		x.counters = map[string]*Counter{}
	}
	if x.counters[name] == nil {
		x.counters[name] = new(Counter)
	}
	return x.counters[name]
}

func valuesOf(counters map[string]*Counter) map[string]int64 {
	if counters == nil {
		return nil
	}
	values := make(map[string]int64, len(counters))
	for name, counter := range counters {
		values[name] = counter.n.Load()
	}
	return values
}
