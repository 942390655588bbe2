package fields_test

import (
	"reflect"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/dublincore"
	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/internal/fields"
	"example.org/atlas/catalogue/markdown"
)

func TestEveryFieldOfARecordHasItsRow(t *testing.T) {
	var record catalogue.Record
	for declared, value := range reflect.ValueOf(&record).Elem().Fields() {
		name, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		if name == "draft" || name == "extra" || name == "-" {
			continue
		}
		if field, ok := fields.Named(name); !ok || field.In(&record) != value.Addr().Interface() {
			t.Errorf("no row named %q points to Record.%s", name, declared.Name)
		}
	}
}

func TestARowIsAllThatAPlainFieldNeeds(t *testing.T) {
	for _, field := range fields.All {
		if !field.IsPlain() || field.Name == "title" {
			continue
		}
		read := markdown.ParseRecord("traditions/a.md", []byte("---\ntitle: A\n"+field.Name+": Marker\n---\n")).Record
		imported, _ := exchange.Convert(exchange.Item{Values: []exchange.Value{{Term: "Title", Text: "A"}, {Term: field.Name, Text: "Marker"}}})
		restored, _ := exchange.Convert(exchange.Item{Values: exchange.Describe(read)})
		written := markdown.ParseRecord("traditions/a.md", markdown.Format(read)).Record
		for step, record := range map[string]catalogue.Record{"read": read, "imported": imported, "exported": restored, "written": written} {
			if got := field.Texts(&record); len(got) != 1 || got[0] != "Marker" {
				t.Errorf("%s, when %s, is %q", field.Name, step, got)
			}
		}
		if !strings.Contains(string(dublincore.Resource{Record: read}.JSONLD()), "Marker") {
			t.Errorf("%s is not in Dublin Core", field.Name)
		}
	}
}
