package exchange

import (
	"cmp"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
)

// Medium is a file or a part that belongs to a record.
type Medium struct {
	Attachment
	// Image is how the record would show it, all but the file's name.
	Image catalogue.Image
	// Kept is all that is known of it, in the shape of a value of Record.Extra.
	Kept map[string]any
}

// MediaOf lists an item's own files, and then its children.
func MediaOf(item Item, children []Item) []Medium {
	var media []Medium
	if len(item.Files) > 0 {
		owner, _ := Convert(item)
		for _, file := range item.Files {
			media = append(media, mediumOf(file, owner, nil))
		}
	}
	for _, child := range children {
		described, _ := Convert(child)
		if len(child.Files) == 0 {
			child.Files = []Attachment{{}}
		}
		for _, file := range child.Files {
			if medium := mediumOf(file, described, child.Values); len(medium.Kept) > 0 {
				media = append(media, medium)
			}
		}
	}
	return media
}

func mediumOf(file Attachment, described catalogue.Record, values []Value) Medium {
	file.Alt = plaintext.OneLine(tidyText(file.Alt))
	medium := Medium{Attachment: file, Kept: map[string]any{}, Image: catalogue.Image{
		Alt:     file.Alt,
		Credit:  cmp.Or(strings.Join(described.Creators, "; "), plaintext.OneLine(described.Rights)),
		License: described.License,
	}}
	if address := cmp.Or(file.Address, file.Preview); catalogue.IsWebAddress(address) {
		medium.Image.Source = address
	}
	kept := keptValues{}
	for _, value := range values {
		value = tidy(value)
		if value.Text == described.Title && value.Language == "" && value.URL == "" && IsTitle(value.Term) {
			setText(medium.Kept, "title", value.Text)
		} else if value.Text != "" || value.URL != "" {
			kept.add(value)
		}
	}
	setText(medium.Kept, "address", tidyText(file.Address))
	setText(medium.Kept, "preview", tidyText(file.Preview))
	setText(medium.Kept, "alt", file.Alt)
	kept.storeIn(medium.Kept)
	return medium
}
