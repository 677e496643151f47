package space

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Narrow returns the problem of a game on at most NarrowHoles holes.
func Narrow(c Config[uint64]) algos.Problem[uint64] { return algos.Problem[uint64]{} }

// Wide returns the problem of a game on at most WideHoles holes.
func Wide(c Config[puzzles.Wide]) algos.Problem[puzzles.Wide] { return algos.Problem[puzzles.Wide]{} }
