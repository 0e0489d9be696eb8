// Package goldens holds the tests of the built-in grammars.
//
// This package may change between releases.
package goldens

import "embed"

// Files holds a folder for each grammar, such as "es".
//
//go:embed */*
var Files embed.FS
