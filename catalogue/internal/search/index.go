package search

import (
	"strings"

	"example.org/atlas/catalogue/internal/words"
)

// Position is a record's place in the order of titles.
type Position = int32

// Index says which records have a word.
type Index interface {
	// Find gives the records that a lookup asks for, in any order, and perhaps twice.
	Find(Lookup) ([]Position, error)
	// Spellings gives the words, of any column before Mention, that have one of these sounds.
	Spellings(sounds []string) ([]string, error)
}

// Lookup asks for the records that have, in one column, one of some words or a word with a prefix.
type Lookup struct {
	Column Column
	Words  []string
	Prefix string
	// Among, if it is set, are the only records that matter. An index may use it to save work.
	Among []Position
}

// memoryIndex is the Index of a catalogue's groups, and of an export's records.
type memoryIndex struct {
	columns   [columns]map[string][]Position
	spellings map[string][]string
}

func newMemoryIndex(documents []Document) *memoryIndex {
	m := &memoryIndex{spellings: map[string][]string{}}
	for column := range columns {
		m.columns[column] = map[string][]Position{}
	}
	for position, document := range documents {
		for column, text := range document.Words() {
			for word := range strings.FieldsSeq(text) {
				m.columns[column][word] = append(m.columns[column][word], Position(position))
			}
		}
	}
	for _, column := range m.columns[:Mention] {
		for word := range column {
			sound := words.Sound(word)
			m.spellings[sound] = append(m.spellings[sound], word)
		}
	}
	return m
}

func (m *memoryIndex) Find(l Lookup) ([]Position, error) { return m.find(l), nil }

func (m *memoryIndex) find(l Lookup) (found []Position) {
	for _, word := range l.Words {
		found = append(found, m.columns[l.Column][word]...)
	}
	if l.Prefix != "" {
		for word, positions := range m.columns[l.Column] {
			if strings.HasPrefix(word, l.Prefix) {
				found = append(found, positions...)
			}
		}
	}
	return found
}

func (m *memoryIndex) Spellings(sounds []string) (spellings []string, _ error) {
	for _, sound := range sounds {
		spellings = append(spellings, m.spellings[sound]...)
	}
	return spellings, nil
}
