package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
)

// loadCatalogues gives the engine the host's catalogues, and notes their languages.
func (s *site) loadCatalogues() error {
	loaded, err := s.catalogues.AddTo(s.engine)
	s.languages = []string{}
	for _, c := range loaded {
		s.languages = append(s.languages, c.Language().Tag)
	}
	slices.Sort(s.languages)
	s.languages = slices.Compact(s.languages)
	return err
}

// serveLanguages answers with a module, since the page needs the list before it can word anything.
func (s *site) serveLanguages(w http.ResponseWriter, _ *http.Request) {
	list, _ := json.Marshal(s.languages) // a list of strings cannot fail
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	fmt.Fprintf(w, "export const HOSTED = %s;\n", list)
}
