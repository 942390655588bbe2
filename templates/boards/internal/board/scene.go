package board

import (
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/a-h/templ"

	"example.org/atlas/games"
)

// Area is a centre and a size, in the board's units, from its top left corner.
type Area struct{ X, Y, W, H float64 }

// Scene is one position, laid out.
type Scene struct {
	Spots  []Spot
	Pieces []Piece
	Labels []Label
}

// Flip moves everything in the scene.
func (sc Scene) Flip(flip func(Area) Area) {
	for i, s := range sc.Spots {
		sc.Spots[i].Area = flip(s.Area)
	}
	for i, p := range sc.Pieces {
		sc.Pieces[i].Area = flip(p.Area)
	}
	for i, l := range sc.Labels {
		sc.Labels[i].Area = flip(l.Area)
	}
}

// Spot is a place that can be pressed.
type Spot struct {
	Area
	Name   string // as in gestures
	Spoken string // "c3, pebble, in a mill"
	Class  string
}

// Piece is a stone, pawn or seed. When one leaves a place and one of the same
// figure arrives in another, the browser glides it across.
type Piece struct {
	Area                // only W sizes it
	Place  string       // a spot's name, or any other name for a heap off the board
	Side   games.Player // whose it is, while it is in play
	Figure string       // an id that the art defines, without its scope
	Turn   int          // degrees
	Lift   int          // its height in a stack
	Count  int          // shown on it, if more than one
	// Sown is set on a seed that the last action moved: the spot that it was
	// over at each beat of the sowing, until it came to rest.
	Sown []string
}

// Label is anything else that changes: a caption, a count, a line round a mill.
type Label struct {
	Area
	Text, Class string
}

// Style places an element, with more properties given as names and values.
func (a Area) Style(more ...string) templ.SafeCSS {
	css := "--x:" + Number(a.X) + ";--y:" + Number(a.Y) + ";--w:" + Number(a.W) + ";--h:" + Number(a.H)
	for i := 0; i+1 < len(more); i += 2 {
		if more[i+1] != "0" {
			css += ";" + more[i] + ":" + more[i+1]
		}
	}
	return templ.SafeCSS(css)
}

// Number writes a length to two decimal places at most.
func Number(f float64) string {
	return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64)
}

// Scatter returns the same irregular numbers for the same seed, so that a
// position always looks as it did.
func Scatter(seed int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), 0x5eed))
}
