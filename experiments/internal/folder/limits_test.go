package folder

import (
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// format2 has a group with every limit, and one with none.
const format2 = "testdata/format2"

func TestEachFormatGivesItsRunsTheirLimits(t *testing.T) {
	for dir, want := range map[string]experiment.Limits{
		format1: {Time: 10 * time.Second, Memory: 1 << 30, Nodes: 1000},
		format2: {Time: 10 * time.Second, Memory: 64 << 20, Nodes: 5},
	} {
		f, err := Load(dir, bench.Builtin())
		check(t, err)
		for _, c := range planOf(t, f).Cells {
			want := want
			if dir == format2 && c.Series == "bfs" {
				want = experiment.Limits{}
			}
			if c.Limits != want {
				t.Errorf("%s: %s has the limits %v, want %v", dir, c.Series, c.Limits, want)
			}
		}
		if f.Records[0].AmongLimits != (dir == format2) {
			t.Errorf("%s: AmongLimits is %t", dir, f.Records[0].AmongLimits)
		}
	}
}

func TestAGroupsMemoryLimitIsRaisedOverItsOwnRunsAlone(t *testing.T) {
	const recordedDefault = 19640421580 // of bfs; dfs had much less
	for limit, want := range map[int64]string{
		recordedDefault + 1: "; add --retry",
		recordedDefault - 1: "; undo the change",
	} {
		e, err := ReadExperiment(format2)
		check(t, err)
		e.Groups[1].Limits.Memory = limit
		_, err = Preview(format2, bench.Builtin(), e, false)
		if err == nil || !strings.Contains(err.Error(), "limit for bfs on shuttle:2 is none") ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%d bytes: got %v, want %s", limit, err, want)
		}
	}
}
