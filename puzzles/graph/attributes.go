package graph

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// likeCost matches the names of what adds up along a route, with or without a unit.
	likeCost = regexp.MustCompile(`^(cost|weight|distance|dist|length|price|fare|duration|km|miles|` +
		`hours|minutes|seconds|w)[ _]*([(\[].*|k?m|mi|min|s)?$`)
	// likeLabel matches the names of numbers that only tell rows apart.
	likeLabel = regexp.MustCompile(
		`^(|#|no\.?|nr\.?|.*\bid|.*_id|[efg]id|index|row|key|edge|number|label|name|type|unnamed.*)$`)
)

// chooseCost is given the columns or attributes of an edge, by their names in lower case.
// It returns the one that the option, "cost" or "weight" names, or else one such as km if
// no other holds a number. It is "" if none does.
func (r *edgeReader) chooseCost(values map[string]string) (string, error) {
	option := strings.ToLower(r.opt.Cost)
	for _, name := range []string{cmp.Or(option, "cost"), cmp.Or(option, "weight")} {
		if _, ok := values[name]; ok && r.opt.Cost != noCosts {
			return name, nil
		}
	}
	var numeric []string
	for name, value := range values {
		isAmount := looksNumeric(value) && !likeLabel.MatchString(name) && !likeDirection.MatchString(name)
		if option == "" && (isAmount || likeCost.MatchString(name)) {
			numeric = append(numeric, name)
		}
	}
	switch {
	case numeric == nil:
		return "", nil
	case len(numeric) == 1 && likeCost.MatchString(numeric[0]):
		return numeric[0], nil
	}
	slices.Sort(numeric)
	return "", r.askCost(numeric)
}

// askCost is the error for columns or attributes of numbers, none of which is surely the cost.
func (r *edgeReader) askCost(names []string) error {
	r.former.Cost = names[max(slices.IndexFunc(names, formerCost.MatchString), 0)]
	return fmt.Errorf("the cost could be %.200s; name it, as in cost=%.40s, or add cost=none for a cost of 1 an edge",
		`"`+strings.Join(names, `" or "`)+`"`, r.former.Cost)
}

// costAmong returns the cost in the attributes of an edge of networkx or DOT.
func (r *edgeReader) costAmong(attributes map[string]string) (string, error) {
	key, err := r.chooseCost(attributes)
	switch {
	case err != nil:
		return "", err
	case len(r.edges) > 0 && key != r.costKey, key != "" && attributes[key] == "":
		return "", fmt.Errorf("the attribute %.40q is missing here or in the edges before; "+
			"give it to every edge, or add cost=none", cmp.Or(r.costKey, key))
	case key == "":
		return "", nil
	case len(r.edges) == 0:
		r.costKey = key
		r.Notef("the attribute %q gives the cost, and no other is used", key)
	}
	return attributes[key], nil
}
