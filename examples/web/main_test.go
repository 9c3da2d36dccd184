package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestItServesAtTheLoopbackAddressThatItPrints(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, []string{"-host", "cards.test:9"}, stdout, t.Output())
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:(\d+)/`).FindStringSubmatch(line)
	if address == nil {
		t.Fatalf("it printed %q", line)
	}

	for host, want := range map[string]int{
		"127.0.0.1:" + address[1]:  http.StatusOK,
		"localhost:" + address[1]:  http.StatusOK,
		"cards.test:9":             http.StatusOK,
		"other.test:" + address[1]: http.StatusForbidden,
	} {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, address[0], nil)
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
	stop()
	if got := <-status; got != 0 {
		t.Errorf("it ended with status %d", got)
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
		fmt.Sprintf("one link | %d ", maxStreams),
		fmt.Sprintf("| %v hours", matchIdleTime.Hours()),
		fmt.Sprintf("| %v seconds", requestTime.Seconds()),
		fmt.Sprintf("| %v minutes", connectionIdleTime.Minutes()),
		fmt.Sprintf("| %v seconds", botRequestTime.Seconds()),
	} {
		if !strings.Contains(string(manual), limit) {
			t.Errorf("docs/web.md does not have %q", limit)
		}
	}
}
