package project

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
)

// publicPackages returns the packages that another module can import.
func publicPackages(t *testing.T) (public []*types.Package) {
	compiled := map[string]string{}
	for line := range strings.Lines(output(t, root, "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for path := range compiled {
		if !strings.HasPrefix(path, module+"/") || strings.Contains(path, "/internal") || strings.Contains(path, "/cmd/") {
			continue
		}
		pkg, err := imports.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		public = append(public, pkg)
	}
	return public
}

// exportedNames describes all that a program can rely on in the packages. A type
// reads the same whether it is declared there or is an alias of another of ours.
func exportedNames(public []*types.Package) (lines []string) {
	var objects []types.Object
	for _, pkg := range public {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			objects = append(objects, object)
		}
	}
	for _, object := range objects {
		folder := strings.TrimPrefix(object.Pkg().Path(), module+"/")
		for _, line := range describe(object) {
			lines = append(lines, folder+": "+qualifier.ReplaceAllString(line, ""))
		}
	}
	return lines
}

// qualifier matches the package before a name, which may move.
var qualifier = regexp.MustCompile(`(?:[\w.-]+/)+\w+\.`)

func describe(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{"const " + object.Name() + " = " + object.Val().ExactString()}
	case *types.Func:
		return []string{"func " + object.Name() + typesOnly(object.Signature())}
	case *types.TypeName:
		return describeType(object)
	}
	return []string{object.String()}
}

func describeType(object *types.TypeName) []string {
	name, typ := object.Name(), types.Unalias(object.Type())
	declared, receiver := name, name
	if generic, ok := object.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
		for p := range generic.TypeParams().TypeParams() {
			declared += fmt.Sprintf("[%s %s]", p, p.Constraint())
			receiver += fmt.Sprintf("[%s]", p)
		}
	}
	lines := methods(receiver, typ)
	fields, isStruct := typ.Underlying().(*types.Struct)
	if !isStruct {
		return append(lines, fmt.Sprintf("type %s %s", declared, typ.Underlying()))
	}
	lines = append(lines, "type "+declared+" struct")
	for i := range fields.NumFields() {
		if f := fields.Field(i); f.Exported() {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", name, f.Name(), f.Type(), fields.Tag(i))))
		}
	}
	for _, f := range embeddedFields(fields) {
		// Another field may hide this one, or make its name ambiguous.
		if found, _, _ := types.LookupFieldOrMethod(typ, true, nil, f.Name()); found == f {
			lines = append(lines, fmt.Sprintf("promoted field %s.%s %s", name, f.Name(), f.Type()))
		}
	}
	return lines
}

// methods lists a type's methods, promoted ones too, each with the receiver that it needs.
func methods(receiver string, typ types.Type) (lines []string) {
	onValue := types.NewMethodSet(typ)
	for m := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if !m.Obj().Exported() {
			continue
		}
		star := "*"
		if onValue.Lookup(nil, m.Obj().Name()) != nil {
			star = ""
		}
		lines = append(lines, "func ("+star+receiver+")."+m.Obj().Name()+typesOnly(m.Type().(*types.Signature)))
	}
	return lines
}

// embeddedFields returns the exported fields of the structs that one embeds, at any depth.
func embeddedFields(outer *types.Struct) (fields []*types.Var) {
	for embedded := range outer.Fields() {
		typ := embedded.Type()
		if pointer, ok := typ.(*types.Pointer); ok {
			typ = pointer.Elem()
		}
		inner, isStruct := typ.Underlying().(*types.Struct)
		if !embedded.Embedded() || !isStruct {
			continue
		}
		for f := range inner.Fields() {
			if f.Exported() {
				fields = append(fields, f)
			}
		}
		fields = append(fields, embeddedFields(inner)...)
	}
	return fields
}

// typesOnly writes a signature without its parameters' names, which no caller relies on.
func typesOnly(s *types.Signature) string {
	list := func(tuple *types.Tuple) string {
		var names []string
		for v := range tuple.Variables() {
			names = append(names, v.Type().String())
		}
		return strings.Join(names, ", ")
	}
	text := ""
	for p := range s.TypeParams().TypeParams() {
		text += fmt.Sprintf("[%s %s]", p, p.Constraint())
	}
	text += "(" + list(s.Params())
	if s.Variadic() {
		text += "..."
	}
	return text + ") (" + list(s.Results()) + ")"
}

type oneImport struct{ *types.Package }

func (i oneImport) Import(string) (*types.Package, error) { return i.Package, nil }

// listingOf describes a package p, given its source and that of an internal one that it imports.
func listingOf(t *testing.T, public, internal string) []string {
	t.Helper()
	check := func(path, source string, imported *types.Package) *types.Package {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "", source, 0)
		if err != nil {
			t.Fatal(err)
		}
		config := types.Config{Importer: oneImport{imported}}
		pkg, err := config.Check(module+path, files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return pkg
	}
	inner := check("/p/internal/inner", "package inner; type Used int;"+internal, nil)
	return exportedNames([]*types.Package{check("/p", `package p; import "inner"; var _ inner.Used;`+public, inner)})
}

func TestTheListingShowsABreakAndNothingElse(t *testing.T) {
	const step = "type Step[S comparable] struct{ To S; Next *Step[S] }; func (*Step[S]) Get() (s S) { return };"
	const base = "type base struct{ N int }; func (base) M() {};"
	for name, c := range map[string]struct {
		before, after, internal string
		broken                  bool
	}{
		"an alias":               {step, "type Step[S comparable] = inner.Step[S]", step, false},
		"an alias with a change": {step, "type Step[S comparable] = inner.Step[S]", strings.Replace(step, "To S", "To int", 1), true},
		"a new field":            {"type T struct{ A int }", "type T struct{ A, B int }", "", false},
		"a promoted field":       {base + "type T struct{ base }", base + "type T struct{ base; N string }", "", true},
		"a promoted method":      {base + "type T struct{ base }", base + "type T struct{ base; M int }", "", true},
	} {
		lost := without(listingOf(t, c.before, ""), listingOf(t, c.after, c.internal))
		if (len(lost) > 0) != c.broken {
			t.Errorf("with %s, the listing loses %q", name, lost)
		}
	}
}
