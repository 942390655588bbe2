// Package words splits text into words and folds them, so that a search finds
// a name however it is spelled. Records and queries go through the same steps.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plainLetters has the letters that Unicode does not split into a base and a
// mark, each with what people type for it.
var plainLetters = map[rune]string{
	'ɓ': "b", 'ƀ': "b", 'ƈ': "c", 'ɗ': "d", 'ɖ': "d", 'đ': "d", 'ð': "d", 'ɛ': "e", 'ə': "e", 'ǝ': "e",
	'ƒ': "f", 'ɠ': "g", 'ɡ': "g", 'ɣ': "g", 'ǥ': "g", 'ħ': "h", 'ɦ': "h", 'ı': "i", 'ɨ': "i", 'ɩ': "i", 'ɪ': "i",
	'ƙ': "k", 'ĸ': "k", 'ł': "l", 'ƚ': "l", 'ɫ': "l", 'ɬ': "l", 'ɲ': "n", 'ŋ': "n", 'ɔ': "o", 'ø': "o", 'ɵ': "o",
	'ƥ': "p", 'ɍ': "r", 'ɽ': "r", 'ʃ': "sh", 'ŧ': "t", 'ƭ': "t", 'ʈ': "t", 'ʉ': "u", 'ʊ': "u", 'ʋ': "v",
	'ⱳ': "w", 'ƴ': "y", 'ƶ': "z", 'ʒ': "z", 'ɑ': "a", 'æ': "ae", 'œ': "oe", 'ß': "ss", 'þ': "th",
	'ǀ': "", 'ǁ': "", 'ǂ': "", 'ǃ': "", 'ʔ': "", 'ɂ': "",
	'ς': "σ", 'ٱ': "ا", 'ى': "ي", 'ی': "ي", 'ک': "ك", 'ة': "ه",
}

// optional has the marks that writers leave out: accents, Hebrew and Arabic
// vowel points, and invisible characters. Indic vowel signs are not among them.
var optional = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x00ad, Hi: 0x00ad, Stride: 1}, {Lo: 0x0300, Hi: 0x036f, Stride: 1}, {Lo: 0x0591, Hi: 0x05bd, Stride: 1}, {Lo: 0x05bf, Hi: 0x05c2, Stride: 1}, {Lo: 0x05c4, Hi: 0x05c7, Stride: 1},
	{Lo: 0x0610, Hi: 0x061a, Stride: 1}, {Lo: 0x0640, Hi: 0x0640, Stride: 1}, {Lo: 0x064b, Hi: 0x065f, Stride: 1}, {Lo: 0x0670, Hi: 0x0670, Stride: 1}, {Lo: 0x06d6, Hi: 0x06dc, Stride: 1},
	{Lo: 0x1ab0, Hi: 0x1aff, Stride: 1}, {Lo: 0x1dc0, Hi: 0x1dff, Stride: 1}, {Lo: 0x200c, Hi: 0x200d, Stride: 1}, {Lo: 0xfe00, Hi: 0xfe0f, Stride: 1}, {Lo: 0xfe20, Hi: 0xfe2f, Stride: 1},
}}

// isApostrophe also covers the ʻokina and its kin, which are typed as one, or not at all.
func isApostrophe(r rune) bool {
	return r == '\'' || r == '`' || r >= '´' && strings.ContainsRune("´‘’ʹʻʼʽʾʿˈꞌꞋ", r)
}

// fold gives the form under which a word is indexed and looked up. It holds no
// ASCII but lower-case letters and digits.
func fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf || isApostrophe(r) }) {
		return strings.ToLower(word)
	}
	var folded strings.Builder
	for _, r := range norm.NFKD.String(word) {
		r = unicode.ToLower(r)
		if plain, ok := plainLetters[r]; ok {
			folded.WriteString(plain)
		} else if classOf(r) != gap && !isApostrophe(r) && !unicode.Is(optional, r) {
			folded.WriteRune(r)
		}
	}
	return norm.NFC.String(folded.String())
}

// SortKey gives a title a key that files Ɗara and Ọ̀pọ́n under D and O.
func SortKey(title string) string {
	var key []string
	for _, word := range strings.FieldsFunc(title, func(r rune) bool { return classOf(r) == gap }) {
		if folded := fold(word); folded != "" {
			key = append(key, folded)
		}
	}
	return strings.Join(key, " ")
}
