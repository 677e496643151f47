package plots

import (
	"bytes"
	"encoding/csv"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/internal/spreadsheet"
	"github.com/puzzlebench/puzzlebench/internal/words"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// csvHeader is the same for every kind. pgfplots understands no quotes, but it stops reading
// a line at a per cent sign, so a column of those stands between the numbers and the texts.
const csvHeader = "panel,line,x,y,x_low,x_high,y_low,y_high,x_at_least,y_at_least,sweep,instances,tried,unfinished," +
	"tex%,variant,instance,search,aids,series,label,x_label,y_label,caution\n"

var errNoPoints = errors.New("a picture of boards or of states has no points to write as CSV; write PDF, SVG or PNG")

// csv lists the points of the chart that is drawn, one a row.
func (f *Figure) csv() ([]byte, error) {
	if f.chart.Panels == nil || f.chart.Panels[0].Series() == nil {
		return nil, errNoPoints
	}
	lines := map[string]int{}
	for i, entry := range f.chart.Legend.Entries {
		lines[entry.Key] = i
	}
	var rows [][]string
	for i, panel := range f.chart.Panels {
		for _, series := range panel.Series() {
			line := lines[series.Key]
			place, label := []string{strconv.Itoa(i + 1), strconv.Itoa(line + 1)}, f.chart.Legend.Entries[line].Name
			for _, p := range series.Points {
				texts := csvTexts(
					p.Variant, p.Instance, p.Search, p.Aids, series.Key, label, panel.X.Label, panel.Y.Label, f.caution)
				rows = append(rows, slices.Concat(place, csvNumbers(p), []string{"%"}, texts))
			}
		}
	}
	b := bytes.NewBufferString(csvHeader)
	err := csv.NewWriter(b).WriteAll(rows)
	return b.Bytes(), err
}

// csvNumbers gives a value that has no interval as both ends of one.
func csvNumbers(p chart.Point) (fields []string) {
	if p.Right <= p.Left {
		p.Left, p.Right = p.X, p.X
	}
	if p.Hi <= p.Lo {
		p.Lo, p.Hi = p.Y, p.Y
	}
	for _, v := range []float64{p.X, p.Y, p.Left, p.Right, p.Lo, p.Hi} {
		fields = append(fields, csvNumber(v))
	}
	fields = append(fields, csvFlag(p.AtLeastX), csvFlag(p.AtLeastY))
	if p.Swept {
		fields = append(fields, csvNumber(p.Sweep))
	} else {
		fields = append(fields, "nan")
	}
	return append(fields, strconv.Itoa(p.Instances), strconv.Itoa(p.Tried), strconv.Itoa(p.Unfinished))
}

func csvNumber(v float64) string {
	if math.IsInf(v, 1) {
		return "inf"
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

func csvFlag(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

// csvTexts keeps each text on its line, as TeX would read the next.
func csvTexts(texts ...string) []string {
	for i, text := range texts {
		texts[i] = spreadsheet.Inert(words.Printable(text))
	}
	return texts
}
