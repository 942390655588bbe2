// Package designs finds the design of a game's board. Each has a package below this one.
package designs

import (
	"example.org/atlas/games"
	"example.org/atlas/templates/boards/internal/board"
	"example.org/atlas/templates/boards/internal/designs/baghchal"
	"example.org/atlas/templates/boards/internal/designs/dadu"
	"example.org/atlas/templates/boards/internal/designs/dara"
	"example.org/atlas/templates/boards/internal/designs/morris"
	"example.org/atlas/templates/boards/internal/designs/mutorere"
	"example.org/atlas/templates/boards/internal/designs/oware"
	"example.org/atlas/templates/boards/internal/designs/ur"
	"example.org/atlas/templates/boards/internal/designs/yut"
)

var byGame = map[string]*board.Design{
	"dara":             &dara.Design,
	"dadu":             &dadu.Design,
	"oware":            &oware.Design,
	"bagh-chal":        &baghchal.Design,
	"mu-torere":        &mutorere.Design,
	"nine-mens-morris": &morris.Design,
	"ur":               &ur.Design,
	"yut":              &yut.Design,
}

// Of returns the design of a game.
func Of(game *games.Game) *board.Design { return byGame[game.ID] }
