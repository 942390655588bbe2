package importer_test

import (
	"strings"
	"testing"
)

func TestAnOwnColumnIsPublicAndTheReportSaysSo(t *testing.T) {
	d := newWorkspace(t)
	source := d.save("games.csv", "ID,Parent ID,Title,Informant phone,Printer,Private notes\n1,,Pegs,555 0100,,x\n2,1,Board,,A press,\n")
	for _, d.options.DryRun = range []bool{true, false} {
		d.run(source, "Public, in each record that is not a draft: title\n", "fields of your own: imported_from, informant_phone, media\n",
			"within media: printer, title\n", "not written: Private notes\n")
	}
	d.expectIn(d.published(), "555 0100")
}

func TestAPrivateColumnIsKeptAndNeverPublished(t *testing.T) {
	headings := strings.Split("Informant phone,Informant's name,दाता,#,Description,Rules,Body,Summary,Contributor,Creator_2,Dublin Core:Date,"+
		"Country,Location,Collection,Item set,Name,Source,Language,Slug,ID,Identifier,Image,Alt,Media,Status,Private notes,dcterms:provenance @en", ",")
	for _, heading := range headings {
		t.Run(heading, func(t *testing.T) {
			d := newWorkspace(t)
			d.save("content/site.md", "---\ntitle: Ours # so far\n---\nAbout.\n")
			d.save("content/traditions/mine.md", "---\ntitle: Mine\nsummary: kept\ncontributors: [kept too]\nlanguage: ha\n---\n")
			source := d.save("games.csv", "Title,Creator_1,"+heading+"\nPegs,A guild,hush\n")
			d.options.Private = []string{strings.ToUpper(heading)}
			report := d.run(source, "private_fields now lists", "Withheld from readers, and kept in the records: ")
			d.expectIn(d.files()["traditions/pegs.md"], "hush")
			d.expectIn(d.files()["site.md"], "title: Ours # so far\nprivate_fields: [", "About.")
			d.expectIn(d.published(), `"kept"`, "kept too", `"language":"ha"`, "A guild")
			d.expectNotIn(d.published()+report, "hush")

			d.options.Private = nil
			d.run(d.save("games.csv", "Title,Creator_1,"+heading+"\nPegs,A press,hush\n"), "Withheld from readers")
			d.expectIn(d.files()["traditions/pegs.md"], "A press", "hush")
			d.expectNotIn(d.published(), "hush")
		})
	}
}

func TestPrivateReachesChildRowsOmekaTermsAndExports(t *testing.T) {
	for source, columns := range map[string][]string{
		"ID,Parent ID,Title,Creator,Phone\n1,,Pegs,,\n2,1,Board,hush,hush\n": {"creator", "phone"},
		"slug,title,former_slugs,body,phone\npegs,Pegs,,hush,hush\n":         {"body", "phone"},
		`{"o:title": "hush", "schema:name": ["Pegs"], "dcterms:contributor": ["hush"], "foaf:phone": ["hush"],
			"o:media": [{"dcterms:contributor": ["hush"]}]}`: {"Contributor", "foaf:phone"},
		`{"element_texts": [{"text": "Pegs", "element": {"name": "Title"}}, {"text": "hush", "element": {"name": "Interviewee"}}]}`: {"Interviewee"},
	} {
		d := newWorkspace(t)
		d.options.Private = columns
		d.run(d.save("source", source), "1 written")
		d.expectIn(d.files()["traditions/pegs.md"], "hush")
		d.expectNotIn(d.published(), "hush")
	}
}

func TestAFieldThatSiteMDWithholdsReachesNoOtherField(t *testing.T) {
	d := newWorkspace(t)
	d.options.Pictures = true
	d.save("a.png", picture())
	d.save("content/site.md", "---\nprivate_fields: [creators, collections, description]\n---\n")
	d.run(d.save("games.csv", "Title,Author,Collection,Description,Image\nPegs,hush,Hush games,hush,a.png\n"),
		"Pictures brought in: 1", "kept in the records: collections, creators, withheld_description")
	d.expectIn(d.files()["traditions/pegs/index.md"], "creators: [hush]", "collections: [hush-games]")
	d.expectNotIn(d.published(), "hush")
}

func TestAColumnThatWasPublicCanBeWithdrawn(t *testing.T) {
	d := newWorkspace(t)
	source := d.save("games.csv", "ID,Title,Description,Public\na,Pegs,hush,yes\nb,Cups,hush,yes\nc,Rite,,no\n")
	d.run(source)
	d.edit("cups.md", "Cups", "Mugs")
	d.options.Private = []string{"Description", "ID", "Public"}
	d.run(source, "pegs.md: updated", "rite.md: updated; a draft", "cups.md: it was edited", "See that it shows none of the source's private values")
	if record := d.record("pegs.md"); record.Summary != "" || record.Extra["imported_from"] != nil {
		t.Errorf("got %+v", record)
	}
}

func TestPrivateFailsBeforeAnythingIsWritten(t *testing.T) {
	d := newWorkspace(t)
	source := d.save("games.csv", "Title,Phone,Empty\nPegs,hush,\n")
	d.options.Private = []string{"Phone", "Fone"}
	d.refuse(source, `no column "Fone", so nothing was imported; it has ["Empty" "Phone" "Title"]`)
	d.options.Private = []string{"Title"}
	d.refuse(source, "title cannot be withheld")
	d.options.Private, d.options.DryRun = []string{"Phone", "Empty"}, true
	d.run(source, "private_fields would list empty, phone", "kept in the records: empty, phone")
	if len(d.files()) > 0 {
		t.Errorf("a dry run wrote %q", d.files())
	}
	d.options.DryRun = false
	d.save("content/site.md", "---\nprivate_fields: {a: b}\n---\n")
	d.refuse(source, "site.md")
	d.options.Private = nil
	d.run(source, "site.md cannot be read", "kept in the records: phone")
}

func TestACulturalProtocolMakesADraft(t *testing.T) {
	for _, heading := range []string{"Cultural Protocols > Protocols", "Cultural protocols", "Protocols", "field_cultural_protocols/protocols", "Protocol_1"} {
		d := newWorkspace(t)
		d.run(d.save("games.csv", "Title,"+heading+",Published\nNight song,Elders only,1\n"), "(games.csv, line 2): it is a draft because it has a cultural protocol")
		d.expectIn(d.files()["traditions/night-song.md"], "Elders only")
		d.expectNotIn(d.published(), "Night song")
	}
}

func TestALinkShowsOnlyATitleThatIsKnownToBePublic(t *testing.T) {
	d := newWorkspace(t)
	report := d.run(d.save("items.json", `[
		{"o:id": 1, "o:title": "Pegs", "dcterms:contributor": [
			{"value_resource_id": 2, "@id": "https://a.example/api/resources/2", "display_title": "A guild"},
			{"value_resource_id": 3, "display_title": "hush"}, {"value_resource_id": 9, "display_title": "hush"}],
		 "dcterms:source": [{"@value": "A tape", "@annotation": {"dcterms:creator": [{"value_resource_id": 9, "display_title": "hush"}]}}],
		 "o:media": [{"dcterms:creator": [{"value_resource_id": 9, "display_title": "hush"}]}]},
		{"o:id": 2, "o:title": "A guild"},
		{"o:id": 3, "dcterms:title": [{"@value": "hush", "is_public": false}, {"@value": "An elder"}]},
		{"o:id": 4, "o:title": "hush", "dcterms:subject": [{"value_resource_id": 9, "display_title": "hush"}]},
		{"o:id": 5, "o:is_public": false, "o:title": "Rite", "dcterms:relation": [{"value_resource_id": 9, "display_title": "hush"}]}]`),
		"item 1): under dcterms:contributor it links to an item that is not known to be public", "item 4: it has no title")
	d.expectNowhere("hush", report)
	d.expectIn(d.files()["traditions/pegs.md"], "contributors: [A guild]")
}
