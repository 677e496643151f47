package spill

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// An outbox gathers one worker's successors by bucket, so that they are written
// in large blocks.
type outbox[T any] struct {
	file    *file
	buffer  *buffer
	waiting [][]T // for each bucket
}

// newOutboxes returns one for each worker.
func newOutboxes[T any](m *engine.Meter, l layout) []outbox[T] {
	each := int(l.outboxBytes / engine.BytesOf[T](1))
	var room []T
	engine.Make(m, &room, l.workers*l.buckets*each)
	rest := room
	outboxes := make([]outbox[T], l.workers)
	for i := range outboxes {
		outboxes[i].buffer = newBuffer(m)
		for range l.buckets {
			outboxes[i].waiting = append(outboxes[i].waiting, rest[:0:each])
			rest = rest[each:]
		}
	}
	return outboxes
}

func (o *outbox[T]) put(bucket int, record T) {
	waiting := &o.waiting[bucket]
	*waiting = append(*waiting, record)
	if len(*waiting) == cap(*waiting) {
		o.write(bucket)
	}
}

func (o *outbox[T]) write(bucket int) {
	o.file.append(bucket, bytesOf(o.waiting[bucket]), o.buffer)
	o.waiting[bucket] = o.waiting[bucket][:0]
}

func (o *outbox[T]) flush() {
	for bucket, waiting := range o.waiting {
		if len(waiting) > 0 {
			o.write(bucket)
		}
	}
}
