package source

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestResultsFromDifferentSetsOfOneNameClash(t *testing.T) {
	from := func(text string) *Source {
		record := bench.Record{Instance: "pancake:@set.txt,instance=1"}
		record.Puzzle = "pancake:3,start=2+0+1"
		return &Source{Records: []bench.Record{record}, Files: map[string]string{"set.txt": text}}
	}
	if from("2 0 1").Clash(from("1 0 2")) == nil || from("2 0 1").Clash(from("2 0 1")) != nil {
		t.Error("want a clash if the files differ, and only then")
	}
}
