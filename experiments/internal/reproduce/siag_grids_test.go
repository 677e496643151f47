package reproduce

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// To pass the wall takes 6.5. From 0/0 seven cells have an f below that, and from 3/0 four.
const (
	wallMap     = "type octile\nheight 3\nwidth 4\nmap\n..T.\n..T.\n....\n"
	wallQueries = "dao/wall.map:  (0, 0)-(3, 0)\r\n\r\ndao/wall.map:  (0, 0)-(3, 0)\r\n"
)

func withGrids(t *testing.T, files map[string]string, cover int64) (*Result, string, error) {
	t.Helper()
	opt := Options{Dir: t.TempDir(), Data: dataFolder(t, twoStacks), Full: true}
	for name, text := range files {
		if err := atomicfile.WriteFile(filepath.Join(opt.Data, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	means := siagMeans{{9, 7}, {6, 4}, {8, 8}, {8, 8}, {0, cover}}
	domains := append(smallDomain(0), siagDomain{"DAO", siagPuzzle{"grid", 2, "queries.txt"}, "diagonal=1.5", true, 1, means})
	result, err := Study{claims: func(r *run) { r.siag(domains, 2) }}.Run(t.Context(), opt)
	table, _ := os.ReadFile(filepath.Join(opt.Dir, "means.md"))
	return result, string(table), err
}

func TestTheGridsCoverMayBeOffByOneAndNoMore(t *testing.T) {
	for cover, mismatches := range map[int64]int{2: 1, 3: 0, 4: 0} {
		result, table, err := withGrids(t, map[string]string{"queries.txt": wallQueries, "dao/wall.map": wallMap}, cover)
		if err != nil {
			t.Fatal(err)
		}
		if result.Count(Mismatch) != mismatches || !strings.Contains(table, "DAO is their 2 queries") {
			t.Error(result.Table().Text(), table)
		}
	}
}

func TestTheGridsAreLeftOutWithoutTheirQueriesOrTheirMaps(t *testing.T) {
	for _, files := range []map[string]string{{"queries.txt": wallQueries}, {"wall.map": wallMap}} {
		result, table, err := withGrids(t, files, 2)
		if err != nil || strings.Contains(table, "DAO") || !strings.Contains(strings.Join(result.Notes, " "), "grids are left out") {
			t.Error(err, table)
		}
	}
}

func TestQueriesThatAreNotTheAuthorsAreRefused(t *testing.T) {
	const first = "dao/wall.map: (0, 0)-(3, 0)\n"
	for queries, want := range map[string]string{
		first:                                   "holds 1 line, and the authors' file holds 2",
		first + "dao/wall.map: (0, 0)":          "queries.txt:2: ",
		first + "\ndao/gone.map: (0, 0)-(1, 1)": "queries.txt:3: cannot open",
		first + "dao/wall.map: (2, 0)-(1, 1)":   "queries.txt:2: wall.map: the start 2/0 is blocked",
	} {
		_, _, err := withGrids(t, map[string]string{"queries.txt": queries, "wall.map": wallMap}, 2)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}
