package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.org/llano"
)

// mostWarnings is how many are shown. A corpus in another language would give one for each paragraph.
const mostWarnings = 20

// problems reports what goes wrong without ending the work, and remembers it for the exit status.
type problems struct {
	print    func(message any)
	lock     sync.Mutex
	warnings int
	failed   bool
	copied   []string // the extensions of the files that were no documents
}

func (p *problems) add(problem llano.Problem) {
	if !problem.Warning {
		p.fail(problem)
		return
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	p.warnings++
	if p.warnings <= mostWarnings {
		p.print(problem)
	}
}

func (p *problems) fail(err error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.failed = true
	p.print(err)
}

func (p *problems) noteCopy(path string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.copied = append(p.copied, filepath.Ext(path))
}

// finish sums up, and returns errFindings if anything failed.
func (p *problems) finish() error {
	if p.warnings > mostWarnings {
		p.print(fmt.Sprintf("%d more warnings; --to json has them all", p.warnings-mostWarnings))
	}
	if len(p.copied) > 0 {
		kinds := slices.Compact(slices.Sorted(slices.Values(p.copied)))
		p.print(fmt.Sprintf("files that are not documents were copied as they are: %d %q", len(p.copied), strings.TrimSpace(strings.Join(kinds, " "))))
	}
	if p.failed {
		return errFindings
	}
	return nil
}
