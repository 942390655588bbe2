package basepath

import (
	"slices"
	"testing"
)

const page = `<a href="/">x href=&#34;/text&#34;</a><a href="//elsewhere.example/a" title="/b"><img src="/c.jpg" srcset="/c-1.jpg 1w, /c-2.jpg 2w">`

func TestHTMLMovesOnlyTheSitesOwnAddresses(t *testing.T) {
	want := `<a href="/atlas/">x href=&#34;/text&#34;</a><a href="//elsewhere.example/a" title="/b"><img src="/atlas/c.jpg" srcset="/atlas/c-1.jpg 1w, /atlas/c-2.jpg 2w">`
	if got := string(HTML([]byte(page), "/atlas")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAddresses(t *testing.T) {
	var got []string
	for address := range Addresses([]byte(page)) {
		got = append(got, string(address))
	}
	if want := []string{"/", "/c.jpg", "/c-1.jpg", "/c-2.jpg"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
