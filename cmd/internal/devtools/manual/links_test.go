// Package manual tests the README and the pages under docs.
package manual

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var repository = os.DirFS("../../../..")

type page struct {
	links   []string
	anchors map[string]bool
}

func TestEveryLinkResolvesAndEveryPageIsInTheReadme(t *testing.T) {
	pages := map[string]page{"README.md": readPage(t, "README.md")}
	err := fs.WalkDir(repository, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages[name] = readPage(t, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}

	listed := map[string]bool{"README.md": true}
	for name, p := range pages {
		for _, link := range p.links {
			target := follow(t, pages, name, link)
			listed[target] = listed[target] || name == "README.md"
		}
	}
	for name := range pages {
		if !listed[name] {
			t.Errorf("README.md does not link to %s", name)
		}
	}
}

// follow gives the file that a page's link leads to, unless that is on another site.
func follow(t *testing.T, pages map[string]page, from, link string) string {
	t.Helper()
	address, err := url.Parse(link)
	if err != nil {
		t.Fatalf("%s: %v", from, err)
	}
	if address.IsAbs() {
		return ""
	}
	target := from
	if address.Path != "" {
		target = path.Join(path.Dir(from), address.Path)
	}
	if _, err := fs.Stat(repository, target); err != nil {
		t.Errorf("%s links to %s, which is not there", from, link)
	} else if address.Fragment != "" && !pages[target].anchors[address.Fragment] {
		t.Errorf("%s links to %s, and that page has no such heading", from, link)
	}
	return target
}

// notInAnchor is what GitHub leaves out when it makes an anchor of a heading.
var notInAnchor = regexp.MustCompile(`[^\pL\pM\pN _-]`)

func readPage(t *testing.T, name string) page {
	t.Helper()
	source, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	p := page{anchors: map[string]bool{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			words := notInAnchor.ReplaceAllString(strings.ToLower(string(node.Lines().Value(source))), "")
			p.anchors[strings.ReplaceAll(words, " ", "-")] = true
		}
		return ast.WalkContinue, nil
	})
	return p
}
