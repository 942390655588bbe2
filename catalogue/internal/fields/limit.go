package fields

// MaxValues is as many values as a record's front matter may have, and so an
// imported item too. ValuesLimit names it in messages.
const (
	MaxValues   = 10_000
	ValuesLimit = "the limit of 10,000"
)
