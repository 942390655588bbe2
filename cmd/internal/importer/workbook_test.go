package importer_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

type book struct {
	*excelize.File
	d *workspace
}

const first = "Sheet1"

func (d *workspace) newBook(rows ...[]any) book {
	b := book{excelize.NewFile(), d}
	b.fill(first, rows...)
	return b
}

func (b book) fill(sheet string, rows ...[]any) {
	_, err := b.NewSheet(sheet)
	b.d.must(err)
	for i, row := range rows {
		b.d.must(b.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
	}
}

func (b book) format(cell string, style excelize.Style) {
	id, err := b.NewStyle(&style)
	b.d.must(err)
	b.d.must(b.SetCellStyle(first, cell, cell, id))
}

func (b book) save(options ...excelize.Options) string {
	name := b.d.save("games.xlsx", "")
	b.d.must(b.SaveAs(name, options...))
	return name
}

func TestAWorkbookGivesTheSameRecordsAsItsCSV(t *testing.T) {
	d, plain := newWorkspace(t), newWorkspace(t)
	d.run(d.newBook(
		[]any{"Our games"}, nil,
		[]any{"ID", "Title", "Country", "Rules", "Players", "Public", "Latitude"},
		[]any{1, "दादू", "India", "1. Throw.\n2. Move.", 2, true, 18.52, "beyond the header"},
		[]any{2, "Rite", "", "", 0.1 + 0.2, false},
	).save(), "games.xlsx, row 1: it stands above the header")
	plain.run(plain.save("games.csv", "ID,Title,Country,Rules,Players,Public,Latitude,\n"+
		"1,दादू,India,\"1. Throw.\n2. Move.\",2,TRUE,18.52,beyond the header\n2,Rite,,,0.3,FALSE,,\n"))
	got, want := d.files(), plain.files()
	delete(got, ".imports.jsonl")
	delete(want, ".imports.jsonl")
	if !maps.Equal(got, want) || len(got) != 2 {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestADateIsWrittenInFullAndOtherNumbersAsShown(t *testing.T) {
	day := time.Date(1921, 3, 4, 0, 0, 0, 0, time.UTC)
	cases := []struct {
		value any
		style excelize.Style
		want  string
	}{
		{day, excelize.Style{NumFmt: 14}, "1921-03-04"},
		{day, excelize.Style{NumFmt: 15}, "1921-03-04"},
		{day, excelize.Style{NumFmt: 17}, "1921-03"},
		{day, excelize.Style{CustomNumFmt: new(`[$-809]dd/mm/yy;@`)}, "1921-03-04"},
		{day, excelize.Style{CustomNumFmt: new("yyyy")}, "1921"},
		{day.Add(90 * time.Minute), excelize.Style{NumFmt: 22}, "1921-03-04 01:30"},
		{1921, excelize.Style{}, "1921"},
		{7, excelize.Style{CustomNumFmt: new(`000" years"`)}, "007 years"},
		{"c. 1850", excelize.Style{NumFmt: 14}, "c. 1850"},
	}
	for _, from1904 := range []bool{false, true} {
		d := newWorkspace(t)
		b := d.newBook([]any{"Title", "Date"})
		d.must(b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		for i, c := range cases {
			d.must(b.SetSheetRow(first, fmt.Sprint("A", i+2), &[]any{i, c.value}))
			b.format(fmt.Sprint("B", i+2), c.style)
		}
		d.run(b.save())
		for i, c := range cases {
			if got := d.record(fmt.Sprint(i, ".md")).Extra["dcterms:date"]; got != c.want {
				t.Errorf("case %d gave %q, want %q", i, got, c.want)
			}
		}
	}
}

func TestEachSheetIsASourceOfItsOwn(t *testing.T) {
	d := newWorkspace(t)
	b := d.newBook([]any{"Read me first"})
	b.fill("Rites", []any{"ID", "Title"}, []any{1, "Rite"})
	b.fill("Games", []any{"ID", "Title"}, []any{1, "Pegs"})
	b.fill("Songs", []any{"ID", "Title"}, []any{1, "Song"})
	d.must(b.SetSheetVisible("Rites", false))
	d.run(b.save(), `the sheet "Games" was read, and not "Sheet1", "Rites" (hidden), "Songs"`)
	d.options.Sheet = "songs"
	d.expectNotIn(d.run(b.save()), "no longer")
	d.must(b.SetSheetName("Songs", "Music"))
	d.refuse(b.save(), `no sheet "songs"; its sheets are "Sheet1", "Rites" (hidden), "Games", "Music"`)
	d.must(b.SetCellValue("Music", "B2", "Hymn"))
	d.options.Sheet = "Music"
	d.run(b.save(), "song.md: updated")
	d.expectSlugs("pegs", "song")
	d.options.Sheet = "Rites"
	d.run(b.save(), `the sheet "Rites" is hidden`)
	d.options.Sheet = first
	d.refuse(b.save(), "no header row has a title column")
	d.refuse(d.save("games.csv", "Title\nPegs\n"), "--sheet is for an .xlsx")
}

func TestWhatAWorkbookHidesIsNotPublished(t *testing.T) {
	d := newWorkspace(t)
	b := d.newBook([]any{"Title", "Phone", "ID", "Private"}, []any{"Pegs", "hush", "hush-1"}, []any{"Rite"}, []any{"Chant", "", "", "yes"})
	d.must(b.SetColVisible(first, "B:D", false))
	d.must(b.SetRowVisible(first, 3, false))
	d.must(b.AddComment(first, excelize.Comment{Cell: "A2", Text: "hush"}))
	d.expectNowhere("hush", d.run(b.save(), `the column "Phone" is hidden`, "row 3): its row is hidden", "comments on its cells were left out"))
	d.options.Private = []string{"Phone"}
	d.run(b.save())
	d.expectIn(d.files()["traditions/pegs.md"], "phone: hush")
	d.expectNotIn(d.published(), "hush", "Rite", "Chant")
}

func TestFormulasMergedCellsAndLinksRead(t *testing.T) {
	d := newWorkspace(t)
	b := d.newBook(
		[]any{"Title", "Country", "Source", "Players", "Private"},
		[]any{"Pegs", "Mali", "A museum", 4}, []any{"Cups", nil, nil, "#N/A"}, []any{"Rite", nil, "A file"})
	d.must(b.MergeCell(first, "B2", "B3"))
	d.must(b.SetCellHyperLink(first, "C2", "https://a.example/pegs", "External"))
	d.must(b.SetCellHyperLink(first, "C4", `C:\hush\rite.doc`, "External"))
	d.must(b.SetCellFormula(first, "C3", `HYPERLINK("https://a.example/cups","A library")`))
	d.must(b.SetCellFormula(first, "D2", "2+2"))
	d.must(b.SetCellFormula(first, "E4", `IF(A4="Rite","yes","no")`))
	d.run(b.save(), "row 3): its cell in column B is merged", "row 2): the link behind its cell in column C", "a formula's error, #N/A",
		"row 4): its formula in column E has no saved value", "column C is no web address")
	d.expectIn(d.files()["traditions/pegs.md"], "title: A museum\n    url: https://a.example/pegs", `players: "4"`)
	d.expectIn(d.files()["traditions/cups.md"], "countries: [ML]", "title: A library\n    url: https://a.example/cups")
	d.expectNotIn(d.published(), "Rite")
	d.expectNowhere("hush")
}

// zipped has one part, which claims to unpack to size bytes if that is not 0.
func (d *workspace) zipped(name, text string, size uint64) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	part, err := archive.CreateRaw(&zip.FileHeader{
		Name: name, CRC32: crc32.ChecksumIEEE([]byte(text)), CompressedSize64: uint64(len(text)), UncompressedSize64: max(size, uint64(len(text))),
	})
	d.must(err)
	_, err = io.WriteString(part, text)
	d.must(errors.Join(err, archive.Close()))
	return data.String()
}

func TestAWorkbookThatCannotBeReadSaysWhatToDo(t *testing.T) {
	d := newWorkspace(t)
	b := d.newBook([]any{"Title"}, []any{"Pegs"})
	whole := d.read(b.save())
	const sheet = "xl/worksheets/sheet1.xml"
	for file, want := range map[string]string{
		d.read(b.save(excelize.Options{Password: "x"})): "encrypted; save a copy with no password",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":              `.xls workbook; save it as "Excel Workbook (.xlsx)"`,
		d.zipped("content.xml", "", 0):                  `.ods workbook; save it as "Excel Workbook (.xlsx)"`,
		d.zipped("games.csv", "", 0):                    "zip archive",
		whole[:len(whole)/2]:                            "damaged",
		d.zipped(sheet, "<worksheet><row>", 0):          "damaged",
		d.zipped(sheet, "", 1<<30):                      "limit of 256 MiB",
		d.zipped(sheet, "<worksheet>"+strings.Repeat(`<row><c r="XFD1"/></row>`, 200), 0): "limit of 2,000,000 cells",
	} {
		d.refuse(d.save("games.xlsx", file), want)
	}
}
