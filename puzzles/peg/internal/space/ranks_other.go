//go:build !amd64

package space

import "github.com/puzzlebench/puzzlebench/algos"

func rankShortcut(int, *jumpTable, *mirrors, *algos.Index[uint64], bool) func([]uint64, bool, []uint64) []uint64 {
	return nil
}
