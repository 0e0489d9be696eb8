package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web"
)

type serveCommand struct {
	*cobra.Command
	options web.Options
	address string
	corpus  corpusFlags
	poll    bool
}

func newServe() *cobra.Command {
	s := new(serveCommand)
	s.Command = &cobra.Command{
		Use:   "serve",
		Short: "Start the editor's desk, the linguist's workbench and the HTTP API",
		Long: `Start the editor's desk, the linguist's workbench and the HTTP API. With a grammar folder, all three follow
each save, as watch does. The workbench exists only on loopback. Ctrl+C ends it, once the requests under way are done.`,
		Example: `  llano serve
  llano serve --grammar mi-gramatica --corpus noticias.txt
  llano serve --addr :8080 --host lectura.example.org`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return s.run() },
	}
	flags := s.Flags()
	flags.StringVar(&s.address, "addr", "127.0.0.1:8080", "listen at `HOST:PORT`; port 0 takes any that is free")
	flags.StringSliceVar(&s.options.Hosts, "host", nil, "also answer to these host `NAME,...`")
	addGrammar(s.Command, &s.options.Folder.Grammar)
	flags.StringVar(&s.options.Folder.Corpus, "corpus", "", "in the workbench, search and judge the text or CoNLL-U in the file or folder `PATH`, and show what each save changes in it")
	flags.BoolVar(&s.corpus.in.lines, "lines", false, "take each line of the corpus as one sentence")
	flags.BoolVar(&s.options.Research, "research", false, "let the desk offer the profiles that change meanings, such as simplext")
	flags.BoolVar(&s.poll, "poll", false, "look at the folder three times a second, for mounts that send no events")
	s.corpus.in.inputs.addFlags(s.Command)
	return s.Command
}

func (s *serveCommand) run() error {
	host, _, err := net.SplitHostPort(s.address)
	if err != nil {
		return usagef("--addr takes a host and a port, such as 127.0.0.1:8080 or :8080")
	}
	if err := s.load(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", s.address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use; choose another port, as in --addr 127.0.0.1:0", s.address)
	} else if err != nil {
		return err
	}
	at := *listener.Addr().(*net.TCPAddr)
	s.options.Public = !at.IP.IsLoopback()
	if host != "" {
		s.options.Hosts = append(s.options.Hosts, host)
	}
	server := web.New(s.options)

	signalled, stop := untilInterrupt(s.Context())
	defer stop()
	s.SetContext(signalled)
	followed := make(chan error, 1)
	go func() {
		defer stop()
		followed <- s.follow(signalled, server)
	}()
	s.announce(at)
	err = server.Serve(signalled, listener)
	stop()
	return cmp.Or(err, <-followed)
}

// load lets a folder with errors through, since the workbench is the place to mend them.
func (s *serveCommand) load() error {
	folder := s.options.Folder
	grammar, faults := new(pipeline.Loader).Load(folder.Grammar)
	err := showFaults(s.Command, nil, faults)
	switch {
	case err == nil:
		s.options.Grammar = grammar
	case describe(grammar.ConfigPath(), nil) == nil:
		return err
	}
	if folder.Corpus == "" {
		return nil
	}
	if grammar.Builtin {
		return usagef("--corpus goes with a grammar folder; make one with llano init DIR --extends %s", grammar.Config.Language)
	}
	_, err = os.Stat(folder.Corpus)
	return err
}

// follow gives the server each new state of a grammar folder, until the context ends.
func (s *serveCommand) follow(ctx context.Context, server *web.Server) error {
	folder := s.options.Folder
	if pipeline.IsBuiltin(folder.Grammar) {
		<-ctx.Done()
		return nil
	}
	o := watch.Options{Dir: folder.Grammar, Corpus: folder.Corpus}
	o.ReadCorpus = func(simplifier *simplify.Simplifier) iter.Seq2[*simplify.Passage, error] {
		return s.corpus.read(s.Command, simplifier, folder.Corpus)
	}
	if folder.Corpus != "" {
		holdCorpus()
		o.Tested = func(run watch.Run) { server.Publish(run, !run.Broken) }
	}
	if s.poll {
		o.Poll = pollInterval
	}
	return watch.New(o).Follow(ctx, func(run watch.Run) error {
		server.Publish(run, false)
		return nil
	})
}

func (s *serveCommand) announce(at net.TCPAddr) {
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	out := s.OutOrStdout()
	fmt.Fprintf(out, "Editor's desk  http://%s/\n", &at)
	if s.options.Public {
		fmt.Fprintln(s.ErrOrStderr(), "warning: anyone who can reach this machine can use the desk and the API; there is no workbench")
	} else {
		fmt.Fprintf(out, "Workbench      http://%s/workbench\n", &at)
	}
	fmt.Fprintf(out, "API            http://%s/v1/openapi.json\n", &at)
}
