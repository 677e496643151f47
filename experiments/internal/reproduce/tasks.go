package reproduce

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A task is a search on a puzzle, one of many that are run side by side.
type task struct {
	puzzle, search string
	// keep says that the solution is written to a file.
	keep bool
}

// A batch is a list of tasks under way. Only the searches leave its goroutine.
type batch struct {
	*run
	tasks   []task
	records []bench.Record
	limits  algos.Limits
	// saved is the checkpoint of a full run. It was written at savedAt, and
	// unsaved says that it has gained an answer since.
	saved   checkpoint
	savedAt time.Time
	unsaved bool
	// Of the tasks that are done, so many were taken from the checkpoint.
	done, recalled int
	work           algos.Counters
}

// saveInterval is the least time between two writes of the checkpoint, each of
// which holds every answer.
const saveInterval = time.Second

// An ending is what the search of a task gave.
type ending struct {
	task int
	solution
	err error
}

// solveAll runs the tasks on all processors, or on as many as leave each search
// bytesEach of memory, and returns their records in order. A full run takes what
// it can from the checkpoint, and adds each solution to it.
func (r *run) solveAll(tasks []task, bytesEach int64) []bench.Record {
	b := &batch{run: r, tasks: tasks, records: make([]bench.Record, len(tasks)), limits: r.Limits}
	for i := range b.records {
		b.records[i].Outcome = algos.Interrupted
	}
	if r.Full {
		var err error
		b.saved, err = r.recall()
		r.ok(err)
	}
	b.runOn(b.shareMemory(bytesEach))
	b.save()
	if b.recalled > 0 {
		r.noteRecalled(fmt.Sprintf("The counts of %d of the %d searches", b.recalled, len(tasks)))
	}
	return b.records
}

// shareMemory returns the number of searches to run at once, and divides the
// default memory limit among them.
func (b *batch) shareMemory(bytesEach int64) (workers int) {
	free := algos.DefaultMemory()
	workers = runtime.GOMAXPROCS(0)
	if bytesEach > 0 {
		workers = int(max(1, min(int64(workers), free/max(bytesEach, b.limits.Memory))))
	}
	if b.limits.Memory == 0 {
		b.limits.Memory = free / int64(workers)
	}
	return workers
}

func (b *batch) runOn(workers int) {
	ctx, cancel := context.WithCancel(b.ctx)
	defer cancel()
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	endings := make(chan ending)
	next, running := 0, 0
	for {
		for running < workers && next < len(b.tasks) && b.going() {
			if b.start(ctx, next, endings) {
				running++
			}
			next++
		}
		if running == 0 {
			return
		}
		if b.err != nil {
			cancel()
		}
		select {
		case e := <-endings:
			running--
			b.finish(e)
			b.addToCheckpoint(e)
		case <-ticker.C:
			if b.Working != nil {
				b.Working(fmt.Sprintf("%d of %d searches done", b.done, len(b.tasks)), b.work)
			}
		}
		if time.Since(b.savedAt) >= saveInterval {
			b.save()
		}
	}
}

// save writes the checkpoint if it has a new answer.
func (b *batch) save() {
	if b.unsaved {
		b.ok(b.remember(b.saved))
		b.savedAt, b.unsaved = time.Now(), false
	}
}

// start starts a task's search, and reports whether it did. A task that the
// checkpoint has needs none.
func (b *batch) start(ctx context.Context, i int, endings chan<- ending) bool {
	algorithm, err := b.catalogue.Algorithm(b.tasks[i].search)
	job := bench.Job{Instance: b.open(b.tasks[i].puzzle), Algorithm: algorithm, Limits: b.limits}
	if !b.ok(err) {
		return false
	}
	if saved := b.saved.Searches[checkpointKey(job)]; saved != nil {
		answer, err := b.replay(job, saved)
		b.finish(ending{i, solution{answer, job}, err})
		b.recalled++
		return false
	}
	go func() {
		answer, err := job.Solve(ctx)
		endings <- ending{i, solution{answer, job}, err}
	}()
	return true
}

// replay reads a saved answer, and checks its moves.
func (b *batch) replay(job bench.Job, saved json.RawMessage) (answer bench.Answer, err error) {
	if err := json.Unmarshal(saved, &answer); err != nil || answer.Outcome != algos.Solved || answer.Cost == nil {
		return answer, b.damaged()
	}
	if cost, err := job.Instance.Check(answer.Moves); err != nil || cost != *answer.Cost {
		return answer, b.damaged()
	}
	return answer, nil
}

func (b *batch) finish(e ending) {
	if !b.ok(e.err) || !b.ok(e.refusal()) {
		return
	}
	b.records[e.task] = e.job.Record(e.Answer)
	b.done++
	b.work = b.work.Plus(e.Counters)
	if b.tasks[e.task].keep {
		b.keep(e.solution)
	}
}

func (b *batch) addToCheckpoint(e ending) {
	if !b.Full || e.Outcome != algos.Solved {
		return
	}
	data, err := json.Marshal(e.Answer)
	if b.ok(err) {
		b.saved.Searches[checkpointKey(e.job)] = data
		b.unsaved = true
	}
}

// checkpointKey names a job. An instance's Spec spells out a position that was read
// from a file, so the answer to an earlier text is not taken for this one's.
func checkpointKey(job bench.Job) string { return job.Algorithm.Label + " on " + job.Instance.Spec }
