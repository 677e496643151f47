//go:build long

package project

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Each search is copied to a package of its own, so that it cannot lean on
// another's file. Only AWAStar shares the ordering of AStar, and EES the ending of Focal.
func TestOurSearchesWorkAsAUsersCopies(t *testing.T) {
	t.Parallel()
	const optimal, complete = "Complete: true, Optimal: true", "Complete: true"
	copies := []struct {
		search, claims string
		files          []string
	}{
		{"AStar", optimal, []string{"astar.go"}},
		{"UCS", optimal, []string{"astar.go"}},
		{"Greedy", complete, []string{"astar.go"}},
		{"AWAStar", optimal, []string{"astar.go", "awastar.go"}},
		{"Focal", complete + ", Factor: 2", []string{"focal.go"}},
		{"EES", complete + ", Factor: 2", []string{"focal.go", "ees.go"}},
		{"MM", optimal, []string{"mm.go"}},
		{"BAE", optimal, []string{"bae.go"}},
		{"NBS", optimal, []string{"nbs.go"}},
		{"Cover", optimal, []string{"cover.go"}},
		{"BFIDA", optimal, []string{"bfida.go"}},
		{"DFS", complete, []string{"dfs.go"}},
		{"Beam", "", []string{"beam.go"}},
	}
	var exported []string
	for _, pkg := range publicPackages(t) {
		if pkg.Path() == module+"/algos" {
			exported = slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) })
		}
	}
	files := map[string]string{}
	var imports, checks string
	for _, c := range copies {
		name := "my" + strings.ToLower(c.search)
		for _, file := range c.files {
			files[name+"/"+file] = qualified(t, read(t, filepath.Join(root, "algos", file)), name, exported)
		}
		imports += fmt.Sprintf("%q\n", userModulePath+"/"+name)
		checks += fmt.Sprintf("check(%q, %s.%[1]s[uint64], algotest.Claims{%[3]s})\n", c.search, name, c.claims)
	}
	files["main.go"] = fmt.Sprintf(conformanceProgram, imports, checks)
	printed := output(t, userModule(t, files), "go", "run", ".")
	for _, c := range copies {
		if !strings.Contains(printed, "\n"+c.search+": <nil>\n") {
			t.Errorf("the copy of %s does not pass:%s", c.search, printed)
		}
	}
}

const conformanceProgram = `package main

import (
	"fmt"

	"` + module + `/algos"
	"` + module + `/algos/algotest"
	%s
)

func check(name string, search algos.Search[uint64], claims algotest.Claims) {
	fmt.Printf("\n%%s: %%v\n", name, algotest.TestSearch(search, claims))
}

func main() {
	%s
}
`

// qualified moves a file of package algos to another package. It changes the
// package's name, and puts "algos." before the exported names that the file uses
// and does not declare.
func qualified(t *testing.T, source, pkg string, exported []string) string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	foreign := slices.Clone(exported)
	members := map[*ast.Ident]bool{} // names of fields and methods
	var places []int
	for n := range ast.Preorder(file) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			foreign = slices.DeleteFunc(foreign, func(name string) bool { return name == n.Name.Name })
		case *ast.SelectorExpr:
			members[n.Sel] = true
		case *ast.KeyValueExpr:
			if key, ok := n.Key.(*ast.Ident); ok {
				members[key] = true
			}
		case *ast.Ident:
			if !members[n] && slices.Contains(foreign, n.Name) {
				places = append(places, int(n.Pos()-file.FileStart))
			}
		}
	}
	for _, at := range slices.Backward(places) {
		source = source[:at] + "algos." + source[at:]
	}
	return strings.Replace(source, "package algos\n", fmt.Sprintf("package %s\n\nimport %q\n", pkg, module+"/algos"), 1)
}

func TestOurPuzzlesAreWiredInAsAUsersWouldBe(t *testing.T) {
	t.Parallel()
	wiring := sources(t, filepath.Join(root, "bench", "builtin_*.go"))
	for name, text := range sources(t, filepath.Join(root, "bench", "*.go")) {
		if wiring[name] == "" && strings.Contains(text, module+"/puzzles/") {
			t.Errorf("bench/%s imports a puzzle, which only builtin_*.go may", name)
		}
	}
	for name, text := range wiring {
		wiring[name] = strings.Replace(text, "package bench\n", "package wiring\n\nimport . "+strconv.Quote(module+"/bench")+"\n", 1)
	}
	output(t, userModule(t, wiring), "go", "build", noDebugInfo, ".")
}
