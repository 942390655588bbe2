package boards

import (
	"strings"
	"testing"

	"example.org/atlas/games"
	"example.org/atlas/games/ur"
	"example.org/atlas/games/yut"
	"example.org/atlas/templates/boards/internal/press"
)

func TestDiceAndSticksShowTheThrow(t *testing.T) {
	for game, throws := range map[*games.Game][]string{ur.Game: {"t0", "t1", "t2", "t3", "t4"}, yut.Game: {"t5", "t1", "t2", "t3", "t4"}} {
		for up, throw := range throws {
			lots := render(t, Game(Panel{Match: replay(t, game, "", throw)})).Find(".lot")
			if got := lots.Filter("[data-figure=die-marked], [data-figure=stick-flat]").Length(); got != up || lots.Length() != 4 {
				t.Errorf("%s %s shows %d of %d up", game.ID, throw, got, lots.Length())
			}
		}
	}
}

func TestAVainPressInARaceIsExplained(t *testing.T) {
	for _, c := range []struct {
		game                         *games.Game
		moves, selected, spot, words string
	}{
		{ur.Game, "t2,h-2,t0,t2", "", "lighth", "already have one on 2"},
		{ur.Game, "t3,h-3,t4,h-4,t4,4-8,t0,t3,3-6,t0,t2", "", "6", "rosette is safe"},
		{yut.Game, "t4,t2,h-4", "", "9", "no piece on station 9"},
		{yut.Game, "t5,t2,h-5", "5", "21", "takes a do (1)"},
		{yut.Game, "t5,t2,h-5", "5", "redoff", "too short"},
		{yut.Game, "t5,t2", "redh", "redoff", "too short"},
	} {
		if got := pressSpot(replay(t, c.game, "", c.moves), c.selected, c.spot); !strings.Contains(got.Refusal, c.words) {
			t.Errorf("%s after %s: a press on %s gives %+v, want %q", c.game.ID, c.moves, c.spot, got, c.words)
		}
	}
}

func TestGoingOffSpendsTheLowestThrowUnlessAnotherIsChosen(t *testing.T) {
	m := replay(t, yut.Game, "", "t5,t3,h-5,5-23,t1,h-1,t5,t4,t1")
	if got := pressSpot(m, "23", "redoff").Action; got != "23-off4" {
		t.Errorf("the tray plays %q", got)
	}
	if got := press.Choices(boardOf(m), "23"); len(got) != 1 || got[0].Value != "23-off5" {
		t.Errorf("the other choices are %v", got)
	}
}
