package syntax

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// highlights reads Obsidian's ==marked words== as emphasis with a class.
type highlights struct{}

func (highlights) Trigger() []byte { return []byte("=") }

func (h highlights) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	if before == '=' {
		return nil
	}
	marks := parser.ScanDelimiter(line, before, 2, h)
	// Within a word, as in a==b, the signs are text.
	if marks == nil || marks.OriginalLength != 2 || marks.CanOpen && marks.CanClose {
		return nil
	}
	marks.Segment = segment.WithStop(segment.Start + 2)
	block.Advance(2)
	context.PushDelimiter(marks)
	return marks
}

func (highlights) IsDelimiter(b byte) bool { return b == '=' }

func (highlights) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (highlights) OnMatch(int) ast.Node {
	node := ast.NewEmphasis(1)
	node.SetAttributeString("class", "highlight")
	return node
}
