package reproduce

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

func TestAMeanIsJudgedToThePrintedDigit(t *testing.T) {
	cases := []struct {
		published, unit int64
		computed        float64
		asked, want     Status
	}{
		{46, 1, 45.56, Reproduced, Reproduced},
		{46, 1, 45.48, Reproduced, Mismatch},
		{276, 1000, 276_499, Reproduced, Reproduced},
		{276, 1000, 276_501, Reproduced, Mismatch},
		{230, 1000, 230_400, Close, Reproduced},
		{230, 1000, 241_900, Close, Close}, // 5% is 11,500, and the rounding 500
		{230, 1000, 242_100, Close, Mismatch},
		{230, 1000, 217_900, Close, Mismatch},
		{148, 1, 200, Close, Beside},
		{8423, 1, 8423, Beside, Beside},
	}
	for _, c := range cases {
		r := run{Options: Options{Data: "theirs"}}
		r.siagMean("mean", c.published, c.unit, mean{value: c.computed}, c.asked)
		if got := r.claims[0].Status; got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

// smallDomain has made-up means, apart from the cover's. On its two stacks GAP
// is exact at the start, so the cover is 0.
func smallDomain(cover int64) []siagDomain {
	means := siagMeans{{3, 0}, {3, 0}, {3, 0}, {3, 0}, {0, cover}}
	return []siagDomain{{"GAP", siagPuzzle{"pancake", 5, "stacks.txt"}, "gap=0", false, 1, means}}
}

func dataFolder(t *testing.T, stacks string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "Siag, 2023") // a spec could not name this folder
	if err := atomicfile.WriteFile(filepath.Join(dir, "stacks.txt"), []byte(stacks)); err != nil {
		t.Fatal(err)
	}
	return dir
}

const twoStacks = "2 1 0 3 4\n4 3 2 0 1\n"

func TestTheAuthorsInstancesAreComparedWithTheirMeans(t *testing.T) {
	for cover, mismatches := range map[int64]int{0: 0, 1: 1} {
		opt := Options{Dir: t.TempDir(), Data: dataFolder(t, twoStacks)}
		result := mustRun(t.Context(), t, func(r *run) { r.siag(smallDomain(cover), 2) }, opt)
		if result.Count(Mismatch) != mismatches || result.Count(Reproduced) != 5-mismatches {
			t.Error(result.Table().Text())
		}
		latex, err := os.ReadFile(filepath.Join(opt.Dir, "means.tex"))
		if err != nil || !strings.Contains(string(latex), "2 instances of Siag") {
			t.Errorf("%v\n%s", err, latex)
		}
		if warned := strings.Contains(string(latex), "Not all of these agree"); warned != (mismatches > 0) {
			t.Errorf("with %d mismatches:\n%s", mismatches, latex)
		}
	}
}

func TestSeededInstancesAreNotComparedToTheDigit(t *testing.T) {
	result := mustRun(t.Context(), t, func(r *run) { r.siag(smallDomain(1000), 3) }, Options{Dir: t.TempDir()})
	if got := result.Summary(); got != "2 of 2 claims reproduced, 9 more only for comparison" {
		t.Error(got, "\n", result.Table().Text())
	}
	if !strings.Contains(result.Notes[0], "cannot be compared to the digit") {
		t.Error(result.Notes)
	}
}

func TestALimitIsNeverAveragedIn(t *testing.T) {
	opt := Options{Dir: t.TempDir(), Data: dataFolder(t, twoStacks), Limits: algos.Limits{Nodes: 1}}
	result := mustRun(t.Context(), t, func(r *run) { r.siag(smallDomain(0), 2) }, opt)
	if result.Count(Open) != len(result.Claims) {
		t.Error(result.Table().Text())
	}
}

func TestAFolderThatIsNotTheAuthorsIsRefused(t *testing.T) {
	folders := map[string]string{
		t.TempDir():                            "--data wants the folder",
		dataFolder(t, twoStacks+"0 1 2 4 3\n"): "holds 3 positions",
		dataFolder(t, "1 0 2 3\n3 2 1 0\n"):    "is of size 4",
	}
	for data, want := range folders {
		study := Study{claims: func(r *run) { r.siag(smallDomain(0), 2) }}
		_, err := study.Run(t.Context(), Options{Dir: t.TempDir(), Data: data})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}
