// Package grammars holds the built-in grammar folders.
package grammars

import "embed"

// Files holds each folder, such as "es". Its contents may change between releases.
//
//go:embed */*
var Files embed.FS
