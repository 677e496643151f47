package benchtest

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestEachBenchmarkSaysHowItEnded(t *testing.T) {
	benchtime := flag.Lookup("test.benchtime").Value
	defer benchtime.Set(benchtime.String())
	if err := benchtime.Set("1x"); err != nil {
		t.Fatal(err)
	}
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	quitter := func(context.Context, algos.Problem[uint64], algos.Options) (r algos.Result[uint64], err error) {
		r.Outcome = algos.GaveUp
		return r, nil
	}
	catalogue := bench.Builtin()
	catalogue.Searches = append(catalogue.Searches, bench.Search{
		Name: "quitter", Runners: []bench.Runner{bench.For(quitter)},
		Traits: func(algos.Options) bench.Traits { return bench.Traits{Inexact: true} },
	})
	stdout := os.Stdout
	os.Stdout = out
	testing.Benchmark(func(b *testing.B) { Run(b, catalogue, []string{"shuttle:1"}, []string{"bfs", "quitter"}) })
	os.Stdout = stdout
	printed, _ := os.ReadFile(out.Name())
	for _, want := range []string{
		"Begin puzzle=shuttle/size=1/algo=bfs/sym=off\n",
		`End puzzle=shuttle/size=1/algo=bfs/sym=off {"outcome":"solved","cost":3,"optimal":true}`,
		`End puzzle=shuttle/size=1/algo=quitter/sym=off {"outcome":"gave-up","traits":{"inexact":true}}`,
	} {
		if !strings.Contains(string(printed), want) {
			t.Errorf("no %q in:\n%s", want, printed)
		}
	}
}
