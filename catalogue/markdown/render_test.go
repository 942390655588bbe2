package markdown_test

import (
	"fmt"
	"reflect"
	"runtime"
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
			return fmt.Sprintf("/%s/%s", file.Kind, file.Slug), file.Slug != "hidden" && (file.Slug != "sahel" || file.Kind == catalogue.Region)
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
		"1. a\n\nText\n\n5. b":                                  `<ol start="5">`,
		"<script>alert(1)</script>":                             "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"[a](javascript:alert(1))":                              "<p>a (javascript:alert(1))</p>",
		"[a](JaVa&#9;Script&colon;x<b>)":                        "<p>a (JaVa\tScript:x&lt;b&gt;)</p>",
		"<javascript:alert(1)>":                                 "<p>javascript:alert(1)</p>",
		"[a](data:text/html,x)":                                 "<p>a (data:text/html,x)</p>",
		"[a](dadu.md#origins)":                                  `<a href="//dadu#origins">a</a>`,
		"[a](../Dadu%20Game/index.md)":                          `<a href="//dadu-game">a</a>`,
		"[a](../../regions/europe.md)":                          `<a href="/region/europe">a</a>`,
		"[*a*](hidden.md)":                                      "<p><em>a</em></p>",
		"[a](https://example.org/README.md)":                    `<a href="https://example.org/README.md">a</a>`,
		"See https://example.org.":                              `<a href="https://example.org">`,
		"![](./my%20board.jpg)":                                 "<figure>my board.jpg|A board|Our own</figure>",
		`Text ![B](b.png "By us") more`:                         "<p>Text  more</p>\n<figure>b.png|B|By us</figure>",
		"![B](https://example.org/b.png)":                       `<p><a href="https://example.org/b.png">B</a></p>`,
		"[[Dadu Game]], [[cups#How to play|the <cups>]]":        `<a href="//dadu-game">Dadu Game</a>, <a href="//cups#how-to-play">the &lt;cups&gt;</a>`,
		"a|b\n-|-\n[[cups\\|the cups]]|2":                       `<td><a href="//cups">the cups</a></td>`,
		"[[#Origins]] [[Vol.2: Cups]]":                          `<a href="//dara#origins">Origins</a> <a href="//vol-2-cups">Vol.2: Cups</a>`,
		"[[hidden]] [[consent.pdf]] [[sahel]]":                  `<p>hidden consent.pdf <a href="/region/sahel">sahel</a></p>`,
		"[[1]](https://example.org) `[[a]]` \\[[b]]":            `<a href="https://example.org">[1]</a> <code>[[a]]</code> [[b]]`,
		"![[my board.jpg|300]]":                                 "<figure>my board.jpg|A board|Our own</figure>",
		"![[b.png|A peg|30x40]]":                                "<figure>[[b.png]]|A peg|</figure>",
		"![A](my board.jpg)":                                    "<figure>my board.jpg|A|Our own</figure>",
		`![A](board (1).png "By us")`:                           "<figure>board (1).png|A|By us</figure>",
		"[a](Peg game.md) [b](/map) (see c.md)":                 `<a href="//peg-game">a</a> <a href="/map">b</a> (see c.md)`,
		"> [!note]- *Care*\n> Sharp.":                           "<blockquote class=\"callout\" role=\"note\"><p class=\"callout-title\"><em>Care</em></p>\n<p>Sharp.</p>",
		"> [!tip]\n> - Sharp":                                   "<p class=\"callout-title\">tip</p>\n<ul>",
		"==Mind== a==b, c==d == e":                              `<em class="highlight">Mind</em> a==b, c==d == e`,
		"a|b\n-|-\n1<br>2<BR />3|4":                             "<td>1<br>\n2<br>\n3</td>",
		"a<br>\nb":                                              "<p>a<br>\nb</p>",
		"then <a few words lost>, then <p 4> end":               "then &lt;a few words lost&gt;, then &lt;p 4&gt; end",
		"१. गोटी\nरखो\n२. चलो":                                  "<p>१. गोटी\nरखो<br>\n२. चलो</p>",
		"規則\n一、置く\n二、動かす":                                       "規則<br>\n一、置く<br>\n二、動かす",
		"Scores:\n1 up - 1\n2 up - *2*\nnone up - miss":         "Scores:<br>\n1 up - 1<br>\n2 up - <em>2</em><br>\nnone up - miss",
		"6. Land.\nNote: once.\n5 up - 10; again:\nnone - miss": "Land.<br>\nNote: once.<br>\n5 up - 10; again:<br>\nnone - miss",
		"Played in\n1952. It\nhas\n12 pits\nof\n2.5 cm.":        "<p>Played in\n1952. It\nhas\n12 pits\nof\n2.5 cm.</p>",
		"a|b\n-|-\n1|2":                                         "<td>2</td>",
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

func TestWhatAPageCannotShowGetsAWarningAtItsLine(t *testing.T) {
	for body, want := range map[string]string{
		"a|b\n-|-\n1|2\n| 1 | 2 | lost |": `:8: warning: this row has more cells than the table has headings, so "lost" is not shown`,
		"a|b|c\n-|-\n1|2":                 ":6: warning: this table is shown as typed",
		"%%\na\n%%\n{{< figure src=a >}}": `:8: warning: "{{< figure src=a >}}" is another tool's shortcode`,
		"a\n{% include x %}":              `:6: warning: "{% include x %}" is another tool's shortcode or include`,
		"{{ site.title }}":                `:5: warning: "{{ site.title }}" is another`,
		"<b>a</b> <i>b</i>":               `:5: warning: "</b>" is HTML`,
		"![[Other note]]":                 `:5: warning: "![[Other note]]" is not a picture`,
		"a[^1]\n\n[^1]: b\n[^2]: c":       `:8: warning: nothing refers to "[^2]:"`,

		"a|b\n-|-\n1\\|2|3|\n1\n\n`{{< a >}}` \\{% b %} <br> <a few words lost> ![[a.png]] [c]\n\n[C]: /map": "",
	} {
		problems := parse("---\ntitle: A\n---\n\n" + body).Problems
		if len(problems) != min(len(want), 1) || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%q: want %s, got %v", body, want, problems)
		}
	}
}

func TestALongBodyTakesBoundedMemoryAndLosesNoWord(t *testing.T) {
	for _, line := range []string{"- a\n", "a\n\n", "> - > a\n\n", "# a\n", "|a|b\n|-|-\n", "a<br>"} {
		parsed := parse("# Title\n" + strings.Repeat(line, 600_000/len(line)) + "\nLast %%SECRET%%")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		sections := render(parsed.Record.Body)
		runtime.ReadMemStats(&after)
		if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 64 {
			t.Errorf("%q took %d MiB", line, taken)
		}
		if !strings.HasSuffix(sections[len(sections)-1].HTML, "Last</p>\n") || !strings.Contains(fmt.Sprint(parsed.Problems), "shown as typed") {
			t.Errorf("%q: the end is lost, or nothing says so: %v", line, parsed.Problems)
		}
	}
}
