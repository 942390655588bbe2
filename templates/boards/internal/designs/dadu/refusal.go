package dadu

import (
	"slices"
	"strconv"
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/templates/boards/internal/board"
)

func refusal(state games.State, selection, spot string) string {
	s, side := state.(*dadu.State), state.Player()
	at, found := placeOf(side, spot)
	from, picked := placeOf(side, board.SelectedSpot(selection))
	switch {
	case !found:
		return "That place is your rival's"
	case picked && at == dadu.Off && from != dadu.Centre:
		return "A pawn leaves the track by an exact throw to square " + lastSquare(side).String()
	case picked:
		return try(s, strings.HasSuffix(selection, ":nakta"), from, at)
	case at == dadu.Off:
		return board.FinishedRefusal
	case len(figuresAt(s, side, at)) == 0:
		return try(s, false, at, onward(side, at, 1))
	}
	return whyStuck(s, at)
}

// whyStuck gives what stops the pieces in a place from playing each of the throws.
func whyStuck(s *dadu.State, at dadu.Place) string {
	side := s.Player()
	nakta, left := s.Pawns(side, at) == 0, (int(lastSquare(side))-int(at))*direction(side)
	var reasons []string
	for _, throw := range slices.Compact(s.Stored()) {
		reason := try(s, nakta, at, onward(side, at, min(throw, left)))
		if at != dadu.Home && at != dadu.Centre && throw > left {
			reason = "The winning square is reached only by an exact throw: this one needs " + strconv.Itoa(left)
			if !s.StretchOpen(side) {
				reason = "Your home stretch opens once you have cut a pawn"
			}
		}
		if !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return strings.Join(reasons, ". ")
}

func try(s *dadu.State, nakta bool, from, to dadu.Place) string {
	move := from.String() + "-" + to.String()
	if nakta {
		move = "n" + move
	}
	return board.Try(dadu.Game, s, move)
}

// onward is where a throw leads. From home and from the centre there is one way only.
func onward(side games.Player, from dadu.Place, throw int) dadu.Place {
	switch from {
	case dadu.Home:
		return lastSquare(side.Rival())
	case dadu.Centre:
		return dadu.Off
	}
	return dadu.Place(int(from) + throw*direction(side))
}

func lastSquare(side games.Player) dadu.Place { return [2]dadu.Place{dadu.Squares, 1}[side-1] }

// placeOf finds a spot among the squares and a side's own bays.
func placeOf(side games.Player, spot string) (dadu.Place, bool) {
	for p := range dadu.Off + 1 {
		if spotName(side, p) == spot {
			return p, true
		}
	}
	return dadu.Home, false
}
