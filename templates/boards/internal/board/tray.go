package board

import (
	"strconv"

	"github.com/dustin/go-humanize/english"
)

// Tray holds a side's pieces before or after a race, in a line along its longer side.
type Tray struct {
	Area
	Name         string // of its spot
	Colour       string // the pieces' figure, and their name in speech
	Off          bool   // they have finished, and are not waiting
	Count, Slots int
	Size         float64 // of a piece
}

// AddTray lays out a tray: its spot, and its pieces or a caption.
func (sc *Scene) AddTray(t Tray) {
	caption, spoken := "Start", "Waiting to come on, "
	if t.Off {
		caption, spoken = "Off", "Off the board, "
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
		sc.Pieces = append(sc.Pieces, Piece{Area: at, Place: t.Name, Figure: t.Colour})
	}
}

// TallyTrays sums up one side of a race.
func TallyTrays(waiting, off int) string {
	return strconv.Itoa(waiting) + " waiting · " + strconv.Itoa(off) + " off"
}
