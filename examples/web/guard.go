package main

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/soulrules/souls/protocol"
)

// contentPolicy allows no outside request, no inline script and no framing. Its
// last clause has the browser refuse to parse any string as markup.
const contentPolicy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard refuses a request that another site's page could have sent: one with that
// site's origin or, after DNS rebinding, with its name as the host.
func guard(hosts []string, next http.Handler) http.Handler {
	ours := func(host string) bool {
		// Browsers leave out the default port.
		return slices.ContainsFunc(hosts, func(own string) bool {
			return strings.EqualFold(host, own) || strings.EqualFold(host+":80", own)
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		// A seat's key is in its address, and its cards are in the replies.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		origin := r.Header.Get("Origin")
		// A proxy may put the server's own address in Host, so the two need not agree.
		_, originHost, _ := strings.Cut(origin, "://")
		switch {
		case !ours(r.Host):
			refuse(w, http.StatusForbidden, protocol.CodeForbidden, "this server does not answer to that host name; its -host flag adds one")
		case origin != "" && !ours(originHost):
			refuse(w, http.StatusForbidden, protocol.CodeForbidden, "requests from other origins are refused; the server's -host flag adds one")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// readBody returns a request's JSON body, or refuses the request and returns false.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	// No form can send this type, and no foreign script can without our consent.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		refuse(w, http.StatusUnsupportedMediaType, protocol.CodeInvalidRequest, "the Content-Type must be application/json")
		return nil, false
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		refuse(w, http.StatusRequestEntityTooLarge, protocol.CodeLimit, fmt.Sprintf("the request is larger than the limit of %d MiB", limit>>20))
	case err != nil:
		refuse(w, http.StatusBadRequest, protocol.CodeInvalidRequest, "the request was cut short")
	}
	return body, err == nil
}
