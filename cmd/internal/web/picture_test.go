package web

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"path"
	"strings"
	"testing"

	"example.org/atlas/cmd/internal/index/indextest"
	"example.org/atlas/cmd/internal/web/view"
)

func TestPicturesAreServedOnlyThroughPublishedText(t *testing.T) {
	const drawing = `<svg viewBox="0 0 4 3" onload="alert(1)"><script>alert(1)</script></svg>`
	const record = "---\ntitle: A\nimages: [{file: a.svg, alt: Lead, credit: Amina, license: CC-BY-4.0, source: 'https://example.org/a'}]\n"
	site := newSite(t, indextest.Files(map[string]string{
		"site.md": "# Ours\n![Us](us.svg)", "us.svg": drawing,
		"regions/sahel/index.md": "# Sahel\n![Sand](sand.svg)", "regions/sahel/sand.svg": drawing,
		"traditions/दादू/index.md": record + "---\n![Body](<my b.svg> \"Bello\")",
		"traditions/दादू/a.svg":    drawing, "traditions/दादू/my b.svg": drawing, "traditions/दादू/spare.svg": drawing,
		"traditions/draft/index.md": record + "draft: true\n---\n", "traditions/draft/a.svg": drawing,
	}))
	sourceOf := func(address, alt string) string {
		source := site.page(address).Find(`main img[width][height][alt="`+alt+`"]`).AttrOr("src", "/none")
		answer := site.expect(http.StatusOK, source)
		if strings.Contains(answer.Body.String(), "alert") || !strings.Contains(answer.Header().Get("Content-Security-Policy"), "sandbox") {
			t.Errorf("%s: %v %s", source, answer.Header(), answer.Body)
		}
		return source
	}
	sourceOf("/about", "Us")
	sourceOf("/regions/sahel", "Sand")
	sourceOf(view.RecordURL("दादू"), "Body")
	folder, lead := path.Split(sourceOf(view.RecordURL("दादू"), "Lead"))

	captions := textsOf(site.page(view.RecordURL("दादू")), "figcaption")
	for _, credit := range []string{"Amina", "Creative Commons Attribution 4.0 International", "Bello"} {
		if !strings.Contains(captions, credit) {
			t.Errorf("no %q in %q", credit, captions)
		}
	}
	for _, address := range []string{
		"/media/draft/" + lead, "/media/_/" + lead, "/media/region_none/" + lead,
		folder + "spare" + lead[1:], folder + "a.svg", folder + "index.md", folder + "..%2f..%2fsite.md", "/watch",
	} {
		site.expect(http.StatusNotFound, address)
	}
}

func TestALargePictureAnswersAtBothAddressesOnAnyServer(t *testing.T) {
	var scan bytes.Buffer
	if err := png.Encode(&scan, image.NewGray(image.Rect(0, 0, 4, 3))); err != nil {
		t.Fatal(err)
	}
	scan.Write(make([]byte, 9<<20))
	content := indextest.Files(map[string]string{"traditions/a.md": "# A\n![Scan](a.png)", "traditions/a.png": scan.String()})
	sourceOn := func(site testSite) string {
		return site.page("/traditions/a").Find(`img[alt="Scan"]`).AttrOr("src", "")
	}
	provisional := sourceOn(newSite(t, content))
	final := sourceOn(newSite(t, content, func(o *Options) { o.Static = true }))
	replica := newSite(t, content)
	for _, c := range []struct{ address, caching string }{{final, "immutable"}, {provisional, "no-cache"}} {
		if got := replica.expect(http.StatusOK, c.address).Header().Get("Cache-Control"); !strings.Contains(got, c.caching) {
			t.Errorf("%s: got %q, want %s", c.address, got, c.caching)
		}
	}
	if got := sourceOn(replica); got != final {
		t.Errorf("once read, the picture is at %s, and not at %s", got, final)
	}
}
