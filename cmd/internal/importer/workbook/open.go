// Package workbook reads the sheets of an Excel workbook as rows of text.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxUnpacked bounds a workbook's parts together, its pictures included.
const maxUnpacked = 256 << 20

const (
	zipOpening = "PK\x03\x04"
	// Both an old .xls and an encrypted .xlsx are a compound file.
	compoundOpening = "\xD0\xCF\x11\xE0"
	saveAs          = `save it as "Excel Workbook (.xlsx)" or "CSV UTF-8", and import that`
)

var errTooLarge = errors.New(`the workbook unpacks to more than the limit of 256 MiB; save its sheet as "CSV UTF-8", and import that`)

// Is reports whether a file's first four bytes may be a workbook's, of any kind.
func Is(head []byte) bool { return string(head) == zipOpening || string(head) == compoundOpening }

// Book is an open workbook.
type Book struct {
	file *excelize.File
	// HasPictures tells of pictures in any sheet, which are not read.
	HasPictures bool
	// formulas names the cells whose formula matters, in any sheet.
	formulas map[string]bool
}

// Open reads a workbook, and says what to do with a file that is another kind.
func Open(file io.Reader) (book *Book, err error) {
	defer explainDamage(&err)
	data, err := io.ReadAll(io.LimitReader(file, maxUnpacked+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxUnpacked:
		return nil, errTooLarge
	case bytes.HasPrefix(data, []byte(compoundOpening)) && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P")):
		return nil, errors.New("this workbook is encrypted; save a copy with no password, and import that")
	case bytes.HasPrefix(data, []byte(compoundOpening)):
		return nil, errors.New("this is an old Office file, such as an .xls workbook; " + saveAs)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	book = &Book{formulas: map[string]bool{}}
	if err := book.inspect(archive); err != nil {
		return nil, err
	}
	// With both limits the same, no part of it is left in a temporary file.
	book.file, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, damaged(err)
	}
	book.showDatesAsISO()
	return book, nil
}

func (b *Book) inspect(archive *zip.Reader) error {
	has := func(prefix string) bool {
		return slices.ContainsFunc(archive.File, func(part *zip.File) bool {
			return strings.HasPrefix(strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/")), prefix)
		})
	}
	switch {
	case has("content.xml"):
		return errors.New("this is an OpenDocument file, such as an .ods workbook; " + saveAs)
	case has("xl/workbook.bin"):
		return errors.New("this is a binary .xlsb workbook; " + saveAs)
	case !has("xl/"):
		return errors.New("this is a zip archive or a document, and no .xlsx workbook; unpack an archive, and as for a sheet, " + saveAs)
	}
	b.HasPictures = has("xl/media/")
	left := uint64(maxUnpacked)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return errTooLarge
		}
		left -= part.UncompressedSize64
	}
	for _, part := range archive.File {
		if err := b.scan(part); err != nil {
			return err
		}
	}
	return nil
}

// Sheets names the sheets, in the order of their tabs.
func (b *Book) Sheets() []string { return b.file.GetSheetList() }

// IsHidden reports whether a sheet's tab is hidden.
func (b *Book) IsHidden(sheet string) bool {
	visible, _ := b.file.GetSheetVisible(sheet)
	return !visible
}

func damaged(cause any) error {
	return fmt.Errorf("the workbook is damaged (%v); open it in a spreadsheet, and save it again", cause)
}

// explainDamage is deferred round excelize, which trusts the numbers in a file.
func explainDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged(cause)
	}
}
