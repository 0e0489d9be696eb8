package llano

import _ "embed" // the credits travel inside every program that carries the models

//go:embed NOTICE
var notice string

// Notice names the built-in models, their sources and their licences. A program that
// uses this package carries those models, and should show this text.
func Notice() string { return notice }
