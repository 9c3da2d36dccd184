package main

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func newHome(t *testing.T) string {
	home := t.TempDir()
	for _, name := range homeVariables {
		t.Setenv(name, home)
	}
	return home
}

// oneShot keeps no connection, which a restart would break.
var oneShot = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// dealAt opens a table on a running program, and returns a seat's path.
func dealAt(t *testing.T, address *url.URL) string {
	t.Helper()
	response, err := oneShot.Post(address.JoinPath("api/tables").String(), "application/json", strings.NewReader(matchOf("codex", person, person)))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var keys invitation
	if err := json.NewDecoder(response.Body).Decode(&keys); err != nil {
		t.Fatal(err)
	}
	return "api/tables/" + keys.Seats[0]
}

func statusOf(t *testing.T, link *url.URL) int {
	t.Helper()
	response, err := oneShot.Get(link.String())
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	return response.StatusCode
}

func TestWithNoFlagsALinkCarriesOnAtTheSameAddress(t *testing.T) {
	newHome(t)
	address, stop := launch(t)
	link := address.JoinPath(dealAt(t, address))
	warnings := stop()

	again, stop := launch(t)
	if again.Host != address.Host {
		t.Fatalf("it moved from %v to %v: %s", address, again, stop())
	}
	if status := statusOf(t, link); status != http.StatusOK {
		t.Errorf("the link has status %d", status)
	}
	if warnings += stop(); warnings != "" {
		t.Errorf("it warned: %s", warnings)
	}
}

func TestTablesMoveWhenTheirPortIsTaken(t *testing.T) {
	data := t.TempDir()
	address, stop := launch(t, "-data", data)
	path := dealAt(t, address)
	stop()
	taken, err := net.Listen("tcp", address.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()

	moved, stop := launch(t, "-data", data)
	if status, warning := statusOf(t, moved.JoinPath(path)), stop(); status != http.StatusOK || !strings.Contains(warning, "-addr "+address.Host) {
		t.Errorf("the link has status %d at the new port, and the warning is %q", status, warning)
	}
}

func TestAChosenFolderThatCannotBeUsedIsNamed(t *testing.T) {
	inUse := t.TempDir()
	launch(t, "-data", inUse)
	for folder, words := range map[string]string{inUse: "another server is using", filepath.Join("main.go", "data"): "mkdir main.go"} {
		var stderr strings.Builder
		status := run(t.Context(), []string{"-data", folder}, io.Discard, &stderr)
		if got := stderr.String(); status != 1 || !strings.Contains(got, folder) || !strings.Contains(got, words) {
			t.Errorf("status %d and %q, want the folder and %q", status, got, words)
		}
	}
}

func TestASecondServerWithNoFlagsWarnsAndLeavesTheFirstsDataAlone(t *testing.T) {
	newHome(t)
	first, _ := launch(t)
	second, stop := launch(t)
	dealAt(t, second)
	if warning := stop(); !strings.Contains(warning, "another server is using") || !strings.Contains(warning, "WILL NOT BE KEPT") {
		t.Errorf("it warned %q", warning)
	}
	if port, _ := os.ReadFile(filepath.Join(defaultDataFolder().path, "port")); string(port) != first.Port()+"\n" {
		t.Errorf("the first server is at %v, and its folder has the port %q", first, port)
	}
}

func TestAnEmptyDataFlagWritesNothing(t *testing.T) {
	home := newHome(t)
	t.Chdir(home)
	address, stop := launch(t, "-data", "")
	dealAt(t, address)
	warning := stop()
	if files, _ := os.ReadDir(home); len(files) > 0 || warning != "" {
		t.Errorf("it wrote %v, and warned %q", files, warning)
	}
}
