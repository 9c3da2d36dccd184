package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/soulrules/souls/protocol/boltstore"
)

// A dataFolder is the value of the -data flag: where the tables are kept, and the port that they were last served on.
type dataFolder struct {
	path   string // empty if nothing is kept
	chosen bool   // by the flag
}

func defaultDataFolder() dataFolder {
	own, err := os.UserConfigDir()
	if err != nil {
		return dataFolder{}
	}
	return dataFolder{path: filepath.Join(own, "souls", "tables")}
}

func (d *dataFolder) String() string { return d.path }

func (d *dataFolder) Set(path string) error {
	d.path, d.chosen = path, true
	return nil
}

// open returns the folder's store, or nil if nothing is kept. Only a folder that the
// user chose must open, so that a second server still starts with no flags, as does one with no home.
func (d *dataFolder) open(stderr io.Writer) (store *boltstore.Store, err error) {
	switch {
	case d.path != "":
		store, err = boltstore.Open(d.path)
	case !d.chosen:
		err = errors.New("you have no configuration folder")
	}
	switch {
	case err == nil:
		return store, nil
	case d.chosen:
		return nil, fmt.Errorf("cannot keep tables there: %w; give -data another folder", err)
	}
	d.path = ""
	fmt.Fprintf(stderr, "web: %v\nweb: TABLES WILL NOT BE KEPT when this server stops. To keep them, give -data a folder of its own.\n", err)
	return nil, nil
}

// listen takes port 0 to mean the port of last time, if that is free, so that links carry on.
func (d *dataFolder) listen(addr string, stderr io.Writer) (net.Listener, error) {
	if d.path == "" {
		return net.Listen("tcp", addr)
	}
	portFile := filepath.Join(d.path, "port")
	lastPort, _ := os.ReadFile(portFile) // there is none the first time
	if host, port, _ := net.SplitHostPort(addr); port == "0" && len(lastPort) > 0 {
		last := net.JoinHostPort(host, strings.TrimSpace(string(lastPort)))
		listener, err := net.Listen("tcp", last)
		if err == nil {
			return listener, nil
		}
		fmt.Fprintf(stderr, "web: %v\nweb: the tables are kept, but at another port. For the old links to work as they are, free theirs and give -addr %s.\n", err, last)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(portFile, fmt.Appendln(nil, listener.Addr().(*net.TCPAddr).Port), 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}
