package reproduce

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// A run is a study under way. It keeps its first error, after which its methods
// do nothing, so that a study reads as a list of claims.
type run struct {
	Options
	ctx       context.Context
	catalogue *bench.Catalogue
	claims    []Claim
	notes     []string
	// texts holds the files of Data that have been read.
	texts map[string]string
	err   error
}

// ok records err if it is the first, and reports whether there has been none.
func (r *run) ok(err error) bool {
	if r.err == nil {
		r.err = err
	}
	return r.err == nil
}

// going reports whether more work should be started.
func (r *run) going() bool { return r.err == nil && r.ctx.Err() == nil }

// A value is a computed number, as far as it is known.
type value struct {
	least, most int64 // bounds that are proved; most is unbounded if negative
	// stopped is the outcome that left them apart.
	stopped algos.Outcome
}

func exactly(n int64) value { return value{least: n, most: n} }

func unknown(stopped algos.Outcome) value { return value{most: -1, stopped: stopped} }

func (v value) String() string {
	switch {
	case v.least == v.most:
		return number.Whole(v.least)
	case v.most >= 0:
		return fmt.Sprintf("%s to %s (%s)", number.Whole(v.least), number.Whole(v.most), v.stopped)
	case v.least > 0:
		return fmt.Sprintf("at least %s (%s)", number.Whole(v.least), v.stopped)
	}
	return fmt.Sprintf("unknown (%s)", v.stopped)
}

// claim compares a number. Bounds that exclude the published one refute it.
func (r *run) claim(what string, published int64, v value) {
	status := Open
	switch {
	case published < v.least || v.most >= 0 && published > v.most:
		status = Mismatch
	case v.least == v.most:
		status = Reproduced
	}
	r.claims = append(r.claims, Claim{what, number.Whole(published), v.String(), status})
}

// claimRange compares the bounds that a publication leaves open. They count once
// the search is over, or has spent its whole budget.
func (r *run) claimRange(what string, least, most int64, v value, over bool) {
	computed, status := v.String(), Open
	switch {
	case v.least > most || v.most >= 0 && v.most < least:
		status = Mismatch
	case !over || v.most < 0 || v.least < least || v.most > most:
	case v.least == least && v.most == most:
		status = Reproduced
	default:
		status = Improved
	}
	if status != Open && v.least < v.most {
		computed = fmt.Sprintf("%d to %d", v.least, v.most)
	}
	r.claims = append(r.claims, Claim{what, fmt.Sprintf("%d to %d", least, most), computed, status})
}

// claimText compares something other than a number.
func (r *run) claimText(what, published, computed string) {
	status := Mismatch
	if computed == published {
		status = Reproduced
	}
	r.claims = append(r.claims, Claim{what, published, computed, status})
}

func (r *run) open(spec string) *bench.Instance {
	in, err := r.catalogue.Open(spec, r.readData)
	r.ok(err)
	return in
}

// readData reads a file of the folder Data, once. Specs leave the folder out, as its
// name may hold a comma.
func (r *run) readData(name string) (string, error) {
	if text, ok := r.texts[name]; ok {
		return text, nil
	}
	text, err := bench.Disk(nil)(filepath.Join(r.Data, name))
	if err != nil {
		return "", err
	}
	if r.texts == nil {
		r.texts = map[string]string{}
	}
	r.texts[name] = text
	return text, nil
}

func (r *run) options(what string) algos.Options {
	opt := algos.Options{Limits: r.Limits}
	if r.Working != nil {
		r.Working(what, algos.Counters{})
		opt.Progress = func(c algos.Counters) { r.Working(what, c) }
	}
	return opt
}

func allThreads() int { return min(runtime.GOMAXPROCS(0), 256) }

// A solution is a checked answer to an instance.
type solution struct {
	bench.Answer
	job bench.Job
}

// refusal returns an error if the checker refused the solution.
func (s solution) refusal() error {
	if s.Outcome != bench.Invalid {
		return nil
	}
	return fmt.Errorf("the checker refused the solution of %s: %s", s.job.Instance.Label, s.Reason)
}

// solve runs a search, and saves the solution that it finds.
func (r *run) solve(spec, search string) solution {
	var s solution
	s.Outcome = algos.Interrupted
	algorithm, err := r.catalogue.Algorithm(search)
	in := r.open(spec)
	s.job = bench.Job{Instance: in, Algorithm: algorithm, Limits: r.Limits}
	if !r.ok(err) || !r.going() {
		return s
	}
	s.job.Progress = r.options(in.Label).Progress
	s.Answer, err = s.job.Solve(r.ctx)
	r.ok(err)
	r.keep(s)
	return s
}

// cost claims the least cost of a solution.
func (r *run) cost(what string, published int64, s bench.Measurement) {
	if s.Outcome == algos.Unsolvable {
		r.claimText(what, strconv.FormatInt(published, 10), "no solution")
		return
	}
	r.claim(what, published, costBounds(s))
}

func costBounds(s bench.Measurement) value {
	v := unknown(s.Outcome)
	if s.LowerBound != nil {
		v.least = int64(*s.LowerBound)
	}
	if s.Cost != nil {
		v.most = int64(*s.Cost)
	}
	return v
}

// A census is a bench.Census whose figures count only if it is complete.
type census struct{ bench.Census }

func (r *run) census(spec string, sym, solutions bool) census {
	var c census
	c.Outcome = algos.Interrupted
	in := r.open(spec)
	if !r.going() {
		return c
	}
	opt := algos.CensusOptions{Options: r.options("census of " + in.Label), Solutions: solutions}
	opt.Sym, opt.Threads = sym, allThreads()
	var err error
	c.Census, err = in.Census(r.ctx, opt)
	r.ok(err)
	return c
}

func (c census) count(n int64) value {
	if c.Outcome != algos.Complete {
		return unknown(c.Outcome)
	}
	return exactly(n)
}

func (c census) solutions() value {
	switch {
	case c.Solutions == nil:
		return unknown(c.Outcome)
	case !c.Solutions.IsInt64():
		return value{least: 1<<63 - 1, most: -1, stopped: c.Outcome}
	}
	return c.count(c.Solutions.Int64())
}

func (c census) layer(depth int) value {
	if depth < len(c.Layers) && c.Outcome == algos.Complete || depth < len(c.Layers)-1 {
		return exactly(c.Layers[depth])
	}
	return c.count(0)
}
