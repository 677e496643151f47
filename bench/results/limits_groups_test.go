package results_test

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestOnlyARivalsLargerLimitIsAFaultOfTheWholeSet(t *testing.T) {
	const retry, prover = "other runs had, which run --retry with the larger limit puts right", "idastar had"
	for name, c := range map[string]struct {
		instance, variant string
		exact, byGroup    bool
		exhibit, whole    string
	}{
		"another domain":             {"pancake:5", "pancake", false, false, "", ""},
		"another size":               {"peg:6", "peg", false, false, retry, retry},
		"another size, by its group": {"peg:6", "peg", false, true, "", ""},
		"a rival, by its group":      {"peg:5", "peg", false, true, retry, retry},
		"the optima's group":         {"peg:5", "peg", true, true, prover, ""},
		"an exact search, raised":    {"peg:5", "peg", true, false, retry, retry},
	} {
		stopped := bench.Record{Instance: "peg:5", Variant: "peg", Search: "ucs", AmongLimits: c.byGroup}
		stopped.Outcome, stopped.NodeLimit = algos.NodeLimit, 10
		other := bench.Record{Instance: c.instance, Variant: c.variant, Search: "idastar", AmongLimits: c.byGroup}
		other.Outcome, other.Cost, other.Optimal = algos.Solved, new(5), c.exact
		s := bench.Summarize([]bench.Record{stopped, other})
		caution := func(than string) string {
			if than == "" {
				return ""
			}
			return "Caution: ucs on peg:5 ended at a smaller limit than " + than + "."
		}
		if got := s.Caution(s.Cells, false); got != caution(c.exhibit) {
			t.Errorf("%s: an exhibit of both says %q", name, got)
		}
		warnings := strings.Join(s.Warnings(), "")
		if s.Caveat() != caution(c.whole) || (warnings == "") != (c.whole == "") {
			t.Errorf("%s: the whole set has the caveat %q and the warnings %q", name, s.Caveat(), warnings)
		}
		if got := s.Caution([]*results.Cell{s.Cell("peg:5", "ucs")}, false); got != "" {
			t.Errorf("%s: an exhibit of one says %q", name, got)
		}
	}
}

func TestADefaultMemoryThatShrankIsAFaultAmongGroupsToo(t *testing.T) {
	stopped := bench.Record{Instance: "peg:5", Search: "ucs", AmongLimits: true, MemoryInForceBytes: 100}
	other := bench.Record{Instance: "peg:5", Search: "bfs", AmongLimits: true, MemoryInForceBytes: 200}
	stopped.Outcome, other.Outcome = algos.MemoryLimit, algos.Unsolvable
	if got := bench.Summarize([]bench.Record{stopped, other}).Caveat(); !strings.Contains(got, "--retry") {
		t.Errorf("the caveat is %q", got)
	}
}
