// Package grammars holds the built-in grammar folders.
//
// This package may change between releases.
package grammars

import "embed"

// Files holds each folder, such as "es".
//
//go:embed */*
var Files embed.FS
