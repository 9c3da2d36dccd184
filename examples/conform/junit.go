package main

import (
	"encoding/xml"
	"fmt"
	"path/filepath"
	"strings"
)

// These types keep to Jenkins' junit-10.xsd, which allows no other attributes.

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	// Place is a scenario's file and line.
	Place string `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// junit has a suite for each game, and a case for each scenario and guarantee.
// Files that could not be read are the errors of one more suite.
func (r *report) junit() ([]byte, error) {
	unread := len(r.Unread)
	all := junitSuites{junitCounts: junitCounts{Tests: r.total(), Failures: r.Failed - unread, Errors: unread}}
	for _, game := range r.Games {
		suite, counts := junitSuite{Name: game.Game}, tally{}
		for _, t := range game.tests() {
			counts.count(t.Result)
			suite.Cases = append(suite.Cases, t.junit(game.Game))
		}
		suite.Tests, suite.Failures, suite.Skipped = counts.total(), counts.Failed, counts.Skipped
		all.Suites = append(all.Suites, suite)
	}
	if unread > 0 {
		suite := junitSuite{Name: "unread", junitCounts: junitCounts{Tests: unread, Errors: unread}}
		for _, file := range r.Unread {
			suite.Cases = append(suite.Cases, junitCase{Name: file.Name, Class: suite.Name, Error: file.junitNote()})
		}
		all.Suites = append(all.Suites, suite)
	}
	body, err := xml.MarshalIndent(all, "", "  ")
	return append([]byte(xml.Header), body...), err
}

func (t test) junit(game string) junitCase {
	c := junitCase{Name: t.Name, Class: game + ".guarantees"}
	if t.File != "" {
		c.Class = game + "." + strings.TrimSuffix(filepath.Base(t.File), filepath.Ext(t.File))
		c.Place = fmt.Sprintf("%s:%d", t.File, t.Line)
	}
	switch t.Result {
	case failed:
		c.Failure = t.junitNote()
	case skipped:
		c.Skipped = t.junitNote()
	}
	return c
}

func (t test) junitNote() *junitNote {
	headline, _, _ := strings.Cut(t.Message, "\n")
	return &junitNote{headline, t.Message}
}
