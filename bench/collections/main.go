//go:build unix

// Command collections measures how simplify scales: with ten times the input, and with a second core.
//
//	go build -o llano ./cmd/llano && go run ./bench/collections ./llano corpus.txt.gz
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"example.org/llano/internal/textfile"
)

func main() {
	log.SetFlags(0)
	words := flag.Int("words", 8000, "the size of the smaller input")
	formats := flag.String("formats", "text,jsonl,conllu", "the formats to measure")
	if flag.Parse(); flag.NArg() != 2 {
		log.Fatal("usage: collections [-words N] [-formats F,…] LLANO CORPUS (one paragraph on each line)")
	}
	llano := flag.Arg(0)
	small, large := read(flag.Arg(1), *words), read(flag.Arg(1), 10**words)
	fmt.Println("format   words/s on 1 core   time ×10   CPU ×10   memory, MB   2 cores against 1")
	for format := range strings.SplitSeq(*formats, ",") {
		input := encode(llano, format, large)
		once, tenfold := measure(llano, format, 1, encode(llano, format, small)), measure(llano, format, 1, input)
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

func encode(llano, format string, paragraphs []string) []byte {
	text := strings.Join(paragraphs, "\n\n")
	switch format {
	case "jsonl":
		var lines bytes.Buffer
		for _, paragraph := range paragraphs {
			check(json.NewEncoder(&lines).Encode(map[string]string{"text": paragraph}))
		}
		return lines.Bytes()
	case "conllu":
		parse := exec.Command(llano, "parse")
		parse.Stdin = strings.NewReader(text)
		parsed, err := parse.Output()
		check(err)
		return parsed
	}
	return []byte(text)
}

type cost struct {
	wall, cpu float64 // seconds
	megabytes int64
}

func measure(llano, format string, cores int, input []byte) cost {
	run := exec.Command(llano, "simplify", "--from", format, "-j", strconv.Itoa(cores))
	// One core means one for the garbage collector too.
	run.Env, run.Stdin = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores)), bytes.NewReader(input)
	start := time.Now()
	check(run.Run())
	c := cost{wall: time.Since(start).Seconds(), cpu: (run.ProcessState.UserTime() + run.ProcessState.SystemTime()).Seconds()}
	if c.megabytes = int64(run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 10; runtime.GOOS == "darwin" {
		c.megabytes >>= 10 // it counts bytes, where others count kilobytes
	}
	return c
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
