package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func listCommand() command {
	return command{
		name:     "list",
		summary:  "list puzzles, searches, built-in experiments and cached tables",
		examples: []string{"list"},
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			cache := cacheFlag(flags)
			return func(e *env, _ []string) (status, error) {
				catalogue := e.catalogue.Effective()
				listPuzzles(e.Out, catalogue.Families)
				listSearches(e.Out, catalogue.Searches)
				listExperiments(e.Out)
				listCache(e.Out, *cache)
				return yes, nil
			}
		},
	}
}

func listPuzzles(w io.Writer, families []bench.Family) {
	fmt.Fprint(w, "Puzzles, as name:word,key=value,…\n")
	for _, f := range families {
		writeEntry(w, f.Name, f.Help)
		writeIfAny(w, "examples", strings.Join(f.Examples, " "))
		writeOptions(w, f.Options)
	}
}

func listSearches(w io.Writer, searches []bench.Search) {
	fmt.Fprint(w, "\nSearches, as name:sym,key=value,…\n")
	writeEntry(w, "(all)", "every search takes these")
	for _, o := range bench.CommonOptions() {
		form := o.Key
		if o.Default != "" {
			form += "=" + o.Default
		}
		writeDetail(w, form, o.Help)
	}
	for _, s := range searches {
		writeEntry(w, s.Name, s.Help)
		writeIfAny(w, "needs", s.Needs)
		writeIfAny(w, "guarantees", s.Guarantees)
		writeOptions(w, s.Options)
	}
}

func listExperiments(w io.Writer) {
	fmt.Fprint(w, "\nExperiments, as in: puzzlebench run NAME\n\n")
	for _, b := range experiment.Builtins() {
		writeItem(w, "  "+b.Name, 17, b.Description)
	}
}

// writeOptions writes each option with its default, and then its other values.
func writeOptions(w io.Writer, options []bench.Option) {
	for _, o := range options {
		help := o.Help
		if others := slices.DeleteFunc(slices.Clone(o.Values), func(v string) bool { return v == o.Default }); len(others) > 0 {
			help = "(or " + strings.Join(others, ", ") + ") " + help
		}
		writeDetail(w, o.Key+"="+o.Default, help)
	}
}

func writeEntry(w io.Writer, name, help string) {
	fmt.Fprintln(w)
	writeItem(w, "  "+name, 13, help)
}

func writeIfAny(w io.Writer, label, text string) {
	if text != "" {
		writeDetail(w, label, text)
	}
}

func writeDetail(w io.Writer, label, text string) {
	writeItem(w, "    "+label, 23, text)
}
