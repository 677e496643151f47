package graph

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// An amount is a cost or an estimate. Its scale is the least power of ten that makes it
// whole, so equal amounts are equal as values.
type amount struct {
	units int
	scale puzzles.CostScale
}

const (
	// maxAmount, in units, leaves the largest int to stand for a dead end.
	maxAmount   = math.MaxInt - 1
	maxDecimals = 9
)

// in returns the amount in the units of a scale that is no coarser than its own.
func (a amount) in(scale puzzles.CostScale, what string) (int, error) {
	times := scale.Units() / a.scale.Units()
	if a.units > maxAmount/times {
		return 0, fmt.Errorf("the %s %s is over the limit of %s, which holds beside numbers as fine as %s; "+
			"round those, or lower this one", what, a.scale.Format(a.units), scale.Format(maxAmount), scale.Format(1))
	}
	return a.units * times, nil
}

var (
	decimal = regexp.MustCompile(`^\+?(\d+([.,]\d*)?|\.\d+)([eE][-+]?\d{1,3})?$`)
	// thousand could be 1,000 or 1.000 with three decimals.
	thousand = regexp.MustCompile(`^\+?[1-9]\d{0,2}[.,]\d{3}$`)
)

// parseAmount reads a cost or an estimate exactly, also as 2,5 or 5e18.
func parseAmount(what, field string) (amount, error) {
	if n, err := strconv.Atoi(field); err == nil && 0 <= n && n <= maxAmount {
		return amount{n, 1}, nil
	}
	switch {
	case strings.HasPrefix(field, "-") || strings.HasPrefix(field, "−"):
		return amount{}, fmt.Errorf("the %s %.40s is negative; want 0 or more", what, field)
	case strings.Contains(field, ",") && thousand.MatchString(field):
		return amount{}, ambiguity(what, field)
	case !decimal.MatchString(field):
		return amount{}, fmt.Errorf("the %s %.40q is not a number such as 3 or 1234.5", what, field)
	}
	digits, decimals := significantDigits(field)
	if decimals > maxDecimals {
		return amount{}, fmt.Errorf("the %s %.40s has more than the limit of %d decimals; "+
			"write the numbers rounded, as the format %%.%[3]df does", what, field, maxDecimals)
	}
	scale := puzzles.CostScale(math.Pow10(decimals))
	units, err := strconv.Atoi(digits)
	if err != nil || units > maxAmount {
		return amount{}, fmt.Errorf("the %s %.40s is over the limit of %s", what, field, scale.Format(maxAmount))
	}
	return amount{units, scale}, nil
}

// ambiguity is the fault of a field such as 1,500. A fourth decimal settles it in any file.
func ambiguity(what, field string) error {
	return fmt.Errorf("the %s %s could have decimals or thousands; write %[2]s0 or %s",
		what, field, strings.NewReplacer(",", "", ".", "").Replace(field))
}

// significantDigits returns the digits of a decimal, of which the fewest stand after the point.
func significantDigits(text string) (digits string, decimals int) {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(text, "+")), "e")
	whole, fraction, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	digits = strings.TrimRight(whole+fraction, "0")
	if digits == "" {
		return "0", 0
	}
	power, _ := strconv.Atoi(cmp.Or(exponent, "0"))
	decimals = len(digits) - len(whole) - power
	return digits + strings.Repeat("0", max(-decimals, 0)), max(decimals, 0)
}

// An amountReader reads the amounts of one file, which together show what the point of 1.500 means.
type amountReader struct {
	what                       string
	decimalPoint, decimalComma bool
	// ambiguous is the first amount like 1.500, and has the number of its line.
	ambiguous input.Line
}

func (r *amountReader) read(field string, line input.Line) (amount, error) {
	a, err := parseAmount(r.what, field)
	switch {
	case err != nil:
		return a, err
	case strings.Contains(field, ","):
		r.decimalComma = true
	case !strings.Contains(field, "."):
	case thousand.MatchString(field):
		r.ambiguous = cmp.Or(r.ambiguous, input.Line{Number: line.Number, Text: field})
	default:
		r.decimalPoint = true
	}
	if r.decimalComma && r.ambiguous.Text != "" {
		return a, ambiguity(r.what, r.ambiguous.Text)
	}
	return a, nil
}

// finish is for a table that has only points which could part thousands. They cannot
// beside commas, and spreadsheets that write them so separate their fields by semicolons.
func (r *amountReader) finish(t *input.Table) error {
	switch {
	case r.ambiguous.Text == "" || r.decimalPoint || t.Delimiter() == ',':
	case t.Delimiter() == ';':
		return r.ambiguous.Errorf("%w", ambiguity(r.what, r.ambiguous.Text))
	default:
		t.Notef("the %s %s is read as having decimals; if its point parts thousands, remove it",
			r.what, r.ambiguous.Text)
	}
	return nil
}

func isInfinite(field string) bool {
	return field == "∞" || strings.EqualFold(field, "inf") || strings.EqualFold(field, "infinity")
}

// looksNumeric reports whether a field was meant as a number, valid or not.
func looksNumeric(field string) bool {
	field = strings.TrimLeft(field, "+-−.")
	return field != "" && '0' <= field[0] && field[0] <= '9' || isInfinite(field)
}
