// Package basepath moves a page under a path such as /atlas. Templates write
// every address from the root, and only this package knows otherwise.
package basepath

import (
	"bytes"
	"iter"
	"slices"
)

var addressAttributes = []string{
	"href", "src", "srcset", "action", "formaction", "data-url",
	"hx-get", "hx-post", "hx-push-url", "hx-replace-url",
}

// HTML puts prefix, which has no slash at its end, before each address in the
// page that starts at the root.
func HTML(page []byte, prefix string) []byte {
	if prefix == "" {
		return page
	}
	moved := make([]byte, 0, len(page)+len(page)/8)
	copied := 0
	for start := range addresses(page) {
		moved = append(append(moved, page[copied:start]...), prefix...)
		copied = start
	}
	return append(moved, page[copied:]...)
}

// Addresses yields the addresses in the page that start at the root, as they are written.
func Addresses(page []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for start, end := range addresses(page) {
			if !yield(page[start:end]) {
				return
			}
		}
	}
}

// addresses needs no HTML parser: templ and goldmark put every attribute in
// double quotes and escape every quote in text, so `="/` occurs in no text.
func addresses(page []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; ; {
			found := bytes.Index(page[at:], []byte(`="/`))
			if found < 0 {
				return
			}
			equals := at + found
			name := string(page[bytes.LastIndexByte(page[:equals], ' ')+1 : equals])
			at = equals + 2
			if !slices.Contains(addressAttributes, name) {
				continue
			}
			value, _, _ := bytes.Cut(page[at:], []byte(`"`))
			if !eachAddress(value, name == "srcset", func(start, end int) bool { return yield(at+start, at+end) }) {
				return
			}
		}
	}
}

func eachAddress(value []byte, isList bool, yield func(start, end int) bool) bool {
	if !isList {
		return bytes.HasPrefix(value, []byte("//")) || yield(0, len(value))
	}
	at := 0
	for word := range bytes.SplitSeq(value, []byte(" ")) {
		if bytes.HasPrefix(word, []byte("/")) && !yield(at, at+len(word)) {
			return false
		}
		at += len(word) + 1
	}
	return true
}
