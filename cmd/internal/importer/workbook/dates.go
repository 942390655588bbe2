package workbook

import (
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// builtInDate gives the built-in number formats that show a year, in ISO 8601.
// 27 to 36 and 50 to 58 are East Asian, and 71 to 81 Thai.
func builtInDate(id int) string {
	switch {
	case id == 17, id == 74:
		return "yyyy-mm"
	case id == 22, id == 77:
		return "yyyy-mm-dd hh:mm"
	case id == 14, id == 15, id >= 27 && id <= 31, id == 36, id >= 50 && id <= 54, id == 57, id == 58, id == 71, id == 72, id == 81:
		return "yyyy-mm-dd"
	}
	return ""
}

// literals are the parts of a number format that are not its letters for a date.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// customDate keeps as much of a date as its format shows.
func customDate(format string) string {
	letters := strings.ToLower(literals.ReplaceAllString(format, ""))
	shows := func(letter string) bool { return strings.Contains(letters, letter) }
	switch {
	case !shows("y"):
		return ""
	case shows("h") && shows("s"):
		return "yyyy-mm-dd hh:mm:ss"
	case shows("h"):
		return "yyyy-mm-dd hh:mm"
	case shows("d"):
		return "yyyy-mm-dd"
	case shows("m"):
		return "yyyy-mm"
	}
	return "yyyy"
}

// showDatesAsISO changes the formats in memory, so that a date reads 1921-03-04
// and never 03-04-21. Other numbers stay as the sheet shows them.
func (b *Book) showDatesAsISO() {
	styles := b.file.Styles
	if styles == nil || styles.CellXfs == nil {
		return
	}
	custom := map[int]string{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = format.FormatCode
		}
	}
	ids := map[string]*int{}
	for i, style := range styles.CellXfs.Xf {
		if style.NumFmtID == nil {
			continue
		}
		iso := builtInDate(*style.NumFmtID)
		if format, ok := custom[*style.NumFmtID]; ok {
			iso = customDate(format)
		}
		if iso != "" && ids[iso] == nil {
			if made, err := b.file.NewStyle(&excelize.Style{CustomNumFmt: &iso}); err == nil {
				ids[iso] = styles.CellXfs.Xf[made].NumFmtID
			}
		}
		if id := ids[iso]; id != nil {
			styles.CellXfs.Xf[i].NumFmtID = id
		}
	}
}
