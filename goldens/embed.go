// Package goldens holds the tests of the built-in grammars.
package goldens

import "embed"

// Files holds a folder for each grammar, such as "es". Its contents may change between releases.
//
//go:embed */*
var Files embed.FS
