package bench

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// CommonOptions returns the options that every search takes. The first, sym, is
// written as a bare word.
func CommonOptions() []Option { return []Option{symOption, orderOption} }

var symOption = Option{Key: spec.Sym, Help: "treats the images of a state under the puzzle's symmetry as one"}

var orderOption = Option{
	Key: spec.Order, Default: "0", Numeric: true, builtin: true,
	Help: "a seed that shuffles successors; 0 keeps the puzzle's order",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		seed, err := wholeNumber(spec.Order, value, 0, math.MaxInt)
		opt.Order = uint64(seed)
		return err
	}),
}

var (
	storeOption     = storeOptionOf("auto", "index", "hash")
	bulkStoreOption = storeOptionOf("auto", "index", "hash", "bulk")
)

func storeOptionOf(stores ...string) Option {
	return Option{
		Key: "store", Default: "auto", Values: stores,
		Help: "how states are held; auto takes the index where one fits",
		Effect: EffectFunc(func(value string, opt *algos.Options) error {
			if slices.Contains([]string{"index", "hash", "bulk"}, value) { // a copy may have values of its own
				opt.Store = algos.Store(value)
			}
			return nil
		}),
	}
}

var ties = []string{"deep", "shallow", "lifo", "fifo"}

var tieOption = Option{
	Key: "tie", Default: "deep", Values: ties,
	Help: "which state goes first among equals",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		if slices.Contains(ties, value) { // a copy may have values of its own
			opt.Tie = algos.Tie(value)
		}
		return nil
	}),
}

var threadsOption = Option{
	Key: "threads", Default: "1", Numeric: true,
	Help: "threads, 1 to 256; paths and counts do not depend on it",
	Effect: EffectFunc(func(value string, opt *algos.Options) (err error) {
		opt.Threads, err = wholeNumber("threads", value, 1, 256)
		return err
	}),
}

var widthOption = Option{
	Key: "width", Default: "1000", Numeric: true,
	Help: "states kept in a layer",
	Effect: EffectFunc(func(value string, opt *algos.Options) (err error) {
		opt.Width, err = wholeNumber("width", value, 1, 1<<30)
		return err
	}),
}

func weightOption(byDefault string) Option {
	return Option{
		Key: "weight", Default: byDefault, Numeric: true,
		Help: "how many times the optimum a solution may cost, 1 to 1000",
		Effect: EffectFunc(func(value string, opt *algos.Options) error {
			weight, err := strconv.ParseFloat(value, 64)
			if err != nil || weight == 0 { // Options.Validate checks the range, but takes 0 for the default
				return fmt.Errorf("weight is %.40q; want a number from 1 to 1000", value)
			}
			opt.Weight = weight
			return nil
		}),
	}
}

var reopenOption = Option{
	Key: "reopen", Default: "yes", Values: []string{"yes", "no"}, OmitDefault: true,
	Help: "whether a state is expanded again when a cheaper path to it is found",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		opt.NoReopen = value == "no"
		return nil
	}),
}

var phiOption = Option{
	Key: "phi", Default: "linear", Values: []string{"linear", "xdp", "xup"}, OmitDefault: true,
	Help: "the priority under a weight: g + weight*h, or the convex downward or upward parabola",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		opt.Phi = algos.Phi(value)
		return nil
	}),
}

var directionOption = Option{
	Key: "direction", Default: "forward", Values: []string{"forward", "backward"}, OmitDefault: true,
	Help: "backward searches from the goals; it needs predecessors, a list of goals, and a heuristic toward the start",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		opt.Backward = value == "backward"
		return nil
	}),
}

var epsilonOption = Option{
	Key: "epsilon", Default: "auto", Values: []string{"auto", "0"}, OmitDefault: true,
	Help: "auto adds the least cost of a step to the priority, as MMe does; 0 is MM as first published",
	Effect: EffectFunc(func(value string, opt *algos.Options) error {
		opt.ZeroEpsilon = value == "0"
		return nil
	}),
}

func omitDefault(o Option) Option {
	o.OmitDefault = true
	return o
}
