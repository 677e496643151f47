package hanoi

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const wantMoves = "two pegs for each move, from and to, such as 1-2 1-4 2-4"

// namedDisk is passed over, as the pegs decide which disk moves.
var namedDisk = regexp.MustCompile(`^(?i)dis[ck]\s*\d+:?`)

// ReadMoves reads a list of moves such as 1-4, "1 4" or "Move disk 1 from A to D". The
// pegs are letters, or numbers that count from base. The notes name
// the list's titles, remarks and header.
func (p *Puzzle) ReadMoves(text string, base int) (moves, notes []string, err error) {
	number := input.Number(1 - base)
	peg := func(text string) (string, int) {
		if text[0] == 'd' || text[0] == 'D' {
			if disk := namedDisk.FindString(text[:min(len(text), 20)]); disk != "" {
				return "", len(disk)
			}
		}
		if i := strings.IndexByte("ABCDabcd", text[0]); i >= 0 && len(input.Word(text)) == 1 {
			return strconv.Itoa(i%4 + 1), 1
		}
		return number(text)
	}
	form := input.MoveForm{
		Want: wantMoves, Item: peg, Append: appendMoves, Joins: true, Check: p.Check,
		Words:   []string{"disk", "peg", "tower", "rod", "pole"},
		Columns: [][]string{{"from", "to"}, {"source", "target"}, {"source", "destination"}},
	}
	return form.Read(text)
}

func appendMoves(moves []string, g input.Group) ([]string, error) {
	if n := len(g.Items); n%2 != 0 || n > 2 && g.By == input.ByLinks {
		return nil, fmt.Errorf("%d numbers stand together, such as a disk, from and to; "+
			"want %s, or a header such as disk,from,to", n, wantMoves)
	}
	for pair := range slices.Chunk(g.Items, 2) {
		moves = append(moves, pair[0]+"-"+pair[1])
	}
	return moves, nil
}
