// Package results answers every question about the records of runs.
//
// [Load] migrates, parses, grades, groups and orders them, once, and gives a
// [Set]. Tables, figures, macros, the report and the terminal's summary are views
// of that set, so they cannot disagree:
//
//   - [Set.Select] filters it and pools its move orders;
//   - [Set.Dimensions] and [GroupBy] sort its cells into rows, columns and axes;
//   - [Compare] averages searches by a [Method], and [Ratios] sets them against a baseline;
//   - [Set.Warnings] and [Set.Caution] say what is wrong with it.
//
// The package knows a search only by the [Traits] in its records. Programs
// usually get a set from bench.Summarize, or from experiments.Load.
package results
