package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
	"example.org/atlas/catalogue/internal/syntax"
)

// Text is what an index needs of a body.
type Text struct {
	// Plain is the words without their markup, a block to a line.
	Plain string
	// Rules are the list items under "How to play" and "Rules at a glance".
	Rules []string
	Links []Link
}

// Link is a link or a picture in a body.
type Link struct {
	Destination string
	// Text is a link's words or a picture's alt text.
	Text string
	// Line counts from 1 at the body's first line.
	Line    int
	Picture bool
}

// Outline reads a body's words, rules and links.
func Outline(body string) Text {
	tree := syntax.Parse(syntax.ForWords, body)
	o := outline{Tree: tree}
	o.plain.Grow(len(tree.Source))
	inRules := false
	for block := tree.Root.FirstChild(); block != nil; block = block.NextSibling() {
		start := o.plain.Len()
		if block.Kind() == ast.KindList && inRules {
			o.readRules(block)
			continue
		}
		o.read(block)
		if heading, ok := block.(*ast.Heading); ok && (heading.Level <= 2 || !inRules) {
			id := catalogue.Slugify(o.plain.String()[start:])
			inRules = id == "how-to-play" || id == "rules-at-a-glance" || id == "rules"
		}
	}
	o.Plain = strings.TrimSpace(o.plain.String())
	return o.Text
}

type outline struct {
	Text
	*syntax.Tree
	plain strings.Builder
}

func (o *outline) readRules(list ast.Node) {
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		start := o.plain.Len()
		o.read(item)
		if rule := plaintext.OneLine(o.plain.String()[start:]); rule != "" {
			o.Rules = append(o.Rules, rule)
		}
	}
}

func (o *outline) read(node ast.Node) {
	start := o.plain.Len()
	o.writeWords(node)
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		o.read(child)
	}
	switch n := node.(type) {
	case *ast.Link:
		o.Links = append(o.Links, Link{literal(n.Destination), o.plain.String()[start:], o.Line(n.Pos()), false})
	case *ast.Image:
		o.Links = append(o.Links, Link{literal(n.Destination), o.plain.String()[start:], o.Line(n.Pos()), true})
	}
	if node.Type() == ast.TypeBlock && o.plain.Len() > start && !strings.HasSuffix(o.plain.String(), "\n") {
		o.plain.WriteByte('\n')
	}
}

// writeWords writes the words that a node holds itself.
func (o *outline) writeWords(node ast.Node) {
	switch n := node.(type) {
	case *ast.Text:
		if n.IsRaw() {
			o.plain.Write(n.Value(o.Source))
		} else {
			o.plain.WriteString(literal(n.Value(o.Source)))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			o.plain.WriteByte(' ')
		}
	case *ast.String:
		o.plain.Write(n.Value)
	case *ast.AutoLink:
		o.plain.Write(n.Label(o.Source))
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		o.plain.Write(n.Lines().Value(o.Source))
	}
}

// literal resolves Markdown's escapes and entities.
func literal(source []byte) string {
	if bytes.ContainsAny(source, `\&`) {
		source = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(source)))
	}
	return string(source)
}

// wordsOf gives a node's words on one line.
func wordsOf(node ast.Node, tree *syntax.Tree) string {
	o := outline{Tree: tree}
	o.read(node)
	return plaintext.OneLine(o.plain.String())
}
