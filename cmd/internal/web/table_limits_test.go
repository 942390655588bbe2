package web

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
)

func behind(proxies ...string) func(*Options) {
	return func(o *Options) { o.TrustedProxies = view.Each(proxies, netip.MustParsePrefix) }
}

func TestAClassroomMayMakeTablesAndThenIsToldToWait(t *testing.T) {
	site := siteOf(t, nil)
	now := site.stopClock()
	first, _ := site.twoAtTable("dara")
	for range site.tables.Limits.TablesAtOnce - 1 {
		site.post(400, "/api/tables", `{"game": "none"}`)
		site.apiTable(`{"game": "dara"}`)
	}
	refused := site.ask(http.MethodPost, "/api/tables", `{"game": "dara"}`, "X-Forwarded-For", "198.51.100.7")
	if refused.Code != 429 || refused.Header().Get("Retry-After") != "5" || !strings.Contains(refused.Body.String(), "120 at once") {
		t.Errorf("status %d, %v, %s", refused.Code, refused.Header(), refused.Body)
	}
	site.browserAt("/play/dara").press(".play-friend button").expect(429, map[string]string{".lede": "Too many tables"})
	first.press("#spot-c3").press("#table-resign").press("#table-resign-now").expect(200, nil).press("#table-rematch").expect(429, nil)
	*now = now.Add(site.tables.Limits.TableInterval)
	site.apiTable(`{"game": "dara"}`)
	site.post(429, "/api/tables", `{"game": "dara"}`)
}

func TestForwardedAddressesCountOnlyFromTrustedProxies(t *testing.T) {
	site := siteOf(t, nil, behind("10.0.0.0/8", "::1/128"))
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "198.51.100.7", "192.0.2.1"},
		{"10.0.0.1:1", "198.51.100.7", "198.51.100.7"},
		{"10.0.0.1:1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"},
		{"10.0.0.1:1", "203.0.113.9\n198.51.100.7:4711", "198.51.100.7"},
		{"10.0.0.1:1", "203.0.113.9, unknown", "10.0.0.1"},
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"[::ffff:10.0.0.1]:1", "::ffff:198.51.100.7", "198.51.100.7"},
		{"[::1]:1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": strings.Split(c.forwarded, "\n")}}
		if got := respond.Client(site.site.Router.NewContext(request, nil)).String(); got != c.want {
			t.Errorf("%q from %s is %s, want %s", c.forwarded, c.peer, got, c.want)
		}
	}
	for proxy, scheme := range map[string]string{"192.0.2.1/32": "https://", "10.0.0.0/8": "http://"} {
		site := siteOf(t, nil, behind(proxy))
		page := site.page(tableURL(site.apiTable(`{"game": "dara"}`).ID), "X-Forwarded-Proto", "https")
		if link := page.Find("#table-watch-link").AttrOr("value", ""); !strings.HasPrefix(link, scheme) {
			t.Errorf("trusting %s, the link is %s", proxy, link)
		}
	}
}

// stream is an open request for a table's events.
type stream struct {
	*http.Response
	lines *bufio.Reader
}

func openStream(t testing.TB, server *httptest.Server, id string, headers ...string) stream {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+tableURL(id)+"/events", nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := server.Client().Do(request) //nolint:bodyclose // The end of the test cancels it.
	if err != nil {
		t.Fatal(err)
	}
	return stream{response, bufio.NewReader(response.Body)}
}

func (s stream) await(t testing.TB, version string) {
	t.Helper()
	for line, err := "", error(nil); line != "data: "+version+"\n"; line, err = s.lines.ReadString('\n') {
		if err != nil {
			t.Fatalf("the stream ended before version %s: %v", version, err)
		}
	}
}

func TestAStreamTellsEachChangeAndEndsWithTheServer(t *testing.T) {
	site := siteOf(t, nil)
	site.tables.Limits.Heartbeat = time.Hour
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	stop := site.TendTables(t.Context())
	made := site.apiTable(`{"game": "dara"}`)
	events := openStream(t, server, made.ID)
	if events.Header.Get("Content-Type") != "text/event-stream" || events.Header.Get("X-Accel-Buffering") != "no" {
		t.Errorf("the headers are %v", events.Header)
	}
	events.await(t, "1")
	site.post(200, "/api/tables/"+made.ID+"/actions", actionJSON(made.Seats[0], 0, "c3"))
	events.await(t, "2")
	openStream(t, server, made.ID).await(t, "2")
	stop()
	if _, err := io.ReadAll(events.lines); err != nil {
		t.Errorf("the stream broke off: %v", err)
	}
}

func TestAStreamOutlivesTheServersTimeOuts(t *testing.T) {
	const timeOut = 200 * time.Millisecond
	site := siteOf(t, nil)
	site.tables.Limits.Heartbeat = timeOut / 2
	server := httptest.NewUnstartedServer(site)
	server.Config.ReadHeaderTimeout, server.Config.ReadTimeout, server.Config.WriteTimeout = time.Minute, timeOut, timeOut
	server.Start()
	t.Cleanup(server.Close)
	events := openStream(t, server, site.apiTable(`{"game": "dara"}`).ID)
	for range 6 {
		events.await(t, "1")
	}
	site.alter(`DELETE FROM tables`)
	if rest, err := io.ReadAll(events.lines); err != nil || strings.ReplaceAll(string(rest), "data: 1\n\n", "") != "\n" {
		t.Errorf("when its table went, the stream ended with %.80q: %v", rest, err)
	}
}

func TestStreamsAreBoundedAndGivenBack(t *testing.T) {
	site := siteOf(t, nil, behind("127.0.0.1/32"))
	site.tables.Limits.Streams, site.tables.Limits.ClientStreams = 3, 2
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	id := site.apiTable(`{"game": "dara"}`).ID
	site.expect(http.StatusNotFound, "/tables/none/events")
	var last stream
	for i, c := range []struct {
		client string
		status int
	}{{"10.0.0.1", 200}, {"10.0.0.1", 200}, {"10.0.0.1", 503}, {"10.0.0.2", 200}, {"10.0.0.3", 503}} {
		events := openStream(t, server, id, "X-Forwarded-For", c.client)
		if events.StatusCode != c.status {
			t.Fatalf("stream %d has status %d, want %d", i+1, events.StatusCode, c.status)
		} else if c.status == 200 {
			last = events
		}
	}
	last.Body.Close()
	for deadline := time.Now().Add(time.Minute); openStream(t, server, id).StatusCode != 200; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a closed stream's place was never given back")
		}
	}
}
