//go:build unix

package main

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func writeAtlas(t *testing.T, folder string, slugs ...string) {
	t.Helper()
	for _, slug := range slugs {
		write(t, folder+"/traditions/"+slug+".md", "# The game "+slug)
	}
}

func unmount(t *testing.T, folder string) {
	t.Helper()
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o755)); err != nil {
		t.Fatal(err)
	}
}

func TestAnEmptyContentFolderWithdrawsNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	writeAtlas(t, "ours", "a", "b")
	index := []string{"index", "--content", "ours", "--data", "data"}
	exports := map[string][]string{
		"site/traditions/a/index.html": {"export", "--content", "ours", "--format", "site", "--out", "site"},
		"all.csv":                      {"export", "--content", "ours", "--format", "csv", "--out", "all.csv"},
	}
	atlas(t, 0, index...)
	for _, export := range exports {
		atlas(t, 0, export...)
	}
	unmount(t, "ours")

	_, refusal := atlas(t, 1, index...)
	expectIn(t, refusal, "has no records", "--start-over")
	for file, export := range exports {
		_, refusal := atlas(t, 1, export...)
		kept, _ := os.ReadFile(file)
		expectIn(t, refusal+string(kept), "--start-over", "The game a")
		atlas(t, 0, append(export, "--start-over")...)
		if left, _ := os.ReadFile(file); strings.Contains(string(left), "The game a") {
			t.Errorf("%s was not emptied", file)
		}
	}
	address := serve(t, index[1:]...)
	expectIn(t, get(address+"traditions/a"), "status 200")
	const harvest = "oai?verb=ListIdentifiers&metadataPrefix=oai_dc"
	if told := get(address + harvest); strings.Contains(told, "deleted") || !strings.Contains(told, "<header>") {
		t.Errorf("harvesters are told %s", told)
	}

	atlas(t, 0, append(index, "--start-over")...)
	expectIn(t, get(address+"traditions/a")+get(address+harvest), "status 404", `status="deleted"`)
}

func TestALostCatalogueIsNotRebuiltFromAnEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	writeAtlas(t, "ours", "a", "b")
	atlas(t, 0, "index", "--content", "ours")
	unmount(t, "ours")
	write(t, "atlas-data/catalogue.db", strings.Repeat("damaged", 100))
	_, refusal := atlas(t, 1, "serve", "--content", "ours", "--addr", "127.0.0.1:0")
	expectIn(t, refusal, "rebuilding the catalogue", "--start-over")
}

func TestOtherContentIsRefusedButNotAMoveOrAnEdit(t *testing.T) {
	t.Chdir(t.TempDir())
	writeAtlas(t, "ours", "a", "b", "c")
	writeAtlas(t, "theirs", "a", "x", "y")
	address := serve(t, "--content", "ours")
	for _, other := range [][]string{{"--content", "theirs"}, nil} {
		_, refusal := atlas(t, 1, append([]string{"serve", "--addr", "127.0.0.1:0"}, other...)...)
		expectIn(t, refusal+get(address+"traditions/b"), "other content", "--data", "--start-over", "status 200")
	}

	writeAtlas(t, "moved", "a", "b", "d")
	atlas(t, 0, "index", "--content", "moved")
	for _, slugs := range [][]string{{"e", "f"}, {"g"}} { // every file renamed, or replaced
		unmount(t, "moved")
		writeAtlas(t, "moved", slugs...)
		atlas(t, 0, "index", "--content", "moved")
	}
	if err := os.Remove("moved/traditions/g.md"); err != nil { // and the last one deleted
		t.Fatal(err)
	}
	atlas(t, 0, "index", "--content", "moved")
}

func TestOnesOwnAtlasMayFollowTheBuiltInOne(t *testing.T) {
	t.Chdir(t.TempDir())
	writeAtlas(t, "ours", "a")
	t.Run("but not while that is served", func(t *testing.T) {
		serve(t)
		atlas(t, 1, "index", "--content", "ours")
	})
	atlas(t, 0, "index", "--content", "ours")
}
