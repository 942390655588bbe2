package syntax

import "strings"

// isTooDense reports markup so dense that parsing it could take minutes or
// gigabytes. It adds up, roughly, the steps of each part that is not linear.
func isTooDense(body string) bool {
	const (
		budget           = 200_000_000
		perMark, perCell = 1000, 200
		harmless         = 1000
	)
	if len(body) < harmless {
		return false
	}
	var steps, marksInBlock, columns, longestLine int64
	for line := range strings.Lines(body) {
		if startsBlock(line) {
			marksInBlock, columns = 0, 0
		}
		marks := count(line, "[") + count(line, "*") + count(line, "_") + count(line, "~") + count(line, "`") + count(line, "==")
		marksInBlock += marks
		columns = max(columns, count(line, "|")) // short rows are padded to the widest
		longestLine = max(longestLine, int64(len(line)))
		steps += marks*(perMark+marksInBlock+int64(len(line))) + columns*perCell
	}
	if strings.Contains(body, "]:") { // each reference repeats its definition, and each footnote seeks its own
		notes := count(body, "[^")
		steps += 10*count(body, "[")*longestLine + notes*notes
	}
	return steps > budget
}

func count(text, mark string) int64 { return int64(strings.Count(text, mark)) }

func startsBlock(line string) bool {
	return line == "\n" || len(line) > 3 && (strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* "))
}

// formattedLength is how much of a body is parsed. A node takes some hundreds
// of bytes, so a long body's tree is bounded by a rough count of them.
func formattedLength(body string) (length int) {
	const mostNodes = 80_000
	if 4*int64(len(body))+2*(1+count(body, "\n"))*(1+count(body, "|")) <= mostNodes { // the most that it could have
		return len(body)
	}
	var nodes, columns int64
	for line := range strings.Lines(body) {
		if line == "\n" {
			columns = 0
		}
		columns = max(columns, count(line, "|"))
		margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
		nodes += 2 + 2*columns + 2*count(line, "www.")
		for _, r := range margin {
			if strings.ContainsRune(">-+*.)", r) {
				nodes += 2
			}
		}
		for i := range len(line) {
			if opensNode[line[i]] {
				nodes++
			}
		}
		if nodes > mostNodes {
			break
		}
		length += len(line)
	}
	return length
}

var opensNode = [256]bool{'[': true, '*': true, '_': true, '~': true, '`': true, '=': true, '<': true, '@': true, ':': true}
