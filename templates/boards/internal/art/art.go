// Package art holds what the boards' drawings share: textures, cuts and shapes.
package art

import (
	"math"

	"example.org/atlas/templates/boards/internal/board"
)

// Paint refers to a gradient, pattern or filter that a board's art defines.
func Paint(scope, name string) string { return "url(#" + scope + "-" + name + ")" }

// Pen writes an area's centre as the art's SVG has it, at 100 to the unit.
func Pen(a board.Area) string { return board.Number(a.X*100) + " " + board.Number(a.Y*100) }

// OnCircle is the point at a distance from the origin, turns clockwise from the top.
func OnCircle(radius, turns float64) string {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return board.Number(radius*sin) + " " + board.Number(-radius*cos)
}

// PebbleOutlines are the paths of four water-worn stones.
var PebbleOutlines = [...]string{
	"M-41 4C-43-17-22-35 4-35 27-35 42-19 41 3 40 24 20 35-4 34-25 33-39 21-41 4Z",
	"M-38 12C-43-6-20-37 3-38 22-38 42-6 39 14 36 32 12 35-6 34-22 33-35 26-38 12Z",
	"M-43-3C-40-22-18-31 6-30 30-29 45-14 42 6 39 25 14 33-9 31-30 29-45 15-43-3Z",
	"M-36-15C-29-33-6-37 14-34 33-30 40-13 38 7 36 27 20 38-2 36-30 34-44 8-36-15Z",
}

// Seen gives where an area of the art is drawn: by flip if the board is flipped, and else in its place.
func Seen(flip func(board.Area) board.Area, flipped bool) func(board.Area) board.Area {
	if flipped {
		return flip
	}
	return func(a board.Area) board.Area { return a }
}
