package table

import (
	"slices"
	"strings"
	"testing"
)

func TestACaptionGivesADefaultThatTheHeadingsLeaveOutOfASweep(t *testing.T) {
	records := recordsOf(slices.Concat(once("beam", 1), once("beam:width=10", 2))...)
	wantAll(t, build(t, records, Request{}).Caption, "The default of beam is width=1000.")
	if caption := build(t, records, Request{Columns: []string{"width"}}).Caption; strings.Contains(caption, "default") {
		t.Errorf("the headings have the widths, and the caption is %q", caption)
	}
}
