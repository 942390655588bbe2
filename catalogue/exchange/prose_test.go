package exchange

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"
)

func TestPlainTextShowsAsItWasTyped(t *testing.T) {
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote))
	tags := regexp.MustCompile(`<[^>]*>`)
	pieces := append(strings.Fields("a b_c _ * ** ` ~~ | # > = - -- : ( ) [ ] [x] ![ [^1] ]: % { <b> < &amp; & \\"),
		" ", "\n", "\n\n", " https://a.example/~x_y?a=1&b=2 ")
	rapid.Check(t, func(t *rapid.T) {
		text := tidyText(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "pieces"), ""))
		if slices.ContainsFunc(strings.Split(text, "\n"), bulleted.MatchString) {
			t.Skip("a bullet becomes a list's own")
		}
		var page bytes.Buffer
		if err := renderer.Convert([]byte(markdownOf(text)), &page); err != nil {
			t.Fatal(err)
		}
		shown := html.UnescapeString(tags.ReplaceAllString(strings.ReplaceAll(page.String(), "</p>", "\n"), ""))
		if strings.TrimSpace(shown) != text {
			t.Fatalf("%q was written %q and shows as %q", text, markdownOf(text), shown)
		}
	})
}

func TestListsKeepTheirNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"1. a\n2. b\nso\n5. c": "1. a\n2. b\n\nso\n\n5. c",
		"1. a\n3. b\n4. c":     "1. a\n\n3\\. b\n\n4. c",
		"1. a\n\n1. b":         "1. a\n\n1\\. b",
		"• a\n* b":             "- a\n- b",
	} {
		if got := markdownOf(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestALongDescriptionLendsItsOpening(t *testing.T) {
	text := "Dr. J. Smith saw it played. It has two sides. " + strings.Repeat("More follows. ", 30)
	if got := opening(text); got != "Dr. J. Smith saw it played. It has two sides." {
		t.Errorf("got %q", got)
	}
}
