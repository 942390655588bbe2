package web

import (
	"net/http"
	"strings"
	"testing"
)

var asForm = []string{"Content-Type", "application/x-www-form-urlencoded"}

func TestPositionAndSuggestion(t *testing.T) {
	site := siteOf(t, nil)
	for _, c := range []struct {
		route, form string
		status      int
		want        string
	}{
		{"dadu/position", "", 200, `{"player":1,"chance":true,"legal":["t0","t1","t2","t3","t4","t10"],"winner":null}`},
		{"dadu/position", "variant=kavade-nakta&teams=3v2&moves=t1", 200, `{"player":1,"chance":false,"legal":["h-1","nh-1"],"winner":null}`},
		{"dara/position", "moves=a1,a5,b1,b5,c1,d5,d1", 422, `Action 7, \"d1\", is not legal. That would make four in a row.`},
		{"dara/position", "moves=" + strings.Repeat("c3,", 20_001), 422, "20,000"},
		{"dara/position", "variant=nigeria", 400, "choose from standard"},
		{"chess/position", "", 404, "choose from dara, dadu"},
		{"dadu/suggestion", "level=hard&moves=t1", 200, `{"action":"h-1"}`},
		{"dadu/suggestion", "level=easy", 422, "throws are not chosen"},
		{"dara/suggestion", "level=expert", 400, "expert"},
	} {
		address := "/api/games/" + c.route
		for method, sent := range map[string][2]string{http.MethodGet: {address + "?" + c.form, ""}, http.MethodPost: {address, c.form}} {
			if answer := site.ask(method, sent[0], sent[1], asForm...); answer.Code != c.status || !strings.Contains(answer.Body.String(), c.want) {
				t.Errorf("%s %s %.40s: %d %s", method, c.route, c.form, answer.Code, answer.Body)
			}
		}
	}
}

func TestAMoveRedirectsAPlainFormAndAnswersHtmxWithTheGame(t *testing.T) {
	site := siteOf(t, nil, func(o *Options) { o.BaseURL = "https://example.org/atlas/" })
	plain := site.ask(http.MethodPost, "/atlas/play/dara", "opponent=human&spot=c3", asForm...)
	if to := plain.Header().Get("Location"); plain.Code != http.StatusSeeOther || to != "/atlas/play/dara?opponent=human&side=1&variant=standard&moves=c3" {
		t.Errorf("status %d, to %s", plain.Code, to)
	}
	part := site.ask(http.MethodPost, "/atlas/play/dara", "spot=c3", append([]string{"HX-Request", "true"}, asForm...)...)
	if len(part.Header().Values("Set-Cookie")) > 0 {
		t.Error("a move set a cookie")
	}
	page := parsePage(t, part)
	if page.Find(`#game[data-actions="1"] form[hx-post="/atlas/play/dara"]`).Length() == 0 || page.Find("h1").Length() > 0 {
		t.Errorf("htmx was answered with %.300s", page.Text())
	}
}

func TestAGamesPageSaysHowToEmbedIt(t *testing.T) {
	page := parsePage(t, siteOf(t, nil).ask(http.MethodGet, "/play/dara", ""))
	if got := page.Find(".embedding").Text(); !strings.Contains(got, "Embed this game") || !strings.Contains(got, `/embed/dara" title="Play Dara"`) {
		t.Errorf("the page says %q", got)
	}
}

func TestOnlyTheEmbeddedGameMayBeFramed(t *testing.T) {
	site := siteOf(t, nil)
	for address, framed := range map[string]bool{"/play/dara": false, "/embed/dara": true} {
		for range 2 { // The second answer comes from the cache.
			header := site.expect(http.StatusOK, address).Header()
			if may := header.Get("X-Frame-Options") == "" && !strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors"); may != framed {
				t.Errorf("%s may be framed: %v", address, may)
			}
		}
	}
}

func TestNoLinkInAFrameLeadsToAPageThatRefusesOne(t *testing.T) {
	site := siteOf(t, nil)
	for address, status := range map[string]int{
		"/embed/dara?moves=c3": http.StatusOK, "/embed/dara?moves=c3,c3": http.StatusUnprocessableEntity, "/embed/chess": http.StatusNotFound,
	} {
		answer := site.expect(status, address)
		page := parsePage(t, answer)
		inFrame := page.Find(`a[href]:not([target=_blank]), form:not([action^="/embed/"])`)
		if inFrame.Length() > 0 || page.Find("a[target=_blank]").Length() == 0 || answer.Header().Get("X-Frame-Options") != "" {
			t.Errorf("%s has %d ways out within its frame, and the headers %v", address, inFrame.Length(), answer.Header())
		}
	}
}
