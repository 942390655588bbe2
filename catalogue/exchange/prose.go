package exchange

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/atlas/catalogue/internal/plaintext"
)

var (
	numbered = regexp.MustCompile(`^(\d{1,9})([.)])(?:\s+(.*))?$`)
	bulleted = regexp.MustCompile(`^[-*+•]\s+(.*[\pL\pN].*)$`)
	// inlineSyntax matches a web address, which stays as it is, or a character
	// that Markdown would act on.
	inlineSyntax = regexp.MustCompile("https?://[\\w./?=%#:+,;@~&-]*[[:alnum:]/]|[\\\\*`~|]|\\b_+|_+\\b|<[^\\s\\d=]|&#?\\w+;|\\][(:]|%%+|==+|\\{[{%]+|\\[\\[+|\\[!")
	escapable    = regexp.MustCompile("[\\\\*`~|_<&(%{[=]")
	blockSyntax  = regexp.MustCompile(`^(#+(\s|$)|>|[-+](\s|$)|[-=:\s]+$)`)
)

// lineKind is how a line of plain text is written in Markdown.
type lineKind int

const (
	blankLine lineKind = iota
	textLine
	bulletLine
	numberLine
)

// markdownOf writes plain text as Markdown that shows the same words, with the
// same line breaks and the same numbers in its lists.
func markdownOf(text string) string {
	var out strings.Builder
	previous, nextNumber := blankLine, ""
	for line := range strings.SplitSeq(text, "\n") {
		kind := textLine
		if line == "" {
			previous = blankLine
			continue
		}
		if parts := bulleted.FindStringSubmatch(line); parts != nil {
			kind, line = bulletLine, "- "+escapeLine(parts[1])
		} else if parts := numbered.FindStringSubmatch(line); parts != nil && continuesList(parts, nextNumber) {
			number, _ := strconv.Atoi(parts[1])
			kind, line, nextNumber = numberLine, parts[1]+parts[2]+" "+escapeLine(parts[3]), strconv.Itoa(number+1)
		} else {
			line = escapeLine(line)
		}
		if kind != numberLine {
			nextNumber = ""
		}
		if out.Len() > 0 {
			out.WriteString(lineBreak(out.String(), previous, kind))
		}
		out.WriteString(line)
		previous = kind
	}
	return out.String()
}

// continuesList is false for a number that Markdown would show as another.
func continuesList(parts []string, nextNumber string) bool {
	return parts[3] != "" && parts[1][0] != '0' && (nextNumber == "" || parts[1] == nextNumber)
}

func lineBreak(written string, previous, next lineKind) string {
	switch {
	case previous != next:
		return "\n\n"
	case next == textLine && strings.HasSuffix(written, `\`):
		return "  \n" // a third backslash would be shown
	case next == textLine:
		return "\\\n"
	}
	return "\n"
}

func escapeLine(line string) string {
	// Most lines have none of these, and the pattern is slow.
	if strings.ContainsAny(line, "\\*`~|_<&[]%{=") {
		line = inlineSyntax.ReplaceAllStringFunc(line, escapeInline)
	}
	if parts := numbered.FindStringSubmatch(line); parts != nil {
		return parts[1] + `\` + line[len(parts[1]):]
	}
	if blockSyntax.MatchString(line) {
		return `\` + line
	}
	return line
}

func escapeInline(found string) string {
	switch {
	case strings.HasPrefix(found, "http") && !strings.Contains(found, "%%"):
		return found
	case found == "]:":
		return `]\:`
	}
	return escapable.ReplaceAllString(found, `\$0`)
}

// maxSummary is about two sentences, in characters.
const maxSummary = 300

// A full stop after an initial or a short abbreviation ends no sentence.
var sentenceEnd = regexp.MustCompile(`(?:[\pL\pM]{4}|\b\p{Ll}{3}|\d)['’"”)]?[.!?]['’"”)]?\s|[。！？।]`)

// opening gives as many of a text's first sentences as make a summary.
func opening(text string) string {
	first, _, _ := strings.Cut(text, "\n\n")
	if utf8.RuneCountInString(first) <= maxSummary && !strings.Contains(first, "\n") {
		return first
	}
	summary := ""
	first = plaintext.OneLine(first[:min(len(first), utf8.UTFMax*(maxSummary+1))]) + " "
	for _, end := range sentenceEnd.FindAllStringIndex(first, 2) {
		if utf8.RuneCountInString(first[:end[1]]) <= maxSummary {
			summary = first[:end[1]]
		}
	}
	return strings.TrimSpace(summary)
}
