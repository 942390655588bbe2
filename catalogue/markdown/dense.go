package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var paragraphsOnly = parser.NewParser(parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)))

// parseBody gives a body's tree, and the bytes that its nodes point into.
func parseBody(with parser.Parser, body string) (ast.Node, []byte) {
	body = withoutComments(body)
	if isTooDense(body) {
		with = paragraphsOnly
	}
	source := []byte(body)
	return with.Parse(text.NewReader(source)), source
}

// isTooDense reports markup so dense that parsing it could take minutes or
// gigabytes. It adds up, roughly, the steps of each part that is not linear.
func isTooDense(body string) bool {
	const (
		budget           = 200_000_000
		perMark, perCell = 1000, 200
		harmless         = 1000
	)
	if len(body) < harmless {
		return false
	}
	var steps, marksInBlock, columns, longestLine int64
	for line := range strings.Lines(body) {
		if startsBlock(line) {
			marksInBlock, columns = 0, 0
		}
		marks := count(line, "[") + count(line, "*") + count(line, "_") + count(line, "~") + count(line, "`")
		marksInBlock += marks
		columns = max(columns, count(line, "|")) // short rows are padded to the widest
		longestLine = max(longestLine, int64(len(line)))
		steps += marks*(perMark+marksInBlock+int64(len(line))) + columns*perCell
	}
	if strings.Contains(body, "]:") { // each reference repeats its definition, and each footnote seeks its own
		notes := count(body, "[^")
		steps += 10*count(body, "[")*longestLine + notes*notes
	}
	return steps > budget
}

func count(text, mark string) int64 { return int64(strings.Count(text, mark)) }

func startsBlock(line string) bool {
	return line == "\n" || len(line) > 3 && (strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* "))
}

// withoutComments drops <!-- notes --> that start a line, and keeps the count
// of lines. They are a curator's own, and the only HTML that is not shown.
func withoutComments(body string) string {
	if !strings.Contains(body, "<!--") {
		return body
	}
	var kept strings.Builder
	for body = "\n" + body; ; {
		before, rest, opened := strings.Cut(body, "\n<!--")
		note, after, closed := strings.Cut(rest, "-->")
		if !opened || !closed {
			return (kept.String() + body)[1:]
		}
		kept.WriteString(before + strings.Repeat("\n", 1+strings.Count(note, "\n")))
		body = after
	}
}
