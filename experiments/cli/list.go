package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func listCommand() command {
	return command{
		name:     "list",
		summary:  "list the puzzles, the searches and the built-in experiments",
		examples: []string{"list"},
		setup: func(*pflag.FlagSet) func(*env, []string) (status, error) {
			return func(e *env, _ []string) (status, error) {
				listPuzzles(e.Out, e.catalogue.Families)
				listSearches(e.Out, e.catalogue.Searches)
				listExperiments(e.Out)
				return yes, nil
			}
		},
	}
}

func listPuzzles(w io.Writer, families []bench.Family) {
	fmt.Fprint(w, "Puzzles, as name:word,key=value,…\n")
	for _, f := range families {
		writeEntry(w, f.Name, f.Help)
		writeDetail(w, "examples", strings.Join(f.Examples, " "))
		writeOptions(w, f.Options)
	}
}

func listSearches(w io.Writer, searches []bench.Search) {
	fmt.Fprint(w, "\nSearches, as name:sym,key=value,…\n")
	writeEntry(w, "(all)", "every search takes these")
	writeDetail(w, "sym", "treats the images of a state under the puzzle's symmetry as one")
	writeDetail(w, "order=0", "a seed that shuffles successors; 0 keeps the puzzle's order")
	for _, s := range searches {
		writeEntry(w, s.Name, s.Help)
		writeDetail(w, "needs", s.Needs)
		writeDetail(w, "guarantees", s.Guarantees)
		writeOptions(w, s.Options)
	}
}

func listExperiments(w io.Writer) {
	fmt.Fprint(w, "\nExperiments, as in: puzzlebench run NAME\n\n")
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, b := range experiment.Builtins() {
		fmt.Fprintf(table, "  %s\t%s\n", b.Name, b.Description)
	}
	table.Flush()
}

// writeOptions writes each option with its default, and then its other values.
func writeOptions(w io.Writer, options []bench.Option) {
	for _, o := range options {
		help := o.Help
		if others := slices.DeleteFunc(slices.Clone(o.Values), func(v string) bool { return v == o.Default }); len(others) > 0 {
			help = "(or " + strings.Join(others, ", ") + ") " + help
		}
		writeHanging(w, fmt.Sprintf("%13s%-14s ", "", o.Key+"="+o.Default), help)
	}
}

func writeEntry(w io.Writer, name, help string) {
	fmt.Fprintln(w)
	writeHanging(w, fmt.Sprintf("  %-10s ", name), help)
}

func writeDetail(w io.Writer, label, text string) {
	if text != "" {
		writeHanging(w, fmt.Sprintf("%13s%-14s ", "", label), text)
	}
}

// writeHanging wraps text in a column that begins after the label.
func writeHanging(w io.Writer, label, text string) {
	const width = 100
	line := label
	for i, word := range strings.Fields(text) {
		if i > 0 && len(line)+len(word) > width {
			fmt.Fprintln(w, strings.TrimRight(line, " "))
			line = strings.Repeat(" ", len(label))
		}
		line += word + " "
	}
	fmt.Fprintln(w, strings.TrimRight(line, " "))
}
