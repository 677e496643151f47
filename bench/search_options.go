package bench

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
)

// CommonOptions returns the options that every search takes. The first, sym, is
// written as a bare word.
func CommonOptions() []Option { return []Option{symOption, orderOption} }

var symOption = Option{Key: "sym", Help: "treats the images of a state under the puzzle's symmetry as one"}

var orderOption = Option{
	Key: "order", Default: "0", Numeric: true, Effect: setOrder{},
	Help: "a seed that shuffles successors; 0 keeps the puzzle's order",
}

type setOrder struct{}

func (setOrder) Apply(value string, opt *algos.Options) error {
	seed, err := wholeNumber("order", value, 0, math.MaxInt)
	opt.Order = uint64(seed)
	return err
}

var stores = []string{"auto", "index", "hash", "bulk"}

var storeOption = Option{
	Key: "store", Default: "auto", Values: slices.Clone(stores[:3]), Effect: setStore{},
	Help: "how states are held; auto takes the index where one fits",
}

var bulkStoreOption = Option{Key: "store", Default: "auto", Values: stores, Effect: setStore{}, Help: storeOption.Help}

type setStore struct{}

func (setStore) Apply(value string, opt *algos.Options) error {
	if value != "auto" && slices.Contains(stores, value) { // a copy may have values of its own
		opt.Store = algos.Store(value)
	}
	return nil
}

var tieOption = Option{
	Key: "tie", Default: "deep", Values: []string{"deep", "shallow", "lifo", "fifo"}, Effect: setTie{},
	Help: "which state goes first among equals",
}

type setTie struct{}

func (setTie) Apply(value string, opt *algos.Options) error {
	if slices.Contains(tieOption.Values, value) { // a copy may have values of its own
		opt.Tie = algos.Tie(value)
	}
	return nil
}

var threadsOption = Option{
	Key: "threads", Default: "1", Numeric: true, Effect: setThreads{},
	Help: "threads, 1 to 256; paths and counts do not depend on it",
}

// addedThreadsOption is for a search that was released without it.
var addedThreadsOption = Option{
	Key: threadsOption.Key, Default: threadsOption.Default, Numeric: true, Added: true, Effect: setThreads{},
	Help: threadsOption.Help,
}

type setThreads struct{}

func (setThreads) Apply(value string, opt *algos.Options) (err error) {
	opt.Threads, err = wholeNumber("threads", value, 1, 256)
	return err
}

var widthOption = Option{Key: "width", Default: "1000", Numeric: true, Effect: setWidth{}, Help: "states kept in a layer"}

type setWidth struct{}

func (setWidth) Apply(value string, opt *algos.Options) (err error) {
	opt.Width, err = wholeNumber("width", value, 1, 1<<30)
	return err
}

func weightOption(byDefault string) Option {
	return Option{Key: "weight", Default: byDefault, Numeric: true, Effect: setWeight{}, Help: "multiplies the estimates, 1 to 1000"}
}

type setWeight struct{}

func (setWeight) Apply(value string, opt *algos.Options) error {
	weight, err := strconv.ParseFloat(value, 64)
	if err != nil || weight == 0 { // Options.Validate checks the range, but takes 0 for the default
		return fmt.Errorf("weight is %.40q; want a number from 1 to 1000", value)
	}
	opt.Weight = weight
	return nil
}

var directionOption = Option{
	Key: "direction", Default: "forward", Values: []string{"forward", "backward"}, Effect: setDirection{}, Added: true,
	Help: "backward searches from the goals; it needs predecessors, a list of goals, and a heuristic toward the start",
}

type setDirection struct{}

func (setDirection) Apply(value string, opt *algos.Options) error {
	opt.Backward = value == "backward"
	return nil
}

var epsilonOption = Option{
	Key: "epsilon", Default: "auto", Values: []string{"auto", "0"}, Effect: setEpsilon{}, Added: true,
	Help: "auto counts on the least cost of a step, which is MMe; 0 is MM as first published",
}

type setEpsilon struct{}

func (setEpsilon) Apply(value string, opt *algos.Options) error {
	opt.ZeroEpsilon = value == "0"
	return nil
}
