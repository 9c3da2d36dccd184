package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// TestMain gives the tests a home of their own, so that none touches the user's tables.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "souls-home-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for _, name := range homeVariables {
		os.Setenv(name, home)
	}
	m.Run()
}

// homeVariables are those that [os.UserConfigDir] reads.
var homeVariables = []string{"XDG_CONFIG_HOME", "HOME", "AppData", "home"}

// launch runs the program, and returns the address that it prints. The function stops it, and gives its warnings.
func launch(t *testing.T, args ...string) (address *url.URL, stop func() string) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, args, stdout, &stderr)
	}()
	stop = sync.OnceValue(func() string {
		interrupt()
		if got := <-status; got != 0 {
			t.Errorf("it ended with status %d: %s", got, &stderr)
		}
		return stderr.String()
	})
	t.Cleanup(func() { stop() })
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address, _ = url.Parse(regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line))
	if address.Host == "" {
		t.Fatalf("it printed %q", line)
	}
	return address, stop
}

func TestItServesAtTheLoopbackAddressThatItPrints(t *testing.T) {
	address, _ := launch(t, "-data", "", "-host", "cards.test:9")
	for host, want := range map[string]int{
		"127.0.0.1:" + address.Port():  http.StatusOK,
		"localhost:" + address.Port():  http.StatusOK,
		"cards.test:9":                 http.StatusOK,
		"other.test:" + address.Port(): http.StatusForbidden,
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address.String(), nil)
		request.Host = host
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != want {
			t.Errorf("host %s: status %d, want %d", host, response.StatusCode, want)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, words := range map[string]string{"-pace soon": "-pace", "-art nowhere": "nowhere", "combat": `"combat"`, "-addr 8080": "missing port"} {
		var stderr strings.Builder
		if status := run(t.Context(), strings.Fields(args), io.Discard, &stderr); status == 0 || !strings.Contains(stderr.String(), words) {
			t.Errorf("%s: status %d and %q, want a failure that says %s", args, status, stderr.String(), words)
		}
	}
}

func TestTheManualStatesTheLimits(t *testing.T) {
	manual, err := os.ReadFile("../../docs/web.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, limit := range []string{
		fmt.Sprintf("| %d MiB", maxBody>>20),
		fmt.Sprintf("A save | %d MiB", maxSave>>20),
		fmt.Sprintf("together | %d MiB", maxOpenSaves>>20),
		fmt.Sprintf("| %d KiB", maxHeaders>>10),
		fmt.Sprintf("batch | %d ", maxBatch),
		fmt.Sprintf("Open matches | %d", maxMatches),
		fmt.Sprintf("name | %d ", maxName),
		fmt.Sprintf("one link | %d ", maxStreams),
		fmt.Sprintf("| %v hours", matchIdleTime.Hours()),
		fmt.Sprintf("| %v seconds", requestTime.Seconds()),
		fmt.Sprintf("%d KiB of a reply unread | %v seconds", writePiece>>10, stallTime.Seconds()),
		fmt.Sprintf("at once for one link | %d.", maxAnswering),
		fmt.Sprintf("heartbeat every %v seconds", heartbeatTime.Seconds()),
		fmt.Sprintf("| %v minutes", connectionIdleTime.Minutes()),
		fmt.Sprintf("| %v seconds", botRequestTime.Seconds()),
	} {
		if !strings.Contains(string(manual), limit) {
			t.Errorf("docs/web.md does not have %q", limit)
		}
	}
}
