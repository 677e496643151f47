package pdb_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// corridor has the goal 0, and a step from each state to the one below. Its samples
// hold only a few of its states.
func corridor() pdb.Abstraction {
	const length, gap = 60_000, 18
	return pdb.Abstraction{
		Key: "corridor", Size: length * gap, Goals: []uint64{0}, MaxDistance: 65_000,
		Predecessors: func(n uint64, buf []uint64) []uint64 {
			if n+gap < length*gap {
				buf = append(buf, n+gap)
			}
			return buf
		},
	}
}

// No sample of the corridor holds farState. The last state is farthest.
const farState, lastState = 30_001 * 18, 59_999 * 18

// withShortcut adds a step from the last state to farState.
func withShortcut(a pdb.Abstraction) pdb.Abstraction {
	next := a.Predecessors
	a.Predecessors = func(n uint64, buf []uint64) []uint64 {
		if n == farState {
			buf = append(buf, lastState)
		}
		return next(n, buf)
	}
	return a
}

// cachedByAnother returns a cache whose one table another program has built.
func cachedByAnother(t *testing.T, a pdb.Abstraction) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	load(t, a, pdb.Options{Cache: dir, CacheOnly: true})
	path = onlyTable(t, dir)
	list := strings.Replace(string(must(os.ReadFile(path+".checked"))), identity.Program(), "another", 1)
	check(os.WriteFile(path+".checked", []byte(list), 0o666))
	return dir, path
}

func TestAnotherProgramsTableIsReplacedIfOneFarStepDiffers(t *testing.T) {
	hidden := func(a pdb.Abstraction) pdb.Abstraction {
		a.Size, a.HiddenBits = a.Size/2, 1
		return a
	}
	costing := func(far int) pdb.Abstraction {
		a := corridor()
		a.Cost = func(_, to uint64) int {
			if to == farState {
				return far
			}
			return int(to / 18 % 100 / 99)
		}
		return a
	}
	for name, c := range map[string]struct {
		then, now pdb.Abstraction
		want      int
	}{
		"a step is added":   {corridor(), withShortcut(corridor()), 30_002},
		"a step is removed": {withShortcut(corridor()), corridor(), 59_999},
		"with hidden bits":  {hidden(corridor()), hidden(withShortcut(corridor())), 30_002},
		"a cost is lowered": {costing(50), costing(1), 600},
	} {
		dir, _ := cachedByAnother(t, c.then)
		for _, want := range []string{"checking", ""} {
			table, notes := loadNoting(t, c.now, pdb.Options{Cache: dir})
			got := table.At(lastState >> c.now.HiddenBits)
			if got != c.want || !strings.HasPrefix(notes, want) || want == "" && notes != "" {
				t.Errorf("%s: the distance is %d, after %q; want %d, after %q", name, got, notes, c.want, want)
			}
		}
	}
}

func TestTheBuildAfterAFailedCheckKeepsTheMemoryLimit(t *testing.T) {
	dir, _ := cachedByAnother(t, corridor())
	err := pdb.New(withShortcut(corridor())).Load(t.Context(), pdb.Options{Cache: dir, Memory: 1})
	if !errors.Is(err, pdb.ErrMemoryLimit) {
		t.Errorf("got %v; want the memory limit", err)
	}
}

func TestASoundTableOfAnotherOrAnUnknownProgramIsCheckedOnce(t *testing.T) {
	for name, list := range map[string]func(path string){
		"another program":    func(string) {},
		"no list":            func(path string) { check(os.Remove(path)) },
		"a damaged list":     func(path string) { check(os.Truncate(path, 20)) },
		"an unwritable list": func(path string) { check(os.Remove(path)); check(os.Mkdir(path, 0o777)) },
		"a list for another table": func(path string) {
			check(os.WriteFile(path, []byte(`{"format":1,"checksum":7,"programs":["`+identity.Program()+`"]}`), 0o666))
		},
	} {
		dir, path := cachedByAnother(t, tree())
		list(path + ".checked")
		before := must(os.Stat(path))
		table, notes := loadNoting(t, tree(), pdb.Options{Cache: dir, Memory: 1})
		if !strings.HasPrefix(notes, "checking") || !os.SameFile(before, must(os.Stat(path))) {
			t.Errorf("%s: the notes are %q; want a check alone", name, notes)
		}
		expectTree(t, table)
		expectLoad(t, dir, "")
	}
}

func TestACheckKeepsTheOtherProgramsListedInFormat1(t *testing.T) {
	dir, path := cachedByAnother(t, tree())
	const sample = `{"format":1,"checksum":626924175,"programs":["another"]}`
	check(os.WriteFile(path+".checked", []byte(sample), 0o666))
	expectLoad(t, dir, "checking")
	var list struct{ Programs []string }
	check(json.Unmarshal(must(os.ReadFile(path+".checked")), &list))
	if len(list.Programs) != 2 || list.Programs[0] != "another" || list.Programs[1] != identity.Program() {
		t.Errorf("the list is %q", list.Programs)
	}
}

func TestATableIsCheckedInACacheThatCannotBeLocked(t *testing.T) {
	dir, path := cachedByAnother(t, corridor())
	check(os.Remove(path + ".lock"))
	check(os.Mkdir(path+".lock", 0o777))
	table, notes := loadNoting(t, withShortcut(corridor()), pdb.Options{Cache: dir})
	if got := table.At(lastState); got != 30_002 || !strings.Contains(notes, "lasts only for this command") {
		t.Errorf("the distance is %d, after %q", got, notes)
	}
}

func TestAVersionedTableOrOneCheckedForThisProcessIsOnlySampled(t *testing.T) {
	for _, versioned := range []bool{true, false} {
		dir, _ := cachedByAnother(t, corridor())
		a, opt := corridor(), pdb.Options{Cache: dir}
		if a.Versioned = versioned; !versioned {
			opt.Checked = time.Now().Add(time.Hour)
		}
		var asked atomic.Int64
		a.Predecessors = func(n uint64, buf []uint64) []uint64 {
			asked.Add(1)
			return corridor().Predecessors(n, buf)
		}
		if _, notes := loadNoting(t, a, opt); notes != "" || asked.Load() > 10_000 {
			t.Errorf("versioned %t: %d states were asked about, after %q", versioned, asked.Load(), notes)
		}
	}
}
