package source

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestOneNameInTwoFilesIsPooledOnlyFromOneOrigin(t *testing.T) {
	output := func(pkg, procs, time string) *Source {
		text := "pkg: " + pkg + "\nBenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off-" + procs + " 1 " + time + " ns/op\n"
		s, err := Read(t.Context(), "-", strings.NewReader(text), bench.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	first := output("lab/fast", "2", "5")
	for want, other := range map[string]*Source{
		"in the packages": output("lab/slow", "2", "9"), "GOMAXPROCS 2 and 8": output("lab/fast", "8", "9"),
	} {
		if _, err := Join([]*Source{first, other}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	joined, err := Join([]*Source{first, output("lab/fast", "2", "9"), output("lab/fast", "2", "5")})
	if err != nil || len(joined.Set().Cells[0].Repeats) != 2 {
		t.Errorf("want two repeats from two files and a copy, got the error %v", err)
	}
}
