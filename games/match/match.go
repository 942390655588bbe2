// Package match keeps a game as its list of actions: it checks each one,
// replays a list, and takes actions back.
package match

import (
	"slices"
	"strings"

	"example.org/atlas/games"
)

// Limit is the most actions that a match may have.
const Limit = 20_000

// Match is a game under way or finished. It is not safe for concurrent use.
type Match struct {
	game    *games.Game
	setup   games.Setup
	state   games.State
	actions []games.Action
	legal   []games.Action
}

// New starts a match. An empty variant or teams means the default.
func New(game *games.Game, variant, teams string) (*Match, error) {
	setup, err := game.Setup(variant, teams)
	if err != nil {
		return nil, err
	}
	return start(game, setup), nil
}

func start(game *games.Game, setup games.Setup) *Match {
	m := &Match{game: game, setup: setup, state: game.Start(setup)}
	m.legal = m.state.Actions(nil)
	return m
}

// Replay starts a match and plays moves, a list such as "c3,d3". If an action
// is refused it returns an [*IllegalError], and with it the match up to there.
// With any other error, such as [ErrTooLong], the match is nil.
func Replay(game *games.Game, variant, teams, moves string) (*Match, error) {
	m, err := New(game, variant, teams)
	if err != nil {
		return nil, err
	}
	moves = strings.TrimSuffix(strings.TrimSpace(moves), ",")
	if moves == "" {
		return m, nil
	}
	if strings.Count(moves, ",") >= Limit {
		return nil, ErrTooLong
	}
	for text := range strings.SplitSeq(moves, ",") {
		if err := m.Play(text); err != nil {
			return m, err
		}
	}
	return m, nil
}

// Play checks an action written in the game's notation, and plays it. After an
// error, an [*IllegalError] or [ErrTooLong], nothing has changed.
func (m *Match) Play(text string) error {
	text = strings.TrimSpace(text)
	a, ok := m.game.Parse(text)
	if !ok {
		return m.refuse(text, "An action in "+m.game.Name+" is written like "+m.game.Notation)
	}
	return m.Apply(a)
}

// Apply is Play for an action that the game has listed or parsed.
func (m *Match) Apply(a games.Action) error {
	switch {
	case m.Over():
		return m.refuse(m.game.Format(a), "The game is over")
	case m.Len() >= Limit:
		return ErrTooLong
	case !slices.Contains(m.legal, a):
		return m.refuse(m.game.Format(a), m.state.Refusal(a))
	}
	m.state.Apply(a)
	m.actions = append(m.actions, a)
	m.legal = m.state.Actions(m.legal[:0])
	return nil
}

// Throw draws the throw that is due by its odds, plays it and returns it.
func (m *Match) Throw(random games.Random) (games.Action, error) {
	switch {
	case m.Over():
		return 0, m.refuse("throw", "The game is over")
	case !m.state.Chance():
		return 0, m.refuse("throw", "A move is due, not a throw")
	}
	throw := games.Throw(m.state, m.legal, random)
	return throw, m.Apply(throw)
}

// At returns a new match of the first n actions, or of all if there are fewer.
func (m *Match) At(n int) *Match {
	earlier := start(m.game, m.setup)
	earlier.actions = slices.Clone(m.actions[:max(0, min(n, m.Len()))])
	for _, a := range earlier.actions {
		earlier.state.Apply(a)
	}
	earlier.legal = earlier.state.Actions(earlier.legal[:0])
	return earlier
}

// Undo returns a new match that stands just before the last throw or choice of
// the given side, or of either for Nobody. A forced move is neither: undone, it
// would only play itself again. It reports false if there has been none.
func (m *Match) Undo(side games.Player) (*Match, bool) { return m.before(side, true) }

// TakeBack is [Match.Undo] that passes over throws too, to the last real choice.
//
// Deprecated: players take back with [Match.Undo].
func (m *Match) TakeBack(side games.Player) (*Match, bool) { return m.before(side, false) }

func (m *Match) before(side games.Player, throwsCount bool) (*Match, bool) {
	last := -1
	state := m.game.Start(m.setup)
	var legal []games.Action
	for i, a := range m.actions {
		if (throwsCount || !state.Chance()) && (side == games.Nobody || side == state.Player()) {
			if legal = state.Actions(legal[:0]); len(legal) > 1 {
				last = i
			}
		}
		state.Apply(a)
	}
	if last < 0 {
		return m, false
	}
	return m.At(last), true
}

// Game returns the game that is played.
func (m *Match) Game() *games.Game { return m.game }

// Setup returns the variant and the teams, with the defaults filled in.
func (m *Match) Setup() games.Setup { return m.setup }

// State returns the present position. Clone it before applying anything to it.
func (m *Match) State() games.State { return m.state }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.state.Player() == games.Nobody }

// Len returns the number of actions so far.
func (m *Match) Len() int { return len(m.actions) }

// Actions returns the actions so far.
func (m *Match) Actions() []games.Action { return slices.Clone(m.actions) }

// Moves returns the actions so far in the game's notation. It is never nil.
func (m *Match) Moves() []string { return m.format(m.actions) }

// Legal returns the legal actions in the game's notation. It is never nil.
func (m *Match) Legal() []string { return m.format(m.legal) }

// String returns the actions so far as [Replay] reads them.
func (m *Match) String() string { return strings.Join(m.Moves(), ",") }

func (m *Match) format(actions []games.Action) []string {
	texts := make([]string, len(actions))
	for i, a := range actions {
		texts[i] = m.game.Format(a)
	}
	return texts
}
