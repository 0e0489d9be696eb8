package graph

import "strings"

// bareComment is the value of a comment that has only a key, such as "# newpar".
const bareComment = "yes"

// SplitComment returns the key and the value of a comment line.
func SplitComment(line string) (key, value string) {
	key, value, _ = strings.Cut(strings.TrimPrefix(line, "#"), "=")
	return strings.TrimSpace(key), strings.TrimSpace(value)
}

// Comment returns the value of the first comment with a key, or "".
func (g *Graph) Comment(key string) string {
	for line := range strings.Lines(g.Comments) {
		name, value := SplitComment(line)
		switch {
		case name != key:
		case !strings.Contains(line, "="):
			return bareComment
		default:
			return value
		}
	}
	return ""
}

// OwnComments returns the comment lines but for the text, which the words spell, and the sent_id that parsing makes up.
func (g *Graph) OwnComments() (lines []string) {
	wasRead := g.Pos.Line > 0
	for line := range strings.Lines(g.Comments) {
		if key, _ := SplitComment(line); key != "text" && (key != "sent_id" || wasRead) {
			lines = append(lines, line)
		}
	}
	return lines
}

// SetComment changes the first comment with a key, or adds one after the others. With no value, it removes all that have the key.
func (g *Graph) SetComment(key, value string) {
	added := ""
	if value != "" {
		added = "# " + key + " = " + strings.TrimSpace(strings.NewReplacer("\r", " ", "\n", " ").Replace(value)) + "\n"
	}
	var comments strings.Builder
	for line := range strings.Lines(g.Comments) {
		if name, _ := SplitComment(line); name == key && (value == "" || added != "") {
			line = added
			added = ""
		}
		comments.WriteString(line)
	}
	g.Comments = comments.String() + added
}
