package algos_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func spillIn(dir string, opt algos.Options) algos.CensusOptions {
	return algos.CensusOptions{Options: opt, Spill: &algos.Spill{Dir: dir, Name: "space"}}
}

func namesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestACensusOnDiskAgreesWithAPlainOne(t *testing.T) {
	for seed, kind := range []shape{directed, undirected, graded} {
		p := scatteredSpace(uint64(seed), 1<<15, kind)
		want := plainCensus(p)
		for _, store := range []algos.Store{algos.StoreIndex, algos.StoreHash} {
			// Under the first limit, only some buckets are resident.
			for threads, memory := range map[int]int64{1: 1900 << 10, 3: 64 << 20} {
				t.Run(fmt.Sprint(kind, store, threads), func(t *testing.T) {
					t.Parallel()
					got := census(t, p, spillIn(t.TempDir(), algos.Options{Store: store, Threads: threads, Limits: algos.Limits{Memory: memory}}))
					checkCensus(t, got, want)
					if got.Store != store {
						t.Errorf("the store is %s", got.Store)
					}
				})
			}
		}
	}
}

// A padded state is large, so that a bucket of them does not fit a small set,
// and equal states may differ in their bytes.
type padded struct {
	low  uint8
	high uint64
	_    [120]uint64
}

func TestACensusOnDiskTakesABucketInParts(t *testing.T) {
	space := scatteredSpace(0, 1<<12, undirected)
	p := algos.Problem[padded]{
		IsGoal: func(padded) bool { return false },
		Successors: func(s padded, buf []padded) []padded {
			for _, to := range space.Successors(s.high<<8|uint64(s.low), nil)[:11] {
				buf = append(buf, padded{low: uint8(to), high: to >> 8})
			}
			return buf
		},
	}
	got := census(t, p, spillIn(t.TempDir(), algos.Options{Limits: algos.Limits{Memory: 1200 << 10}}))
	checkCensus(t, got, plainCensus(p))
}

func TestACensusOnDiskGoesOnWithOtherLimitsAndThreads(t *testing.T) {
	p := scatteredSpace(2, 1<<12, directed)
	want := plainCensus(p)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	var got algos.CensusResult[uint64]
	calls := 0
	for got.Outcome != algos.Complete {
		calls++
		before := len(got.Layers)
		limits := algos.Limits{Nodes: slices.Max(want.Layers), Memory: int64(calls) << 22}
		got = census(t, p, spillIn(dir, algos.Options{Limits: limits, Threads: calls}))
		if got.Outcome != algos.Complete && len(got.Layers) <= before || !slices.Equal(got.Layers, want.Layers[:len(got.Layers)]) {
			t.Fatalf("call %d: %+v", calls, got.CensusReport)
		}
		if names := namesIn(t, dir); len(names) > 5 {
			t.Fatalf("call %d left %v", calls, names)
		}
	}
	if calls < 4 {
		t.Errorf("it took only %d calls", calls)
	}
	checkCensus(t, got, want)
	checkCensus(t, census(t, p, spillIn(dir, algos.Options{Limits: algos.Limits{Nodes: 1}})), want)
	last := fmt.Sprint("spill.layer.", len(want.Layers)-1)
	if names := namesIn(t, dir); !slices.Equal(names, []string{"notes.txt", "spill.json", last, "spill.lock"}) {
		t.Errorf("the folder holds %v", names)
	}
}

func TestACensusOnDiskGoesOnAfterAnInterruptionWithinALayer(t *testing.T) {
	p := scatteredSpace(0, 1<<12, undirected)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted := p
	interrupted.Index = &algos.Index[uint64]{Size: p.Index.Size, Rank: p.Index.Rank, Unrank: func(ranks, states []uint64) {
		if slices.Contains(ranks, 1234*stride) {
			cancel()
		}
		p.Index.Unrank(ranks, states)
	}}
	opt := spillIn(t.TempDir(), algos.Options{Threads: 2})
	if c, err := algos.Census(ctx, interrupted, opt); err != nil || c.Outcome != algos.Interrupted {
		t.Fatal(c.Outcome, err)
	}
	checkCensus(t, census(t, p, opt), plainCensus(p))
}

// unfinished returns a folder that holds the first layers of a space.
func unfinished(t *testing.T, p algos.Problem[uint64]) string {
	t.Helper()
	dir := t.TempDir()
	if c := census(t, p, spillIn(dir, algos.Options{Limits: algos.Limits{Nodes: 20}})); len(c.Layers) != 4 {
		t.Fatalf("%+v", c.CensusReport)
	}
	return dir
}

func TestAFolderOfAnotherCensusIsRefused(t *testing.T) {
	p := scatteredSpace(0, 1<<12, directed)
	dir := unfinished(t, p)
	before := namesIn(t, dir)
	renamed := spillIn(dir, algos.Options{})
	renamed.Spill.Name = "other"
	symmetric := p
	symmetric.Symmetry = &algos.Symmetry[uint64]{
		Canonical: func(s uint64) uint64 { return s },
		Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s) },
	}
	cases := []struct {
		p    algos.Problem[uint64]
		opt  algos.CensusOptions
		want string
	}{
		{p, renamed, "holds a census of space, not of other"},
		{p, spillIn(dir, algos.Options{Store: algos.StoreHash}), "store=index, not store=hash"},
		{symmetric, spillIn(dir, algos.Options{Sym: true}), "not of symmetry classes"},
		{scatteredSpace(2, 1<<12, directed), spillIn(dir, algos.Options{}), "of other moves"},
	}
	for _, c := range cases {
		if _, err := algos.Census(t.Context(), c.p, c.opt); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, want %q", err, c.want)
		}
	}
	if after := namesIn(t, dir); !slices.Equal(after, before) {
		t.Errorf("the folder held %v, and now holds %v", before, after)
	}
}

func TestAFolderInUseIsRefused(t *testing.T) {
	p := scatteredSpace(0, 16, directed)
	dir := t.TempDir()
	opt := spillIn(dir, algos.Options{})
	var second error
	opt.Spill.Saved = func(algos.CensusReport, int64) {
		_, second = algos.Census(t.Context(), p, spillIn(dir, algos.Options{}))
	}
	checkCensus(t, census(t, p, opt), plainCensus(p))
	if second == nil || !strings.Contains(second.Error(), "in use by another census") {
		t.Error(second)
	}
}

func TestADamagedFolderIsRefused(t *testing.T) {
	p := scatteredSpace(0, 1<<12, directed)
	original := unfinished(t, p)
	flip := func(at func(size int) int) func([]byte) []byte {
		return func(data []byte) []byte {
			data[at(len(data))] ^= 1
			return data
		}
	}
	replace := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return []byte(strings.Replace(string(data), old, with, 1)) }
	}
	remove := func([]byte) []byte { return nil }
	cases := []struct {
		file   string
		damage func([]byte) []byte
		want   string
	}{
		{"spill.layer.3", flip(func(int) int { return 16 }), "spill.layer.3 fails its checksum at byte 0"},
		{"spill.earlier.3", flip(func(int) int { return 5 }), "spill.earlier.3 fails its checksum"},
		{"spill.layer.3", flip(func(size int) int { return size - 20 }), "the end of spill.layer.3"},
		{"spill.layer.3", func(data []byte) []byte { return data[:100] }, "spill.layer.3 has 100 bytes"},
		{"spill.earlier.3", remove, "spill.earlier.3 is missing"},
		{"spill.json", remove, "but no spill.json"},
		{"spill.json", replace("\t1,", "\t2,"), "spill.json is not as a census wrote it"},
		{"spill.json", replace("{", ""), "spill.json is not as a census wrote it"},
		{"spill.json", replace(`"format": 1`, `"format": 2`), "has format 2"},
	}
	for _, c := range cases {
		dir := copyOf(t, original)
		path := filepath.Join(dir, c.file)
		data, err := os.ReadFile(path)
		err = errors.Join(err, os.Remove(path))
		if data = c.damage(data); data != nil {
			err = errors.Join(err, os.WriteFile(path, data, 0o666))
		}
		if err != nil {
			t.Fatal(err)
		}
		before := namesIn(t, dir)
		if _, err := algos.Census(t.Context(), p, spillIn(dir, algos.Options{})); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, want %q", err, c.want)
		}
		if after := namesIn(t, dir); !slices.Equal(after, before) {
			t.Errorf("%s: the folder held %v, and now holds %v", c.want, before, after)
		}
	}
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	return copied
}

func TestWhatCannotBeSpilledIsRefused(t *testing.T) {
	opt := spillIn(filepath.Join(t.TempDir(), "layers"), algos.Options{})
	if _, err := algos.Census(t.Context(), graph(nil, edge{"S", "G", 1}), opt); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "strings") {
		t.Errorf("states that are strings: %v", err)
	}
	oneWay := scatteredSpace(0, 16, directed)
	oneWay.Reverse = &algos.Reverse[uint64]{Predecessors: oneWay.Successors}
	if _, err := algos.Census(t.Context(), oneWay, opt); err == nil || !strings.Contains(err.Error(), "cannot be undone") {
		t.Errorf("a false claim to be undirected: %v", err)
	}
	opt.Solutions = true
	if _, err := algos.Census(t.Context(), scatteredSpace(0, 16, graded), opt); err == nil || !strings.Contains(err.Error(), "cannot spill") {
		t.Errorf("solutions: %v", err)
	}
	if _, err := os.Stat(opt.Spill.Dir); err == nil {
		t.Error("the folder was made")
	}
}

// The folders were left by a census at a node limit, and every later release must
// go on from them.
func TestFoldersInFormat1StillOpen(t *testing.T) {
	p := scatteredSpace(0, 1<<12, directed)
	for _, store := range []string{"index", "hash"} {
		opt := spillIn(copyOf(t, filepath.Join("testdata", "spill-format-1", store)), algos.Options{})
		first := 0
		opt.Spill.Saved = func(so algos.CensusReport, _ int64) {
			if first == 0 {
				first = len(so.Layers)
			}
		}
		got := census(t, p, opt)
		checkCensus(t, got, plainCensus(p))
		if first != 6 || string(got.Store) != store {
			t.Errorf("it went on from %d layers in the store %s, want 6 in %s", first, got.Store, store)
		}
	}
}

// A large table takes whole pages, which a small limit may not have.
func TestACensusOnDiskStartsUnderEverySmallLimit(t *testing.T) {
	for _, nodes := range []uint64{1 << 12, 1 << 19} {
		p := scatteredSpace(0, nodes, undirected)
		for _, store := range []algos.Store{algos.StoreIndex, algos.StoreHash} {
			dir := t.TempDir()
			for memory := int64(1 << 20); memory <= 8<<20; memory += 256 << 10 {
				for _, threads := range []int{1, 8} {
					opt := algos.Options{Store: store, Threads: threads, Limits: algos.Limits{Memory: memory, Nodes: 1}}
					if got := census(t, p, spillIn(dir, opt)); got.Outcome != algos.NodeLimit {
						t.Errorf("%d nodes, store=%s, %d KiB, %d threads: %s", nodes, store, memory>>10, threads, got.Outcome)
					}
				}
			}
		}
	}
}

func TestASavedReportIsTheCensusSoFar(t *testing.T) {
	opt := spillIn(t.TempDir(), algos.Options{})
	var last algos.CensusReport
	opt.Spill.Saved = func(so algos.CensusReport, _ int64) { last = so }
	got := census(t, scatteredSpace(0, 16, undirected), opt)
	if !reflect.DeepEqual(last, got.CensusReport) {
		t.Errorf("the last checkpoint is %+v, and the census %+v", last, got.CensusReport)
	}
}
