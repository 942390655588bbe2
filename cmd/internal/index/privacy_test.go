package index_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
)

const secret = "zanzibarqux"

func expectNoSecretIn(t *testing.T, data string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(data, index.CatalogueFile+"*"))
	check(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		check(t, err)
		expect(t, "the secret is in "+file, bytes.Contains(text, []byte(secret)), false)
	}
}

func TestAFieldThatBecomesPrivateLeavesTheCatalogue(t *testing.T) {
	for _, preview := range []bool{false, true} {
		data, files := t.TempDir(), indextest.Files(map[string]string{
			"traditions/a.md": record("title: A", "informant: "+secret), "traditions/b.md": record("title: B", "location: "+secret),
		})
		ix := indextest.Open(t, data, index.Options{Content: files, KeepLastGood: preview})
		found := func() int {
			_, total, err := ix.Store.Search(t.Context(), secret, 0, 9)
			check(t, err)
			return total
		}
		expect(t, "found while public", found(), 2)
		set(files, "traditions/b.md", broken)
		set(files, "site.md", record("title: Ours", "private_fields: [informant, location]"))
		indextest.Update(t, ix)
		expect(t, "found once private", found(), 0)
		expectNoSecretIn(t, data)
	}
}

func TestTheFirstReleasesCatalogueIsThrownAway(t *testing.T) {
	data := t.TempDir()
	old, err := sql.Open("sqlite", filepath.Join(data, index.CatalogueFile))
	check(t, err)
	_, err = old.Exec(`PRAGMA user_version = 1641024297; CREATE TABLE records (document); INSERT INTO records VALUES ('` + secret + `')`)
	check(t, errors.Join(err, old.Close()))
	expect(t, "served", titles(t, indextest.Open(t, data, index.Options{Content: indextest.Files(map[string]string{"traditions/a.md": "# Ayo"})})), "Ayo")
	expectNoSecretIn(t, data)
}
