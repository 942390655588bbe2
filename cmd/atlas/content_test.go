package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestACommandSaysWhenItPassesOverTheFolderAtHand(t *testing.T) {
	top := t.TempDir()
	write(t, filepath.Join(top, "our atlas/traditions/a.md"), "# Ours")
	for from, flag := range map[string]string{"our atlas": ".", "our atlas/traditions": "..", ".": `"our atlas"`} {
		t.Chdir(filepath.Join(top, from))
		_, said := atlas(t, 0, "export", "--format", "csv", "--out", filepath.Join(t.TempDir(), "a.csv"))
		expectIn(t, said, "Using the built-in atlas, not the records in ", "add: --content "+flag+"\n")
	}
}

func TestNewGivesANameThatWindowsAllowsAndNoRecordEverHad(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "traditions/a.md", "---\ntitle: A\nFORMER_SLUGS: [pegs]\n---\n")
	_, said := atlas(t, 1, "new", "Pegs")
	expectIn(t, said, `already exists and has the address "pegs"`)
	for title, folder := range map[string]string{"Con": "con-2", "Aux": "aux-2", "nul": "nul-2", "COM¹": "com1-2", "Conkers": "conkers"} {
		file, _ := atlas(t, 0, "new", title)
		expectIn(t, filepath.ToSlash(file), "traditions/"+folder+"/index.md")
	}
}

func TestCheckAndShowOnAVault(t *testing.T) {
	t.Chdir(t.TempDir())
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"/>`
	for name, text := range map[string]string{
		"site.md":                      "---\nprivate_fields: phone\n---\n",
		"collections/Sowing.md":        "# Sowing",
		"traditions/Peg game.md":       "---\nphone: 555 0100\ntown: Kano\ncountries: NG\nimages: kept.svg\n---\n[[sowing]] [[Cups]] ![[kept.svg]]\n![[top.svg]] ![[twice.svg]] ![](/attachments/kept.svg)",
		"traditions/pegs.md.txt":       "",
		"traditions/kite.docx":         "",
		"traditions/drum/index.md.txt": "",
		"traditions/Peg game.docx":     "",
		"top.svg":                      drawing, "attachments/kept.svg": drawing, "attachments/twice.svg": drawing, "old/twice.svg": drawing,
	} {
		write(t, name, text)
	}
	report, _ := atlas(t, 1, "check")
	expectIn(t, filepath.ToSlash(report),
		"pegs.md.txt:1: warning: this file is not read, because its name does not end in .md; save it as plain text named traditions/pegs.md;",
		"kite.docx:1: warning", "named traditions/drum/index.md",
		`:5: error: the picture "kept.svg" is missing; did you mean "/attachments/kept.svg"?`,
		`:7: warning: the link to "[[Cups]]" is broken`, `:8: error: the picture "[[twice.svg]]" may be attachments/twice.svg or old/twice.svg`,
		"These fields of your own are public: town.", "These fields are withheld: phone.", ": 2 errors,",
	)
	shown, _ := atlas(t, 0, "show", "traditions/Peg game.md")
	if strings.Contains(report, "game.docx") || strings.Contains(report, "sowing") || strings.Contains(shown, "555") || !strings.Contains(shown, "Kano") {
		t.Errorf("got %s%s", report, shown)
	}
}
