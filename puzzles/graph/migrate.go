package graph

import (
	"cmp"
	"regexp"
)

// FormerOptions returns what must be added to opt for Read to find the graph that older
// releases found, where they assumed an option or paid no heed to a comment.
func FormerOptions(text string, opt Options) (added Options) {
	for {
		r, _ := readEdges(text, "", "", opt.or(added))
		if added.or(r.former) == added {
			return added
		}
		added = added.or(r.former)
	}
}

func (o Options) or(p Options) Options {
	return Options{Edges: cmp.Or(o.Edges, p.Edges), Cost: cmp.Or(o.Cost, p.Cost), First: cmp.Or(o.First, p.First)}
}

var formerCostHeading = regexp.MustCompile(
	`(?i)^(cost|weight|dist(ance)?|length|time|price|value|km|miles|w|duration|minutes|hours|seconds|fare)(\b|_)`)

// formerCost returns the column of numbers that older releases took for the costs.
func formerCost(headings []string) string {
	for _, heading := range headings {
		if formerCostHeading.MatchString(heading) {
			return heading
		}
	}
	return headings[0]
}
