package bench

// Record returns the record of the job's answer, with all that the job and the
// answer know. The caller adds the repeat and the rest of the provenance.
//
// With a zero Answer it gives the names alone. For an outside solver, give the
// job an Algorithm that has only Spec and Label; its threads are 0, for unknown.
// If the Algorithm is nil, the record names only the instance.
//
// Set the answer's Seconds first: a solution that is not yet the last of the
// incumbents is added to them with that time.
func (j Job) Record(a Answer) Record {
	a.completeIncumbents()
	in := j.Instance
	r := Record{
		Measurement:   a.Measurement,
		Family:        in.Family,
		Size:          in.Size,
		Variant:       in.Variant,
		Instance:      in.Label,
		Aids:          in.Aids,
		OwnCounters:   a.OwnCounters,
		Incumbents:    a.Incumbents,
		BuiltinPuzzle: in.Builtin(),
		Traits:        new(Traits),
		Clock:         a.Clock,
		IgnoresHeap:   a.ignoresHeap,
	}
	r.Puzzle, r.CostScale, r.SetOptimum = in.Spec, in.CostScale(), in.SetOptimum
	r.MemoryInForceBytes = a.MemoryInForceBytes
	if j.Algorithm == nil {
		return r
	}
	r.Algorithm = j.Algorithm.Spec
	r.Search = j.Algorithm.Label
	r.BuiltinSearch = j.Algorithm.Builtin()
	*r.Traits = j.Algorithm.Traits
	if j.Algorithm.search.Name != "" { // an outside solver has no entry
		r.Threads = max(1, j.Algorithm.Options.Threads)
		r.TableBytes = a.knownTableBytes()
		if a.Outcome != "" {
			r.SetupSeconds = new(a.SetupSeconds)
		}
	}
	return r
}

// knownTableBytes is nil for a search that did work in no counted table. It has
// tables of its own, and must not pass for one that needs no memory.
func (a *Answer) knownTableBytes() *int64 {
	worked := a.Expanded > 0 || a.PeakStored > 1
	if a.Outcome == "" || worked && a.TableBytes == 0 {
		return nil
	}
	return new(a.TableBytes)
}
