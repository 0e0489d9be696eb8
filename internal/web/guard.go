package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// contentPolicy lets a page load only from this server, and run no script that stands in its markup.
const contentPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// ServeHTTP refuses what another site's page could make a browser send, and routes the rest.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.setDeadlines(w, r)
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	host := hostName(r)
	switch {
	case !s.acceptsHost(host):
		writeError(w, refuse(http.StatusForbidden, "host", "this server does not answer to the name %q; start it with --host to allow that", host))
	case !isSameOrigin(r):
		writeError(w, refuse(http.StatusForbidden, "origin", "a page of another origin may not call this server"))
	default:
		s.route(w, r)
	}
}

func hostName(r *http.Request) string {
	return strings.ToLower((&url.URL{Host: r.Host}).Hostname())
}

// acceptsHost guards against a stranger's name that has been pointed at this machine. An address cannot be.
func (s *Server) acceptsHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return isLocal(host) || s.options.Public && err == nil ||
		slices.ContainsFunc(s.options.Hosts, func(name string) bool { return strings.EqualFold(name, host) })
}

func isLocal(host string) bool {
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || address.IsLoopback()
}

// isProxied tells a request that a proxy has passed on: by the headers that proxies add, or by HTTP/1.0,
// which no browser speaks, and which nginx speaks when it is set to add none.
func isProxied(r *http.Request) bool {
	for name := range r.Header {
		if name == "Forwarded" || name == "Via" || name == "X-Real-Ip" || strings.HasPrefix(name, "X-Forwarded-") {
			return true
		}
	}
	return !r.ProtoAtLeast(1, 1)
}

func isSameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	parsed, err := url.Parse(origin)
	return origin == "" || err == nil && strings.EqualFold(parsed.Host, r.Host)
}
