package web

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	qr "github.com/piglig/go-qr"

	"example.org/atlas/games/tables"
)

// browser has cookies and no scripts.
type browser struct {
	site   testSite
	jar    *cookiejar.Jar
	at     *url.URL
	answer *httptest.ResponseRecorder
	source string
	page   *goquery.Document
}

func (s testSite) browserAt(address string) *browser {
	s.t.Helper()
	jar, _ := cookiejar.New(nil) // It never fails.
	b := &browser{site: s, jar: jar, at: &url.URL{Scheme: "https", Host: "example.com"}}
	return b.send(http.MethodGet, address, nil)
}

func (b *browser) send(method, address string, form url.Values, headers ...string) *browser {
	b.site.t.Helper()
	var err error
	if b.at, err = b.at.Parse(address); err != nil {
		b.site.t.Fatal(err)
	}
	var cookies []string
	for _, cookie := range b.jar.Cookies(b.at) {
		cookies = append(cookies, cookie.String())
	}
	b.answer = b.site.ask(method, b.at.RequestURI(), form.Encode(), append(headers, "Content-Type", formType, "Cookie", strings.Join(cookies, "; "))...)
	b.jar.SetCookies(b.at, b.answer.Result().Cookies()) //nolint:bodyclose // A recorder holds nothing open.
	if b.answer.Code == http.StatusSeeOther {
		return b.send(http.MethodGet, b.answer.Header().Get("Location"), nil)
	}
	b.source = b.answer.Body.String()
	b.page = parsePage(b.site.t, b.answer)
	return b
}

func (b *browser) reload() *browser { return b.send(http.MethodGet, b.at.String(), nil) }

func (b *browser) submit(button *goquery.Selection, headers ...string) *browser {
	b.site.t.Helper()
	form, values := button.Closest("form"), url.Values{}
	if id, elsewhere := button.Attr("form"); elsewhere {
		form = b.page.Find("#" + id)
	}
	if form.Length() != 1 {
		b.site.t.Fatalf("%s has no such button. It says: %s", b.at, textsOf(b.page, "h1, #game-status"))
	}
	for _, field := range form.Find("input[name]").AddSelection(button.Filter("[name]")).EachIter() {
		values.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	return b.send(http.MethodPost, form.AttrOr("action", ""), values, headers...)
}

func (b *browser) press(selector string, headers ...string) *browser {
	b.site.t.Helper()
	return b.submit(b.page.Find(selector).First(), headers...)
}

func (b *browser) expect(status int, texts map[string]string) *browser {
	b.site.t.Helper()
	if b.answer.Code != status {
		b.site.t.Fatalf("%s: status %d, want %d: %s", b.at, b.answer.Code, status, textsOf(b.page, ".lede, #game-status"))
	}
	for selector, want := range texts {
		if got := textsOf(b.page, selector); !strings.HasPrefix(got, want) || want == "" && b.page.Find(selector).Length() > 0 {
			b.site.t.Errorf("%s:\n got %q\nwant %q", selector, got, want)
		}
	}
	return b
}

func (b *browser) token() string { return b.jar.Cookies(b.at)[0].Value }

func (b *browser) tableID() string { return b.at.Path[strings.LastIndexByte(b.at.Path, '/')+1:] }

func (s testSite) twoAtTable(game string) (maker, joiner *browser) {
	s.t.Helper()
	maker = s.browserAt("/play/" + game).press(".play-friend button")
	joiner = s.browserAt(maker.page.Find("#table-link").AttrOr("value", "")).press("#table-join button")
	return maker.reload(), joiner
}

func TestEveryGameIsPlayedAtATableByPlainForms(t *testing.T) {
	site := siteOf(t, nil)
	for _, game := range site.Games.IDs() {
		first, second := site.twoAtTable(game)
		random, presses := rand.New(rand.NewPCG(1, 2)), map[*browser]int{}
		for presses[first] < 8 || presses[second] < 8 {
			now := site.tableNow(first.tableID())
			if now.Winner != nil {
				break
			}
			player := []*browser{first, second}[*now.Player-1]
			usable := player.reload().expect(200, map[string]string{"title": "Your turn"}).page.Find("button[data-play]")
			player.submit(usable.Eq(random.IntN(usable.Length()))).expect(200, nil)
			presses[player]++
			if player.page.Find("#game-auto").Length() > 0 && !player.at.Query().Has("selected") {
				t.Errorf("%s: the player's own forced move was left to press", game)
			}
		}
		played := fmt.Sprint(len(site.tableNow(first.tableID()).Moves))
		if shown := second.reload().page.Find("#game").AttrOr("data-actions", ""); shown != played || len(presses) != 2 {
			t.Errorf("%s: %d played, and %s of %s actions are shown", game, len(presses), shown, played)
		}
	}
}

func TestOnlyAPressOnJoinTakesTheSeat(t *testing.T) {
	site := siteOf(t, nil)
	maker := site.browserAt("/play/dara?side=2").press(".play-friend button")
	maker.expect(200, map[string]string{"#game-prompt": "Waiting for your friend", "#table-join": "", "#table-resign": ""})
	link := maker.at.String()
	maker.send(http.MethodPost, link+"/join", nil).expect(200, map[string]string{"#table-invitation h2": "Send this link"})
	site.expect(http.StatusMethodNotAllowed, maker.at.Path+"/join")

	preview, late, joiner := site.browserAt(link), site.browserAt(link), site.browserAt(link)
	secondClick := *joiner
	secondClick.jar, _ = cookiejar.New(nil)
	if cookies := preview.answer.Header().Values("Set-Cookie"); len(cookies) > 0 {
		t.Errorf("a look set %q", cookies)
	}
	for _, b := range []*browser{joiner, &secondClick} {
		b.press("#table-join button").expect(200, map[string]string{"#table strong": "You play Pebbles", "#game-prompt": "Your turn"})
	}
	late.press("#table-join button").expect(409, map[string]string{"#game-note": "Both seats are taken", "#table strong": "You are watching"})
	preview.reload().expect(200, map[string]string{"#table-join": "", "[data-play]": "", "#table-resign": "", "title": "Dara with a friend"})
}

func TestNobodyActsOutOfTurnOrTwice(t *testing.T) {
	site := siteOf(t, nil)
	first, second := site.twoAtTable("dara")
	watcher, staleTab := site.browserAt(first.at.String()), *first
	second.press("#spot-c3").expect(403, map[string]string{"#game-note": "It is not your turn."})
	watcher.press("#spot-c3").expect(403, map[string]string{"#game-note": "You have no seat"})
	watcher.send(http.MethodPost, "", url.Values{"do": {"resign"}}).expect(403, nil)
	first.press("#spot-c3").expect(200, map[string]string{"#game-prompt": "It is your friend’s turn.", "title": "Dara"})
	second.reload().press("#spot-c3").expect(422, map[string]string{"#game-prompt": "Your turn"})
	second.press("#spot-d3").expect(200, nil)
	staleTab.press("#spot-a1").expect(409, map[string]string{"#game-note": "The game has moved on"})
	first.send(http.MethodPost, "", url.Values{"spot": {"a1"}}).expect(400, nil)
	for _, header := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "https://other.example"}} {
		first.reload().press("#spot-a1", header...).expect(403, map[string]string{".lede": "That was sent by another site"})
		site.post(403, "/api/tables/"+first.tableID()+"/actions", actionJSON(first.token(), 2, "a1"), header...)
		site.post(403, "/tables", "game=dara", append(header, "Content-Type", formType)...)
	}
	if moves := strings.Join(site.tableNow(first.tableID()).Moves, ","); moves != "c3,d3" {
		t.Errorf("the table has %s", moves)
	}
}

func TestResignLookBackAndFollowTheRematchUnderAPath(t *testing.T) {
	site := siteOf(t, nil, func(o *Options) { o.BaseURL = "https://example.com/atlas/" })
	first, second := site.twoAtTable("dara")
	watcher := site.browserAt(first.at.String())
	first.press("#spot-c3").press("#game-first").expect(200, map[string]string{"#game-prompt": "Looking back"}).press("#game-last")
	second.reload().press("#spot-d3")
	first.reload().expect(200, map[string]string{"#game-prompt": "Your turn"})

	first.press("#table-resign").press("#table-resign").expect(200, map[string]string{"#table-resign-now": "", "#game[data-winner]": ""})
	first.press("#table-resign").press("#table-resign-now").expect(200, map[string]string{"#game-note": "You resigned."})
	second.reload().expect(200, map[string]string{"#game[data-winner='2'] #game-prompt": "You won!", "#game-note": "Your friend resigned."})
	watcher.reload().expect(200, map[string]string{"#game-note": "Pebbles resigned.", "#table-rematch": ""})

	first.press("#table-rematch").expect(200, map[string]string{"#table strong": "You play Twigs"})
	second.reload().press("#table-next button").expect(200, map[string]string{"#table strong": "You play Pebbles"})
	watcher.send(http.MethodGet, watcher.reload().page.Find("#table-follow").AttrOr("href", ""), nil)
	if !strings.HasPrefix(first.at.Path, "/atlas/tables/") || second.at.Path != first.at.Path || watcher.at.Path != first.at.Path {
		t.Errorf("they went to %s, %s and %s", first.at, second.at, watcher.at)
	}
	cookie := second.answer.Header().Get("Set-Cookie")
	if want := "; Path=" + first.at.Path + "; Max-Age=34560000; HttpOnly; Secure; SameSite=Lax"; !strings.HasSuffix(cookie, want) {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestASeatMovesAndItsTokenIsInNoLogOrTablePage(t *testing.T) {
	var log bytes.Buffer
	site := siteOf(t, nil, func(o *Options) {
		o.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	first, second := site.twoAtTable("dara")
	table, token := first.at.Path, first.token()
	sit := func(b *browser, given string) *browser {
		return b.send(http.MethodPost, table+"/seat", url.Values{"seat": {given}})
	}
	shown := first.source + second.source + site.expect(200, "/api"+table).Body.String() + site.browserAt(table+"/seat").source
	link := first.send(http.MethodGet, table+"/seat", nil).page.Find("#seat-link").AttrOr("value", "")
	if link != "http://example.com"+table+"/seat#"+token {
		t.Fatalf("the link is %q", link)
	}
	sit(site.browserAt(table), link[:len(link)-1]).expect(403, map[string]string{"[role=alert]": "That is no seat"})
	shown += sit(second, link).expect(409, map[string]string{"[role=alert]": "This browser has the other seat"}).source
	shown += sit(site.browserAt(table), " "+link+"\n").press("#spot-c3").expect(200, map[string]string{"#game-note": "You set"}).source
	if strings.Contains(shown, token) || strings.Contains(log.String(), token) || !strings.Contains(log.String(), "/tables/:id/seat") {
		t.Error("the token is in a page or the log, or nothing was logged")
	}

	made := site.apiTable(`{"game": "dara"}`)
	table = tableURL(made.ID)
	sit(site.browserAt(table), made.Seats[1]).expect(200, map[string]string{"#table strong": "You play Twigs"})
}

func TestTheQRCodeReadsAsTheLink(t *testing.T) {
	const scale, margin = 4, 4
	maker := siteOf(t, nil).browserAt("/play/dara").press(".play-friend button")
	var size int
	if _, err := fmt.Sscanf(maker.page.Find(".qr").AttrOr("viewBox", ""), "-4 -4 %d", &size); err != nil {
		t.Fatal(err)
	}
	picture := image.NewGray(image.Rect(0, 0, size*scale, size*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for _, stroke := range strings.Split(maker.page.Find(".qr path").AttrOr("d", ""), "M")[1:] {
		var x, y, length int
		if _, err := fmt.Sscanf(stroke, "%d %d.5h%d", &x, &y, &length); err != nil {
			t.Fatal(err)
		}
		x, y = x+margin, y+margin
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+length)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	if text, err := qr.Decode(picture); err != nil || text != "http://example.com"+maker.at.Path {
		t.Errorf("it reads as %q: %v", text, err)
	}
}

func TestPlayAFriendIsOfferedWhereThereIsAServerOfItsOwn(t *testing.T) {
	records := map[string]string{"dadu": "title: Dadu\ngame: dadu"}
	site, export := siteOf(t, records), siteOf(t, records, func(o *Options) { o.Static = true })
	dadu, _ := site.Games.Find("dadu")
	maker := site.browserAt("/play/dadu?teams=3v2&variant=" + dadu.Variants[1].ID).press(".play-friend button")
	if got := site.tableNow(maker.tableID()); got.Variant != dadu.Variants[1].ID || got.Teams != "3v2" {
		t.Errorf("the table is %+v", got)
	}
	site.browserAt("/traditions/dadu").press(".play-friend button").expect(200, map[string]string{"#table strong": "You play Gold"})
	for _, b := range []*browser{site.browserAt("/embed/dadu"), export.browserAt("/play/dadu"), export.browserAt("/traditions/dadu")} {
		b.expect(200, map[string]string{".play-friend": "", "#game-prompt": "Your turn"})
	}
}

func TestATableIsUnlistedUncachedAndSaysWhenItGoes(t *testing.T) {
	site := siteOf(t, nil)
	now := site.stopClock()
	*now = time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)
	first, _ := site.twoAtTable("dara")
	expectPrivate := func() {
		t.Helper()
		header := first.answer.Header()
		if header.Get("Cache-Control") != "no-store" || header.Get("X-Robots-Tag") != "noindex" || first.page.Find("meta[name=robots][content=noindex]").Length() != 1 {
			t.Errorf("status %d has %v", first.answer.Code, header)
		}
	}
	first.press("#spot-c3").expect(200, map[string]string{"#table p + p": "A table is removed after 90 days without a move: this one on 1 April 2030."})
	expectPrivate()
	site.alter(`UPDATE tables SET revision = -1`)
	first.reload().expect(410, map[string]string{"h1": "The rules have changed", ".prose p": "c3"})
	expectPrivate()
	*now = now.Add(tables.Lifetime)
	first.reload().expect(404, map[string]string{".lede": "A table is removed after 90 days"})
	expectPrivate()

	site.TendTables(t.Context())()
	var left int
	if err := site.State.QueryRow(`SELECT count(*) FROM tables`).Scan(&left); err != nil || left != 0 {
		t.Errorf("%d tables are left: %v", left, err)
	}
}
