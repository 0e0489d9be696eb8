package prose

// Emphasis is the part of a text's look that an editor can see and set.
type Emphasis struct {
	Bold   bool `json:"bold,omitempty"`
	Italic bool `json:"italic,omitempty"`
	// Link is an address. One that starts with "#" leads to a place in the document.
	Link string `json:"link,omitempty"`
}

// Run is a stretch of a block in one emphasis, as an editor sees it.
type Run struct {
	// Starts is the line, paragraph or item that the run opens, if any.
	Starts Break  `json:"starts,omitempty"`
	Text   string `json:"text"`
	Emphasis
	// Object, unless it is 0, numbers something of the block that is not prose, such as an image or a field.
	// It may move, but its text and its emphasis are only for show.
	Object int `json:"object,omitempty"`
}
