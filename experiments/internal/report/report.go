// Package report writes what a paper needs from some results: one self-contained
// page and, beside it, figures, tables and LaTeX macros.
package report

import (
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// Written says how writing a report went.
type Written struct {
	// Page is the path of the page.
	Page string
	// Warnings are about the exhibits that were declared, the macros and the linked pages.
	Warnings []string
	// Incomplete says that the records cannot give some of them.
	Incomplete bool
}

// Write writes the report of a source into dir. If changes is not nil, the page
// starts with them. The same results and linked pages give the same bytes. It replaces
// no file that a report did not write.
func Write(src *source.Source, dir string, changes *Changes) (Written, error) {
	// Labels and pooling change what is shown, and no macro's meaning.
	runs := newOverview(src, false)
	shown := runs
	if src.PoolOrders {
		shown = newOverview(src, true)
	}
	p := newPage(src, runs, shown, changes)
	p.Declared = makeExhibits(src, shown.variants)
	if err := shown.badBaseline; err != nil {
		p.Declared.warnings = append(p.Declared.warnings, "no macro has the baseline that is named: "+err.Error())
		p.Declared.incomplete = true
	}
	p.Warnings = append(p.Warnings, p.Declared.warnings...)
	earlier, retired, err := claimFiles(dir, fileList{Own: p.files(), Declared: p.Declared.files()})
	if err != nil {
		return Written{}, err
	}
	lacking, err := p.writeFiles(dir, runs, shown)
	if err != nil {
		return Written{}, err
	}
	p.Warnings = append(p.Warnings, lacking...)
	var unlinked string
	p.Links, unlinked = linkedPages(dir)
	// Any other folder may have the tables of several experiments.
	kept, err := p.removeOutdated(dir, earlier, filepath.Clean(dir) == filepath.Clean(src.Path))
	if err != nil {
		return Written{}, err
	}
	if err := writeFileList(dir, fileList{Own: union(kept, p.files()), Declared: p.Declared.files()}); err != nil {
		return Written{}, err
	}
	written := Written{
		Page:       filepath.Join(dir, pageName),
		Warnings:   withoutEmpty(slices.Concat(p.Declared.warnings, lacking, []string{retired, unlinked})),
		Incomplete: p.Declared.incomplete,
	}
	return written, atomicfile.Write(written.Page, p.write)
}

// writeFiles writes the figures, the tables and the macros. Its warnings are about the macros.
func (p *page) writeFiles(dir string, runs, shown *overview) (warnings []string, err error) {
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, f := range p.Declared.Figures {
		g.Go(func() error { return f.save(dir) })
	}
	for _, f := range p.figures() {
		g.Go(func() error { return f.drawAndSave(dir) })
	}
	for _, t := range append(p.tables(), p.Declared.Tables...) {
		if len(t.Rows) > 0 {
			g.Go(func() error { return t.save(dir) })
		}
	}
	g.Go(func() error {
		var text []byte
		text, warnings = macros(p.Name, runs, shown, p.Declared)
		return atomicfile.WriteFile(filepath.Join(dir, macrosName), text)
	})
	err = g.Wait()
	return warnings, err
}

// removeOutdated removes those files of an earlier report whose tables now have no
// rows, or all that were not written again. It returns those that are left.
func (p *page) removeOutdated(dir string, earlier []string, all bool) (kept []string, err error) {
	var empty []string
	for _, t := range p.tables() {
		if len(t.Rows) == 0 {
			empty = append(empty, t.files()...)
		}
	}
	written := p.files()
	for _, file := range earlier {
		if slices.Contains(empty, file) || all && !slices.Contains(written, file) {
			if err := remove(dir, file); err != nil {
				return nil, err
			}
		}
		if exists(filepath.Join(dir, file)) {
			kept = append(kept, file)
		}
	}
	return kept, nil
}

// An overview is all the results, and those on each variant.
type overview struct {
	*results.Set
	query    results.Query
	variants []*variant
	// badBaseline says why the baseline that is named cannot be used.
	badBaseline error
}

func newOverview(src *source.Source, poolOrders bool) *overview {
	query := results.Query{PoolOrders: poolOrders, Labels: src.Exhibits.LabelTexts()}
	all, _ := src.Set().Select(query) // only a filter can fail
	o := &overview{Set: all, query: query, variants: variantsOf(all)}
	if name := src.Exhibits.Baseline; name != "" {
		o.badBaseline = o.nameBaseline(name)
	}
	return o
}
