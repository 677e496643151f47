package paper

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestShortenedLinesFitAndStayDistinct(t *testing.T) {
	ruler, random := Ruler(), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		words := strings.Fields(strings.Repeat("seed=12345, rules=free, ooo/ooo/ooo ", 1+random.IntN(3)))
		var lines []string
		for range 2 + random.IntN(5) {
			words[random.IntN(len(words))] += string(rune('a' + random.IntN(3)))
			lines = append(lines, strings.Join(words, " "))
		}
		room := vg.Length(80 + random.IntN(100))
		shorts, seen := ruler.ShortenAll(lines, room), map[string]bool{}
		for _, short := range shorts {
			if seen[short] || ruler.Width(short) > room+1 {
				t.Fatalf("in %v points, %q become %q", room, lines, shorts)
			}
			seen[short] = true
		}
	}
}
