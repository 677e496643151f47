package fewest

import (
	"slices"
	"sync/atomic"
)

// A pass expands the layers of a search one after another, in either direction.
//
// It goes through a layer in rounds. The threads first share the round's tasks, and
// then the shards that the new positions go to. Each shard gets its positions in the
// order of the tasks, so the tables are the same at any number of threads.
type pass struct {
	*ledger
	layers layers
	// newExpander returns the function with which one thread expands a task's parents.
	newExpander func() func(*task)
	expanders   []func(*task)
	parents     []entry
	tasks       []task
	findings
	// held counts the positions that were added to the layers.
	held int64
	// done counts the positions of the layer in hand that its rounds have dealt with.
	done int64
}

// findings is what some expansions come to, apart from new positions.
type findings struct {
	expanded, generated int64
	// cut says that a bound left out a position that may be won.
	cut bool
	// abandoned says that some positions were not expanded, for lack of budget.
	abandoned bool
	meeting   meeting
}

func (f *findings) add(other findings) {
	f.expanded += other.expanded
	f.generated += other.generated
	f.cut = f.cut || other.cut
	f.abandoned = f.abandoned || other.abandoned
	f.meet(other.meeting)
}

// meet keeps the first of the cheapest meetings.
func (f *findings) meet(m meeting) {
	if m.found() && (!f.meeting.found() || m.cost < f.meeting.cost) {
		f.meeting = m
	}
}

// A task is some positions for one thread to expand.
type task struct {
	*ledger
	parents []entry
	// children has the new positions, for each thread that will store some.
	children [][]entry
	findings
	_ [64]byte // keeps tasks on different cache lines
}

const (
	taskSize  = 64
	roundSize = 128 * taskSize
	// leastShare is the fewest tasks that are worth starting a thread for.
	leastShare = 4
)

// keep lists a canonical position for storing.
func (t *task) keep(pegs set, cost int) {
	children := &t.children[shardOf(pegs.Hash())*len(t.children)>>shardBits]
	if len(*children) == cap(*children) {
		larger := append(allocate[entry](t.ledger, max(16, 2*cap(*children)))[:0], *children...)
		release(t.ledger, children)
		*children = larger
	}
	*children = append(*children, newEntry(pegs, cost))
}

// poll counts a great many moves as one more expansion, so that a node limit
// bounds the work. It reports whether the limit leaves room to go on.
func (t *task) poll() bool {
	t.Check()
	t.expanded++
	return t.expanded <= t.nodesLeft()
}

// root stores a canonical position that costs nothing.
func (p *pass) root(pegs set) {
	p.count(1, p.layers.add(p.ledger, []entry{newEntry(pegs, 0)}))
}

func (p *pass) count(offered, fresh int) {
	p.Duplicates += int64(offered - fresh)
	p.held += int64(fresh)
	p.store(fresh)
}

// expand expands a layer. Before each round it asks how many positions that may
// take, and it gives up if the answer is none.
func (p *pass) expand(y *layer, allow func() int) (finished bool) {
	allowed := 0
	p.done = 0
	for e := range y.all {
		if len(p.parents) == 0 {
			allowed = min(roundSize, allow())
			if allowed == 0 {
				return false
			}
		}
		p.parents = append(p.parents, e)
		if len(p.parents) == allowed {
			p.round()
		}
	}
	if len(p.parents) > 0 {
		p.round()
	}
	return true
}

func (p *pass) round() {
	tasks, threads := p.plan()
	var taken atomic.Int64
	p.Together(threads, func(thread int) {
		for i := int(taken.Add(1)) - 1; i < len(tasks); i = int(taken.Add(1)) - 1 {
			p.Check()
			p.expanders[thread](&tasks[i])
		}
	})
	for i := range tasks {
		t := &tasks[i]
		allowed := min(t.expanded, p.nodesLeft())
		p.Count(allowed, t.generated)
		p.Afford(t.expanded - allowed)
		p.add(t.findings)
	}

	var offered, fresh atomic.Int64
	p.Together(threads, func(thread int) {
		all, added := 0, 0
		for i := range tasks {
			p.Check()
			for batch := range slices.Chunk(tasks[i].children[thread], batchSize) {
				all += len(batch)
				added += p.layers.add(p.ledger, batch)
			}
		}
		offered.Add(int64(all))
		fresh.Add(int64(added))
	})
	p.count(int(offered.Load()), int(fresh.Load()))
	p.done += int64(len(p.parents))
	p.parents = p.parents[:0]
}

// plan cuts the round's parents into tasks, and readies the threads that they are worth.
func (p *pass) plan() (tasks []task, threads int) {
	n := (len(p.parents) + taskSize - 1) / taskSize
	most := max(1, min(p.options.Threads, len(layer{})))
	threads = max(1, min(most, n/leastShare))
	for len(p.expanders) < threads {
		p.expanders = append(p.expanders, p.newExpander())
	}
	for len(p.tasks) < n {
		p.tasks = append(p.tasks, task{ledger: p.ledger, children: make([][]entry, most)})
	}
	for i := range n {
		t := &p.tasks[i]
		t.parents = p.parents[i*taskSize : min(len(p.parents), (i+1)*taskSize)]
		t.findings = findings{}
		t.children = t.children[:threads]
		for thread, children := range t.children {
			t.children[thread] = children[:0]
		}
	}
	return p.tasks[:n], threads
}

// close gives back all but the layers.
func (p *pass) close() {
	for i := range p.tasks {
		children := p.tasks[i].children
		for thread := range cap(children) {
			release(p.ledger, &children[:cap(children)][thread])
		}
	}
	p.tasks = nil
}
