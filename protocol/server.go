package protocol

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// A Server holds the rulesets on offer and the matches that are open.
type Server struct {
	limits  Limits
	methods []method

	store   Store // nil if there is none
	onError func(MatchID, error)
	// storing counts the matches that are being added or removed.
	storing sync.WaitGroup

	offering sync.Mutex // held for the whole of an offer, so that none is lost to another

	mu       sync.Mutex
	rulesets []souls.Ruleset
	tables   map[MatchID]*Table
	reserved int // places held for matches that are being added
	unopened []Unopened
	newID    func() MatchID
	closed   bool

	catalogues []*souls.Catalogue // replaced, and never changed
}

// NewServer returns a server that offers the rulesets, under their names. A nil
// one has no name, and is not offered.
//
// Its matches are m1, m2 and so on, and end with the process. For matches that
// last, and IDs that no other process gives, use [Open].
func NewServer(limits Limits, rulesets ...souls.Ruleset) *Server {
	var opened uint64
	return &Server{
		limits:   limits.withDefaults(),
		rulesets: slices.DeleteFunc(slices.Clone(rulesets), guard.IsNil),
		methods:  methods(),
		tables:   map[MatchID]*Table{},
		newID: func() MatchID {
			opened++
			return MatchID("m" + strconv.FormatUint(opened, 10))
		},
	}
}

// Limits returns the limits in force, with the defaults filled in.
func (s *Server) Limits() Limits { return s.limits }

// Guest returns a connection that can read rules and cards and try a setup, and
// can reach no match. It suits a lobby.
func (s *Server) Guest() *Conn { return &Conn{server: s, role: Guest} }

// Judge returns a connection that can start, load and close matches, see every
// secret in them and act for any seat.
func (s *Server) Judge() *Conn { return &Conn{server: s, role: Judge} }

// Start opens a new match, as the method "start" does. Whoever chooses the seed
// or the position knows every card, so a host takes neither from a player.
// The error is an [*Error], fit to pass on to the client.
func (s *Server) Start(p StartParams) (*Table, error) {
	rules, err := s.ruleset(p.Ruleset, p.Setup)
	if err != nil {
		return nil, err
	}
	seed := seedOrRandom(p.Seed)
	match, err := newMatch(rules, fileContent(p.Position), seed)
	switch {
	case isFuncError(err): // no match is dealt from this seed, so it is no secret
		return nil, errorf(CodeInternal, "internal error: match's seed %v: %v", seed, err)
	case err != nil:
		return nil, badInput(err, rules)
	}
	return s.AddWith(match, p.TableOptions)
}

func newMatch(rules souls.Ruleset, position []byte, seed rng.Seed) (_ *souls.Match, err error) {
	defer guard.Recover(&err)
	if position == nil {
		return souls.NewMatch(rules, seed), nil
	}
	return souls.NewMatchAt(rules, position, seed)
}

func seedOrRandom(seed *rng.Seed) rng.Seed {
	if seed == nil {
		return rng.RandomSeed()
	}
	return *seed
}

// ruleset returns the named ruleset under a setup that a client sent.
func (s *Server) ruleset(name string, setup *souls.Setup) (souls.Ruleset, error) {
	if name == "" {
		return nil, missing("ruleset")
	}
	rules := s.offered(name)
	if rules == nil {
		return nil, errorf(CodeUnsupported, "%v", text.Unknown("ruleset", name, s.names))
	}
	if setup == nil {
		return rules, nil
	}
	files := *setup
	files.Cards, files.Options = fileContent(setup.Cards), fileContent(setup.Options)
	files.LeftOut = cmp.Or(files.LeftOut, new([]souls.Omission))
	changed, err := rules.With(files)
	if err != nil {
		refusal := badInput(err, rules)
		refusal.Data.LeftOut = *files.LeftOut
		return nil, refusal
	}
	return changed, nil
}

// offer puts the named ruleset, under a setup, in its own place.
func (s *Server) offer(name string, setup *souls.Setup) (souls.Ruleset, error) {
	s.offering.Lock()
	defer s.offering.Unlock()
	changed, err := s.ruleset(name, setup)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rulesets[indexOf(s.rulesets, name)] = changed
	return changed, nil
}

func (s *Server) onOffer() []souls.Ruleset {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rulesets)
}

// offered returns the ruleset with a name, or nil.
func (s *Server) offered(name string) souls.Ruleset {
	rulesets := s.onOffer()
	if i := indexOf(rulesets, name); i >= 0 {
		return rulesets[i]
	}
	return nil
}

func indexOf(rulesets []souls.Ruleset, name string) int {
	return slices.IndexFunc(rulesets, func(r souls.Ruleset) bool { return r.Name() == name })
}

func (s *Server) names(yield func(string) bool) {
	for _, rules := range s.onOffer() {
		if !yield(rules.Name()) {
			return
		}
	}
}
