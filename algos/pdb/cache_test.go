package pdb_test

import (
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

const (
	treeNodes = 1 << 13
	// treeGap spreads the nodes' numbers, so that the table is large but quick to build.
	treeGap = 129
)

// tree is a binary one, whose root, 1, is the goal.
func tree() pdb.Abstraction {
	return pdb.Abstraction{Key: "A tree/1", Size: treeNodes * treeGap, Goals: []uint64{treeGap}, Predecessors: func(n uint64, buf []uint64) []uint64 {
		if node := n / treeGap; 2*node < treeNodes {
			buf = append(buf, 2*node*treeGap, (2*node+1)*treeGap)
		}
		return buf
	}}
}

func expectTree(t *testing.T, table *pdb.Table) {
	t.Helper()
	for node := uint64(1); node < treeNodes; node++ {
		if got, want := table.At(node*treeGap), bits.Len64(node)-1; got != want {
			t.Fatalf("node %d is at %d; want %d", node, got, want)
		}
	}
}

// loadNoting returns a table, and all that its load told.
func loadNoting(t *testing.T, a pdb.Abstraction, opt pdb.Options) (table *pdb.Table, notes string) {
	t.Helper()
	opt.Note = func(note string) { notes += note + "\n" }
	table = load(t, a, opt)
	return table, notes
}

// expectLoad loads the tree, whose notes must have a text, or be empty if that is.
func expectLoad(t *testing.T, dir, want string) {
	t.Helper()
	table, notes := loadNoting(t, tree(), pdb.Options{Cache: dir})
	if !strings.Contains(notes, want) || want == "" && notes != "" {
		t.Errorf("the notes are %q; want %q", notes, want)
	}
	expectTree(t, table)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// onlyTable returns the path of a cache's one table, which must be finished.
func onlyTable(t *testing.T, dir string) string {
	t.Helper()
	files := must(pdb.List(dir))
	if len(files) != 1 || files[0].Key == "" {
		t.Fatalf("the cache holds %+v; want one table", files)
	}
	return filepath.Join(dir, files[0].Name)
}

// cachedTree returns a cache with the tree's file, which nothing has mapped.
func cachedTree(t *testing.T) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	load(t, tree(), pdb.Options{Cache: dir, CacheOnly: true})
	return dir, onlyTable(t, dir)
}

func TestALargeTableIsBuiltOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	t.Setenv("PUZZLEBENCH_CACHE", dir)
	expectLoad(t, "", `building the pattern database "A tree/1"`)
	expectLoad(t, "", "")
	file := must(pdb.List(dir))[0]
	if !strings.HasPrefix(file.Name, "a-tree-1-") || file.Key != "A tree/1" || file.Bytes != must(os.Stat(onlyTable(t, dir))).Size() {
		t.Errorf("the list gives %+v", file)
	}
}

func TestASmallTableOrOneWithoutAKeyIsNotCached(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cache")
	small, nameless := line(100), tree()
	small.Key, nameless.Key = "small", ""
	load(t, small, pdb.Options{Cache: dir, Memory: 1})
	expectTree(t, load(t, nameless, pdb.Options{Cache: dir}))
	if _, err := os.Stat(dir); err == nil || must(pdb.List(dir)) != nil {
		t.Error("the cache was made")
	}
}

func TestTheMemoryLimitBindsABuildAndNotACachedTable(t *testing.T) {
	opt := pdb.Options{Cache: t.TempDir(), Memory: 1 << 20}
	err := pdb.New(tree()).Load(t.Context(), opt)
	if !errors.Is(err, pdb.ErrMemoryLimit) || !strings.Contains(err.Error(), "needs 2 MiB") {
		t.Errorf("got %v; want a refusal that states the need", err)
	}
	load(t, tree(), pdb.Options{Cache: opt.Cache, Memory: 2 << 20})
	expectTree(t, load(t, tree(), opt))
}

func TestASlowBuildTellsOfItsProgress(t *testing.T) {
	a := line(3)
	next := a.Predecessors
	a.Predecessors = func(n uint64, buf []uint64) []uint64 {
		time.Sleep(60 * time.Millisecond)
		return next(n, buf)
	}
	var last pdb.Progress
	load(t, a, pdb.Options{Progress: func(p pdb.Progress) { last = p }})
	if last.Filled == 0 || last.Size != 3 {
		t.Errorf("the last report is %+v", last)
	}
}

func TestAChangedAbstractionUnderTheSameKeyGetsItsOwnTable(t *testing.T) {
	const leaf = (treeNodes - 1) * treeGap
	next := tree().Predecessors
	for name, c := range map[string]struct {
		change func(a *pdb.Abstraction)
		atLeaf int
	}{
		"its goals":   {func(a *pdb.Abstraction) { a.Goals = []uint64{3 * treeGap} }, 11},
		"its size":    {func(a *pdb.Abstraction) { a.Size++ }, 12},
		"its entries": {func(a *pdb.Abstraction) { a.MaxDistance = 1000 }, 12},
		"its costs":   {func(a *pdb.Abstraction) { a.Cost = func(uint64, uint64) int { return 2 } }, 24},
		"one step near the goal": {func(a *pdb.Abstraction) {
			a.Predecessors = func(n uint64, buf []uint64) []uint64 {
				if n == 5*treeGap {
					buf = append(buf, leaf)
				}
				return next(n, buf)
			}
		}, 3},
		"a few steps far from it": {func(a *pdb.Abstraction) {
			a.Predecessors = func(n uint64, buf []uint64) []uint64 {
				if 2000*treeGap <= n && n < 2020*treeGap {
					buf = append(buf, leaf)
				}
				return next(n, buf)
			}
		}, 11},
	} {
		dir, _ := cachedTree(t)
		changed := tree()
		c.change(&changed)
		table, notes := loadNoting(t, changed, pdb.Options{Cache: dir, Checked: time.Now().Add(time.Hour)})
		if table.At(leaf) != c.atLeaf || !strings.Contains(notes, "building") {
			t.Errorf("%s: the leaf is at %d, after %q; want %d, after a build", name, table.At(leaf), notes, c.atLeaf)
		}
	}
}

func TestABadFileIsBuiltAgain(t *testing.T) {
	_, path := cachedTree(t)
	good := must(os.ReadFile(path))
	flipped := func(at int) []byte {
		bad := slices.Clone(good)
		bad[at] ^= 1
		return bad
	}
	other, otherDir := tree(), t.TempDir()
	other.Goals = []uint64{2 * treeGap}
	load(t, other, pdb.Options{Cache: otherDir, CacheOnly: true})

	for _, c := range []struct {
		content []byte
		want    string
	}{
		{nil, "is not a pattern database"},
		{[]byte("Dear diary,\nthis is not a table.\n"), "is not a pattern database"},
		{[]byte(strings.Replace(string(good), "database 1\n", "database 2\n", 1)), "is not a pattern database of this release"},
		{good[:100], "is incomplete"},
		{good[:len(good)-1], "is incomplete"},
		{append(slices.Clone(good), 0), "is damaged"},
		{flipped(len(good) - 4 - treeGap), "is damaged"}, // the last leaf
		{flipped(len(good) - 1), "is damaged"},
		{must(os.ReadFile(onlyTable(t, otherDir))), "was built from another abstraction"},
	} {
		dir := t.TempDir()
		check(os.WriteFile(filepath.Join(dir, filepath.Base(path)), c.content, 0o666))
		expectLoad(t, dir, c.want)
		if !slices.Equal(must(os.ReadFile(onlyTable(t, dir))), good) {
			t.Errorf("the file that %s was not replaced", c.want)
		}
	}
}

// The damage shows whether the checksum was computed.
func TestAFileIsNotCheckedAgainUnlessItHasChangedSince(t *testing.T) {
	for since, rebuilt := range map[time.Duration]bool{time.Hour: false, -time.Hour: true} {
		dir, path := cachedTree(t)
		content := must(os.ReadFile(path))
		content[len(content)-1] ^= 1
		check(os.WriteFile(path, content, 0o666))
		_, notes := loadNoting(t, tree(), pdb.Options{Cache: dir, Checked: time.Now().Add(since)})
		if strings.Contains(notes, "is damaged") != rebuilt {
			t.Errorf("checked %v after the damage, the notes are %q", since, notes)
		}
	}
}

func TestAFileThatThisProcessHasCheckedIsCheckedAgainOnceItChanges(t *testing.T) {
	dir, path := cachedTree(t)
	content := must(os.ReadFile(path))
	content[len(content)-1] ^= 1
	check(os.WriteFile(path, content, 0o666))
	check(os.Chtimes(path, time.Time{}, time.Now().Add(time.Minute))) // the clock of a file system may be coarse
	_, notes := loadNoting(t, tree(), pdb.Options{Cache: dir, CacheOnly: true})
	if !strings.Contains(notes, "is damaged") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestACacheThatCannotBeWrittenCostsOnlyTime(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(os.WriteFile(file, nil, 0o666))
	occupied, path := cachedTree(t)
	check(os.Remove(path))
	check(os.MkdirAll(filepath.Join(path, "taken"), 0o777))

	for _, dir := range []string{filepath.Join(file, "cache"), occupied} {
		expectLoad(t, dir, "lasts only for this command")
		err := pdb.New(tree()).Load(t.Context(), pdb.Options{Cache: dir, CacheOnly: true})
		if err == nil || !strings.Contains(err.Error(), "name another folder") {
			t.Errorf("for other processes: got %v; want an error with the remedy", err)
		}
	}
}

func TestReadingACachedTableWritesNothing(t *testing.T) {
	_, path := cachedTree(t)
	dir := t.TempDir()
	for _, file := range []string{path, path + ".checked"} {
		check(os.Rename(file, filepath.Join(dir, filepath.Base(file))))
	}
	expectLoad(t, dir, "")
	if names := must(os.ReadDir(dir)); len(names) != 2 {
		t.Errorf("the cache holds %v", names)
	}
}

func TestABadFileIsNamedEvenIfItCannotBeReplaced(t *testing.T) {
	dir, path := cachedTree(t)
	check(os.Truncate(path, 100))
	tooLittle := pdb.Options{Cache: dir, Memory: 1}
	var notes string
	tooLittle.Note = func(note string) { notes += note }
	err := pdb.New(tree()).Load(t.Context(), tooLittle)
	if !errors.Is(err, pdb.ErrMemoryLimit) || !strings.Contains(notes, "is incomplete") {
		t.Errorf("under a memory limit: got %v, after %q", err, notes)
	}

	// A folder in the lock's place stops even a user who may write anywhere.
	check(os.Remove(path + ".lock"))
	check(os.Mkdir(path+".lock", 0o777))
	expectLoad(t, dir, "is incomplete")
}
