// Package dictionaries holds the built-in dictionaries and word models.
package dictionaries

import "embed"

// Files holds the .dic files, in a folder for each language. Its contents may change between releases.
//
//go:embed */*.dic
var Files embed.FS
