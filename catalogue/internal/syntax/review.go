package syntax

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
)

// Warning is something in a body that its page does not show as it was meant.
type Warning struct {
	// Line counts from 1 at the body's first line.
	Line       int
	Cause, Fix string
}

const mostWarnings = 100

// foreignMarkup is what other tools act on and we do not. Each cause takes the
// text that was found.
var foreignMarkup = []struct {
	pattern    *regexp.Regexp
	applies    func(found string, labels map[string]int) bool
	cause, fix string
}{
	{
		pattern: regexp.MustCompile(`\{\{[<%]?[^\n]*?\}\}|\{\{[<%]|\{%[^\n]*?%\}|\{%-? *\pL+`),
		cause:   "%.60q is another tool's shortcode or include, and is shown as typed",
		fix:     "write it in Markdown, as in ![What it shows](photo.jpg), or remove it",
	}, {
		pattern: regexp.MustCompile(`(?i)</[a-z][a-z0-9]*>|<[a-z]+ [^<>\n]*src=[^>\n]*>`),
		cause:   "%.60q is HTML, and is shown as typed",
		fix:     "write it in Markdown, as in *words*, [words](address) or ![What it shows](photo.jpg)",
	}, {
		pattern: regexp.MustCompile(`!\[\[[^\[\]\n]+\]\]`),
		applies: func(found string, _ map[string]int) bool {
			link, _ := ParseWikilink(found)
			return !pictureName.MatchString(link.Note)
		},
		cause: "%.60q is not a picture, so it is named and not shown in place",
		fix:   "copy its words here, or remove the !",
	}, {
		pattern: regexp.MustCompile(`(?m)^\[[^\[\]\n]+\]:`),
		applies: func(found string, labels map[string]int) bool {
			return labels[strings.ToLower(found[:len(found)-1])] == 1
		},
		cause: "nothing refers to %.60q, so the page leaves it out, though downloads have it",
		fix:   "refer to it, or remove it",
	},
}

var (
	labelPattern   = regexp.MustCompile(`\[[^\[\]\n]+\]`)
	dividerPattern = regexp.MustCompile(`^\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?\s*$`)
)

// Review finds what a body's page will not show as it was meant.
func Review(body string) (warnings []Warning) {
	text := WithoutComments(body)
	if text.Unclosed > 0 {
		warnings = append(warnings, Warning{text.Unclosed, "a comment opens here and is never closed, so the rest of the text is left out",
			`close it; or, if it is no comment, put a \ before it`})
	}
	if isTooDense(text.Text) {
		return append(warnings, Warning{1, "the text has too much markup to format, so it is shown as typed", "part it with blank lines, or into several records"})
	}
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text.Text, mark) })
	}
	r := review{Tree: &Tree{Source: []byte(text.Text), text: text}, warnings: warnings}
	if length := formattedLength(text.Text); length < len(text.Text) {
		r.warn(length, "the text is too long to format, so from here it is shown as typed", "part it into several records")
	}
	if has("{{", "{%", "</", "src=", "![[", "]:") {
		r.markup()
	}
	if has("|") && hasUnevenRows(text.Text) {
		r.tables()
	}
	return r.warnings
}

// hasUnevenRows spares a body whose tables are in order a second parsing.
func hasUnevenRows(body string) bool {
	above := -1
	for line := range strings.Lines(body) {
		row := strings.TrimSuffix(strings.TrimPrefix(strings.Trim(line, "> \t\n"), "|"), "|")
		bars := strings.Count(row, "|") - strings.Count(row, `\|`)
		if strings.TrimSpace(line) == "" {
			above = -1
		} else if above >= 0 && bars != above {
			return true
		} else if strings.Contains(line, "|") {
			above = bars
		}
	}
	return false
}

type review struct {
	*Tree
	warnings []Warning
}

func (r *review) warn(offset int, cause, fix string) {
	warning := Warning{r.Line(offset), cause, fix}
	again := func(w Warning) bool { return w.Line == warning.Line && w.Fix == fix }
	if len(r.warnings) < mostWarnings && !slices.ContainsFunc(r.warnings, again) {
		r.warnings = append(r.warnings, warning)
	}
}

func (r *review) markup() {
	body, labels := r.text.Text, map[string]int{}
	code := codeIn(body)
	for _, label := range labelPattern.FindAllString(body, -1) {
		labels[strings.ToLower(label)]++
	}
	for _, markup := range foreignMarkup {
		for _, at := range markup.pattern.FindAllStringIndex(body, -1) {
			found := body[at[0]:at[1]]
			if !isLiteral(body, code, at[0]) && (markup.applies == nil || markup.applies(found, labels)) {
				r.warn(at[0], fmt.Sprintf(markup.cause, found), markup.fix)
			}
		}
	}
}

func (r *review) tables() {
	_ = ast.Walk(parse(ForWords, r.text.Text, r.Source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch {
		case !entering:
		case node.Kind() == table.KindTableRow && node.LastChild().Lines().Len() > 0:
			end := node.LastChild().Lines().At(0).Stop
			rest, _, _ := bytes.Cut(r.Source[end:], []byte("\n"))
			if lost := bytes.Trim(rest, "| \t"); len(lost) > 0 {
				r.warn(end, fmt.Sprintf("this row has more cells than the table has headings, so %.40q is not shown", lost),
					`add a heading; or, for a bar within a cell, write \|`)
			}
		case node.Kind() == ast.KindParagraph:
			for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
				if dividerPattern.Match(line.Value(r.Source)) {
					r.warn(line.Start, "this table is shown as typed, since its headings and its dashes differ in number", "give each heading one run of dashes")
				}
			}
		}
		return ast.WalkContinue, nil
	})
}
