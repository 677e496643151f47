package graph

import "regexp"

// FormerOptions completes opt so that Read finds the graph that older releases found,
// where they assumed an option or paid no heed to a comment.
func FormerOptions(text string, opt Options) Options {
	if r, _ := readEdges(text, opt); r.former != opt {
		return FormerOptions(text, r.former)
	}
	return opt
}

// formerCost matches the headings that older releases took for the costs, among several columns of numbers.
var formerCost = regexp.MustCompile(
	`^(cost|weight|dist(ance)?|length|time|price|value|km|miles|w|duration|minutes|hours|seconds|fare)(\b|_)`)
