package project

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

var promise = flag.Bool("promise", false, "add new exported names, flags, JSON fields and options to testdata/api.txt")

// testdata/api.txt is a promise: lines are added to it, and never changed.
func TestWhatWasPromisedIsStillThere(t *testing.T) {
	const listing = "testdata/api.txt"
	promised := slices.Collect(strings.Lines(read(t, listing)))
	current := slices.Concat(exportedNames(t), commandLine(), jsonFields(t), specOptions())
	for i := range current {
		current[i] += "\n"
	}
	for _, line := range promised {
		if !slices.Contains(current, line) {
			t.Errorf("this was released, and programs rely on it: %s", line)
		}
	}
	for _, line := range current {
		if slices.Contains(promised, line) {
			continue
		}
		if promised = append(promised, line); !*promise {
			t.Errorf("this is new; hide it, or run this test with -promise: %s", line)
		}
	}
	if *promise {
		slices.Sort(promised)
		if err := os.WriteFile(listing, []byte(strings.Join(promised, "")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func exportedNames(t *testing.T) (lines []string) {
	compiled := map[string]string{}
	for line := range strings.Lines(output(t, root, "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for path := range compiled {
		folder, ours := strings.CutPrefix(path, module+"/")
		if !ours || strings.Contains(path, "/internal") || strings.Contains(path, "/cmd/") {
			continue
		}
		pkg, err := imports.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				for _, line := range describe(object) {
					lines = append(lines, folder+": "+line)
				}
			}
		}
	}
	return lines
}

func describe(object types.Object) (lines []string) {
	short := func(p *types.Package) string {
		if p == object.Pkg() {
			return ""
		}
		return p.Name()
	}
	if c, ok := object.(*types.Const); ok {
		return []string{types.ObjectString(c, short) + " = " + c.Val().ExactString()}
	}
	named, ok := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !ok || !isType {
		if signature, ok := object.Type().(*types.Signature); ok {
			return []string{"func " + object.Name() + typesOnly(signature, short)}
		}
		return []string{types.ObjectString(object, short)}
	}
	for method := range named.Methods() {
		if method.Exported() {
			receiver := types.TypeString(method.Signature().Recv().Type(), short)
			lines = append(lines, "func ("+receiver+")."+method.Name()+typesOnly(method.Signature(), short))
		}
	}
	fields, ok := named.Underlying().(*types.Struct)
	if !ok {
		return append(lines, types.ObjectString(object, short))
	}
	for i := range fields.NumFields() {
		if f := fields.Field(i); f.Exported() {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", object.Name(), f.Name(), types.TypeString(f.Type(), short), fields.Tag(i))))
		}
	}
	return append(lines, "type "+types.TypeString(named, short)+" struct")
}

// typesOnly writes a signature without its parameters' names, which no caller relies on.
func typesOnly(s *types.Signature, short types.Qualifier) string {
	text := ""
	for p := range s.TypeParams().TypeParams() {
		text += fmt.Sprintf("[%s %s]", p, types.TypeString(p.Constraint(), short))
	}
	list := func(tuple *types.Tuple) string {
		var names []string
		for v := range tuple.Variables() {
			names = append(names, types.TypeString(v.Type(), short))
		}
		return strings.Join(names, ", ")
	}
	if text += "(" + list(s.Params()); s.Variadic() {
		text += "..."
	}
	return text + ") (" + list(s.Results()) + ")"
}

func puzzlebench(args ...string) string {
	var out strings.Builder
	cli.Main(bench.Builtin(), args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &out})
	return out.String()
}

func commandLine() (lines []string) {
	for _, command := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(puzzlebench("--help"), -1) {
		lines = append(lines, "command: "+command[1])
		for _, flag := range regexp.MustCompile(`(?m)^ {6}(--[a-z-]+)(?: (\S+\|\S+))?`).FindAllStringSubmatch(puzzlebench(command[1], "--help"), -1) {
			lines = append(lines, "command: "+command[1]+" "+flag[1])
			for _, value := range strings.FieldsFunc(flag[2], func(r rune) bool { return r == '|' }) {
				lines = append(lines, "command: "+command[1]+" "+flag[1]+" "+value)
			}
		}
	}
	// The error for an unknown name lists the known ones.
	for _, args := range [][]string{{"run", "?"}, {"reproduce", "?"}, {"plot", "?", "?"}} {
		_, names, _ := strings.Cut(puzzlebench(args...), "one of: ")
		for _, name := range regexp.MustCompile(`[a-z0-9-]+`).FindAllString(strings.Split(names, ", or ")[0], -1) {
			lines = append(lines, "command: "+args[0]+" "+name)
		}
	}
	return lines
}

// jsonFields lists what is printed, as not all of it stands in exported types.
func jsonFields(t *testing.T) (lines []string) {
	for _, args := range [][]string{
		{"solve", "peg:4", "--closest", "--format", "json"},
		{"verify", "shuttle:1", "--format", "json"},
		{"census", "peg:4", "--solutions", "--format", "json"},
		{"export", "../folder/testdata/format1", "--format", "jsonl"},
	} {
		_, printed, _ := strings.Cut(puzzlebench(args...), "{")
		var fields map[string]json.RawMessage
		if err := json.NewDecoder(strings.NewReader("{" + printed)).Decode(&fields); err != nil {
			t.Fatal(args, err)
		}
		for field := range fields {
			lines = append(lines, "json: "+args[0]+" "+field)
		}
	}
	return lines
}

func specOptions() (lines []string) {
	add := func(name string, options []bench.Option) {
		lines = append(lines, "spec: "+name)
		for _, o := range options {
			lines = append(lines, fmt.Sprintf("spec: %s:%s defaults to %q", name, o.Key, o.Default))
			for _, value := range o.Values {
				lines = append(lines, fmt.Sprintf("spec: %s:%s=%s", name, o.Key, value))
			}
		}
	}
	for _, f := range bench.Builtin().Families {
		add(f.Name, f.Options)
	}
	for _, s := range bench.Builtin().Searches {
		add(s.Name, s.Options)
		if a, err := bench.Builtin().Algorithm(s.Name + ":sym"); err == nil && strings.HasSuffix(a.Spec, "order=0") {
			lines = append(lines, "spec: "+s.Name+" takes sym, and order, which defaults to 0")
		}
	}
	return lines
}
