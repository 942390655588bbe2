package boards

import (
	"strings"
	"testing"

	"example.org/atlas/games"
	"example.org/atlas/games/baghchal"
	"example.org/atlas/games/morris"
	"example.org/atlas/games/mutorere"
	"example.org/atlas/templates/boards/internal/board"
	"example.org/atlas/templates/boards/internal/designs"
)

const (
	cornerTrapped = "b1,e5-d5,c1,d5-e5,a2,e5-d5,a3,d5-e5,c3,e5-d5,b2"
	morrisAllSet  = "a7,d7,g7,g4,g1,d1,a1,a4,d6,b6,f4,f6,d2,f2,b4,b2,c5,e3"
)

func TestLessonsOnPoints(t *testing.T) {
	for _, c := range []struct {
		game                 *games.Game
		variant, moves, want string
	}{
		{baghchal.Game, "", "b1", "A tiger may leap the goat ringed in red"},
		{baghchal.Game, "", "c1,a1-b1", "unless the point behind it is filled"},
		{baghchal.Game, "", "b1,a1-c1", "when they have taken 5"},
		{baghchal.Game, "all-goats", "b1,a1-c1", "when they have taken 20"},
		{baghchal.Game, "", cornerTrapped, "Trap all four"},
		{morris.Game, "", "a1,a7,d1,d7,g1", "is a mill, and takes one"},
		{morris.Game, "", morrisAllSet, "All are set"},
		{morris.Game, "", morrisAllSet + ",c5-d5,e3-d3,d5-c5,d3-e3", "A third time"},
		{morris.Game, "safe-mills", "d1,b6,g1,d6,a4,f4,a7,e3,a1", "they take two men"},
		{mutorere.Game, "", "3-c", "can reach any arm"},
		{mutorere.Game, "", "3-c,4-3,c-4", "beside a rival"},
		{mutorere.Game, "", "3-c,4-3,c-4,3-c,4-3,c-4", "A third time"},
		{mutorere.Game, "first-move", "3-c,4-3", "any piece may enter"},
	} {
		page := render(t, Game(Panel{Match: replay(t, c.game, c.variant, c.moves), Seat: BothSeats}))
		if got := page.Find("#game-note").Text(); !strings.Contains(got, c.want) {
			t.Errorf("%s after %s: the note is %q, want %q", c.game.ID, c.moves, got, c.want)
		}
	}
}

func TestIdlePressesOnPointsAreExplained(t *testing.T) {
	for _, c := range []struct {
		game                        *games.Game
		moves, selected, spot, want string
	}{
		{baghchal.Game, "c3,a1-a2", "", "c3", "until all twenty"},
		{baghchal.Game, "", "", "a1", "already a tiger"},
		{baghchal.Game, cornerTrapped, "", "a1", "is trapped"},
		{baghchal.Game, "b1", "a1", "b1", "straight behind it"},
		{morris.Game, morrisAllSet, "", "a7", "shut in"},
		{morris.Game, morrisAllSet, "", "e3", "your rival's"},
		{morris.Game, morrisAllSet, "c5", "e5", "three men may fly"},
		{mutorere.Game, "", "", "1", "beside a rival"},
		{mutorere.Game, "3-c", "", "6", "never jumps"},
	} {
		if got := pressSpot(replay(t, c.game, "", c.moves), c.selected, c.spot).Refusal; !strings.Contains(got, c.want) {
			t.Errorf("%s after %s: a press on %s gives %q, want %q", c.game.ID, c.moves, c.spot, got, c.want)
		}
	}
}

func TestEveryPieceOnPointsIsShownOnce(t *testing.T) {
	for game, want := range map[*games.Game]int{baghchal.Game: 24, morris.Game: 18, mutorere.Game: 8} {
		for m, random := replay(t, game, "", ""), board.Scatter(1); !m.Over(); {
			legal := m.Legal()
			_ = m.Play(legal[random.IntN(len(legal))])
			if got := len(designs.Of(game).Draw(m).Pieces); got != want {
				t.Fatalf("%s after %s shows %d pieces, want %d", game.ID, m, got, want)
			}
		}
	}
}
