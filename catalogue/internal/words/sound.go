package words

import (
	"slices"
	"strings"
	"unicode"
)

// respell evens out the usual choices made in writing a name.
var respell = strings.NewReplacer(
	"oo", "u", "ou", "u", "ow", "u", "au", "u", "aw", "u", "ee", "i", "y", "i", "w", "v", "ph", "f", "q", "k", "ck", "k",
	"cch", "c", "chh", "c", "ch", "c", "c", "k", "bh", "b", "dh", "d", "gh", "g", "kh", "k", "th", "t", "sh", "s", "zh", "l", "dj", "j",
	// Devanagari: the virama and nukta, the length of a vowel, the breath of a consonant, and kindred consonants.
	"\u094d", "", "\u093c", "", "आ", "अ", "ई", "इ", "ऊ", "उ", "ए", "ऎ", "ओ", "ऒ",
	"\u0940", "\u093f", "\u0942", "\u0941", "\u0947", "\u0946", "\u094b", "\u094a",
	"ख", "क", "घ", "ग", "छ", "च", "झ", "ज", "ठ", "ट", "ढ", "ड", "थ", "त", "ध", "द", "फ", "प", "भ", "ब",
	"श", "स", "ष", "स", "ळ", "ल", "ऴ", "ल", "ऱ", "र", "ङ", "न", "ञ", "न", "ण", "न", "ऩ", "न", "\u0901", "न", "\u0902", "न",
)

// Sound gives spellings of one name the same key: dadu, daadu and dadoo; पचीसी and पच्चीसी.
// It is empty for a folded word that has no near matches: one that is short,
// holds a digit, or is in a script where one sign makes another word.
func Sound(word string) string {
	letters := []rune(word)
	if len(letters) < 3 || len(letters) > 32 || slices.ContainsFunc(letters, isNotAlphabetic) {
		return ""
	}
	return string(slices.Compact([]rune(respell.Replace(strings.Map(inDevanagari, word)))))
}

func isNotAlphabetic(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek) && (!isIndic(r) || unicode.IsDigit(r))
}

// isIndic covers the nine scripts from Devanagari to Malayalam, whose letters Unicode lays out alike.
func isIndic(r rune) bool { return 0x0900 <= r && r <= 0x0d7f }

func inDevanagari(r rune) rune {
	if isIndic(r) {
		return 0x0900 | r&0x7f
	}
	return r
}

// Slips gives the sounds of all that is one slip away from a word: a letter
// dropped, added or changed, or two swapped. Looking these up costs the same
// in any size of catalogue, as comparing with every known word would not.
func Slips(word string) []string {
	sound := Sound(word)
	if sound == "" {
		return nil
	}
	sounds := []string{sound}
	if len([]rune(word)) >= 4 {
		sounds = append(sounds, edits(sound)...)
		if sound != word {
			for _, edit := range edits(word) {
				sounds = append(sounds, Sound(edit))
			}
		}
	}
	sounds = slices.DeleteFunc(sounds, func(s string) bool { return len([]rune(s)) < 3 && s != sound })
	slices.Sort(sounds)
	return slices.Compact(sounds)
}

func edits(word string) (edited []string) {
	letters := []rune(word)
	alphabet := alphabetOf(letters[0])
	for i := range len(letters) + 1 {
		before, after := string(letters[:i]), letters[i:]
		rest := string(after[min(1, len(after)):])
		for _, r := range alphabet {
			edited = append(edited, before+string(r)+string(after))
			// Another vowel sign makes another word: दादी is not दीदी.
			if !unicode.IsMark(r) {
				edited = append(edited, before+string(r)+rest)
			}
		}
		edited = append(edited, before+rest)
		if len(after) > 1 {
			edited = append(edited, before+string(after[1])+string(after[0])+string(after[2:]))
		}
	}
	return edited
}

func alphabetOf(r rune) string {
	switch {
	case unicode.Is(unicode.Cyrillic, r):
		return "абвгдежзиклмнопрстуфхцчшщъыьэюяіқңөүұғә"
	case unicode.Is(unicode.Greek, r):
		return "αβγδεζηθικλμνξοπρστυφχψω"
	case isIndic(r):
		return "अइउऎऐऒऔकगचजटडतदनपबमयरलवसह\u093e\u093f\u0941\u0943\u0946\u0948\u094a\u094c"
	}
	return "abcdefghijklmnopqrstuvwxyz"
}
