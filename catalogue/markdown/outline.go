package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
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

// outliner leaves out Linkify, which is slow and changes no words.
var outliner = goldmark.New(
	goldmark.WithParser(newParser()),
	goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.Footnote),
).Parser()

// newParser knows no HTML, so that tags stay text.
func newParser() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(shallow{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)
}

// shallow stops lists and quotations from nesting without end, which takes
// quadratic time.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	if len(context.OpenedBlocks()) > maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, context)
}

// Outline reads a body's words, rules and links.
func Outline(body string) Text {
	root, source := parseBody(outliner, body)
	o := outline{source: source, line: 1}
	o.plain.Grow(len(source))
	inRules := false
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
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
	source       []byte
	plain        strings.Builder
	line, offset int // how far lines have been counted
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
		o.Links = append(o.Links, Link{literal(n.Destination), o.plain.String()[start:], o.lineOf(n), false})
	case *ast.Image:
		o.Links = append(o.Links, Link{literal(n.Destination), o.plain.String()[start:], o.lineOf(n), true})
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
			o.plain.Write(n.Value(o.source))
		} else {
			o.plain.WriteString(literal(n.Value(o.source)))
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			o.plain.WriteByte(' ')
		}
	case *ast.String:
		o.plain.Write(n.Value)
	case *ast.AutoLink:
		o.plain.Write(n.Label(o.source))
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		o.plain.Write(n.Lines().Value(o.source))
	}
}

func (o *outline) lineOf(node ast.Node) int {
	at := min(max(node.Pos(), 0), len(o.source))
	o.line += bytes.Count(o.source[min(o.offset, at):at], []byte("\n")) - bytes.Count(o.source[at:max(o.offset, at)], []byte("\n"))
	o.offset = at
	return o.line
}

// literal resolves Markdown's escapes and entities.
func literal(source []byte) string {
	if bytes.ContainsAny(source, `\&`) {
		source = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(source)))
	}
	return string(source)
}

// wordsOf gives a node's words on one line.
func wordsOf(node ast.Node, source []byte) string {
	o := outline{source: source}
	o.read(node)
	return plaintext.OneLine(o.plain.String())
}
