package table

import (
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// A Quote is one number of a table, written to stand alone in a sentence.
type Quote struct {
	// Key names the row and the column by their values, as the CSV does, and then the
	// metric. After that may come instances, spread or p.
	Key  []string
	Text string
}

// Quotes returns the table's numbers, row by row.
func (r *Result) Quotes() (quotes []Quote) {
	g := r.grid
	rows, columns := g.rows.plainNames(), g.columns.plainNames()
	for i, row := range g.entries {
		for _, s := range g.slots(len(g.metrics)) {
			add := func(last, text string) {
				q := Quote{Text: text}
				for _, part := range []string{rows[i], columns[s.column], g.metrics[s.metric].Name, last} {
					if part != "" {
						q.Key = append(q.Key, part)
					}
				}
				quotes = append(quotes, q)
			}
			a, unit := s.of(row), g.scales[s.metric].unit
			if a.Given {
				add("", join(boundSign(a)+g.scales[s.metric].format(a.Value), unit)+a.Mark)
				add("instances", number.Whole(a.Common))
			}
			if g.hasSpread(a, s.metric) {
				sign, spread := g.spreadText(a, s.metric)
				if sign == plusMinus {
					spread = join(spread, unit)
				}
				add("spread", join(sign, spread))
			}
			if a.Test.Pairs > 0 {
				add("p", PValue(a.Test.P))
			}
		}
	}
	return quotes
}
