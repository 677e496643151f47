package plots

import (
	"strings"
	"testing"
)

func TestMistakesAreFoundWithoutRecords(t *testing.T) {
	for want, r := range map[string]Request{
		`did you mean "ratio"`:       {Kind: "ration"},
		"unknown width":              {Kind: "bars", Width: "wide"},
		"cactus has no use for x":    {Kind: "cactus", X: "weight"},
		"no use for the metric time": {Kind: "anytime", Metric: "time"},
		"unknown x axis":             {Kind: "anytime", X: "weight"},
	} {
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	for _, r := range []Request{{Kind: "Scaling", X: "gap", Metric: "probes"}, {Kind: "anytime", X: "expanded", Metric: "cost"}} {
		if err := r.Check(); err != nil {
			t.Errorf("%+v: %v", r, err)
		}
	}
}
