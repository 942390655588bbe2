package syntax

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var breakTagPattern = regexp.MustCompile(`^(?i)<br ?/?>[ \t]*\n?`)

// breakTags reads <br>, the only way to break a line within a table's cell.
type breakTags struct{}

func (breakTags) Trigger() []byte { return []byte("<") }

func (breakTags) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	tag := breakTagPattern.Find(line)
	if tag == nil {
		return nil
	}
	block.Advance(len(tag))
	node := ast.NewTextSegment(segment.WithStop(segment.Start))
	node.SetHardLineBreak(true)
	return node
}

// typedBreaks keeps the lines of steps and scores as they were typed, where
// Markdown would run them together: it knows only 1. and 1) for a list.
type typedBreaks struct{}

func (typedBreaks) Transform(root *ast.Document, reader text.Reader, _ parser.Context) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if node.Kind() != ast.KindParagraph && node.Kind() != ast.KindTextBlock {
			return ast.WalkContinue, nil
		}
		if entering && node.Lines().Len() > 1 {
			keepBreaks(node, reader.Source())
		}
		return ast.WalkSkipChildren, nil
	})
}

var (
	stepPattern = regexp.MustCompile(`^(?:[(（]?(?:\p{Nd}{1,2}|[一二三四五六七八九十]{1,3})(?:[.)](?:\D|$)|[、।．）۔])|[①-⓿•])`)
	endsPattern = regexp.MustCompile(`(?:[.:;!?।。]|:-)\s*$`)
)

func keepBreaks(paragraph ast.Node, source []byte) {
	lines := paragraph.Lines().Sliced(0, paragraph.Lines().Len())
	counts := func(line text.Segment) bool {
		first, _ := utf8.DecodeRune(line.Value(source))
		return unicode.IsNumber(first)
	}
	isTally := false
	for i := 1; i < len(lines); i++ {
		isTally = isTally || counts(lines[i-1]) && counts(lines[i])
	}
	next, inList := 1, paragraph.Parent().Kind() == ast.KindListItem
	_ = ast.Walk(paragraph, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		run, ok := node.(*ast.Text)
		if !ok || !entering || !run.SoftLineBreak() {
			return ast.WalkContinue, nil
		}
		for next < len(lines)-1 && lines[next].Start <= run.Segment.Start {
			next++
		}
		// A line at the margin, after a step that has ended, is no part of its sentence.
		pasted := inList && bytes.HasSuffix(source[:lines[next].Start], []byte("\n")) && endsPattern.Match(lines[next-1].Value(source))
		if isTally || pasted || stepPattern.Match(lines[next].Value(source)) {
			run.SetHardLineBreak(true)
		}
		return ast.WalkContinue, nil
	})
}
