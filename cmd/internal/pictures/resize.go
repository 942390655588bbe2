package pictures

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"

	"github.com/disintegration/imaging"
)

// sizes makes every size of a picture from one decoding, by width.
func (p Picture) sizes(o *original) (map[int][]byte, error) {
	if p.extension == "svg" {
		drawing, err := o.drawing()
		return map[int][]byte{p.Width: drawing.text}, err
	}
	largest, err := p.largestSize(o)
	if err != nil {
		return nil, err
	}
	profile := colourProfile(o.reader())
	sizes := map[int][]byte{}
	for _, width := range p.widths() {
		resized := imaging.Resize(largest, width, p.heightAt(width), imaging.CatmullRom)
		if sizes[width], err = p.encode(resized, profile); err != nil {
			return nil, err
		}
	}
	return sizes, nil
}

func (p Picture) largestSize(o *original) (*image.NRGBA, error) {
	pixels, err := o.decode()
	if err != nil {
		return nil, err
	}
	turn := orientationOf(o.reader(), o.format)
	width, height := p.Width, p.Height
	if turn.isSideways() {
		width, height = height, width
	}
	return turn.upright(imaging.Resize(pixels, width, height, imaging.CatmullRom)), nil
}

// encode writes pixels and their colour profile. Nothing else of the original
// is carried over, so neither is the place where it was taken.
func (p Picture) encode(pixels *image.NRGBA, profile []byte) ([]byte, error) {
	var out bytes.Buffer
	if p.extension == "png" {
		err := png.Encode(&out, pixels)
		return out.Bytes(), err
	}
	if !pixels.Opaque() {
		pixels = imaging.Overlay(imaging.New(pixels.Rect.Dx(), pixels.Rect.Dy(), color.White), pixels, image.Point{}, 1)
	}
	// Opaque NRGBA is RGBA, which the encoder has a fast path for.
	if err := jpeg.Encode(&out, (*image.RGBA)(pixels), &jpeg.Options{Quality: 82}); err != nil {
		return nil, err
	}
	return slices.Insert(out.Bytes(), 2, profile...), nil
}
