package notation

import (
	"slices"
	"strings"
	"testing"
)

func TestNumbersReadsListsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1 3 2", "1\n3\n2\n", "1,3,2", "1, 3; 2.", "[1, 3, 2]", `["1","3","2"]`, "01\t03\t02",
		"1. 1\n2. 3\n3. 2\n", "1) 1 2) 3 3) 2", "1: 1\n2: 3\n3: 2",
		"My moves\n\n1 3 # the jump\n,,\n2\n", "```\n1 3 2\n```\n",
	} {
		if got, err := Numbers(text, 0, "a hole"); !slices.Equal(got, []string{"1", "3", "2"}) || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNumbersNamesTheLineOfAnythingElse(t *testing.T) {
	for text, want := range map[string]string{
		"hello":                `line 1: "hello" is not the number of a hole`,
		"1 x 2\n3":             `line 1: "x"`,
		"1\nx\n2":              `line 2: "x"`,
		"1\n\n-3":              `line 3: "-3"`,
		"1.5":                  `line 1: "1.5"`,
		"99999999999999999999": "line 1:",
	} {
		if _, err := Numbers(text, 0, "a hole"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzNumbers(f *testing.F) {
	f.Add("title\n1. 3\n2. 5 # note\n[6, 4]")
	f.Fuzz(func(t *testing.T, text string) {
		numbers, err := Numbers(text, 0, "a hole")
		if err != nil {
			return
		}
		for _, again := range []string{strings.Join(numbers, ", "), "# note\n\n" + text + "\n"} {
			if got, err := Numbers(again, 0, "a hole"); !slices.Equal(got, numbers) || err != nil {
				t.Fatalf("%q reads as %q, but %q as %q, %v", text, numbers, again, got, err)
			}
		}
	})
}
