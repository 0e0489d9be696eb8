package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/llano/internal/base/testenv"
)

// TestNeovim drives the language server through a real client, set up by editors/nvim.
func TestNeovim(t *testing.T) {
	testenv.Program(t, "nvim")
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/neovim",
		UpdateScripts: os.Getenv("LLANO_UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", testenv.Root())
			env.Setenv("HOME", env.WorkDir)
			return nil
		},
	})
}
