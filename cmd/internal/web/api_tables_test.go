package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/atlas/cmd/internal/web/api"
	"example.org/atlas/games/tables"
)

type madeTable struct {
	ID    string
	Seats []string
}

type apiTable struct {
	api.Position
	Variant, Teams string
	Moves          []string
}

func tableURL(id string) string { return "/tables/" + id }

func decode[T any](t testing.TB, body []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(body, &value); err != nil {
		t.Fatalf("%v: %.200s", err, body)
	}
	return value
}

func actionJSON(token string, at int, action string) string {
	return fmt.Sprintf(`{"seat": %q, "at": %d, "action": %q}`, token, at, action)
}

func (s testSite) post(status int, address, body string, headers ...string) []byte {
	s.t.Helper()
	answer := s.ask(http.MethodPost, address, body, headers...)
	if answer.Code != status {
		s.t.Fatalf("POST %s %s: status %d, want %d\n%.300s", address, body, answer.Code, status, answer.Body)
	}
	return answer.Body.Bytes()
}

func (s testSite) apiTable(setup string) madeTable {
	s.t.Helper()
	return decode[madeTable](s.t, s.post(http.StatusCreated, "/api/tables", setup))
}

func (s testSite) tableNow(id string) apiTable {
	s.t.Helper()
	return decode[apiTable](s.t, s.expect(http.StatusOK, "/api/tables/"+id).Body.Bytes())
}

func (s testSite) alter(statement string) {
	s.t.Helper()
	if _, err := s.State.Exec(statement); err != nil {
		s.t.Fatal(err)
	}
}

// stopClock keeps a slow machine from earning a table more.
func (s testSite) stopClock() *time.Time {
	now := time.Now()
	s.tables.Store.Now = func() time.Time { return now }
	return &now
}

func (s describedSite) callTables() {
	s.stopClock()
	s.tables.Limits.TablesAtOnce = 1
	made := decode[madeTable](s.t, s.call(201, http.MethodPost, "/api/tables", `{"game": "dara"}`))
	table := "/api/tables/" + made.ID
	s.call(400, http.MethodPost, "/api/tables", `{"game": "none"}`)
	s.call(200, http.MethodPost, table+"/actions", actionJSON(made.Seats[0], 0, "c3"))
	for status, body := range map[int]string{
		400: `{}`, 403: actionJSON(made.Seats[0], 1, "d3"), 409: actionJSON(made.Seats[1], 0, "d3"), 422: actionJSON(made.Seats[1], 1, "c3"),
	} {
		s.call(status, http.MethodPost, table+"/actions", body)
	}
	s.call(200, http.MethodGet, table, "")
	s.alter(`UPDATE tables SET resigned = 1, rematch = 'next'`)
	s.call(200, http.MethodGet, table, "")
	s.alter(`UPDATE tables SET revision = -1`)
	for status, address := range map[int]string{404: "/api/tables/none", 410: table} {
		s.call(status, http.MethodGet, address, "")
		s.call(status, http.MethodPost, address+"/actions", actionJSON(made.Seats[1], 1, "d3"))
	}
	s.call(429, http.MethodPost, "/api/tables", `{"game": "dara"}`)
}

func TestEveryGameIsPlayedToItsEndThroughTheAPI(t *testing.T) {
	site := siteOf(t, nil)
	site.State.SetMaxOpenConns(1)
	site.alter(`PRAGMA synchronous = off`) // Thousands of actions, and no crash.
	for _, game := range site.Games {
		variant := game.Variants[len(game.Variants)-1].ID
		made := site.apiTable(fmt.Sprintf(`{"game": %q, "variant": %q}`, game.ID, variant))
		now, random := site.tableNow(made.ID), rand.New(rand.NewPCG(1, 2))
		for now.Winner == nil {
			action := now.Legal[random.IntN(len(now.Legal))]
			if now.Chance {
				action = tables.Throw
			}
			answer := site.post(200, "/api/tables/"+made.ID+"/actions", actionJSON(made.Seats[*now.Player-1], len(now.Moves), action))
			next := decode[apiTable](t, answer)
			if played := next.Moves[len(now.Moves):]; len(played) != 1 || !slices.Contains(now.Legal, played[0]) || !now.Chance && played[0] != action {
				t.Fatalf("%s: %s became %q", game.ID, action, played)
			}
			now = next
		}
		replayed := site.post(200, "/api/games/"+game.ID+"/position", "variant="+variant+"&moves="+strings.Join(now.Moves, ","), "Content-Type", formType)
		if winner := decode[api.Position](t, replayed).Winner; winner == nil || *winner != *now.Winner || now.Player != nil || now.Variant != variant {
			t.Errorf("%s ended as %+v, but replays as %s", game.ID, now, replayed)
		}
		site.post(422, "/api/tables/"+made.ID+"/actions", actionJSON(made.Seats[0], len(now.Moves), tables.Throw))
	}
}

func TestTheAPINamesWhyItRefuses(t *testing.T) {
	site := siteOf(t, nil)
	dara, ur := site.apiTable(`{"game": "dara"}`), site.apiTable(`{"game": "ur"}`)
	atDara, atUr := "/api/tables/"+dara.ID+"/actions", "/api/tables/"+ur.ID+"/actions"
	for _, c := range []struct {
		status               int
		address, body, cause string
	}{
		{400, "/api/tables", ``, "not a JSON object"},
		{400, "/api/tables", `game=dara`, "not a JSON object"},
		{400, "/api/tables", `{"game": "darra"}`, "choose from dara"},
		{400, "/api/tables", `{"game": "dara", "variant": "x"}`, "no variant"},
		{400, "/api/tables", `{"game": "dara", "teams": "2v2"}`, "not played in teams"},
		{400, atDara, `{"at": "0"}`, "“at” is of the wrong kind"},
		{400, atDara, `{"seat": "x", "action": "c3"}`, "“at” is missing"},
		{403, atDara, actionJSON("", 0, "c3"), "no seat"},
		{403, atDara, actionJSON(ur.Seats[0], 0, "c3"), "no seat"},
		{403, atDara, actionJSON(dara.Seats[1], 0, "c3"), "not your turn"},
		{409, atDara, actionJSON(dara.Seats[0], -1, "c3"), "moved on"},
		{409, atDara, actionJSON(dara.Seats[0], 1, "c3"), "moved on"},
		{422, atDara, actionJSON(dara.Seats[0], 0, "z9"), "z9"},
		{422, atDara, actionJSON(dara.Seats[0], 0, "c3,d3"), "written like"},
		{422, atDara, actionJSON(dara.Seats[0], 0, "throw"), "not a throw"},
		{422, atUr, actionJSON(ur.Seats[0], 0, site.tableNow(ur.ID).Legal[0]), "thrown, not chosen"},
		{403, atUr, actionJSON(ur.Seats[1], 0, "throw"), "not your turn"},
		{404, "/api/tables/none/actions", actionJSON("", 0, "c3"), "90 days"},
	} {
		if got := decode[map[string]string](t, site.post(c.status, c.address, c.body))["error"]; !strings.Contains(got, c.cause) {
			t.Errorf("%s: %q does not say %q", c.body, got, c.cause)
		}
	}
	if played := len(site.tableNow(dara.ID).Moves) + len(site.tableNow(ur.ID).Moves); played != 0 {
		t.Errorf("%d refused actions were played", played)
	}
}

const formType = "application/x-www-form-urlencoded"
