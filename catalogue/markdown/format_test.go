package markdown_test

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/content"
)

// awkward draws text from the pieces that YAML gives a meaning to.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"a", "No", "null", "1066", "2026-01-01", "ọ́", "象", " ", " ", "\u00a0", "\n", "\n", "\t", ":", ": ", "：", " #", "#", ",", "-", "- ", "---", "...",
		"'", `"`, `\`, "“", "”", "[", "]", "[[", "[[a]]", `[\[a]]`, "{", "}", "*a", "&a", "!", "|", ">", "%", "@", "?", "~", "<<", "title", "—",
	}), 1, 6).Draw(t, "pieces")
	return strings.TrimSpace(strings.Join(pieces, ""))
}).Filter(func(text string) bool { return text != "" })

func extra(t *rapid.T, depth int) any {
	switch rapid.IntRange(0, 2*min(depth, 1)).Draw(t, "kind") {
	case 1:
		return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) any { return extra(t, depth-1) }), 0, 3).Draw(t, "list")
	case 2:
		return rapid.MapOfN(awkward, rapid.Custom(func(t *rapid.T) any { return extra(t, depth-1) }), 0, 3).Draw(t, "fields")
	}
	return rapid.OneOf(awkward, rapid.Just("")).Draw(t, "text")
}

func TestFormatIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func() string { return awkward.Draw(t, "text") }
		record := catalogue.Record{
			Slug: "a", File: "traditions/a.md", Title: strings.Join(strings.Fields(text()), " "), Language: "no",
			AlsoKnownAs: []catalogue.Name{{Name: text()}, {Name: text(), Language: text()}},
			Summary:     text(), Countries: []string{"NO", "NG"}, Communities: []string{text(), text()},
			Creators: []string{text()}, Rights: text(), License: text(), References: []string{text()},
			Sources: []catalogue.Source{{Title: text(), URL: text()}, {Author: text()}},
			Images:  []catalogue.Image{{File: text(), Alt: text()}}, Draft: rapid.Bool().Draw(t, "draft"),
			Body: text(), Extra: map[string]any{"x" + text(): extra(t, 3)},
		}
		written := markdown.Format(record)
		if got := parse(string(written)); !reflect.DeepEqual(got.Record, record) {
			t.Fatalf("%s\ngot  %#v\nwant %#v\n%v", written, got.Record, record, got.Problems)
		}
	})
}

func TestFormatIsTidy(t *testing.T) {
	const tidy = `---
title: "1066"
also_known_as:
  - Derrah
  - name: Doki
    language: ha
summary: |-
  One.

  Two.
countries: ["NO", NG]
creators:
  - Guild, North
sources:
  - url: https://example.org/a#b
draft: true
dcterms:rights: 'Note: "ours"'
dcterms:subject: [a, b]
media:
  - title:
      - Front
    address: a.jpg
    alt: A board
imported_from: g1
---

Text.
`
	if got := string(markdown.Format(parse(tidy).Record)); got != tidy {
		t.Errorf("got\n%s", got)
	}
}

func FuzzParseRecord(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("---\ntitle: a: b #1\nx: &x {a: [“b”, 'c'], d: e, f}\ny:\n\t- *x\n\t- |\n\t  z\n---\n![a](b.jpg) [c](d.md)[^1]\n\n[^1]: <e>"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first := parse(string(data))
		if first.Broken {
			if len(first.Problems) == 0 {
				t.Fatal("refused without a word")
			}
			return
		}
		markdown.Outline(first.Record.Body)
		for _, section := range markdown.Render(first.Record, markdown.Resolver{}) {
			if html := strings.ToLower(section.HTML); strings.Contains(html, "<script") || strings.Contains(html, `href="javascript`) {
				t.Fatalf("unsafe HTML: %s", html)
			}
		}
		written := markdown.Format(first.Record)
		if second := parse(string(written)); !reflect.DeepEqual(first.Record, second.Record) {
			t.Fatalf("%s\nfirst  %#v\nsecond %#v\n%v", written, first.Record, second.Record, second.Problems)
		}
	})
}

func BenchmarkRecord(b *testing.B) {
	const name = "traditions/dara/index.md"
	data, err := fs.ReadFile(content.Files, name)
	if err != nil {
		b.Fatal(err)
	}
	record := markdown.ParseRecord(name, data).Record
	for step, run := range map[string]func(){
		"parse":   func() { markdown.ParseRecord(name, data) },
		"outline": func() { markdown.Outline(record.Body) },
		"render":  func() { markdown.Render(record, markdown.Resolver{}) },
	} {
		b.Run(step, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}
