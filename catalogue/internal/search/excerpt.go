package search

import (
	"strings"
	"unicode/utf8"

	"example.org/atlas/catalogue"
)

// An excerpt's length in bytes, and how much of it comes before the first mark.
const (
	excerptLength = 200
	excerptLead   = 60
)

// mark is a word of a text, and the terms that it satisfies.
type mark struct {
	start, end int
	terms      termSet
	whole      bool
}

func termsIn(marks []mark) (set termSet) {
	for _, m := range marks {
		set |= m.terms
	}
	return set
}

// marked gives a whole text with its marks, which may overlap.
func marked(text string, marks []mark) (spans []catalogue.Span) {
	at := 0
	add := func(end int, matched bool) {
		if end <= at {
			return
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Matched == matched {
			spans[last].Text += text[at:end]
		} else {
			spans = append(spans, catalogue.Span{Text: text[at:end], Matched: matched})
		}
		at = end
	}
	for _, m := range marks {
		add(m.start, false)
		add(m.end, true)
	}
	add(len(text), false)
	return spans
}

// excerpt cuts a text around its first mark, and gives the terms that are marked there.
func excerpt(text string, marks []mark) ([]catalogue.Span, termSet) {
	start, end := window(text, marks[0])
	before, after := "", ""
	if start > 0 && text[start-1] != '\n' {
		before = "… "
	}
	if end < len(text) && text[end] != '\n' {
		after = " …"
	}
	var within []mark
	for _, m := range marks {
		if m.end <= end {
			m.start, m.end = m.start-start+len(before), m.end-start+len(before)
			within = append(within, m)
		}
	}
	return marked(before+text[start:end]+after, within), termsIn(within)
}

// window keeps to one block of the text, and begins and ends between words,
// or else between characters.
func window(text string, first mark) (start, end int) {
	if len(text) <= excerptLength && !strings.Contains(text, "\n") {
		return 0, len(text)
	}
	start = max(0, first.start-excerptLead)
	if line := strings.LastIndexByte(text[:first.start], '\n') + 1; first.end-line <= excerptLength-excerptLead {
		start = line
	} else if start = max(start, line); start > line {
		start += strings.IndexByte(text[start:first.start], ' ') + 1
	}
	end = min(len(text), max(first.end, start+excerptLength))
	if line := strings.IndexByte(text[first.end:end], '\n'); line >= 0 {
		end = first.end + line
	} else if space := strings.LastIndexByte(text[first.end:end], ' '); end < len(text) && space >= 0 {
		end = first.end + space
	}
	for start < first.start && !utf8.RuneStart(text[start]) {
		start++
	}
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end++
	}
	return start, end
}
