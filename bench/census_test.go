package bench_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestACensusSurvivesJSON(t *testing.T) {
	in, err := bench.Builtin().Open("peg:5,vacancy=a1", nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, solutions := range []bool{false, true} {
		want, err := in.Census(t.Context(), algos.CensusOptions{Solutions: solutions})
		if err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(want)
		if err != nil || strings.Contains(string(data), `"solutions":"29760","winning":769`) != solutions {
			t.Errorf("got %s, %v", data, err)
		}
		var got bench.Census
		if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}
