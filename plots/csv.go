package plots

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/internal/spreadsheet"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// csvHeader is the same for every kind. The numbers come first, as no text can then
// displace them.
const csvHeader = "panel,line,x,y,x_low,x_high,y_low,y_high,x_at_least,y_at_least,sweep,instances,tried,unfinished," +
	"variant,series,label,instance,x_label,y_label,caution\n"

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
	data := []byte(csvHeader)
	for i, panel := range f.chart.Panels {
		for _, series := range panel.Series() {
			line := lines[series.Key]
			label := f.chart.Legend.Entries[line].Name
			for _, p := range series.Points {
				fields := append([]string{strconv.Itoa(i + 1), strconv.Itoa(line + 1)}, csvNumbers(p)...)
				texts := []string{panel.Name, series.Key, label, p.Name, panel.X.Label, panel.Y.Label, f.caution}
				for _, text := range texts {
					fields = append(fields, csvText(text))
				}
				data = append(append(data, strings.Join(fields, ",")...), '\n')
			}
		}
	}
	return data, nil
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

// csvText returns a field that needs no quotes, which pgfplots does not understand.
// A comma becomes a semicolon, and a character that would stop TeX as it reads the
// file is given by its code.
func csvText(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == ',':
			b.WriteByte(';')
		case unicode.IsControl(r):
			b.WriteByte(' ')
		case strings.ContainsRune(`"#%\^{}`, r):
			fmt.Fprintf(&b, "(%02X)", r)
		default:
			b.WriteRune(r)
		}
	}
	// Some spreadsheets part fields at a semicolon too.
	parts := strings.Split(b.String(), ";")
	for i, part := range parts {
		parts[i] = spreadsheet.Inert(part)
	}
	return strings.Join(parts, ";")
}
