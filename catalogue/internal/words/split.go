package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Word is a folded word, and the bytes of the text that it came from.
type Word struct {
	Folded     string
	Start, End int
	// Spare marks a word that is indexed only as another way in: a part of
	// "d'Ivoire", or the last character of a run of Chinese. A query needs none.
	Spare bool
	// Unspaced marks one or two characters of a script written without spaces.
	Unspaced bool
}

type class int

const (
	gap class = iota
	letter
	unspaced
	joiner // a mark or an apostrophe: it belongs to what it follows
)

var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
	unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func classOf(r rune) class {
	switch {
	case isPlainLetter(r):
		return letter
	case isApostrophe(r):
		return joiner
	case r < utf8.RuneSelf:
		return gap
	case unicode.In(r, unicode.M, optional), isContinuation(r):
		return joiner
	case !unicode.In(r, unicode.L, unicode.N, unicode.Co):
		return gap
	case r >= 0x0e00 && (r == 'ー' || r == 'ｰ' || unicode.In(r, unspacedScripts...)):
		return unspaced
	}
	return letter
}

// isContinuation covers the later parts of a decomposed Hangul syllable or half-width kana.
func isContinuation(r rune) bool { return 0x1160 <= r && r <= 0x11ff || r == 0xff9e || r == 0xff9f }

// In gives the words of a text. Where a script has no spaces, each pair of
// neighbouring characters is a word, so that 象棋 is found within 中国象棋.
func In(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		for at, more := 0, true; at < len(text) && more; {
			if end := endOfPlainWord(text, at); end > at {
				more, at = yield(Word{Folded: strings.ToLower(text[at:end]), Start: at, End: end}), end+1
				continue
			}
			r, size := utf8.DecodeRuneInString(text[at:])
			switch classOf(r) {
			case letter:
				end := endOfRun(text, at, letter)
				more, at = yieldWord(text, at, end, yield), end
			case unspaced:
				end := endOfRun(text, at, unspaced)
				more, at = yieldPairs(text[:end], at, yield), end
			default:
				at += size
			}
		}
	}
}

// endOfPlainWord is the short way for most words: ASCII, with an ASCII gap after.
// For anything else it gives start.
func endOfPlainWord(text string, start int) int {
	end := start
	for end < len(text) && isPlainLetter(rune(text[end])) {
		end++
	}
	if end < len(text) && (text[end] >= utf8.RuneSelf || isApostrophe(rune(text[end]))) {
		return start
	}
	return end
}

func isPlainLetter(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// endOfRun passes over characters of one class and their joiners, but not a closing quote.
func endOfRun(text string, at int, of class) int {
	end := at
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		if c := classOf(r); c != of && c != joiner {
			break
		}
		at += size
		if !isApostrophe(r) {
			end = at
		}
	}
	return end
}

func yieldWord(text string, start, end int, yield func(Word) bool) bool {
	word := text[start:end]
	folded := fold(word)
	if folded != "" && !yield(Word{Folded: folded, Start: start, End: end}) {
		return false
	}
	if len(folded) == len(word) || !strings.ContainsFunc(word, isApostrophe) {
		return true
	}
	for part := range strings.FieldsFuncSeq(word, isApostrophe) {
		if folded := fold(part); len(folded) > 2 && !yield(Word{Folded: folded, Start: start, End: end, Spare: true}) {
			return false
		}
	}
	return true
}

func yieldPairs(text string, start int, yield func(Word) bool) bool {
	for at := start; at < len(text); {
		next := endOfCharacter(text, at)
		end := endOfCharacter(text, next)
		pair := Word{Folded: fold(text[at:end]), Start: at, End: end, Unspaced: true, Spare: next == end && at > start}
		if pair.Folded != "" && !yield(pair) {
			return false
		}
		at = next
	}
	return true
}

func endOfCharacter(text string, at int) int {
	for i, r := range text[at:] {
		if i > 0 && classOf(r) != joiner {
			return at + i
		}
	}
	return len(text)
}

// Joined gives a name of a few words as one, "baghchal" for "Bagh-chal", or else nothing.
func Joined(name string) string {
	var parts []string
	for word := range In(name) {
		if word.Unspaced || len(parts) > 3 {
			return ""
		}
		if !word.Spare {
			parts = append(parts, word.Folded)
		}
	}
	if len(parts) < 2 || len(parts) > 3 {
		return ""
	}
	return strings.Join(parts, "")
}

// OfNames gives every word under which some names are found, with spaces between.
func OfNames(names ...string) string {
	var all []string
	for _, name := range names {
		for word := range In(name) {
			all = append(all, word.Folded)
		}
		all = append(all, Joined(name))
	}
	return strings.Join(all, " ")
}
