package syntax

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var calloutPattern = regexp.MustCompile(`^\s*\[!([\pL-]+)[^\]\n]*\][-+]?[ \t]*`)

// callouts makes a note of a quotation that opens "[!note] Its title", as in
// Obsidian and on GitHub. With no title, its kind is its title.
type callouts struct{}

func (callouts) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quote, lines := paragraph.Parent(), paragraph.Lines()
	if quote.Kind() != ast.KindBlockquote || paragraph.PreviousSibling() != nil || lines.Len() == 0 {
		return
	}
	first := lines.At(0)
	found := calloutPattern.FindSubmatchIndex(reader.Source()[first.Start:first.Stop])
	if found == nil {
		return
	}
	words := text.NewSegment(first.Start+found[1], first.Stop)
	if words = words.TrimRightSpace(reader.Source()); words.IsEmpty() {
		words = text.NewSegment(first.Start+found[2], first.Start+found[3])
	}
	title := ast.NewParagraph()
	title.Lines().Append(words)
	title.SetAttributeString("class", "callout-title")
	quote.SetAttributeString("class", "callout")
	quote.SetAttributeString("role", "note")
	quote.InsertBefore(quote, paragraph, title)
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quote.RemoveChild(quote, paragraph)
	}
}
