package report

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// CheckBaseline refuses a baseline that is not one search of the results.
func CheckBaseline(src *source.Source) error {
	if src.Exhibits.Baseline == "" {
		return nil
	}
	return newOverview(src, src.PoolOrders).badBaseline
}

// nameBaseline gives each variant the baseline that the user has named.
func (o *overview) nameBaseline(name string) error {
	named, err := o.FindBaseline(name)
	if err != nil {
		return err
	}
	found := false
	for _, v := range o.variants {
		v.named = named
		// Among one search's aids, even a name of several searches would mean one series.
		for _, block := range append(v.Blocks(), v.AllSeries()) {
			found = found || v.namedBaseline(block) != nil
		}
	}
	if !found {
		return fmt.Errorf("the baseline %.80q stands for several searches; name one, with its options and aids",
			name)
	}
	return nil
}

// namedBaseline returns the block's series that the user has named, or nil.
func (v *variant) namedBaseline(block results.Block) *results.Series {
	if v.named != nil {
		if i := v.named.Among(block.Entrants()); i >= 0 {
			return block[i]
		}
	}
	return nil
}

// baseline returns the series that the summary sets a block's others against, or nil.
func (v *variant) baseline(block results.Block) *results.Series {
	if named := v.namedBaseline(block); named != nil {
		return named
	}
	return block.Baseline()
}

// comparedBlocks are those that each have a baseline in the macros.
func (v *variant) comparedBlocks() []results.Block {
	return slices.Concat([]results.Block{v.AllSeries()}, v.Blocks(), v.AidBlocks())
}

// A pair is a series and its baseline.
type pair struct{ series, base *results.Series }

// pairsIn returns, once each, the pairs that some choices of a baseline make in some blocks.
func pairsIn(blocks []results.Block, baselines ...func(results.Block) *results.Series) (pairs []pair) {
	seen := map[pair]bool{}
	for _, baselineOf := range baselines {
		for _, block := range blocks {
			base := baselineOf(block)
			for _, series := range block {
				if p := (pair{series, base}); base != nil && series != base && !seen[p] {
					seen[p] = true
					pairs = append(pairs, p)
				}
			}
		}
	}
	return pairs
}
