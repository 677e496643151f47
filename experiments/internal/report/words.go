package report

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/internal/words"
)

// maxNames is the most names that a list in a sentence has before "others".
const maxNames = 4

// inWords lists names as "a, b and c".
func inWords(names []string) string {
	if len(names) > maxNames+1 {
		names = append(names[:maxNames:maxNames], number.Whole(len(names)-maxNames)+" others")
	}
	return words.List(names)
}

func given(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func withoutEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(s string) bool { return s == "" })
}

// sentences joins those that are not empty.
func sentences(texts ...string) string { return strings.Join(withoutEmpty(texts), " ") }
