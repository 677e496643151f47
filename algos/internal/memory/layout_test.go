package memory

import "testing"

func TestALayoutFindsPointersAndPaddingAtAnyDepth(t *testing.T) {
	type pair struct{ A, B uint32 }
	type padded struct {
		A bool
		B uint64
	}
	type named struct {
		Name string
		N    int
	}
	plain, opaque, pointers := Layout{Plain: true}, Layout{}, Layout{Pointers: true}
	for name, c := range map[string]struct{ got, want Layout }{
		"integer":          {LayoutOf[uint64](), plain},
		"array of structs": {LayoutOf[[3]pair](), plain},
		"padding":          {LayoutOf[[2]padded](), opaque},
		"blank field":      {LayoutOf[struct{ a, _ int }](), opaque},
		"float":            {LayoutOf[struct{ x float64 }](), opaque},
		"string":           {LayoutOf[string](), pointers},
		"string first":     {LayoutOf[named](), pointers},
		"string deep down": {LayoutOf[struct{ list [2]named }](), pointers},
		"pointer":          {LayoutOf[struct{ next *int }](), pointers},
	} {
		if c.got != c.want {
			t.Errorf("%s: %+v, want %+v", name, c.got, c.want)
		}
	}
}
