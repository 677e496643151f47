package results

import "strconv"

// The units of a result in Go's benchmark format that are no counter's.
const (
	// CostUnit is in the puzzle's terms. go test rounds a fraction to four digits, so
	// [Record.BenchmarkEnd] has the exact cost.
	CostUnit = "cost/op"
	// TableBytesUnit is there because B/op misses the large tables, which are not on the heap.
	TableBytesUnit = "table-B/op"
)

// A BenchmarkValue is one figure of a result in Go's benchmark format.
type BenchmarkValue struct {
	// Text is a decimal number, with all its digits.
	Text, Unit string
}

// BenchmarkValues returns the figures that follow the time in the run's result.
func (r *Record) BenchmarkValues() (values []BenchmarkValue) {
	for _, m := range Metrics(*r) {
		if n, ok := m.BenchmarkCount(r); ok {
			values = append(values, BenchmarkValue{strconv.FormatInt(n, 10), m.BenchmarkUnit})
		}
	}
	if r.Cost != nil {
		values = append(values, BenchmarkValue{r.cost().String(), CostUnit})
	}
	if r.TableBytes != nil {
		values = append(values, BenchmarkValue{strconv.FormatInt(*r.TableBytes, 10), TableBytesUnit})
	}
	return values
}
