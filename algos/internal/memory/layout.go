package memory

import (
	"reflect"
	"sync"
)

// A Layout says how a type sits in memory.
type Layout struct {
	Plain    bool // two values are equal exactly if their bytes are
	Pointers bool // the garbage collector must see it
}

var layouts sync.Map // from reflect.Type to Layout

// LayoutOf returns the layout of T.
func LayoutOf[T any]() Layout {
	t := reflect.TypeFor[T]()
	if kind := t.Kind(); kind != reflect.Struct && kind != reflect.Array {
		return describe(t)
	}
	known, ok := layouts.Load(t)
	if !ok {
		known, _ = layouts.LoadOrStore(t, describe(t))
	}
	return known.(Layout)
}

func describe(t reflect.Type) Layout {
	switch kind := t.Kind(); {
	case kind >= reflect.Bool && kind <= reflect.Uintptr:
		return Layout{Plain: true}
	case kind >= reflect.Float32 && kind <= reflect.Complex128:
		return Layout{}
	case kind == reflect.Array:
		return describe(t.Elem())
	case kind == reflect.Struct:
		return describeStruct(t)
	}
	return Layout{Pointers: true}
}

func describeStruct(t reflect.Type) Layout {
	l := Layout{Plain: true}
	padding := t.Size()
	for field := range t.Fields() {
		f := describe(field.Type)
		l.Plain = l.Plain && f.Plain && field.Name != "_"
		l.Pointers = l.Pointers || f.Pointers
		padding -= field.Type.Size()
	}
	l.Plain = l.Plain && padding == 0
	return l
}
