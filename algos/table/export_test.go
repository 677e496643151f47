package table

// IsLadder reports which form a queue has.
func (q *Queue) IsLadder() bool { return q.ladder != nil }
