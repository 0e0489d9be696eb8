package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"example.org/llano/internal/authoring/draw"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/authoring/worddiff"
	"example.org/llano/internal/base/diag"
)

const judgeKeys = "r right · w wrong · s skip · b back · g golden of the last verdict · q quit"

// interview asks a judge about open cases, and saves each verdict at once.
type interview struct {
	*judgeCommand
	keys keyboard
	out  io.Writer
	open []verdicts.Case
	// at is the index of the case on the screen. After the last, there is still time for b and g.
	at int
	// last and lastAnswer are those of the latest verdict.
	last       verdicts.Case
	lastAnswer verdicts.Answer
}

func (j *judgeCommand) ask(cases, open []verdicts.Case) error {
	i := &interview{judgeCommand: j, keys: newKeyboard(j.InOrStdin()), out: j.OutOrStdout(), open: open}
	for shown := -1; len(open) > 0; {
		if shown != i.at {
			shown = i.at
			i.show()
		}
		fmt.Fprintf(i.out, "%s > ", judgeKeys)
		err := i.takeKey()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
	}
	ledger, err := verdicts.Load(j.grammar)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(i.out, "\n", j.reportOn(ledger, cases).Show())
	return err
}

func (i *interview) show() {
	if i.at == len(i.open) {
		fmt.Fprintln(i.out, "\nThat was the last open case.")
		return
	}
	c := i.open[i.at]
	heading := fmt.Sprintf("── %d of %d  %s  %s", i.at+1, len(i.open), c.Address, strings.Join(c.Rules, ", "))
	if c.Suggested {
		heading += " (suggested)"
	}
	fmt.Fprintf(i.out, "\n%s\n", style(i.out, bold)(diag.Printable(heading)))
	if c.Tree != nil {
		i.showTree(c)
		return
	}
	if c.Question == "" {
		fmt.Fprintf(i.out, "     %s\n  ~  %s\n", watch.OneLine(c.Original), worddiff.Show(c.Original, c.Simplified))
	} else {
		fmt.Fprintf(i.out, "  ?  %s\n", diag.Printable(c.Question))
	}
	for _, line := range c.Lines() {
		fmt.Fprintf(i.out, "  =  %s\n", diag.Printable(line))
	}
	if c.Elsewhere != "" {
		fmt.Fprintf(i.out, "     elsewhere: %s\n", diag.Printable(c.Elsewhere))
	}
}

// showTree draws the input, and lists its changes.
func (i *interview) showTree(c verdicts.Case) {
	picture := draw.Picture{Graph: c.Parse, Hidden: i.grammar.Writer().Hidden}
	fmt.Fprintf(i.out, "     %s\n%s", watch.OneLine(c.Original), picture.Tree(style(nil, bold)))
	for _, line := range c.Tree {
		fmt.Fprintf(i.out, "  *  %s\n", diag.Printable(line))
	}
}

// takeKey returns io.EOF when the judge is done.
func (i *interview) takeKey() error {
	key, err := i.keys.key()
	fmt.Fprintln(i.out)
	switch {
	case err != nil:
		return err
	case key == 'q':
		return io.EOF
	case key == 'b':
		i.at = max(0, i.at-1)
	case key == 'g':
		i.addGolden()
	case i.at == len(i.open):
	case key == 's':
		i.at++
	case key == 'r':
		return i.save(verdicts.Right, "")
	case key == 'w':
		fmt.Fprint(i.out, "why? ")
		return i.save(verdicts.Wrong, i.keys.restOfLine())
	}
	return nil
}

func (i *interview) save(answer verdicts.Answer, reason string) error {
	i.last = i.open[i.at]
	i.lastAnswer = answer
	i.at++
	reason = verdicts.WithoutQuotations(reason, i.last.Original, i.last.Simplified, i.last.Elsewhere)
	return verdicts.Add(i.grammar, verdicts.Verdict{ID: i.last.ID, Answer: answer, Judge: cmp.Or(i.judge, verdicts.Login()), Reason: reason})
}

// addGolden does not end the interview if it fails.
func (i *interview) addGolden() {
	if i.lastAnswer == "" {
		fmt.Fprintln(i.out, "no golden: give a verdict first")
		return
	}
	message, err := verdicts.AddGolden(i.Context(), i.grammar, i.last, i.lastAnswer)
	if err != nil {
		message = "no golden: " + err.Error()
	}
	fmt.Fprintln(i.out, diag.Printable(message))
}

// keyboard reads single keys from a terminal. From anything else it reads lines, each a key and perhaps a reason.
type keyboard struct {
	reader *bufio.Reader
	// terminal is nil if the input is not one. rest is then what followed the key on its line.
	terminal *os.File
	rest     string
}

func newKeyboard(in io.Reader) keyboard {
	k := keyboard{reader: bufio.NewReader(in)}
	if isTerminal(in) {
		k.terminal = in.(*os.File)
	}
	return k
}

func (k *keyboard) key() (rune, error) {
	if k.terminal == nil {
		line, err := k.reader.ReadString('\n')
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		k.rest = rest
		if word == "" {
			return 0, err
		}
		return unicode.ToLower([]rune(word)[0]), nil
	}
	before, err := term.MakeRaw(int(k.terminal.Fd()))
	if err != nil {
		return 0, err
	}
	key, _, err := k.reader.ReadRune()
	const ctrlC, ctrlD, escape = 3, 4, 27
	switch key {
	case ctrlC, ctrlD:
		err = io.EOF
	case escape:
		// The rest of an arrow key's code would read as letters.
		_, err = k.reader.Discard(k.reader.Buffered())
	}
	return unicode.ToLower(key), cmp.Or(term.Restore(int(k.terminal.Fd()), before), err)
}

func (k *keyboard) restOfLine() string {
	if k.terminal == nil {
		return k.rest
	}
	line, _ := k.reader.ReadString('\n') // a reason may be empty, and the next key meets the same error
	return line
}
