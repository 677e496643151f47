package runner

import "runtime"

// An allocationCount counts the objects that a search allocates on the heap.
type allocationCount struct {
	start, afterFirst uint64
	passes            uint64
}

// allocations returns how many objects this process has allocated. Package
// runtime/metrics would not stop the world, but lags by thousands.
func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// perPass returns those of one pass, given the count after the last. The first pass may
// build what later ones share, and the harness allocates a little between those, so
// the lesser figure is the truer.
func (c *allocationCount) perPass(end uint64) int64 {
	first := c.afterFirst - c.start
	if c.passes < 2 {
		return int64(first)
	}
	return int64(min(first, (end-c.afterFirst)/(c.passes-1)))
}
