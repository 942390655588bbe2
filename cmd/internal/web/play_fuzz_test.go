package web

import (
	"net/http"
	"net/url"
	"testing"
)

func FuzzNoActionListFails(f *testing.F) {
	f.Add(uint8(0), "", "", "c3,d3,c4", "spot=d4")
	f.Add(uint8(0), "standard", "", "c3,,\x00,xc3", "opponent=human&view=-1")
	f.Add(uint8(1), "traditional", "3v2", "t1,t1,t3,h-1", "spot=1&selected=h1:nakta")
	f.Add(uint8(1), "\xff", "99999999999999999999v1", "t10", "%zz")
	for game := range uint8(8) {
		f.Add(game, "", "", "t2,a1,1,a1-b2", "do=undo")
	}
	site := siteOf(f, nil)
	f.Fuzz(func(t *testing.T, which uint8, variant, teams, moves, rest string) {
		game := site.Games[int(which)%len(site.Games)].ID
		// The easiest opponent, so that the time goes to reading and not to search.
		query := url.Values{"variant": {variant}, "teams": {teams}, "moves": {moves}, "level": {"easy"}, "opponent": {"easy"}}.Encode()
		for _, path := range []string{"/play/" + game, "/api/games/" + game + "/position", "/api/games/" + game + "/suggestion"} {
			got := site.ask(http.MethodGet, path+"?"+query, "").Code
			posted := site.ask(http.MethodPost, path, query+"&"+rest, asForm...).Code
			if max(got, posted) >= http.StatusInternalServerError {
				t.Errorf("%s?%s, and %q: GET %d, POST %d", path, query, rest, got, posted)
			}
		}
	})
}
