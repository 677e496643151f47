package pdb_test

import (
	"errors"
	"math/bits"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// laidOutTree reads each node under twice its own number. It counts the calls for predecessors.
func laidOutTree(calls *atomic.Int64) pdb.Abstraction {
	a := tree()
	predecessors := a.Predecessors
	a.Predecessors = func(n uint64, buf []uint64) []uint64 {
		calls.Add(1)
		return predecessors(n, buf)
	}
	a.Versioned = true
	a.Layout = &pdb.Layout{Size: 2 * treeNodes, Renumber: func(entry uint64) uint64 { return entry / treeGap * 2 }}
	return a
}

func TestATableIsConvertedFromOneThatWasCachedWithoutItsLayout(t *testing.T) {
	var calls [2]atomic.Int64
	for files, dir := range []string{t.TempDir(), t.TempDir()} {
		if files == 1 {
			load(t, tree(), pdb.Options{Cache: dir})
		}
		table := load(t, laidOutTree(&calls[files]), pdb.Options{Cache: dir})
		for node := uint64(1); node < treeNodes; node++ {
			if got, want := table.At(2*node), bits.Len64(node)-1; got != want || table.At(2*node+1) != algos.DeadEnd {
				t.Fatalf("node %d is at %d; want %d, beside a dead end", node, got, want)
			}
		}
		if listed := must(pdb.List(dir)); len(listed) != files+1 {
			t.Errorf("the cache holds %+v; want %d tables", listed, files+1)
		}
		if _, notes := loadNoting(t, laidOutTree(new(atomic.Int64)), pdb.Options{Cache: dir}); notes != "" {
			t.Errorf("the next load says %q", notes)
		}
	}
	// Reading the cached table checks at most 4,096 states, and a build asks about all.
	if built, converted := calls[0].Load(), calls[1].Load(); converted > built-treeNodes/4 {
		t.Errorf("the conversion asked about %d states, and the build about %d", converted, built)
	}
}

func TestAnotherLayoutHasAnotherFile(t *testing.T) {
	dir, a := t.TempDir(), laidOutTree(new(atomic.Int64))
	load(t, a, pdb.Options{Cache: dir})
	a.Layout = &pdb.Layout{Size: 2 * treeNodes, Renumber: func(entry uint64) uint64 { return entry / treeGap }}
	if got := load(t, a, pdb.Options{Cache: dir}).At(3); got != 1 {
		t.Errorf("node 3 is at %d; want 1", got)
	}
}

func TestAWrongLayoutIsRefused(t *testing.T) {
	for _, renumber := range []func(uint64) uint64{func(uint64) uint64 { return 0 }, func(n uint64) uint64 { return n }} {
		a := tree()
		a.Layout = &pdb.Layout{Size: treeNodes, Renumber: renumber}
		err := pdb.New(a).Load(t.Context(), pdb.Options{Cache: t.TempDir()})
		if err == nil || !strings.Contains(err.Error(), "want each once, and below 8192") {
			t.Errorf("got %v", err)
		}
	}
}

func TestALayoutCountsAgainstTheMemoryOfABuild(t *testing.T) {
	a := tree()
	a.Layout = &pdb.Layout{Size: 1 << 30, Renumber: func(n uint64) uint64 { return n }}
	err := pdb.New(a).Load(t.Context(), pdb.Options{Cache: t.TempDir(), Memory: 1 << 30})
	if !errors.Is(err, pdb.ErrMemoryLimit) {
		t.Errorf("got %v; want the memory limit", err)
	}
}
