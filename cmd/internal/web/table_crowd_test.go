package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"example.org/atlas/games"
)

var asHtmx = []string{"HX-Request", "true"}

// siteCountingReplays counts how often the first action of a game of Dara is read, which is once in each replay.
func siteCountingReplays(t *testing.T, first string) (testSite, *atomic.Int32) {
	var replays atomic.Int32
	return siteOf(t, nil, func(o *Options) {
		dara, _ := o.Games.Find("dara")
		counted := *dara
		counted.Parse = func(text string) (games.Action, bool) {
			if text == first {
				replays.Add(1)
			}
			return dara.Parse(text)
		}
		o.Games = games.List{&counted}
	}), &replays
}

func TestAPressAtATableReplaysTheGameOnce(t *testing.T) {
	site, replays := siteCountingReplays(t, "a1")
	first, second := site.twoAtTable("dara")
	first.press("#spot-a1")
	second.reload().press("#spot-d3")
	first.reload()
	for _, press := range []struct {
		who      *browser
		selector string
	}{{second, "#spot-e4"}, {first, "#spot-c3"}, {second, "#spot-e4"}} { // out of turn, played, played
		press.who.reload()
		replays.Store(0)
		if press.who.press(press.selector, asHtmx...); replays.Load() != 1 {
			t.Errorf("%s took %d replays", press.selector, replays.Load())
		}
	}
	if moves := strings.Join(site.tableNow(first.tableID()).Moves, ","); moves != "a1,d3,c3,e4" {
		t.Errorf("the table has %s", moves)
	}
}

func TestACrowdOfWatchersSharesOneReadAndOneBoard(t *testing.T) {
	const watchers = 60
	site, replays := siteCountingReplays(t, "a1")
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	made := site.apiTable(`{"game": "dara"}`)
	actions := "/api/tables/" + made.ID + "/actions"
	site.post(200, actions, actionJSON(made.Seats[0], 0, "a1"))
	var crowd []stream
	for range watchers {
		crowd = append(crowd, openStream(t, server, made.ID))
	}
	replays.Store(0)
	site.post(200, actions, actionJSON(made.Seats[1], 1, "d3"))
	for _, events := range crowd {
		events.await(t, "3")
		answer := site.expect(http.StatusOK, tableURL(made.ID)+"?selected=", asHtmx...)
		if answer.Header().Get("Etag") == "" || answer.Header().Get("Cache-Control") != "no-store" || !strings.Contains(answer.Body.String(), `data-actions="2"`) {
			t.Fatalf("a watcher got %v %.200s", answer.Header(), answer.Body)
		}
	}
	// One for the move and one for the crowd, and on a slow machine one more for each second.
	if replays.Load() > watchers/4 {
		t.Errorf("a move took %d reads", replays.Load())
	}
	player := parsePage(t, site.expect(http.StatusOK, tableURL(made.ID), append(asHtmx, "Cookie", "seat="+made.Seats[0])...))
	expectTexts(t, player, map[string]string{"#table strong": "You play Pebbles."})
}

func TestThoseOfferedASeatNeverShareATicket(t *testing.T) {
	site := siteOf(t, nil)
	table := site.browserAt("/play/dara").press(".play-friend button").at.Path
	ticket := func() string { return site.page(table, asHtmx...).Find("[name=ticket]").AttrOr("value", "") }
	if one, other := ticket(), ticket(); one == "" || one == other {
		t.Errorf("the tickets are %q and %q", one, other)
	}
}

func TestARematchsOwnAddressOpensInMySeat(t *testing.T) {
	site := siteOf(t, nil, func(o *Options) { o.BaseURL = "https://example.com/atlas/" })
	first, second := site.twoAtTable("dara")
	// The second player sees neither the end nor the offer: only the address, sent in a chat.
	for _, side := range []string{"Pebbles", "Twigs"} {
		first.press("#table-resign").press("#table-resign-now").press("#table-rematch")
		second.send(http.MethodGet, first.at.String(), nil).expect(200, map[string]string{"#table strong": "You play " + side})
		site.browserAt(first.at.String()).expect(200, map[string]string{"#table strong": "You are watching"})
	}
}
