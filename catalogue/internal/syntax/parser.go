// Package syntax is the Markdown that bodies are written in: goldmark's parser
// without HTML, and our extensions for what curators bring from other tools.
package syntax

import (
	"bytes"
	"sort"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// ForPages parses and renders a body. ForWords leaves out Linkify, which is
// slow and changes no words.
var (
	ForPages = newMarkdown(extension.Linkify)
	ForWords = newMarkdown()
)

var paragraphsOnly = parser.NewParser(parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)))

// Tree is a parsed body, without its comments.
type Tree struct {
	Root ast.Node
	// Source is the bytes that the nodes point into.
	Source []byte
	text   Uncommented
	// starts are the offsets of Source's lines, found when first needed.
	starts []int
}

// Parse reads a body with ForPages or ForWords.
func Parse(with goldmark.Markdown, body string) *Tree {
	tree := &Tree{text: WithoutComments(body)}
	tree.Source = []byte(tree.text.Text)
	tree.Root = parse(with, tree.text.Text, tree.Source)
	return tree
}

// parse leaves as typed what is too dense or too long to format. source is the body's bytes.
func parse(with goldmark.Markdown, body string, source []byte) ast.Node {
	reading, length := with.Parser(), formattedLength(body)
	if isTooDense(body) {
		reading = paragraphsOnly
	}
	root := reading.Parse(text.NewReader(source[:length:length]))
	if length < len(source) {
		rest := ast.NewParagraph()
		rest.SetAttributeString("class", "as-typed")
		rest.AppendChild(rest, ast.NewRawTextSegment(text.NewSegment(length, len(source))))
		root.AppendChild(root, rest)
	}
	return root
}

// Line gives the line of the body, as it was typed, that has an offset of Source.
func (t *Tree) Line(offset int) int {
	if t.starts == nil {
		start := 0
		for line := range bytes.Lines(t.Source) {
			t.starts, start = append(t.starts, start), start+len(line)
		}
	}
	return t.text.typedLine(max(sort.SearchInts(t.starts, offset+1), 1))
}

// newMarkdown knows no HTML, so that tags stay text.
func newMarkdown(more ...goldmark.Extender) goldmark.Markdown {
	base := parser.NewParser(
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
			util.Prioritized(wikilinks{}, 150),
			util.Prioritized(spacedLinks{}, 160),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(breakTags{}, 250),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(highlights{}, 500),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(util.Prioritized(callouts{}, 50)),
		parser.WithASTTransformers(util.Prioritized(typedBreaks{}, 100)),
	)
	return goldmark.New(goldmark.WithParser(base), goldmark.WithExtensions(append(more,
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignStyle)),
		extension.Strikethrough, extension.Footnote,
	)...))
}

// shallow stops lists and quotations from nesting without end, which takes
// quadratic time.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	const maxDepth = 32
	if len(context.OpenedBlocks()) > maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, context)
}
