package synthetic_test

import (
	"os"
	"reflect"
	"testing"

	"example.org/atlas/cmd/internal/devtools/synthetic"
	"example.org/atlas/cmd/internal/index"
)

func TestACatalogueIsValidAndRepeatable(t *testing.T) {
	dir := t.TempDir()
	if err := synthetic.Write(dir, 200, 1); err != nil {
		t.Fatal(err)
	}
	loaded, err := index.Load(os.DirFS(dir), []string{"dara"})
	if err != nil || len(loaded.Records) != 200 || len(loaded.Problems) > 0 {
		t.Fatalf("%d records, problems %v, error %v", len(loaded.Records), loaded.Problems, err)
	}
	if !reflect.DeepEqual(synthetic.Record(1, 7), synthetic.Record(1, 7)) {
		t.Error("one seed gave two records")
	}
	if synthetic.Record(1, 7).Body == synthetic.Record(2, 7).Body {
		t.Error("two seeds gave one text")
	}
}
