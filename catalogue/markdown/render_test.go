package markdown_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
)

func render(body string) []markdown.Section {
	record := catalogue.Record{
		File: "traditions/dara/index.md", Title: "Dara", Body: body,
		Images: []catalogue.Image{{File: "my board.jpg", Alt: "A board", Credit: "Our own"}},
	}
	return markdown.Render(record, markdown.Resolver{
		Address: func(file markdown.File) (string, bool) {
			return fmt.Sprintf("/%s/%s", file.Kind, file.Slug), file.Slug != "hidden"
		},
		Figure: func(image catalogue.Image) string {
			return fmt.Sprintf("<figure>%s|%s|%s</figure>", image.File, image.Alt, image.Credit)
		},
	})
}

func TestRenderSplitsSections(t *testing.T) {
	want := []markdown.Section{
		{"", "", "<p>Lead.</p>\n"},
		{"how-to-play", "How to play", "<h3 id=\"setting\">Setting</h3>\n<p>Set.</p>\n"},
		{"origins--2", "Origins", "<p>Old.</p>\n"},
	}
	got := render("# Dara\nLead.\n## How to *play*\n### Setting\nSet.\n## Origins\n<!-- say\nwhere -->\n# Origins\nOld.")
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRender(t *testing.T) {
	for body, want := range map[string]string{
		"1. a\n\nText\n\n5. b":               `<ol start="5">`,
		"<script>alert(1)</script>":          "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"[a](javascript:alert(1))":           "<p>a (javascript:alert(1))</p>",
		"[a](JaVa&#9;Script&colon;x<b>)":     "<p>a (JaVa\tScript:x&lt;b&gt;)</p>",
		"<javascript:alert(1)>":              "<p>javascript:alert(1)</p>",
		"[a](data:text/html,x)":              "<p>a (data:text/html,x)</p>",
		"[a](dadu.md#origins)":               `<a href="//dadu#origins">a</a>`,
		"[a](../Dadu%20Game/index.md)":       `<a href="//dadu-game">a</a>`,
		"[a](../../regions/europe.md)":       `<a href="/region/europe">a</a>`,
		"[*a*](hidden.md)":                   "<p><em>a</em></p>",
		"[a](https://example.org/README.md)": `<a href="https://example.org/README.md">a</a>`,
		"See https://example.org.":           `<a href="https://example.org">`,
		"![](./my%20board.jpg)":              "<figure>my board.jpg|A board|Our own</figure>",
		`Text ![B](b.png "By us") more`:      "<p>Text  more</p>\n<figure>b.png|B|By us</figure>",
		"![B](https://example.org/b.png)":    `<p><a href="https://example.org/b.png">B</a></p>`,
		"a|b\n-|-\n1|2":                      "<td>2</td>",
	} {
		if got := render(body); len(got) != 1 || !strings.Contains(got[0].HTML, want) || strings.Contains(got[0].HTML, "<p></p>") {
			t.Errorf("%q: want %s, got %q", body, want, got)
		}
	}
}

func TestOutline(t *testing.T) {
	want := markdown.Text{
		Plain: "How to play\nSet one stone.\nSlide & take.\nOrigins\nSee Dadu and a board",
		Rules: []string{"Set one stone.", "Slide & take."},
		Links: []markdown.Link{{"dadu.md", "Dadu", 9, false}, {"b.jpg", "a board", 10, true}},
	}
	got := markdown.Outline("## How to play\n1. Set *one*\n   stone.\n2. Slide &amp; take.\n\n<!-- a\nnote -->\n## Origins\n- See [Dadu](dadu.md) and\n  ![a board](b.jpg)")
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestOnlyDenseMarkupIsShownAsTyped(t *testing.T) {
	for body, dense := range map[string]bool{
		strings.Repeat("a* _b", 20_000): true,
		strings.Repeat("[a](", 20_000):  true,
		strings.Repeat("|a", 2000) + "\n" + strings.Repeat("|-", 2000) + strings.Repeat("\na", 2000): true,
		strings.Repeat("- **A rule.** See [this](a.md).\n", 5000):                                    false,
		"a|b\n-|-" + strings.Repeat("\n**A**|[a link](https://example.org/page)", 1000):              false,
	} {
		parsed := parse("# Title\n**Bold**\n\n" + body)
		typed := strings.HasPrefix(render(parsed.Record.Body)[0].HTML, "<p>**Bold**")
		if typed != dense || (len(parsed.Problems) == 1) != dense {
			t.Errorf("%.30q: shown as typed: %t, problems: %v", body, typed, parsed.Problems)
		}
	}
}
