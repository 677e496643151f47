package puzzles_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/hanoi"
	"github.com/puzzlebench/puzzlebench/puzzles/pancake"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

// A reader parses a position, and writes it again in one form.
type reader func(text string) (string, error)

func readTiles(text string) (string, error) {
	p, _, err := tiles.Read(text, 0, 0)
	return written(p, err)
}

func readPancakes(text string) (string, error) {
	p, _, err := pancake.Read(text)
	return written(p, err)
}

func readHanoi(text string) (string, error) {
	p, _, err := hanoi.Read(text)
	return written(p, err)
}

func written(p fmt.Stringer, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return p.String(), nil
}

func (read reader) check(text string) error {
	_, err := read(text)
	return err
}

// set returns the positions of a file, separated by spaces.
func (read reader) set(text string) (string, error) {
	positions, _, err := puzzles.SplitSet(text, read.check)
	if err != nil {
		return "", err
	}
	for i, position := range positions {
		positions[i], err = read(position)
		if err != nil {
			return "", err
		}
	}
	return strings.Join(positions, " "), nil
}

func TestASetIsReadWithOrWithoutNumbers(t *testing.T) {
	const two = "1+0+2+3 2+1+0+3"
	for _, c := range []struct {
		read       reader
		text, want string
	}{
		{readTiles, "1 0 2 3\n2 1 0 3\n", two},
		{readTiles, "# mine\r\n1 0 2 3 # easy\r\n\r\n2 1 0 3", two},
		{readTiles, "1   1 0 2 3\n2   2 1 0 3\n", two},
		{readTiles, "7,1,0,2,3\n7,2,1,0,3\n", two},
		{readTiles, "0:  1 0 2 3\n1:  2 1 0 3\n", two},
		{readTiles, "1. [1, 0, 2, 3]\n2) 2 1 / 0 3\n", two},
		{readTiles, "1023\n2103\n", two},
		{readTiles, "My boards\n2\nGoal: 1 2 3 0\n1 0 2 3\n2 1 0 3\n", two},
		{readTiles, "1 0 2 3\n1 0 2 3\n", "1+0+2+3 1+0+2+3"},
		{readTiles, "12 1 0 2 3\n", "1+0+2+3"},
		{readTiles, "4: 1 0 2 3\n", "1+0+2+3"},
		{readTiles, "My board\n1 0 2 3\n4 5 6 7\n", "1+0+2+3+4+5+6+7"},
		{readPancakes, "0:     2 0 3 1\n1:     1 3 0 2\n", "2+0+3+1 1+3+0+2"},
		{readPancakes, "1 2 0 3 1\n2 1 3 0 2\n", "2+0+3+1 1+3+0+2"},
		{readPancakes, "4 3 1 4 2\n4 2 4 1 3\n", "2+0+3+1 1+3+0+2"},
		{readPancakes, "1 3 2\n2 1 3\n", "0+2+1 1+0+2"},
		{readPancakes, "0 2 1\n0 1 2\n", "0+2+1 0+1+2"},
		{readPancakes, "1\n2\n0\n", "1+2+0"},
		{readTiles, "1 0 2 3\n2 1 0 3\nthe end\n", two},
		{readTiles, "1 0\n2 3\n,,\n2 1\n0 3\n", two},
		{readTiles, "#,position,cost\n1,1 0 2 3,1\n2,2 1 0 3,1\n", two},
		{readTiles, "t3,t2,t1,t0\n3,2,0,1\n3,0,1,2\n", two},
		{readTiles, "id,0,1,2,3\n5,1,0,2,3\n6,2,1,0,3\n", two},
		{readTiles, "| board |\n|---|\n| 1023 |\n| 2103 |\n", two},
		{readTiles, "x,1,2,3\n2,1,x,3\n", "0+1+2+3 2+1+0+3"},
		{readHanoi, "0:     (0) 3 1 (1) (2) 2 (3)\n1:     (0) (1) 2 (2) 1 (3) 3\n", "3+1//2/ /2/1/3"},
		{readHanoi, "1 3 1 / / 2\n2 / 2 / 3 1\n", "3+1//2 /2/3+1"},
		{readHanoi, "3 1 / / 2\n3 2 / 1 /\n", "3+1//2 3+2/1/"},
		{readHanoi, "(1) 3 1\n(2)\n(3) 2\n", "3+1//2"},
	} {
		if got, err := c.read.set(c.text); got != c.want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", c.text, got, err, c.want)
		}
	}
}

func TestAFaultyLineOfASetIsRefusedByItsNumber(t *testing.T) {
	for _, c := range []struct {
		read       reader
		text, want string
	}{
		{readTiles, "1 0 2 3\n\n2 1 1 3\n2 1 0 3\n", "line 3: tile 1 appears twice"},
		{readTiles, "1 1 0 2 3\n2 2 1 0 3\n3 2 1 0\n", "line 3: "},
		{readTiles, "1 1 0 2 3\n2 2 1 0 3\n2103\n", "line 3: no start is given"},
		{readTiles, "1: 1 0 2 3\n2:\n", "line 2: no start is given"},
		{readTiles, "3\n1 0 2 3\n2 1 0 3\n", "line 1: this is no position, nor their number"},
		{readTiles, "Goal: 1 2 3 3\n1 0 2 3\n2 1 0 3\n", "line 1: tile 3 appears twice"},
		{readTiles, "1 0 2 3\nthe middle\n2 1 0 3\n", "line 2: "},
		{readTiles, "1 0\n2 3\n\n2 1\n0 3 4\n\n1 0\n2 3\n", "line 5: row 2 has 3 tiles"},
		{readTiles, "name,what\n7,1023\n", `line 1: "name,what" has as many fields as the rows`},
		{readPancakes, "0 3 2 0 1\n1 3 1 2 0\n", "line 1: a number that begins each line could be part"},
		{readTiles, "1 0 2 3\n#REF!\n2 1 0 3\n", "line 2: "},
		{readTiles, "9 1 2 3 4 5 6 7 8 0\n", "10 tiles make no square"},
		{readTiles, "0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 14\n", "tile 14 appears twice; want each of 0 to 15 once"},
		{readTiles, "1 2 0\n3 4 5\n6 7 7\n", "tile 7 appears twice"},
		{readTiles, "# nothing\n", "no start is given"},
		{readPancakes, "0 2 1 3\n3 1 0 2\n", "line 1: a number that begins each line could be part"},
		{readPancakes, "3 1 0 2\n3 2 0 1\n", "line 1: a number that begins each line could be part"},
		{readPancakes, "1 1 2 3\n", "pancake 1 appears twice"},
		{readPancakes, "0: 2 0 1\n1: 2 0 0\n", "line 2: pancake 0 appears twice"},
		{readHanoi, "0: (0) 2 1 (1) (2)\n1: (0) 1 2 (1) (2)\n", "line 2: disk 2 lies on the smaller disk 1"},
		{readHanoi, "1 3 2 / 1 /\n", "disk 3 lies on the smaller disk 1"},
		{readTiles, strings.Repeat("1 0 2 3\n", 100_001), "line 100001: more rows than the limit"},
	} {
		if got, err := c.read.set(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q gives %q, %v; want an error with %q", c.text, got, err, c.want)
		}
	}
}

func FuzzSplitSet(f *testing.F) {
	for _, seed := range []string{"1 0 2 3\n2 1 0 3", "1 1 0 2 3\n2 2 1 0 3", "# a\n0: 1 0 / 2 3\n1. 2103\n", "1 0\n2 3", "0: (0) 2 (1) (2) 1\n1: 2 1 / /",
		"id,start,goal\n1,1023,0123\n2,\"2,1,0,3\",1230", "t0;t1;t2;t3\n1;0;2;3", "2x3\n1 0 2 3 4 5\n1 2 0 3 4 5", "1 0\n2 3\n\n2 1\n0 3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range []reader{readTiles, readPancakes, readHanoi} {
			positions, _, err := puzzles.SplitSet(text, read.check)
			if err != nil {
				continue
			}
			if len(positions) == 0 || len(positions) > strings.Count(text, "\n")+1 {
				t.Fatalf("%q has the positions %q", text, positions)
			}
			for _, position := range positions {
				if err := read.check(position); err != nil {
					t.Fatalf("%q gives the position %q: %v", text, position, err)
				}
			}
			want, _ := read.set(text)
			if got, err := read.set("# mine\n\n" + text + "\n"); strings.Contains(text, "\n") && (got != want || err != nil) {
				t.Fatalf("%q gives %q, but below a comment %q, %v", text, want, got, err)
			}
		}
	})
}
