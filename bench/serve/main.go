//go:build unix

// Command serve sends a corpus to the HTTP API from many clients at once, and compares the answers and
// the throughput with those of simplify. It fails on an error, on another answer, or below the least ratio.
//
//	go build -o llano ./cmd/llano && go run ./bench/serve ./llano corpus.txt.gz
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.org/llano/internal/base/textfile"
)

func main() {
	log.SetFlags(0)
	words := flag.Int("words", 50_000, "how much of the corpus to take")
	clients := flag.Int("clients", 64, "how many requests are under way at once")
	rounds := flag.Int("rounds", 5, "how often to run the two in turn")
	least := flag.Float64("least", 0.8, "the least share of the command's throughput")
	if flag.Parse(); flag.NArg() != 2 || *rounds < 1 {
		log.Fatal("usage: serve [-words N] [-clients N] [-rounds N] [-least RATIO] LLANO CORPUS (one paragraph on each line)")
	}
	llano := flag.Arg(0)
	bodies, taken := read(flag.Arg(1), *words)
	errors, different := 0, 0
	var waits []time.Duration
	var command, server cost
	for range *rounds {
		want := runCommand(llano, bodies, &command)
		for i, a := range runServer(llano, bodies, *clients, &server) {
			if waits = append(waits, a.wait); a.err != nil {
				errors++
				log.Print(a.err)
			} else if !bytes.Equal(a.body, want[i]) {
				different++
			}
		}
	}
	taken *= *rounds
	slices.Sort(waits)
	fmt.Printf("%d requests, %d words, %d clients: %d errors, %d answers differ\n", len(waits), taken, *clients, errors, different)
	fmt.Printf("wait: median %v, longest %v\n", waits[len(waits)/2].Round(time.Millisecond), waits[len(waits)-1].Round(time.Millisecond))
	fmt.Println("           words/s   words/CPU s")
	fmt.Printf("simplify %9.0f %13.0f\n", float64(taken)/command.wall, float64(taken)/command.cpu)
	fmt.Printf("serve    %9.0f %13.0f\n", float64(taken)/server.wall, float64(taken)/server.cpu)
	fmt.Printf("ratio    %9.2f %13.2f\n", command.wall/server.wall, command.cpu/server.cpu)
	if errors+different > 0 || command.wall/server.wall < *least {
		os.Exit(1)
	}
}

// read makes a body of each paragraph, until it has enough words.
func read(path string, words int) (bodies [][]byte, taken int) {
	check(textfile.Use(path, func(text io.Reader) error {
		lines := bufio.NewScanner(text)
		for lines.Buffer(nil, 1<<20); taken < words && lines.Scan(); {
			body, err := json.Marshal(map[string]string{"text": lines.Text()})
			check(err)
			if n := len(strings.Fields(lines.Text())); n > 0 {
				bodies, taken = append(bodies, body), taken+n
			}
		}
		return lines.Err()
	}))
	if taken == 0 {
		log.Fatalf("%s has no words", path)
	}
	return bodies, taken
}

// cost is in seconds, from the start of each process.
type cost struct{ wall, cpu float64 }

func (c *cost) add(process *exec.Cmd, wall time.Duration) {
	c.wall += wall.Seconds()
	c.cpu += (process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds()
}

func runCommand(llano string, bodies [][]byte, total *cost) [][]byte {
	process := exec.Command(llano, "simplify", "--from", "jsonl", "--to", "json")
	process.Stdin = bytes.NewReader(bytes.Join(bodies, []byte("\n")))
	start := time.Now()
	out, err := process.Output()
	check(err)
	total.add(process, time.Since(start))
	return slices.Collect(bytes.Lines(out))
}

type answer struct {
	body []byte
	err  error
	wait time.Duration
}

func runServer(llano string, bodies [][]byte, clients int, total *cost) []answer {
	process := exec.Command(llano, "serve", "--addr", "127.0.0.1:0")
	printed, err := process.StdoutPipe()
	check(err)
	start := time.Now()
	check(process.Start())
	line, err := bufio.NewReader(printed).ReadString('\n')
	check(err)
	url := strings.TrimSpace(line[strings.Index(line, "http://"):]) + "v1/simplify"

	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	answers := make([]answer, len(bodies))
	var next atomic.Int64
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(bodies)); i = next.Add(1) - 1 {
				sent := time.Now()
				body, err := post(client, url, bodies[i])
				answers[i] = answer{body, err, time.Since(sent)}
			}
		})
	}
	all.Wait()
	wall := time.Since(start)
	check(process.Process.Signal(os.Interrupt))
	check(process.Wait())
	total.add(process, wall)
	return answers
}

func post(client *http.Client, url string, body []byte) ([]byte, error) {
	response, err := client.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer func() { check(response.Body.Close()) }()
	if body, err = io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, body)
	}
	return body, err
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
