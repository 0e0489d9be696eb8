//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// measure runs a command, and returns its CPU seconds. llano gets one core.
func measure(args []string, out io.Writer) float64 {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdout = out
	cmd.Stderr = os.Stderr
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	check(cmd.Run())
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

// fastest runs commands in turns, and returns the least CPU time of each.
func fastest(commands ...[]string) []float64 {
	least := make([]float64, len(commands))
	for run := range runs {
		for i, args := range commands {
			if seconds := measure(args, nil); run == 0 || seconds < least[i] {
				least[i] = seconds
			}
		}
	}
	return least
}

// peakMemory feeds a command copies of a treebank, each with forms and lemmas of its own. It asks
// Linux for the peak while the command runs, since the figure given at its end includes this process.
func peakMemory(args []string, treebank string, n int) (megabytes int) {
	cmd := exec.Command(args[0], args[1:]...)
	in := must(cmd.StdinPipe())
	check(cmd.Start())
	w := bufio.NewWriter(in)
	for k := range n {
		for line := range strings.Lines(treebank) {
			if c := strings.SplitN(line, "\t", 4); len(c) == 4 && len(c[2]) > 3 {
				line = fmt.Sprintf("%s\t%s%d\t%s%[3]d\t%[5]s", c[0], c[1], k, c[2], c[3])
			}
			must(w.WriteString(line))
		}
	}
	check(w.Flush())
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)))), "VmHWM:")
	must(fmt.Sscan(peak, &megabytes))
	check(in.Close())
	check(cmd.Wait())
	return megabytes >> 10
}
