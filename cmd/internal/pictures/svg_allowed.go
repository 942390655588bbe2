package pictures

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
)

// drawnElements leaves out script, foreignObject, metadata, and animation,
// which can rewrite any attribute.
var drawnElements = strings.Fields(`svg g a defs symbol use switch title desc style image
	path rect circle ellipse line polyline polygon text tspan textPath
	linearGradient radialGradient stop pattern clipPath mask marker filter
	feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
	feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
	feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
	feSpecularLighting feSpotLight feTile feTurbulence`)

func isDrawn(name xml.Name) bool {
	return (name.Space == svgSpace || name.Space == "") && slices.Contains(drawnElements, name.Local)
}

var (
	attributePattern = regexp.MustCompile(`^[a-zA-Z][-a-zA-Z0-9]*$`)
	ownURLPattern    = regexp.MustCompile(`url\(\s*['"]?#`)
	// fetchingRules can go without harm to the rest of a style sheet.
	fetchingRules = regexp.MustCompile(`(?i)@import[^;]*;|@font-face\s*\{[^}]*\}`)
)

// cleanAttribute drops event handlers, and references to anything but the
// drawing itself.
func cleanAttribute(element string, attribute xml.Attr) (key, value string, ok bool) {
	key, value = attribute.Name.Local, attribute.Value
	lower := strings.ToLower(key)
	switch space := attribute.Name.Space; {
	case key == "href" && (space == "" || space == xlinkSpace || space == "xlink"):
		if element == "image" || element == "feImage" && !strings.HasPrefix(value, "#") {
			value, ok = cleanEmbedded(value)
			return key, value, ok
		}
		return key, value, element != "g" && strings.HasPrefix(value, "#")
	case space == "http://www.w3.org/XML/1998/namespace":
		return "xml:" + key, value, key == "space" || key == "lang"
	case space != "" || lower == "href" || strings.HasPrefix(lower, "on") || strings.HasPrefix(lower, "xml"):
		return "", "", false
	}
	return key, value, attributePattern.MatchString(key) && !fetches(value)
}

// fetches reports CSS that could load something. An escape could hide that.
func fetches(css string) bool {
	css = strings.ToLower(css)
	if strings.Contains(css, "url(") {
		css = ownURLPattern.ReplaceAllString(css, "")
	}
	return slices.ContainsFunc([]string{"url(", "src(", "image(", "image-set(", "@import", "javascript:", `\`}, func(word string) bool {
		return strings.Contains(css, word)
	})
}

// cleanEmbedded encodes a photograph inside a drawing again, since it may
// hold a place as any other does.
func cleanEmbedded(address string) (string, bool) {
	kind, encoded, _ := strings.Cut(address, ";base64,")
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	o := &original{at: bytes.NewReader(data), size: int64(len(data))}
	if !strings.HasPrefix(kind, "data:image/") || err != nil || o.readHeader() != nil || o.format == "svg" {
		return "", false
	}
	picture, _ := o.measure(orientationOf(o.reader(), o.format)) // only a drawing can fail
	pixels, err := picture.largestSize(o)
	if err != nil {
		return "", false
	}
	data, err = picture.encode(pixels, colourProfile(o.reader()))
	return "data:" + picture.MediaType() + ";base64," + base64.StdEncoding.EncodeToString(data), err == nil
}
