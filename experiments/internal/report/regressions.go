package report

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// Regressions says whether something changed for the worse, and gives a text for a
// terminal that names it. It refuses a check that the results cannot decide.
func (c *Changes) Regressions(check results.Check) (text string, found bool, err error) {
	if c.clash != nil {
		return "", false, fmt.Errorf("%w; measure the old code on the new file", c.clash)
	}
	worse, err := c.comparison.Regressions(check)
	if err != nil {
		return "", false, err
	}
	checked := inWords(withoutEmpty([]string{given(check.Counts, "counts"), given(check.Times, "times")}))
	n := len(worse.Counts) + len(worse.Times)
	if n == 0 {
		return "The " + checked + " did not change for the worse.\n", false, nil
	}
	var b strings.Builder
	fmt.Fprintf(&b, "The check of the %s fails, with %s for the worse:\n", checked, number.Of(n, "change"))
	listed := newChanges()
	listed.listCounts(results.Comparison{Counts: worse.Counts})
	listed.listTimes(results.Comparison{Times: worse.Times})
	for _, t := range listed.tables() {
		if len(t.Rows) > 0 {
			b.WriteString(t.Text())
		}
	}
	if len(worse.Times) > 0 {
		b.WriteString("Unless the two sides took turns, it may be the machine that slowed down.\n")
	}
	return b.String(), true, nil
}
