package export

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestAKeptRecordIsStillKeptWhenReadBack(t *testing.T) {
	r := sample()
	r.Kept = true
	var out bytes.Buffer
	var back bench.Record
	if err := JSONLines(&out, []bench.Record{r}); err != nil || json.Unmarshal(out.Bytes(), &back) != nil || !back.Kept {
		t.Errorf("%v: %s", err, &out)
	}
}
