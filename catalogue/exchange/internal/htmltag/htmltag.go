// Package htmltag tells HTML's formatting from words that an editor put in
// angle brackets. An HTML tokenizer cannot: to it, <a few words lost> is a link.
package htmltag

import (
	"regexp"
	"slices"
	"strings"
)

const emphasis = "em|i|b|strong|span|u|font"

// pattern takes a tag only if each of its attributes has a value.
var pattern = regexp.MustCompile(`(?i)<(/?)(` + emphasis + `|a|br|li|p|div|ul|ol|blockquote|h[1-6])` +
	`(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))*\s*/?>`)

// Tag is a tag within a text.
type Tag struct {
	Name       string
	Closes     bool
	Start, End int
}

// IsEmphasis is true of a tag that changes only how words look.
func (t Tag) IsEmphasis() bool { return strings.Contains("|"+emphasis+"|", "|"+t.Name+"|") }

// Find lists the formatting tags of a text. One that is never closed, such as
// the letter <a>, is none, unless HTML lets it stand so.
func Find(text string) []Tag {
	if !strings.Contains(text, "<") {
		return nil
	}
	var tags []Tag
	closed, isHTML := map[string]bool{}, false
	for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
		tag := Tag{Name: strings.ToLower(text[at[4]:at[5]]), Closes: at[3] > at[2], Start: at[0], End: at[1]}
		tags, closed[tag.Name] = append(tags, tag), closed[tag.Name] || tag.Closes
		isHTML = isHTML || tag.Closes || tag.Name == "br"
	}
	return slices.DeleteFunc(tags, func(tag Tag) bool {
		return !closed[tag.Name] && (!isHTML || tag.Name != "br" && tag.Name != "p" && tag.Name != "li")
	})
}
