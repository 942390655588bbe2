package boards

import (
	"github.com/a-h/templ"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/templates/boards/internal/panel"
)

// The released types are declared here, for an alias of an internal type would
// count as a change of the API.

// Seat is the sides that a viewer plays.
type Seat uint8

// The seats. FirstSeat and SecondSeat have the values of their sides.
const (
	Watching Seat = iota
	FirstSeat
	SecondSeat
	BothSeats
)

// Plays reports whether the viewer acts for a side.
func (s Seat) Plays(side games.Player) bool { return panel.Seat(s).Plays(side) }

// Field is a hidden field of the board's form.
type Field struct{ Name, Value string }

// Panel is a game as one viewer sees it. Its form posts what [Read] reads, and
// "view", a number of actions to step back to.
type Panel struct {
	Match *match.Match
	Seat  Seat
	// Rival names the other side to a viewer who plays one: "The computer".
	Rival string
	// Action is the address that the form posts to, with Fields.
	Action string
	Fields []Field

	Selected string // from an [Intent]
	Hint     string // a legal action to point out
	Refusal  string // a sentence, with or without its full stop
	// Viewed is the number of actions to show, if Reviewing.
	Viewed    int
	Reviewing bool
	// Ended is set when a game has ended outside its rules, as by resigning.
	Ended *games.Outcome
	// Status, if set, replaces the line that says whose turn it is.
	Status string
	// Computer has the browser post do=advance whenever the rival is to act.
	Computer bool

	// Address opens this very game. The script keeps it, to resume from.
	Address string
	// Fresh marks an opening position that a kept game may replace.
	Fresh bool
	// Preview lets the board play itself until the visitor takes over.
	Preview bool
	// Replay is the address of a link that replays the game.
	Replay string

	// Controls stand under the players, and Below under the move list. A
	// button in them joins the board's form with form="game-form".
	Controls, Below templ.Component
	// Above comes before the board on a phone, and heads the side where there is one.
	Above templ.Component
}

func (p Panel) internal() panel.Panel {
	return panel.Panel{
		Match: p.Match, Seat: panel.Seat(p.Seat), Rival: p.Rival, Action: p.Action, Hidden: Hidden(p.Fields),
		Selected: p.Selected, Hint: p.Hint, Refusal: p.Refusal, Viewed: p.Viewed, Reviewing: p.Reviewing,
		Ended: p.Ended, Status: p.Status, Computer: p.Computer,
		Address: p.Address, Fresh: p.Fresh, Preview: p.Preview, Replay: p.Replay,
		Controls: p.Controls, Below: p.Below, Above: p.Above,
	}
}

// Local is a game on one device, against the computer or a person.
type Local struct {
	Match    *match.Match
	Opponent string
	Side     games.Player
	// Action is the address that the form posts to. Fields hold the game.
	Action string
	Fields []Field
}

// Intent is what a press on the board asks for. At most one field is set; none
// is when the press puts a piece back down.
type Intent struct {
	Action   string // in the game's notation, or Throw; not yet checked
	Selected string // for Panel.Selected
	Refusal  string // why the press does nothing
}
