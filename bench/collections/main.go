//go:build unix

// Command collections measures how simplify scales: with ten times the input, and with a second core.
//
//	go build -o llano ./cmd/llano && go run ./bench/collections ./llano corpus.txt.gz
package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"example.org/llano/internal/base/textfile"
)

func main() {
	log.SetFlags(0)
	words := flag.Int("words", 20000, "the size of the smaller input")
	formats := flag.String("formats", "text,jsonl,conllu", "the formats to measure")
	if flag.Parse(); flag.NArg() != 2 {
		log.Fatal("usage: collections [-words N] [-formats F,…] LLANO CORPUS (one paragraph on each line)")
	}
	llano := flag.Arg(0)
	small, large := read(flag.Arg(1), *words), read(flag.Arg(1), 10**words)
	folder, err := os.MkdirTemp("", "collections")
	check(err)
	defer func() { check(os.RemoveAll(folder)) }()
	fmt.Println("format   words/s on 1 core   time ×10   CPU ×10   memory, MB   2 cores against 1")
	for format := range strings.SplitSeq(*formats, ",") {
		input := save(llano, format, large, filepath.Join(folder, "large"))
		once, tenfold := measure(llano, format, 1, save(llano, format, small, filepath.Join(folder, "small"))), measure(llano, format, 1, input)
		both := measure(llano, format, 2, input)
		fmt.Printf("%-8s %17.0f %10.1f %9.1f %6d → %3d %19.2f\n", format, float64(10**words)/tenfold.wall,
			tenfold.wall/once.wall, tenfold.cpu/once.cpu, once.megabytes, tenfold.megabytes, tenfold.wall/both.wall)
	}
}

// read returns the first paragraphs of a corpus, cut to a number of words.
func read(path string, words int) (paragraphs []string) {
	check(textfile.Use(path, func(text io.Reader) error {
		lines := bufio.NewScanner(text)
		for lines.Buffer(nil, 1<<24); words > 0 && lines.Scan(); {
			fields := strings.Fields(lines.Text())
			paragraphs = append(paragraphs, strings.Join(fields[:min(words, len(fields))], " "))
			words -= len(fields)
		}
		return lines.Err()
	}))
	if words > 0 {
		log.Fatalf("%s is %d words short", path, words)
	}
	return paragraphs
}

// save writes an input to a file. Held in this process, it would count in the peak memory of its children.
func save(llano, format string, paragraphs []string, path string) string {
	check(textfile.Write(path, func(w io.Writer) error {
		text := strings.NewReader(strings.Join(paragraphs, "\n\n"))
		switch format {
		case "jsonl":
			for _, paragraph := range paragraphs {
				check(json.NewEncoder(w).Encode(map[string]string{"text": paragraph}))
			}
			return nil
		case "conllu":
			parse := exec.Command(llano, "parse")
			parse.Stdin, parse.Stdout = text, w
			return parse.Run()
		}
		_, err := text.WriteTo(w)
		return err
	}))
	return path
}

type cost struct {
	wall, cpu float64 // seconds
	megabytes int
}

func measure(llano, format string, cores int, path string) cost {
	run := exec.Command(llano, "simplify", "--from", format, "-j", strconv.Itoa(cores), path)
	// One core means one for the garbage collector too.
	run.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
	start := time.Now()
	check(run.Run())
	c := cost{wall: time.Since(start).Seconds(), cpu: (run.ProcessState.UserTime() + run.ProcessState.SystemTime()).Seconds()}
	if c.megabytes = int(run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 10; runtime.GOOS == "darwin" {
		c.megabytes >>= 10 // it counts bytes, where others count kilobytes
	}
	return c
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
