// Package dictionaries holds the built-in dictionaries and word models.
//
// This package may change between releases.
package dictionaries

import "embed"

// Files holds the .dic and .list files, in a folder for each language.
//
//go:embed */*.dic */*.list
var Files embed.FS
