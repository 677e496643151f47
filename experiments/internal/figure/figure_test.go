package figure

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/plots"
)

func TestMistakesAreFoundWithoutRecords(t *testing.T) {
	for want, r := range map[string]Request{
		`did you mean "ratio"`:       {Kind: "ration"},
		"unknown width":              {"bars", plots.Options{Width: "wide"}},
		"cactus has no use for x":    {"cactus", plots.Options{X: "weight"}},
		"no use for the metric time": {"anytime", plots.Options{Metric: "time"}},
		"unknown x axis":             {"anytime", plots.Options{X: "weight"}},
	} {
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	for _, r := range []Request{{"Scaling", plots.Options{X: "gap", Metric: "probes"}}, {"anytime", plots.Options{X: "expanded", Metric: "cost"}}} {
		if err := r.Check(); err != nil {
			t.Errorf("%+v: %v", r, err)
		}
	}
}
