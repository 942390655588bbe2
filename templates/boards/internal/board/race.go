package board

import (
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
)

// Tray holds a side's pieces before or after a race, in a line along its longer side.
type Tray struct {
	Area
	Name         string // of its spot
	Colour       string // the pieces' figure, and their name in speech
	Side         games.Player
	Off          bool // they have finished, and are not waiting
	Count, Slots int
	Size         float64 // of a piece
}

// AddTray lays out a tray: its spot, and its pieces or a caption.
func (sc *Scene) AddTray(t Tray) {
	caption, spoken := "Start", "Waiting to come on, "
	if t.Off {
		caption, spoken, t.Side = "Off", "Off the board, ", games.Nobody
	}
	sc.Spots = append(sc.Spots, Spot{Area: t.Area, Name: t.Name, Spoken: spoken + english.Plural(t.Count, t.Colour+" piece", ""), Class: "tray"})
	if t.Count == 0 {
		sc.Labels = append(sc.Labels, Label{Area: t.Area, Text: caption, Class: "caption"})
	}
	for i := range t.Count {
		at := Area{X: t.X, Y: t.Y, W: t.Size}
		along := (float64(i)/float64(t.Slots-1) - 0.5) * (max(t.W, t.H) - t.Size*1.3)
		if t.W > t.H {
			at.X += along
		} else {
			at.Y -= along
		}
		sc.Pieces = append(sc.Pieces, Piece{Area: at, Place: t.Name, Figure: t.Colour, Side: t.Side})
	}
}

// TallyTrays sums up one side of a race.
func TallyTrays(waiting, off int) string {
	return strconv.Itoa(waiting) + " waiting · " + strconv.Itoa(off) + " off"
}

// FinishedRefusal answers a press on the pieces that are off.
const FinishedRefusal = "A piece that is off has finished its race, and moves no more"

// Lapser is the state of a game in which a throw can go unplayed.
type Lapser interface {
	// Lapse says why the last action left a throw unplayed, if it did.
	Lapse() string
}

// ListThrows writes throws that are in order as "1, 1, 4", or "1 ×5, 4" if they are many.
func ListThrows(throws []int) string {
	var list []string
	for len(throws) > 0 {
		text, like := strconv.Itoa(throws[0]), 1
		for like < len(throws) && throws[like] == throws[0] {
			like++
		}
		if like > 2 {
			text += " ×" + strconv.Itoa(like)
		} else {
			like = 1
		}
		list, throws = append(list, text), throws[like:]
	}
	return strings.Join(list, ", ")
}
