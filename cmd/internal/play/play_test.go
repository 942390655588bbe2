package play

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"example.org/atlas/games/all"
	"example.org/atlas/games/dadu"
	"example.org/atlas/games/dara"
	"example.org/atlas/games/match"
)

func TestEveryGameIsPlayedToItsEndByPlainForms(t *testing.T) {
	for _, game := range all.Games() {
		t.Run(game.ID, func(t *testing.T) {
			v, random := visit(t, game, ""), rand.New(rand.NewPCG(1, 2))
			for presses := 0; !v.page.Find("#game").Is("[data-winner]"); presses++ {
				usable := v.page.Find("form button[data-play]")
				if usable.Length() == 0 || presses > 5000 {
					t.Fatalf("stuck after %d presses at %s", presses, v.address)
				}
				v.ask(Request{Post: true, Form: v.formOf(usable.Eq(random.IntN(usable.Length())))})
				if v.status != statusOK {
					t.Fatalf("a usable button was refused at %s: %s", v.address, v.page.Find("#game-note").Text())
				}
			}
			if n := v.page.Find("[data-play]").Length(); n > 0 {
				t.Errorf("%d controls are usable after the end", n)
			}
			v.press("#game-rematch")
			if v.actions() != 0 {
				t.Errorf("a rematch starts with %d actions", v.actions())
			}
		})
	}
}

func TestRefusalsChangeNothingAndSayWhy(t *testing.T) {
	v := visit(t, dara.Game, "opponent=human&moves=a1,a5,b1,b5,c1,d5")
	for spot, why := range map[string]string{"d1": "That would make four in a row", "a5": "already a stone on a5"} {
		v.press("#spot-" + spot)
		v.expect("#game-note", why)
		v.expectMoves("a1,a5,b1,b5,c1,d5")
		if v.status != statusRefused {
			t.Errorf("status %d", v.status)
		}
	}
}

func TestAThrowIsNeverChosenNorRepeatedByAReload(t *testing.T) {
	v := visit(t, dadu.Game, "opponent=human")
	v.ask(Request{Post: true, Form: url.Values{"opponent": {"human"}, "play": {"t10"}}})
	v.expectMoves("")
	v.press("#game-throw")
	thrown := v.moves()
	for range 5 {
		v.open(v.address)
		v.expectMoves(thrown)
	}
	if thrown == "" {
		t.Error("nothing was thrown")
	}
}

func TestTheComputerActsOnceForEachScriptedRequest(t *testing.T) {
	v := visit(t, dara.Game, "")
	v.ask(Request{Post: true, Scripted: true, Form: v.formOf(v.page.Find("#spot-c3"))})
	v.expectMoves("c3")
	v.ask(Request{Post: true, Scripted: true, Form: v.formOf(v.page.Find("#spot-d3"))})
	v.expectMoves("c3")
	v.expect("#game-note", "computer's turn")
	v.ask(Request{Post: true, Scripted: true, Form: v.formOf(v.page.Find("#game-auto"))})
	if v.actions() != 2 {
		t.Errorf("%d actions, want 2", v.actions())
	}
}

func TestTakeBackUndoesTheComputersReplyToo(t *testing.T) {
	v := visit(t, dara.Game, "moves=c3,d3,a1,b1")
	v.press("#game-back")
	v.expectMoves("c3,d3")
	v.press("#game-back", "#game-back")
	v.expectMoves("")
	v.expect("#game-note", "nothing to take back")
}

func TestAHintPointsAndDoesNotPlay(t *testing.T) {
	v := visit(t, dadu.Game, "opponent=human&moves=t1,h-1,t1")
	v.press("#game-hint")
	v.expectMoves("t1,h-1,t1")
	if got := v.values("[data-hint]"); got != "h1" && got != "1" {
		t.Errorf("the hint marks %q", got)
	}
}

func TestSteppingThroughKeepsTheGame(t *testing.T) {
	v := visit(t, dara.Game, "moves=c3,d3,a1,b1")
	v.open(v.page.Find("#game-link").AttrOr("href", ""))
	v.press("#game-next", "#game-next", "#game-next", "#game-previous")
	v.expectMoves("c3,d3,a1,b1")
	if got := v.values("[data-occupied], [data-play]"); got != "c3 d3" {
		t.Errorf("after two actions the board shows %q", got)
	}
	v.press("#game-branch")
	v.expectMoves("c3,d3")
}

func TestSetup(t *testing.T) {
	v := visit(t, dadu.Game, "opponent=human&moves=t2")
	form := v.formOf(v.page.Find("#game-new"))
	form["new_variant"], form["new_teams"] = []string{"traditional"}, []string{"3", "2"}
	v.ask(Request{Post: true, Form: form})
	if want := "/play/dadu?opponent=human&side=1&variant=traditional&teams=3v2"; v.address != want {
		t.Errorf("the new game is at %s, want %s", v.address, want)
	}
	v.expect("#game-prompt", "player 1")

	v = visit(t, dara.Game, "moves=c3,d3")
	form = v.formOf(v.page.Find("#game-keep"))
	form.Set("side", "2")
	v.ask(Request{Post: true, Form: form})
	if v.actions() != 3 || !strings.HasPrefix(v.moves(), "c3,d3,") {
		t.Errorf("after changing sides the moves are %q", v.moves())
	}
}

func TestKeepingAGameSaysThatItsRulesStay(t *testing.T) {
	v := visit(t, dara.Game, "moves=c3,d3")
	form := v.formOf(v.page.Find("#game-keep"))
	form.Set("new_variant", "niger")
	v.ask(Request{Post: true, Form: form})
	v.expectMoves("c3,d3")
	v.expect("#game-note", "keeps the rules")
}

func TestAPressWhileLookingBackPlaysNothing(t *testing.T) {
	v := visit(t, dara.Game, "moves=c3,d3&view=1")
	v.press("#spot-a1")
	v.expectMoves("c3,d3")
	v.expect("#game-prompt", "step 1 of 2")
	v.expect("#game-note", "an earlier step")
}

func TestOnlyAParameterOfPlayMakesAPageOtherThanFresh(t *testing.T) {
	for query, fresh := range map[string]bool{"": true, "fbclid=abc&utm_source=x": true, "fbclid=abc&side=2": false, "moves=c3": false} {
		if got := visit(t, dara.Game, query).page.Find("#game").Is("[data-fresh]"); got != fresh {
			t.Errorf("with %q, fresh is %t", query, got)
		}
	}
}

func TestABadAddressNamesItsFault(t *testing.T) {
	for query, why := range map[string]string{
		"variant=nigeria": "choose from standard, niger",
		"opponent=expert": "choose from human, easy",
		"side=3":          "choose 1 or 2",
		"teams=2v2":       "not played in teams",
		"moves=c3,c3":     `Action 2, "c3", is not legal`,
		"moves=<b>":       `"<b>"`,
		"packed=00!":      "damaged",
		"moves=" + strings.Repeat("a,", match.Limit+1): "20,000",
	} {
		v := visit(t, dara.Game, query)
		v.expect("#game-note", why)
		if v.status != statusRefused {
			t.Errorf("%.30s: status %d", query, v.status)
		}
	}
}

func TestALongGameKeepsAShortAddress(t *testing.T) {
	m, _ := match.New(dadu.Game, "traditional", "")
	for random := rand.New(rand.NewPCG(5, 6)); !m.Over() && m.Len() < 3000; {
		legal := m.Legal()
		_ = m.Play(legal[random.IntN(len(legal))])
	}
	link := visit(t, dadu.Game, "variant=traditional&moves="+m.String()).page.Find("#game-link").AttrOr("href", "")
	if len(m.String()) <= longestReadable || len(link) > m.Len()+100 {
		t.Fatalf("%d actions make a link of %d characters", m.Len(), len(link))
	}
	u, _ := url.Parse(link)
	if got := open(Request{Game: dadu.Game, Form: u.Query()}).match.String(); got != m.String() {
		t.Errorf("the link replays another game:\n%s\n%s", got, m)
	}
}

func TestThePreviewIsOneAnswerAndRepeats(t *testing.T) {
	for _, game := range all.Games() {
		frames := func(number string) string {
			page := parse(t, Host{}.Answer(t.Context(), Request{Game: game, Scripted: true, Form: url.Values{"preview": {number}}}).Body)
			if page.Find("template[data-frame]").Length() < 2 {
				t.Errorf("the preview of %s has no moves", game.ID)
			}
			html, _ := page.Html()
			return html
		}
		if first := frames("1"); first != frames("1") {
			t.Errorf("the same preview of %s differs", game.ID)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(uint8(0), "moves=c3,d3&spot=c3&selected=d3", true)
	f.Add(uint8(0), "packed=000000000000000000000000&spot=a1&selected=a4&hint=c3", true)
	f.Add(uint8(1), "variant=traditional&teams=3v2&moves=t1,t1,t3,h-1&spot=1&selected=h1:nakta", true)
	f.Add(uint8(1), "opponent=human&do=new&new_teams=9&branch=-4", true)
	f.Add(uint8(1), "packed=1-0Z&view=-1&selected=%00", false)
	f.Fuzz(func(t *testing.T, which uint8, query string, post bool) {
		list := all.Games()
		form, _ := url.ParseQuery(query)
		form.Del("preview")
		answer := Host{}.Answer(t.Context(), Request{Game: list[int(which)%len(list)], Form: form, Post: post, Scripted: true})
		if parse(t, answer.Body).Find("#game-prompt").Text() == "" {
			t.Error("the answer has no status line")
		}
	})
}
