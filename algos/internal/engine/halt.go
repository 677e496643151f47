package engine

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// A Limit is what ended a search from outside.
type Limit int32

// The limits.
const (
	NoLimit Limit = iota
	TimeLimit
	MemoryLimit
	NodeLimit
	Interrupted
)

// A halt is the panic that unwinds a search, for a limit or else for an error.
type halt struct {
	// owner is the search whose limit it is. One search may run inside
	// another, and the inner one must let the outer one's limit pass.
	owner *Meter
	limit Limit
	err   error
}

func (m *Meter) halt(limit Limit) { panic(halt{owner: m.root, limit: limit}) }

// Fail ends the innermost search with an error.
func Fail(err error) { panic(halt{err: err}) }

// asHalt tells a halt from a fault in the program.
func asHalt(recovered any) (halt, bool) {
	if refusal, ok := recovered.(unsupportedError); ok {
		return halt{err: refusal}, true
	}
	h, ok := recovered.(halt)
	return h, ok
}

// owns reports whether a recovered panic is the end of this search.
func (m *Meter) owns(recovered any) (halt, bool) {
	h, ok := asHalt(recovered)
	return h, ok && (h.owner == nil || h.owner == m)
}

// Unsupported is algos.Unsupported.
func Unsupported(format string, args ...any) error {
	return unsupportedError(fmt.Sprintf(format, args...))
}

type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

func (unsupportedError) Is(target error) bool { return target == errors.ErrUnsupported }

var errOverflow = fmt.Errorf(
	"a sum of costs passes the limit of %d units; scale the costs down, or give them fewer decimals", math.MaxInt-1)

// AddCosts is algos.AddCosts.
func AddCosts(a, b int) int {
	if a >= math.MaxInt-b {
		Fail(errOverflow)
	}
	return a + b
}

// MultiplyCost is AddCosts for a product.
func MultiplyCost(cost, by int) int {
	high, product := bits.Mul(uint(cost), uint(by))
	if high != 0 || product >= math.MaxInt {
		Fail(errOverflow)
	}
	return int(product)
}
