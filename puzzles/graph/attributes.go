package graph

import (
	"cmp"
	"fmt"
	"slices"
)

// costAmong returns the cost in the attributes of an edge of networkx or DOT, whose keys are
// in lower case. Every edge must have it if one does, and one without may have no other number.
func (r *edgeReader) costAmong(attributes map[string]string) (string, error) {
	if r.opt.Cost == noCosts {
		return "", nil
	}
	key := ""
	for _, name := range r.costNames() {
		if attributes[name] != "" {
			key = cmp.Or(key, name)
		}
	}
	var numeric []string
	for name, value := range attributes {
		if key == "" && looksNumeric(value) && mayBeCost(name) {
			numeric = append(numeric, name)
		}
	}
	switch {
	case key == "" && r.opt.Cost != "", len(r.edges) > 0 && key != r.costKey:
		return "", fmt.Errorf("the attribute %.40q is missing here or in the edges before; "+
			"give it to every edge, or add cost=none", cmp.Or(r.opt.Cost, r.costKey, key))
	case numeric != nil:
		slices.Sort(numeric)
		return "", r.askCost(numeric)
	case len(r.edges) == 0 && key != "":
		r.costKey = key
		r.Notef("the attribute %q gives the cost, and no other is used", key)
	}
	return attributes[key], nil
}
