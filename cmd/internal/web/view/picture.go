package view

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/pictures"
	"example.org/atlas/templates"
	"example.org/atlas/templates/motif"
)

// Picture gives the addresses and size of an image, if it can be shown. r is a
// record, or holds the File and Body of a group or of the about page.
func (a *Atlas) Picture(r catalogue.Record, image catalogue.Image) (pictures.View, bool) {
	find := a.Library.FindQuickly
	if a.Site.Static { // an export reads every picture anyway, and its addresses must be final
		find = a.Library.Find
	}
	found, err := find(r.File, image.File)
	if err != nil {
		return pictures.View{}, false
	}
	owner := r.Slug
	if owner == "" {
		// No slug has an underscore, so these cannot be a record's.
		file, _ := markdown.Identify(r.File)
		owner = fmt.Sprintf("%s_%s", file.Kind, file.Slug)
	}
	return found.View("/media/" + url.PathEscape(owner) + "/"), true
}

// Pictures gives up to n of the record's pictures that are really there, or else its motif.
func (a *Atlas) Pictures(r catalogue.Record, n int) []templates.Picture {
	var pictures []templates.Picture
	for _, image := range r.Images {
		if picture, found := a.creditedPicture(r, image); found {
			if pictures = append(pictures, picture); len(pictures) == n {
				break
			}
		}
	}
	if len(pictures) == 0 {
		return []templates.Picture{a.motifPicture(r)}
	}
	return pictures
}

func (a *Atlas) creditedPicture(r catalogue.Record, image catalogue.Image) (templates.Picture, bool) {
	file, found := a.Picture(r, image)
	return templates.Picture{
		URL: file.URL, Srcset: file.SrcSet, Width: file.Width, Height: file.Height,
		Alt: image.Alt, Credit: image.Credit, License: licenceLink(image.License), Source: sourceLink(image.Source),
		Borrowed: image.Source != "" || !strings.EqualFold(path.Ext(strings.TrimSuffix(image.File, "]]")), ".svg"),
	}, found
}

func (a *Atlas) motifPicture(r catalogue.Record) templates.Picture {
	const siteHue = 45
	category := "other"
	if _, known := a.Find(catalogue.Category, r.Category); known {
		category = r.Category
	}
	return templates.Picture{
		URL:   fmt.Sprintf("/art/motifs/%s/%d-%d.svg", url.PathEscape(category), cmp.Or(a.hue(r.Region), siteHue), motif.Variation(r.Slug)),
		Width: 800, Height: 600,
	}
}
