package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/plots"
)

func isPage(path string) bool { return strings.HasSuffix(strings.ToLower(path), ".html") }

// isReplay reports whether a file is one that steps through searches.
func isReplay(path string) bool {
	return isPage(path) || strings.HasSuffix(strings.ToLower(path), ".trace.json")
}

// replay writes the page of some searches, or the trace of one.
func (f plotFlags) replay(e *env, puzzle string) (s status, err error) {
	jobs, err := f.searchJobs(e, puzzle)
	if err != nil {
		return failed, err
	}
	progress := newProgressLine(e.Err)
	for i := range jobs {
		jobs[i].Setup = progress.setup("")
	}
	var replay *bench.Replay
	write := plots.WritePage
	switch {
	case isPage(*f.out):
		replay, err = bench.NewReplay(e.ctx, jobs...)
	case len(jobs) > 1:
		err = errors.New("a .trace.json holds one search; give --algo once, with no sweep")
	default:
		write = plots.WritePosthoc
		replay, err = jobs[0].Steps(e.ctx)
	}
	progress.clear()
	if errors.Is(err, bench.ErrTooManyStates) {
		err = fmt.Errorf("%w; %s; a .trace.json takes a space of any size",
			err, e.whatFitsOnAPage(puzzle, *f.limits))
	}
	if err != nil {
		return e.failure(err)
	}

	var counts []string
	for i, t := range replay.Traces {
		own, err := statusOfDrawing(jobs[i].Algorithm, t.Record)
		if err != nil {
			return failed, err
		}
		s = cmp.Or(s, own)
		r := t.Record
		counts = append(counts,
			fmt.Sprintf("%s expanded %s: %s.", r.SearchWithMethod(), number.Whole(r.Expanded), r.Verdict()))
	}
	if err := atomicfile.Write(*f.out, func(w io.Writer) error { return write(w, replay) }); err != nil {
		return failed, err
	}
	fmt.Fprintf(e.Out, "%s: %s\n", *f.out, strings.Join(counts, " "))
	return s, nil
}

var leadingSize = regexp.MustCompile(`^\d+`)

// whatFitsOnAPage looks for the largest size of a puzzle whose states a page has room for.
func (e *env) whatFitsOnAPage(puzzle string, limits algos.Limits) string {
	advice := "choose a smaller puzzle"
	given, _ := spec.Parse(puzzle) // it has opened
	digits := leadingSize.FindString(given.Word)
	size, _ := strconv.Atoi(digits)
	limits.Nodes = bench.MaxReplayStates
	// Each size that fits is larger than the last that did.
	sort.Search(size, func(n int) (tooLarge bool) {
		smaller := given
		smaller.Word = strconv.Itoa(n) + given.Word[len(digits):]
		in, err := e.catalogue.Open(smaller.String(), e.files())
		if err != nil { // too small for its options
			return false
		}
		c, err := in.Census(e.ctx, algos.CensusOptions{Options: algos.Options{Limits: limits, Store: algos.StoreHash}})
		if err != nil || c.Outcome != algos.Complete {
			return true
		}
		advice = fmt.Sprintf("%s would fit with %s, unless a backward search adds too many",
			smaller, number.Whole(c.States))
		return false
	})
	return advice
}
