package web

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"example.org/atlas/games/match"
)

// describedSite checks every exchange against the description that the site serves.
type describedSite struct {
	testSite
	description *openapi3.T
	routes      routers.Router
	// seen holds each operation and status that an exchange has shown.
	seen map[string]bool
}

func describe(site testSite) describedSite {
	site.t.Helper()
	description, err := openapi3.NewLoader().LoadFromData(site.expect(http.StatusOK, "/api/openapi.json").Body.Bytes())
	if err != nil {
		site.t.Fatal(err)
	}
	// Clients must allow for new fields; the description must not lack one.
	for _, schema := range description.Components.Schemas {
		schema.Value.AdditionalProperties.Has = new(false)
	}
	routes, err := legacy.NewRouter(description) // which validates it
	if err != nil {
		site.t.Fatal(err)
	}
	return describedSite{site, description, routes, map[string]bool{}}
}

// call sends a body that begins with a brace as JSON, and any other as a form.
func (s describedSite) call(status int, method, address, body string) []byte {
	s.t.Helper()
	mediaType := "application/x-www-form-urlencoded"
	if strings.HasPrefix(body, "{") {
		mediaType = "application/json"
	}
	request := httptest.NewRequest(method, "http://example.com"+address, strings.NewReader(body))
	request.Header.Set("Content-Type", mediaType)
	route, parameters, err := s.routes.FindRoute(request)
	if err != nil {
		s.t.Fatalf("%s %.80s: %v", method, address, err)
	}
	asked := &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route}
	if err := openapi3filter.ValidateRequest(s.t.Context(), asked); err != nil && status < http.StatusBadRequest {
		s.t.Errorf("%s %.80s is answered, but not allowed: %v", method, address, err)
	}
	answer := s.ask(method, address, body, "Content-Type", mediaType)
	if answer.Code != status || route.Operation.Responses.Status(status) == nil {
		s.t.Errorf("%s %.80s: status %d, want %d and described: %.200s", method, address, answer.Code, status, answer.Body)
	}
	if err := openapi3filter.ValidateResponse(s.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: asked, Status: answer.Code, Header: answer.Header(),
		Body: io.NopCloser(bytes.NewReader(answer.Body.Bytes())),
	}); err != nil {
		s.t.Errorf("%s %.80s: %.600v", method, address, err)
	}
	s.seen[route.Operation.OperationID+" "+strconv.Itoa(answer.Code)] = true
	return answer.Body.Bytes()
}

func TestTheDescriptionHasEveryAPIRouteAndNoOther(t *testing.T) {
	site := describe(siteOf(t, nil))
	served, described := map[string]bool{}, map[string]bool{}
	for _, route := range site.site.Router.Routes() {
		if strings.HasPrefix(route.Path, "/api/") && route.Method != http.MethodHead && route.Method != http.MethodOptions {
			served[route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(route.Path, "{$1}")] = true
		}
	}
	for path, item := range site.description.Paths.Map() {
		for method := range item.Operations() {
			described[method+" "+path] = true
		}
	}
	if !maps.Equal(served, described) {
		t.Errorf("served    %q\ndescribed %q", slices.Sorted(maps.Keys(served)), slices.Sorted(maps.Keys(described)))
	}
}

func TestEveryDescribedAnswerIsARealOne(t *testing.T) {
	records := map[string]string{"dara": `title: Dara
language: ha
also_known_as: [{name: Doki, language: ha}]
countries: NG
game: dara
sources: [{title: Games, author: A guild, url: "https://example.org"}]
images: [{file: board.jpg, alt: A board, credit: A guild, license: CC0-1.0, source: A loan}]
former_slugs: derrah
players: [two]`}
	for i := range 100 {
		records[fmt.Sprint("game-", i)] = "title: Game"
	}
	site := describe(siteOf(t, records))
	site.callRecords()
	site.callGames()
	site.callTables()
	for _, item := range site.description.Paths.Map() {
		for _, operation := range item.Operations() {
			for status := range operation.Responses.Map() {
				if answer := operation.OperationID + " " + status; status != "default" && !site.seen[answer] {
					t.Errorf("%s is described, but no request here gets it", answer)
				}
			}
		}
	}
}

func (s describedSite) callRecords() {
	for address, status := range map[string]int{
		"/api/openapi.json": 200, "/api/traditions": 200, "/api/traditions?page=2&sort=z-a": 200,
		"/api/traditions?region=europe&country=ng&category=board-games&collection=none&playable=true": 200,
		"/api/traditions?playable=perhaps": 400, "/api/traditions?page=0": 400,
		"/api/traditions/dara": 200, "/api/traditions/derrah": 301, "/api/traditions/none": 404,
		"/api/search?q=doki": 200, "/api/search": 200, "/api/search?q=" + strings.Repeat("a", 501): 400,
	} {
		s.call(status, http.MethodGet, address, "")
	}
}

func (s describedSite) callGames() {
	s.call(200, http.MethodGet, "/api/games", "")
	for _, question := range []string{"/position", "/suggestion"} {
		for _, c := range []struct {
			status     int
			game, form string
		}{
			{200, "dara", "moves=c3,d3"}, {400, "dara", "variant=none"}, {404, "none", "moves="}, {422, "dara", "moves=c3,c3"},
		} {
			if question == "/suggestion" {
				c.form += "&level=easy"
			}
			s.call(c.status, http.MethodGet, "/api/games/"+c.game+question+"?"+c.form, "")
			s.call(c.status, http.MethodPost, "/api/games/"+c.game+question, c.form)
		}
		s.call(413, http.MethodPost, "/api/games/dara"+question, "moves="+strings.Repeat("c3,", 100_000))
		s.call(415, http.MethodPost, "/api/games/dara"+question, "{}")
	}
	teams := s.description.Components.Parameters["teams"].Value.Schema.Value.Example
	s.call(200, http.MethodGet, fmt.Sprint("/api/games/dadu/position?teams=", teams), "")
	s.call(200, http.MethodPost, "/api/games/dara/position", "moves="+s.finishedGame("dara"))
}

func (s describedSite) finishedGame(id string) string {
	game, _ := s.Games.Find(id)
	m, err := match.New(game, "", "")
	for random := rand.New(rand.NewPCG(1, 2)); err == nil && !m.Over(); {
		err = m.Play(m.Legal()[random.IntN(len(m.Legal()))])
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return m.String()
}

func TestTheDescriptionNamesItsServer(t *testing.T) {
	site := describe(siteOf(t, nil, func(o *Options) { o.BaseURL = "https://museum.example/" }))
	if got := site.description.Servers[0].URL; got != "https://museum.example" {
		t.Errorf("the server is %q", got)
	}
}
