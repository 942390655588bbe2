package store_test

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/store"
)

// found writes each hit as "field: excerpt", with [matches] and ~ before a near one.
func found(t *testing.T, s *store.Store, query string) string {
	t.Helper()
	hits, total, err := s.Search(t.Context(), query, 0, 50)
	if err != nil || total != len(hits) {
		t.Fatalf("%q: %d of %d hits, %v", query, len(hits), total, err)
	}
	var lines []string
	for _, hit := range hits {
		line := hit.Field + ": "
		if hit.Near {
			line = "~" + line
		}
		lines = append(lines, line+bracketed(hit.Excerpt))
	}
	return strings.Join(lines, " | ")
}

func bracketed(spans []catalogue.Span) (text string) {
	for _, span := range spans {
		if span.Matched {
			span.Text = "[" + span.Text + "]"
		}
		text += span.Text
	}
	return text
}

func spellings() (records []catalogue.Record) {
	for _, title := range []string{
		"Men’s Morris", "Ọ̀pọ́n", "Ɗara", "Hawaiʻi", "中国象棋", "दीदी", "Mū tōrere", "Bagh-Chal", "윷놀이", "หมากรุกไทย",
		"مَنْقَلَة", "סְבִיבוֹן", "Тоғызқұмалақ", "Straße", "Ｇｏ", "Pachisi", "Fanorona", "Drum", "Ɠaɗa", "ಚೌಕಾಬಾರ",
	} {
		records = append(records, catalogue.Record{Title: title})
	}
	return append(records,
		catalogue.Record{Title: "Dadu", AlsoKnownAs: []catalogue.Name{{Name: "Daadu"}}},
		catalogue.Record{Title: "Zaouli", Countries: []string{"CI"}, Communities: []string{"Guro"}, Body: "They carve masks, and call it 面具舞蹈."})
}

func TestSearchFindsAnySpelling(t *testing.T) {
	s := storeOf(t, spellings()...)
	for query, want := range map[string]string{
		"men's": "title: [Men’s] Morris", "mens morris": "title: [Men’s] [Morris]", "men": "title: [Men’s] Morris",
		"opon": "title: [Ọ̀pọ́n]", "Ọ̀PỌ́N": "title: [Ọ̀pọ́n]", "dara": "title: [Ɗara]", `"dara`: "title: [Ɗara]",
		"hawaii": "title: [Hawaiʻi]", "hawai'i": "title: [Hawaiʻi]", "strasse": "title: [Straße]", "go": "title: [Ｇｏ]",
		"象棋": "title: 中国[象棋]", "棋": "title: 中国象[棋]", "中国象棋": "title: [中国象棋]", "棋象": "",
		"놀이": "title: 윷[놀이]", "หมากรุก": "title: [หมากรุก]ไทย", "面具": "text: They carve masks, and call it [面具]舞蹈.",
		"दीदी": "title: [दीदी]", "दादू": "", "दादी": "", "منقلة": "title: [مَنْقَلَة]", "סביבון": "title: [סְבִיבוֹן]",
		"gada": "title: [Ɠaɗa]", "ಚೌಕಾಭಾರ": "~title: [ಚೌಕಾಬಾರ]", "चौकाबारा": "~title: [ಚೌಕಾಬಾರ]",
		"daadu": "name: [Daadu]", "dadoo": "~title: [Dadu]", "pachesi": "~title: [Pachisi]", "fanoorna": "~title: [Fanorona]",
		"тогызқұмалақ": "~title: [Тоғызқұмалақ]", "drums": "title: [Drum]", "xylophone": "",
		"mu-torere": "title: [Mū] [tōrere]", "baghchal": "title: [Bagh-Chal]", "fano rona": "title: [Fanorona]",
		"f": "title: [Fanorona]", "bagh c": "title: [Bagh]-[Chal]", "carv": "text: They [carve] masks, and call it 面具舞蹈.",
		"guro": "community: [Guro]", "ivoire": "place: Côte [d'Ivoire]", "Ivory Coast": "place: [Côte d'Ivoire]",
		"masks AND": "text: They carve [masks], and call it 面具舞蹈.", "and": "", "*": "", "": "", "title:dara OR drum": "", "NEAR(": "",
	} {
		if got := found(t, s, query); got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func TestSearchRanksNamesFirstAndNearMatchesLast(t *testing.T) {
	s := storeOf(t,
		catalogue.Record{Title: "A", Body: "Once tiv."},
		catalogue.Record{Title: "B", Body: "Tiv, tiv, tiv."},
		catalogue.Record{Title: "C", Communities: []string{"Tiv"}},
		catalogue.Record{Title: "D", AlsoKnownAs: []catalogue.Name{{Name: "Tiv dance"}}},
		catalogue.Record{Title: "Teev"},
		catalogue.Record{Title: "Tivoli"},
		catalogue.Record{Title: "Old Tiv songs"},
		catalogue.Record{Title: "Tiv"})
	want := "title: [Tiv] | title: Old [Tiv] songs | name: [Tiv] dance | title: [Tivoli] | community: [Tiv] | " +
		"text: [Tiv], [tiv], [tiv]. | text: Once [tiv]. | ~title: [Teev]"
	if got := found(t, s, "tiv"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	hits, total, _ := s.Search(t.Context(), "tiv", 6, 5)
	if total != 8 || len(hits) != 2 || hits[0].Near || !hits[1].Near {
		t.Errorf("the last page is %+v of %d", hits, total)
	}
}

func TestAnUnfinishedWordIsFoundAmongFewRecordsOrMany(t *testing.T) {
	for _, others := range []int{0, 20} {
		records := []catalogue.Record{{Title: "Sand play"}, {Title: "B", Body: "Sand players."}, {Title: "Plain"}}
		for i := range others {
			records = append(records, catalogue.Record{Title: strconv.Itoa(i), Body: "Sand."})
		}
		s := storeOf(t, records...)
		got := found(t, s, "sand p") + " / " + found(t, s, "sand pla")
		if want := "title: [Sand] [play] / title: [Sand] [play] | text: [Sand] [players]."; got != want {
			t.Errorf("with %d others: got %q", others, got)
		}
	}
}

func TestAnExcerptIsCutAroundItsWords(t *testing.T) {
	filler := strings.Repeat("ọ̀pọ́n wood ", 40)
	s := storeOf(t, catalogue.Record{Title: "A", Body: "Cowrie alone.\n" + filler + "six cowrie shells " + filler + "\nOrigins"})
	got := found(t, s, "shells cowrie")
	if !strings.HasPrefix(got, "text: … ") || !strings.Contains(got, " six [cowrie] [shells] ") || !strings.HasSuffix(got, " …") || len(got) > 250 {
		t.Errorf("got %q", got)
	}
	if got := found(t, s, "alone"); got != "text: Cowrie [alone]." {
		t.Errorf("got %q", got)
	}
}

func TestEachWordIsShown(t *testing.T) {
	s := storeOf(t, catalogue.Record{
		Title: "Chowka Bhara", Countries: []string{"IN"}, Collections: []string{"race-games"}, Body: "Four cowries are thrown.",
		Extra: map[string]any{"dcterms:identifier": "ACC-1998.042", "subjects": []any{"Harvest"}, "location": "Mysuru", "told_by": map[string]any{"name": "An elder"}},
	})
	for query, want := range map[string]string{
		"chauka bara":          "[Chowka] [Bhara]",
		"indian cowry chowka":  "[Chowka] Bhara / from [India] / Four [cowries] are thrown.",
		"south asian racing":   "Chowka Bhara / from India, [South Asia] / in [Race] games",
		"mysuru harvests":      "Chowka Bhara / from [Mysuru] / [Harvest]",
		"ACC-1998.042":         "Chowka Bhara / Identifier: [ACC]-[1998].[042]",
		"the elders of bharra": "Chowka [Bhara] / Told by: An [elder]",
	} {
		var shown []string
		for _, hit := range must(s.Find(t.Context(), query, 0, 9)).Hits {
			shown = append(shown, bracketed(hit.Title))
			for _, reason := range hit.Reasons {
				shown = append(shown, strings.TrimSpace(reason.Lead+" "+bracketed(reason.Excerpt)))
			}
		}
		if got := strings.Join(shown, " / "); got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func TestPagesDoNotWaitForSearches(t *testing.T) {
	entered, release := make(chan bool, 100), make(chan bool)
	s := put(t, open(t, newPath(t), store.Options{PlainText: func(body string) string {
		entered <- true
		<-release
		return body
	}}), catalogue.Record{Title: "Dara", Body: "Sand."})
	var searches sync.WaitGroup
	for range 32 {
		searches.Go(func() { _, _, _ = s.Search(t.Context(), "sand", 0, 1) })
	}
	<-entered
	before := s.Generation()
	put(t, s, catalogue.Record{Title: "Dadu"})
	if _, total, err := s.List(t.Context(), catalogue.Query{Limit: 9}); total != 2 || err != nil || s.Generation() == before {
		t.Errorf("listed %d, %v", total, err)
	}
	if running := 1 + len(entered); running > max(runtime.GOMAXPROCS(0)-1, 1) {
		t.Errorf("%d searches run at once", running)
	}
	close(release)
	searches.Wait()
}

func TestSearchForgetsWhatARecordNoLongerSays(t *testing.T) {
	s := storeOf(t, catalogue.Record{Slug: "a", Title: "Oware", Body: "Seeds"})
	put(t, s, catalogue.Record{Slug: "a", Title: "Kente"})
	if got := found(t, s, "oware") + found(t, s, "owari") + found(t, s, "seeds"); got != "" {
		t.Errorf("got %q", got)
	}
}

// FuzzSearch uses each text as a query and as a record, which that query must find.
func FuzzSearch(f *testing.F) {
	for _, seed := range []string{`"dara`, "a\x00b", "\xff'", "ʻ", "d'Ivoire’s", "象 ́棋ー", "㈱½ﷺ", "-^{}:*", strings.Repeat("go ", 160), strings.Repeat("棋", 300)} {
		f.Add(seed)
	}
	s := storeOf(f, spellings()...)
	f.Fuzz(func(t *testing.T, text string) {
		valid := strings.ToValidUTF8(text, " ")
		put(t, s, catalogue.Record{Slug: "fuzz", Title: "Fuzz", Body: valid})
		hits, _, err := s.Search(t.Context(), text, 0, 50)
		if err != nil {
			t.Fatal(err)
		}
		if len(hits) > 0 && !slices.ContainsFunc(hits, func(h catalogue.Hit) bool { return h.Record.Slug == "fuzz" && !h.Near }) {
			t.Errorf("%q does not find itself", text)
		}
		for _, hit := range hits {
			for _, span := range hit.Excerpt {
				if !utf8.ValidString(span.Text) {
					t.Errorf("an excerpt was cut within a character: %q", span.Text)
				}
			}
		}
	})
}
