package main

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"
)

func TestArtIsOnlyPicturesInItsFolder(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n and so on"
	c, outer := newClient(t, 0), t.TempDir()
	get := func(name string) string { return "/art?file=" + url.QueryEscape(name) }
	c.wantRefusal(c.get(get("wolves/ash #1.png")), http.StatusNotFound, "no such picture") // there is no folder yet

	folder := filepath.Join(outer, "art")
	write := func(name, content string) error {
		return os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600)
	}
	err := errors.Join(
		os.MkdirAll(filepath.Join(folder, "wolves"), 0o700),
		write("wolves/ash #1.png", png),
		write("../private.png", png),
		write("page.png", "<html><script></script>"),
		write("drawing.svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`),
		write("empty.png", ""),
		os.Symlink("../private.png", filepath.Join(folder, "link.png")),
	)
	if err != nil {
		t.Fatal(err)
	}
	if c.site.art, err = os.OpenRoot(folder); err != nil {
		t.Fatal(err)
	}
	defer c.site.art.Close()

	if w := c.get(get("wolves/ash #1.png")); w.Body.String() != png || w.Header().Get("Content-Type") != "image/png" {
		t.Errorf("got %q as %s", w.Body, w.Header().Get("Content-Type"))
	}
	for _, name := range []string{
		"../private.png", filepath.Join(outer, "private.png"), "link.png", "page.png", "drawing.svg", "empty.png", "wolves", "missing.png", "",
	} {
		c.wantRefusal(c.get(get(name)), http.StatusNotFound, "no such picture")
	}
}
