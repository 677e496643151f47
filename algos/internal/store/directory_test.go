package store_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// The first batch sets the number of slots, and so the bits that a slot has for
// an entry's number. The last entries before the table grows must fit them.
func TestADirectoryFindsEveryEntryWhateverItsFirstSize(t *testing.T) {
	for batch := 1; batch <= 200; batch++ {
		m := &engine.Meter{Config: engine.Config{TableBytes: new(int64)}}
		_, err := m.Run(t.Context(), func() error {
			var d store.Directory[int, struct{}]
			d.Init(m, nil)
			d.Keys(make([]int, batch))
			for s := 1; s <= 4*batch; s++ {
				_, place := d.Locate(s, d.Keys([]int{s})[0])
				number := d.Append()
				d.Entries[number].State = s
				d.Insert(place, number)
				if found := d.Find(s); found != number {
					t.Fatalf("after a first batch of %d, entry %d is found as %d", batch, number, found)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
