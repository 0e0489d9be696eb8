package document

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	_ "image/gif" // these are the kinds that every word processor shows
	_ "image/jpeg"
	_ "image/png"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"example.org/llano/internal/document/passage"
)

// mostImageBytes bounds all the images of a new DOCX file.
const mostImageBytes = largestFile

// images reads those that a new DOCX file embeds, each once. It never uses the network.
type images struct {
	files     fs.FS
	byAddress map[string]*passage.Image
	size      int
}

func (all *images) open(address string) (*passage.Image, error) {
	if known := all.byAddress[address]; known != nil {
		return known, nil
	}
	data, err := all.read(address)
	if err != nil {
		return nil, err
	}
	if all.size+len(data) > mostImageBytes {
		return nil, errors.New("the document's images are too large")
	}
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return nil, errors.New("it is not PNG, JPEG or GIF")
	}
	all.size += len(data)
	all.byAddress[address] = &passage.Image{Data: data, Kind: kind, Width: config.Width, Height: config.Height}
	return all.byAddress[address], nil
}

func (all *images) read(address string) ([]byte, error) {
	if kind, encoded, _ := strings.Cut(address, ";base64,"); strings.HasPrefix(kind, "data:") {
		return base64.StdEncoding.DecodeString(encoded)
	}
	errElsewhere := errors.New("it is not a file in the document's folder, or below it")
	place, err := url.Parse(address)
	if err != nil || place.IsAbs() || place.Host != "" || all.files == nil {
		return nil, errElsewhere
	}
	name := path.Clean(place.Path)
	if info, err := fs.Stat(all.files, name); err != nil || !info.Mode().IsRegular() {
		return nil, errElsewhere
	}
	file, err := all.files.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, mostImageBytes+1))
	return data, errors.Join(err, file.Close())
}
