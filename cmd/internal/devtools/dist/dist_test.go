package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEveryWorkInTheBinaryHasItsLicence(t *testing.T) {
	t.Chdir("../../../..")
	if _, err := os.Stat("static/node_modules"); err != nil {
		t.Skip("the browser's libraries are not installed: run make test")
	}
	text, err := thirdPartyLicences(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"==== Go: LICENSE", "==== modernc.org/sqlite v", "==== htmx.org ", "==== world-atlas ", "SIL Open Font License"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the licences lack %q", want)
		}
	}
}

func TestAnArchiveKeepsTheBinaryRunnable(t *testing.T) {
	var packed bytes.Buffer
	if err := writeTar(&packed, fstest.MapFS{"a/LICENSE": {Mode: 0o600}, "a/atlas": {Mode: 0o700, Data: []byte("binary")}}); err != nil {
		t.Fatal(err)
	}
	plain, err := gzip.NewReader(&packed)
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(plain)
	for _, want := range []tar.Header{{Name: "a/LICENSE", Mode: 0o644}, {Name: "a/atlas", Mode: 0o755, Size: 6}} {
		got, err := archive.Next()
		if err != nil || got.Name != want.Name || got.Mode != want.Mode || got.Size != want.Size {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}
