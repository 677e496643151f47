package algos

import "github.com/puzzlebench/puzzlebench/algos/internal/memory"

// FreeSpareMemory gives back to the system the memory, at most 32 MiB, that searches
// have finished with and that is kept for the tables of later ones.
func FreeSpareMemory() { memory.FreeSpare() }
