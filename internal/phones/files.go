package phones

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"numberhunt/internal/phones/page"
)

// contentType does not ask the system, since Windows may say that a script is plain text.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".json":
		return "application/json"
	case ".svg":
		return "image/svg+xml"
	case ".wav":
		return "audio/wav"
	case ".woff2":
		return "font/woff2"
	default:
		return "application/octet-stream"
	}
}

type files struct {
	art    func(name string) ([]byte, bool)
	mutex  sync.Mutex
	packed map[string][]byte // each file, compressed when it is first asked for
	packer *gzip.Writer
}

func newFiles(art func(name string) ([]byte, bool)) *files {
	return &files{art: art, packed: map[string][]byte{}, packer: gzip.NewWriter(nil)}
}

func (f *files) servePage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("name"), "index.html")
	content, err := fs.ReadFile(page.Files, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	f.serve(w, r, name, content)
}

func (f *files) serveArt(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if content, ok := f.art(name); ok {
		f.serve(w, r, name, content)
	} else {
		http.NotFound(w, r)
	}
}

func (f *files) pack(name string, content []byte) []byte {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.packed[name] == nil {
		var packed bytes.Buffer // which no write fails on
		f.packer.Reset(&packed)
		_, _ = f.packer.Write(content)
		_ = f.packer.Close()
		f.packed[name] = packed.Bytes()
	}
	return f.packed[name]
}

// serve lets a phone keep the file for good, since a new launch has a new secret and so new addresses.
func (f *files) serve(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	header := w.Header()
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && path.Ext(name) != ".woff2" {
		header.Set("Content-Encoding", "gzip")
		content = f.pack(name, content)
	}
	header.Set("Content-Type", contentType(name))
	header.Set("Content-Length", strconv.Itoa(len(content)))
	header.Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(content) // the phone may have gone
}
