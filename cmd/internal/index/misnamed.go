package index

import (
	"path"
	"regexp"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
)

// writtenEnding matches what editors and word processors call a text that was meant to be Markdown.
var writtenEnding = regexp.MustCompile(`(?i)(?:\.md)?\.(?:txt|text|docx?|odt|rtf|pages|mdx|mdown|mkd|qmd|rmd)$`)

// reportMisnamed warns of each such file that stands where a record or a group
// would. One that lies beside a record, such as a consent form, is left alone.
func (s *survey) reportMisnamed() {
	for _, name := range s.written {
		parts := strings.Split(writtenEnding.ReplaceAllString(name, ""), "/")
		if len(parts) < 2 || parts[1] == "index" { // traditions/index.html is an exported page
			continue
		}
		meant := path.Join(parts[0], parts[1]) + ".md"
		file, ok := markdown.Identify(meant)
		if len(parts) > 2 {
			meant = path.Join(parts[0], parts[1], "index.md")
		}
		if ok && s.owners[address{file.Role, file.Kind, file.Slug}] == "" {
			s.report(name, catalogue.Warning, "this file is not read, because its name does not end in .md",
				"save it as plain text named "+meant+"; Windows may hide an ending such as .txt")
		}
	}
}
