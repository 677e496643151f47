//go:build linux

package runner_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
)

// tabledFamily is a small tiles puzzle with the tables that its word names.
func tabledFamily() bench.Family {
	return bench.Family{Name: "tabled", Open: func(args *bench.Args) (*bench.Instance, error) {
		in, err := bench.Builtin().Open("tiles:2x3,seed=1", nil)
		switch args.Word {
		case "forward":
			in.Tables = []bench.Table{new(heavyTable)}
		case "backward":
			in.BackwardTables = []bench.Table{new(heavyTable)}
		case "cached":
			in.Tables = []bench.Table{loggedTable{largeTable("large")}}
		case "uncached":
			in.Tables = []bench.Table{largeTable("")}
		case "uncachedbackward":
			in.BackwardTables = []bench.Table{largeTable("")}
		}
		return in, err
	}}
}

// A heavyTable takes more time and memory than a run under small limits may, and
// more still while it is built.
type heavyTable struct{ held []byte }

const (
	heavyBytes = 80 << 20
	heavyDelay = 900 * time.Millisecond
)

func (*heavyTable) Bytes() int64 { return heavyBytes }

func (h *heavyTable) Load(_ context.Context, opt pdb.Options) error {
	if opt.CacheOnly {
		return nil
	}
	time.Sleep(heavyDelay)
	h.held = touchedMemory(heavyBytes)
	return syscall.Munmap(touchedMemory(heavyBytes))
}

func touchedMemory(size int) []byte {
	block, err := syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
	must(err)
	return block
}

// largeTable needs 6 MiB to build.
func largeTable(key string) *pdb.Table {
	none := func(_ uint64, buf []uint64) []uint64 { return buf }
	return pdb.New(pdb.Abstraction{Key: key, Size: 1 << 22, Goals: []uint64{0}, Predecessors: none})
}

// A loggedTable adds a line to the file loads for each load.
type loggedTable struct{ *pdb.Table }

func (l loggedTable) Load(ctx context.Context, opt pdb.Options) error {
	f, err := os.OpenFile("loads", os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	must(err)
	defer f.Close()
	dir, err := pdb.Folder(opt.Cache)
	must(err)
	fmt.Fprintf(f, "%s, preparing %t, checked %t\n", filepath.Base(dir), opt.CacheOnly, !opt.Checked.IsZero())
	return l.Table.Load(ctx, opt)
}

func TestTablesCountTowardNoLimitOfARun(t *testing.T) {
	t.Parallel()
	for _, word := range []string{"forward", "backward"} {
		t.Run(word, func(t *testing.T) {
			t.Parallel()
			l := newLab(t)
			l.run(0, "--algo nbs --repeats 1 --time-limit 300ms --memory-limit 2MiB --puzzle tabled:"+word)
			r := l.records()[0]
			if r.Outcome != algos.Solved {
				t.Fatalf("got %s: %s", r.Outcome, r.Reason)
			}
			if *r.SetupSeconds < heavyDelay.Seconds() || *r.TableBytes > 2<<20 || *r.PeakRSSBytes < 2*heavyBytes {
				t.Errorf("the setup took %g s, the tables %d bytes and the process %d", *r.SetupSeconds, *r.TableBytes, *r.PeakRSSBytes)
			}
		})
	}
}

func TestTheHarnessPreparesACachedTableOnceForItsRuns(t *testing.T) {
	l := newLab(t)
	const words = "--puzzle tabled:cached --algo bfs --algo astar --repeats 2 --cache mine"
	l.run(0, words+" --dry-run")
	if names, _ := os.ReadDir(l.dir); len(names) > 0 {
		t.Errorf("a dry run left %v", names)
	}
	if stderr := l.run(2, words+" --memory-limit 4MiB"); !strings.Contains(stderr, "needs 6 MiB") || !strings.Contains(stderr, "raise --memory-limit") {
		t.Errorf("the refusal is %q", stderr)
	}
	must(os.Remove(filepath.Join(l.dir, "loads")))

	stderr := l.run(0, words+" --memory-limit 8MiB")
	if built, begun := strings.Index(stderr, "building"), strings.Index(stderr, "4 runs to make"); built < 0 || begun < built {
		t.Errorf("the table is not built before the runs: %q", stderr)
	}
	l.run(0, words+" --memory-limit 8MiB") // nothing is missing
	loads, err := os.ReadFile(filepath.Join(l.dir, "loads"))
	must(err)
	if want := "mine, preparing true, checked false\n" + strings.Repeat("mine, preparing false, checked true\n", 4); string(loads) != want {
		t.Errorf("the loads are\n%swant\n%s", loads, want)
	}
}

func TestAnUncachedTableOverTheLimitIsTheRunsOutcome(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle tabled:uncached --puzzle tabled:uncachedbackward --algo nbs --memory-limit 4MiB")
	records := l.records()
	for _, r := range records {
		if r.Outcome != algos.MemoryLimit || !strings.Contains(r.Reason, "needs 6 MiB") || r.MemoryInForceBytes != 4<<20 {
			t.Errorf("got %+v, under %d bytes", r.Measurement, r.MemoryInForceBytes)
		}
	}
	if len(records) != 2 {
		t.Errorf("there are %d records; want 2", len(records))
	}
}
