package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var spacedLinkPattern = regexp.MustCompile(`^!?\[([^\[\]\n]*)\]\( *([^\s<>"'\[\]()][^<>"\[\]\n]*?(?:` + pictureEnding + `|\.md))(?: +"([^"\n]*)")? *\)`)

// spacedLinks reads ![A](my board.png), which CommonMark leaves as text for the
// space in the file's name.
type spacedLinks struct{}

func (spacedLinks) Trigger() []byte { return []byte("![") }

func (spacedLinks) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	parts := spacedLinkPattern.FindSubmatch(line)
	if parts == nil || !bytes.Contains(parts[2], []byte(" ")) || closesEarly(parts[2]) {
		return nil
	}
	block.Advance(len(parts[0]))
	link := ast.NewLink()
	link.Destination, link.Title = parts[2], parts[3]
	link.AppendChild(link, Words(string(parts[1])))
	if line[0] == '!' {
		return ast.NewImage(link)
	}
	return link
}

// closesEarly tells "[a](b) and (c.png)" from a name such as "board (1).png".
func closesEarly(name []byte) bool {
	before, _, closes := bytes.Cut(name, []byte(")"))
	return closes && !bytes.Contains(before, []byte("("))
}
