package syntax

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Wikilink is Obsidian's [[note#heading|label]].
type Wikilink struct{ Note, Heading, Label string }

const pictureEnding = `\.(?i:jpe?g|png|gif|webp|tiff?|bmp|svg|hei[cf]|avif)`

var (
	wikilinkPattern = regexp.MustCompile(`^!?\[\[([^\[\]\n]+)\]\]`)
	pictureName     = regexp.MustCompile(pictureEnding + `$`)
	pictureSize     = regexp.MustCompile(`(?:^|\|)\s*\d+(?:x\d+)?$`)
)

// ParseWikilink reads text that is one wikilink or embed, with its brackets.
func ParseWikilink(typed string) (Wikilink, bool) {
	if !strings.HasSuffix(typed, "]]") {
		return Wikilink{}, false
	}
	parts := wikilinkPattern.FindStringSubmatch(typed)
	if parts == nil || parts[0] != typed {
		return Wikilink{}, false
	}
	target, label, _ := strings.Cut(strings.ReplaceAll(parts[1], `\|`, "|"), "|") // a table escapes the bar
	note, heading, _ := strings.Cut(target, "#")
	link := Wikilink{strings.TrimSpace(note), strings.TrimSpace(heading[strings.LastIndex(heading, "#")+1:]), strings.TrimSpace(label)}
	if strings.HasPrefix(link.Heading, "^") { // pages give a block no address
		link.Heading = ""
	}
	return link, link.Note != "" || link.Heading != ""
}

// Name is the note's name without its folders.
func (w Wikilink) Name() string {
	return strings.TrimSuffix(w.Note[strings.LastIndex(w.Note, "/")+1:], ".md")
}

// Words is what a reader sees of the link.
func (w Wikilink) Words() string {
	if w.Label == "" && w.Note != "" && w.Heading != "" {
		return w.Name() + ": " + w.Heading
	}
	return cmp.Or(w.Label, w.Name(), w.Heading)
}

// wikilinks makes a link or a picture whose destination keeps its brackets,
// since Obsidian finds a file by its name and not by its path.
type wikilinks struct{}

func (wikilinks) Trigger() []byte { return []byte("![") }

func (wikilinks) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if len(line) < len("[[a]]") || line[1] != '[' {
		return nil
	}
	typed := wikilinkPattern.Find(line)
	wiki, ok := ParseWikilink(string(typed))
	if !ok || bytes.HasPrefix(line[len(typed):], []byte("(")) { // [[1]](https://…) is an ordinary link
		return nil
	}
	block.Advance(len(typed))
	link := ast.NewLink()
	if line[0] == '!' && pictureName.MatchString(wiki.Note) {
		link.Destination = []byte("[[" + wiki.Note + "]]")
		link.AppendChild(link, Words(pictureSize.ReplaceAllString(wiki.Label, "")))
		return ast.NewImage(link)
	}
	link.Destination = []byte("[[" + strings.TrimSuffix(wiki.Note+"#"+wiki.Heading, "#") + "]]")
	link.AppendChild(link, Words(wiki.Words()))
	return link
}

// Words makes a node that is escaped when written.
func Words(plain string) *ast.String {
	node := ast.NewString([]byte(plain))
	node.SetRaw(true)
	return node
}
