//go:build linux

package main

import (
	"embed"
	"os"
	"path/filepath"

	"example.org/llano/engine/conllu"
)

//go:embed peers
var peerFiles embed.FS

// tool is a program that runs the six rules.
type tool struct {
	name string
	// command lacks its last argument, which is the input.
	command []string
	// encode turns CoNLL-U into the tool's input, and decode reads its output.
	encode func(treebank string) string
	decode func(output string) []word
}

func speakingCoNLLU(name string, command ...string) tool {
	return tool{
		name:    name,
		command: command,
		encode:  func(treebank string) string { return treebank },
		decode:  func(output string) []word { return wordsOf(must(conllu.Parse(name, output))) },
	}
}

// peers puts their rules into a folder, and compiles the program that calls Ssurgeon.
func peers(folder, coreNLP string) []tool {
	check(os.CopyFS(folder, peerFiles))
	folder = filepath.Join(folder, "peers")
	path := func(name string) string { return filepath.Join(folder, name) }
	measure([]string{"javac", "-cp", coreNLP, path("Six.java")}, nil)
	cg3 := tool{
		name:    "CG-3",
		command: []string{"vislcg3", "-g", path("six.cg3"), "-I"},
		encode:  func(treebank string) string { return toCG(must(conllu.Parse("treebank", treebank))) },
		decode:  fromCG,
	}
	return []tool{
		speakingCoNLLU("Udapi", "python3", path("six.py")),
		cg3,
		speakingCoNLLU("DepEdit", "python3", "-m", "depedit", "-q", "-c", path("six.ini")),
		speakingCoNLLU("Ssurgeon", "java", "-XX:+UseSerialGC", "-cp", coreNLP+":"+folder, "Six", path("six.xml")),
	}
}
