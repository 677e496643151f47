// Package bench names puzzles and searches, and measures one on the other.
//
// A [Catalogue] turns specs such as "peg:5,vacancy=a2" and "astar:sym" into an
// [Instance] and an [Algorithm]. A [Job] runs the one on the other, and has the
// instance's checker replay the solution before it returns an [Answer]. An
// experiment stores each run as a [Record]. [Summarize] and [Select] hand records
// to package results, which has the statistics that tables and figures show.
//
// To add a puzzle or a search, append a [Family] or a [Search] to the catalogue
// from [Builtin]. Our puzzles plug into the exported fields of an Instance, as
// yours do. Package benchtest runs any catalogue under "go test -bench";
// this package's own benchmarks run the core searches.
package bench
