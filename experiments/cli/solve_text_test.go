package cli

import (
	"bufio"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func answerText(a bench.Answer) string {
	var text strings.Builder
	w := bufio.NewWriter(&text)
	writeAnswer(w, bench.Job{Instance: new(bench.Instance)}, a)
	w.Flush()
	return text.String()
}

func TestTheTextGivesOwnCountersAndTheFirstAndLastIncumbents(t *testing.T) {
	a := bench.Answer{OwnCounters: map[string]int64{"probes": 1234}}
	a.Outcome, a.Cost = algos.NodeLimit, new(1)
	for cost := 25; cost >= 1; cost-- {
		a.Incumbents = append(a.Incumbents, bench.Incumbent{Cost: cost, Expanded: 7})
	}
	text := answerText(a)
	for _, want := range []string{`^probes +1,234$`, `^incumbents +25$`, `^ +25 +7 `, `^ +16 .*\n  … 5 more.*\n +10 `, `^ +1 +7 `} {
		if !regexp.MustCompile("(?m)" + want).MatchString(text) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}

func TestTheTextListsNoIncumbentsForASearchThatEndedWithItsFirst(t *testing.T) {
	var a bench.Answer
	a.Outcome, a.Cost, a.Expanded = algos.Solved, new(3), 5
	if text := answerText(a); strings.Contains(strings.ToLower(text), "incumbent") {
		t.Error(text)
	}
}
