package view

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/request"
)

// WithRecord answers with the record, or sends a former or misspelled slug on to its address.
func (s *Source) WithRecord(c echo.Context, slug string, address func(slug string) string, answer func(catalogue.Record) error) error {
	ctx := c.Request().Context()
	record, err := s.Store.Record(ctx, slug)
	if err == nil {
		return answer(record)
	}
	if !errors.Is(err, catalogue.ErrNotFound) {
		return err
	}
	tidy := catalogue.Slugify(slug)
	if _, err := s.Store.Record(ctx, tidy); err == nil {
		return s.Site.Redirect(c, http.StatusMovedPermanently, address(tidy))
	}
	moved, err := s.Store.Redirect(ctx, tidy)
	if errors.Is(err, catalogue.ErrNotFound) {
		return request.Refuse(http.StatusNotFound, "The atlas has no tradition “%.80s”.", slug)
	}
	if err != nil {
		return err
	}
	// Revalidated, because a curator may take a new name back.
	c.Response().Header().Set("Cache-Control", "no-cache")
	return s.Site.Redirect(c, http.StatusMovedPermanently, address(moved))
}

// FindAll passes over the keys that have no record.
func FindAll(ctx context.Context, keys []string, find func(context.Context, string) (catalogue.Record, error)) ([]catalogue.Record, error) {
	var records []catalogue.Record
	for _, key := range keys {
		record, err := find(ctx, key)
		if errors.Is(err, catalogue.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}
