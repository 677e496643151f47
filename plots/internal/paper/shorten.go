package paper

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"unicode"

	"gonum.org/v1/plot/vg"
)

// Shorten cuts the middle out of a line that is wider than room. Specs tend to
// differ at their ends.
func (t Type) Shorten(line string, room vg.Length) string {
	runes := []rune(line)
	const longest = 300 // wider than any page
	if line == "" || len(runes) <= longest && t.Width(line) <= room+0.01 {
		return line
	}
	cut := func(keep int) string { return string(runes[:(keep+1)/2]) + "…" + string(runes[len(runes)-keep/2:]) }
	return cut(sort.Search(min(len(runes)-1, longest), func(keep int) bool { return t.Width(cut(keep+1)) > room }))
}

// ShortenAll shortens some lines so that those which differ still do. It numbers
// those whose differences are too many to keep.
func (t Type) ShortenAll(lines []string, room vg.Length) []string {
	shortOf := map[string]string{}
	for _, line := range lines {
		shortOf[line] = t.Shorten(line, room)
	}
	for _, alike := range cutAlike(shortOf) {
		for i, short := range t.keepDifferences(alike, room) {
			shortOf[alike[i]] = short
		}
	}
	for _, alike := range cutAlike(shortOf) {
		for _, line := range alike {
			number := fmt.Sprintf(" (%d)", slices.Index(lines, line)+1)
			shortOf[line] = t.Shorten(shortOf[line], room-t.Width(number)) + number
		}
	}
	shorts := make([]string, len(lines))
	for i, line := range lines {
		shorts[i] = shortOf[line]
	}
	return shorts
}

// cutAlike returns the groups of lines that have one short form.
func cutAlike(shortOf map[string]string) (groups [][]string) {
	byShort := map[string][]string{}
	for _, line := range slices.Sorted(maps.Keys(shortOf)) {
		byShort[shortOf[line]] = append(byShort[shortOf[line]], line)
	}
	for _, group := range byShort {
		if len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

// keepDifferences shortens some lines mostly at the ends that they share. It returns
// nothing if they share none.
func (t Type) keepDifferences(lines []string, room vg.Length) (shorts []string) {
	head, middles, tail := splitShared(lines)
	if head == "" && tail == "" {
		return nil
	}
	for _, middle := range t.ShortenAll(middles, 0.55*room) {
		spare := room - t.Width(middle)
		end := t.Shorten(tail, max(spare/2, spare-t.Width(head)))
		shorts = append(shorts, t.Shorten(head, spare-t.Width(end))+middle+end)
	}
	return shorts
}

// splitShared takes off the beginning and the end that some lines share. It leaves a
// short word whole, though they differ only in a part of it.
func splitShared(lines []string) (head string, middles []string, tail string) {
	first := []rune(lines[0])
	before, after, shortest := len(first), len(first), len(first)
	for _, line := range lines[1:] {
		other := []rune(line)
		before = min(before, sharedLength(first, other))
		after = min(after, sharedLength(reversed(first), reversed(other)))
		shortest = min(shortest, len(other))
	}
	after = toWordStart(reversed(first), min(after, shortest-before))
	before = toWordStart(first, before)
	for _, line := range lines {
		runes := []rune(line)
		middles = append(middles, string(runes[before:len(runes)-after]))
	}
	return string(first[:before]), middles, string(first[len(first)-after:])
}

func sharedLength(a, b []rune) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func reversed(runes []rune) []rune {
	runes = slices.Clone(runes)
	slices.Reverse(runes)
	return runes
}

// toWordStart moves a place back to where its word begins, if that is near.
func toWordStart(runes []rune, place int) int {
	const near = 8
	for start := place; start >= place-near; start-- {
		if start == 0 || !unicode.In(runes[start-1], unicode.Letter, unicode.Digit) && runes[start-1] != '=' {
			return start
		}
	}
	return place
}
