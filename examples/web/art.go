package main

import (
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/soulrules/souls/protocol"
)

// sniffLength is as much of a file as [http.DetectContentType] reads.
const sniffLength = 512

// serveArt serves the picture that a card's meta names, from the folder of the -art flag.
// Anyone can write a card, so the name reaches nothing but pictures in that folder.
func (s *site) serveArt(w http.ResponseWriter, r *http.Request) {
	file, kind, ok := openPicture(s.art, r.URL.Query().Get("file"))
	if !ok {
		refuse(w, http.StatusNotFound, protocol.CodeBadInput, "there is no such picture")
		return
	}
	defer file.Close()
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=300")
	_, _ = io.Copy(w, file) // a client that has gone cannot be told
}

// openPicture goes by a file's content, not its name. SVG, which can hold script, counts as text.
func openPicture(folder *os.Root, name string) (file *os.File, kind string, ok bool) {
	if folder == nil {
		return nil, "", false
	}
	// Opening a pipe would wait for its writer.
	if info, err := folder.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, "", false
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, "", false
	}
	start := make([]byte, sniffLength)
	n, _ := file.ReadAt(start, 0) // what cannot be read is no picture
	if kind = http.DetectContentType(start[:n]); !strings.HasPrefix(kind, "image/") {
		file.Close()
		return nil, "", false
	}
	return file, kind, true
}
