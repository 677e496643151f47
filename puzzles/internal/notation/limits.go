package notation

import "fmt"

// Text that is allowed many forms is read in several ways, which is slow. These
// bound that work, so that the wrong file is refused within a moment.
const (
	// MaxLine bounds a line that is searched for labels and arrows.
	MaxLine = 1 << 20
	// MaxTitles bounds the lines of prose that are passed over.
	MaxTitles = 1000
)

// ErrLongLine is the error for a line of moves that is over MaxLine.
var ErrLongLine = fmt.Errorf("longer than the limit of %d MiB; put each move on a line of its own", MaxLine>>20)

// CheckSize refuses a text of more than so many MiB. what names it.
func CheckSize(what string, bytes, mebibytes int) error {
	if bytes > mebibytes<<20 {
		return fmt.Errorf("%s is larger than the limit of %d MiB", what, mebibytes)
	}
	return nil
}
