package table

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// Forget drops the nodes before first, for a search that will not meet their
// states again. It spares those on the path of a later node for which relay
// returns true; their states can no longer be found. A node's parent becomes its
// nearest ancestor that is left, so a path then has gaps for the search to fill.
//
// It returns how many it dropped. The nodes from first on keep their order, and
// their IDs fall by that number; any other ID becomes invalid. If there are no
// such nodes, relay may be nil, and the table is emptied but keeps its memory.
func (t *Nodes[S, P]) Forget(first ID, relay func(ID) bool) (dropped int) {
	if t.noLookups {
		engine.Fail(errNoLookups)
	}
	t.batch.stop()
	entries := t.directory.Entries
	first = min(first, ID(len(entries)))
	if first <= 1 {
		return 0
	}
	if int(first) == len(entries) {
		return t.forgetAll()
	}
	var moved []ID // for each node before first, its new ID or None
	engine.Make(t.meter, &moved, int(first))
	t.linkToRelays(moved, relay)

	spared := None
	for id := ID(1); id < first; id++ {
		t.open -= engine.OneIf(moved[id] == None && !t.Closed(id))
		if moved[id] != None {
			spared++
			moved[id] = spared
			entries[spared] = entries[id]
			if t.wide != nil {
				t.wide[spared] = t.wide[id]
			}
		}
	}
	shift := first - 1 - spared
	engine.Copy(t.meter, entries[spared+1:], entries[first:])
	clear(entries[len(entries)-int(shift):]) // lets go of what states and payloads point to
	entries = entries[:len(entries)-int(shift)]
	if t.wide != nil {
		engine.Copy(t.meter, t.wide[spared+1:], t.wide[first:])
		t.wide = t.wide[:len(entries)]
	}
	for i := range entries {
		if parent := &entries[i].Value.parent; *parent < first {
			*parent = moved[*parent]
		} else {
			*parent -= shift
		}
	}
	engine.Free(t.meter, &moved)

	t.directory.Entries = entries
	t.directory.Relist(int(spared) + 1)
	t.meter.Hold(-int(shift))
	return int(shift)
}

func (t *Nodes[S, P]) forgetAll() (dropped int) {
	dropped = t.Len()
	clear(t.directory.Entries)
	t.directory.Entries = t.directory.Entries[:1]
	t.directory.Relist(1)
	engine.Free(t.meter, &t.wide)
	t.open = 0
	t.meter.Hold(-dropped)
	return dropped
}

// linkToRelays makes the path of each node from len(marks) on skip the earlier
// nodes that are no relays, and marks those that are.
func (t *Nodes[S, P]) linkToRelays(marks []ID, relay func(ID) bool) {
	entries, first := t.directory.Entries, ID(len(marks))
	for id := first; int(id) < len(entries); id++ {
		t.meter.Check()
		for child := id; ; {
			parent := t.Parent(child)
			for parent != None && parent < first && marks[parent] == None && !relay(parent) {
				parent = t.Parent(parent)
			}
			entries[child].Value.parent = parent
			if parent == None || parent >= first || marks[parent] != None {
				break
			}
			marks[parent] = parent
			child = parent
		}
	}
}
