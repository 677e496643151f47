// Package statistics works on lists of numbers, and knows nothing of searches.
//
// Its intervals and tests assume nothing about a distribution. The tests are
// exact on small samples, ties included, because counts and coarse clocks tie
// often.
package statistics
