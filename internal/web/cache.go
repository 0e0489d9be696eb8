package web

import (
	"net/http"
	"slices"
	"sync"

	"example.org/llano/internal/readability"
	"example.org/llano/internal/simplify/pipeline"
	"example.org/llano/internal/web/work"
	"example.org/llano/lexicon"
)

// cachedDocuments is how many documents stay analysed.
const cachedDocuments = 8

// documentCache keeps the documents that were last used at the desk, so that a decision costs no parsing.
// The browser holds the work itself, and opens a document again if it has gone from here.
type documentCache struct {
	lock sync.Mutex
	// documents has the one that was last used last.
	documents []*openDocument
}

// openDocument is an analysed document.
type openDocument struct {
	*work.Document
	id       string
	analyser analyserName
	// terms are those with which it was analysed.
	terms []lexicon.Term
	// original is what its facts are compared with: the document itself, unless that is an adaptation made elsewhere.
	original *work.Document
	meter    readability.Meter
	reviews  reviews
}

func (d *openDocument) isItsOwnOriginal() bool { return d.original == d.Document }

// analyserName tells whether parses that were made for one grammar serve another.
type analyserName struct{ language, model string }

func analyserOf(p *pipeline.Pipeline) analyserName {
	return analyserName{p.Config.Language, p.Config.Model}
}

func (c *documentCache) put(d *openDocument) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.documents = append(c.documents, d)
	if len(c.documents) > cachedDocuments {
		c.documents = slices.Delete(c.documents, 0, 1)
	}
}

func (c *documentCache) get(id string, grammar *pipeline.Pipeline) (*openDocument, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := slices.IndexFunc(c.documents, func(d *openDocument) bool { return d.id == id && d.analyser == analyserOf(grammar) })
	if i < 0 {
		return nil, refuse(http.StatusGone, "gone", "this document is no longer open; open it again")
	}
	d := c.documents[i]
	c.documents = append(slices.Delete(c.documents, i, i+1), d)
	return d, nil
}
