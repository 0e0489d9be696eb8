package release

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
)

const module = "example.org/llano"

// layers is the list of docs/architecture.md. Each member covers its folder and those below it, but
// for the root package. A package may import from its own member of the list, and from later ones.
var layers = []string{
	"bench",
	"cmd",
	"internal/batch",
	"internal/web",
	"internal/authoring",
	".",
	"internal/review",
	"internal/readability",
	"internal/simplify",
	"internal/document",
	"lexicon",
	"internal/analysis",
	"engine",
	"dsl",
	"internal/morphology",
	"internal/base",
	"grammars",
	"dictionaries",
	"goldens",
}

// promised are the packages whose names later releases keep.
var promised = []string{".", "dsl", "engine", "lexicon"}

// layerOf returns the index in layers of a package's folder, or -1.
func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return folder == layer || strings.HasPrefix(folder, layer+"/") })
}

// sources returns the start of each of the module's Go files but tests, by its path.
func sources(t *testing.T) map[string]*ast.File {
	root := os.DirFS(testenv.Root())
	files := map[string]*ast.File{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "internal/release" || slices.Contains([]string{".git", "testdata", "node_modules"}, entry.Name())):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		files[name], err = parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly|parser.ParseComments)
		return err
	})
	if err != nil || files["dsl/dsl.go"] == nil {
		t.Fatalf("the sources were not found: %v", err)
	}
	return files
}

func TestImportsRunDownTheLayers(t *testing.T) {
	for name, file := range sources(t) {
		own := layerOf(path.Dir(name))
		if own < 0 {
			t.Errorf("%s is in no layer; add its folder to this test and to docs/architecture.md", name)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			rest, ours := strings.CutPrefix(imported, module)
			if ours && layerOf(path.Join(".", rest)) < own {
				t.Errorf("%s imports %s, which stands above it", name, imported)
			}
		}
	}
}

func TestAPublicPackageIsPromisedOrSaysThatItMayChange(t *testing.T) {
	comments := map[string]string{}
	for name, file := range sources(t) {
		folder := path.Dir(name)
		if file.Name.Name != "main" && !strings.HasPrefix(folder, "internal/") && !slices.Contains(promised, folder) {
			comments[folder] += strings.Join(strings.Fields(file.Doc.Text()), " ")
		}
	}
	for folder, comment := range comments {
		if !strings.Contains(comment, "may change") {
			t.Errorf("the comment of package %s must say that it may change", folder)
		}
	}
}
