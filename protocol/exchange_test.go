package protocol_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/soulreaper"
)

// TestTheDocumentedExchange sends the page's requests, as examples/stdio would
// get them, and expects the page's replies.
func TestTheDocumentedExchange(t *testing.T) {
	const path = "../docs/protocol.md"
	page := string(must(os.ReadFile(path)))
	judge := protocol.NewServer(protocol.Limits{}, soulreaper.Standard()).Judge()

	// A message goes on over any lines that are indented.
	exchange := regexp.MustCompile(`(?m)^--> (.*\n(?:    .*\n)*)<-- .*\n(?:    .*\n)*`)
	count := 0
	replayed := exchange.ReplaceAllStringFunc(page, func(pair string) string {
		count++
		request := exchange.FindStringSubmatch(pair)[1]
		return "--> " + request + "<-- " + wrap(string(judge.Handle(t.Context(), []byte(request)))) + "\n"
	})
	if count == 0 || count != strings.Count(page, "\n--> ") {
		t.Fatalf("%d of the page's requests were replayed", count)
	}
	if enginetest.Updating() {
		must(0, os.WriteFile(path, []byte(replayed), 0o644))
	} else if diff := cmp.Diff(page, replayed); diff != "" {
		t.Errorf("if this change is meant, run go test ./protocol -update (-page +replayed):\n%s", diff)
	}
}

// wrap breaks compact JSON into lines, before a member or an object.
func wrap(message string) string {
	const width = 96
	var lines []string
	for len(message) > width {
		cut := strings.LastIndex(message[:width], `,{"`)
		if cut < width/3 {
			cut = max(cut, strings.LastIndex(message[:width], `,"`))
		}
		if cut < 0 {
			if cut = strings.Index(message, `,"`); cut < 0 {
				break
			}
		}
		lines, message = append(lines, message[:cut+1]), message[cut+1:]
	}
	return strings.Join(append(lines, message), "\n    ")
}
