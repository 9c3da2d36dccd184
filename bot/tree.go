package bot

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A tree is one information-set search (Cowling, Powley and Whitehouse, 2012).
// A node stands for a sequence of actions, whatever was dealt or rolled on the
// way, and each seat picks for its own good among those that the deal allows.
type tree struct {
	nodes    []node
	children map[uint64]int32 // by key
	hash     maphash.Seed
	spelling []byte // what actionKey hashes

	src        rng.Source
	deal, game souls.Game
	// luck makes the random choices of one line of play. It is reset for each
	// candidate, so that they all meet the same luck.
	luck rng.Source

	scores  []int64  // this round's, for each candidate
	legal   moveList // of game
	untried []int
	path    []int32
}

type node struct {
	total  int64 // of the rewards to seat
	visits int32
	offers int32 // how often its action was legal
	seat   souls.Seat
}

const (
	root = 0
	// maxNodes bounds a tree's memory. A full tree goes on learning about the nodes it has.
	maxNodes = 1 << 18
)

func newTree(game souls.Game, seed rng.Seed, iterations int) *tree {
	size := min(iterations, 2*treeIterations)
	t := &tree{
		nodes:    make([]node, 1, 1+size),
		children: make(map[uint64]int32, size),
		hash:     maphash.MakeSeed(),
		deal:     game.Clone(nil),
	}
	t.src.Reseed(seed)
	return t
}

// try deals the hidden cards afresh, and plays one line from each candidate.
func (t *tree) try(candidates []candidate) error {
	t.deal.Resample(candidates[0].action.Seat, &t.src)
	luck := t.src.NextSeed()
	for i := range candidates {
		t.game = t.deal.Clone(t.game)
		t.legal.use(t.game)
		t.luck.Reseed(luck)
		reward, err := t.iterate(&candidates[i].action)
		if err != nil {
			return err
		}
		t.scores[i] += reward - candidates[i].handicap
	}
	return nil
}

// iterate plays one line: down the tree, out of it by one new node, and on at
// random to the horizon. It returns the reward to the seat that began it.
func (t *tree) iterate(first *souls.Action) (int64, error) {
	seat := first.Seat
	t.path = t.path[:0]
	at, inTree := t.enter(t.actionKey(root, first), seat), true
	if err := t.game.Apply(*first, nil); err != nil {
		return 0, refused(*first, err)
	}
	line := newLine(t.game, seat)
	for choices := t.legal.list(); choices > 0; choices = t.legal.list() {
		decider := t.legal.seat()
		inTree = inTree && t.nodes[at].visits > 0
		if line.advance(decider, inTree) {
			break
		}
		var pick int
		if inTree && choices > 1 {
			pick, at = t.descend(at, decider, choices)
		} else {
			pick = rng.Below(&t.luck, choices)
		}
		if err := t.legal.apply(pick, nil); err != nil {
			return 0, refused(t.legal.action(pick), err)
		}
	}
	for _, i := range t.path {
		n := &t.nodes[i]
		n.visits++
		n.total += line.reward(n.seat)
	}
	return line.reward(seat), nil
}

// descend picks among the legal actions at a node: one not yet tried there, or
// else the one with the highest upper confidence bound.
func (t *tree) descend(parent int32, seat souls.Seat, choices int) (pick int, child int32) {
	t.untried = t.untried[:0]
	best, bestChild, bestBound := 0, int32(root), -1.0
	for i := range choices {
		child, tried := t.children[t.key(parent, i)]
		if !tried {
			t.untried = append(t.untried, i)
			continue
		}
		n := &t.nodes[child]
		n.offers++
		if bound := n.upperBound(); bound > bestBound {
			best, bestChild, bestBound = i, child, bound
		}
	}
	if len(t.untried) > 0 {
		pick = t.untried[rng.Below(&t.luck, len(t.untried))]
		return pick, t.enter(t.key(parent, pick), seat)
	}
	t.path = append(t.path, bestChild)
	return best, bestChild
}

// enter adds a child to the path, and to the tree if it is new. If there is no
// room it returns the root, which has no visits and so leads out of the tree.
func (t *tree) enter(key uint64, seat souls.Seat) int32 {
	child, ok := t.children[key]
	if !ok {
		if len(t.nodes) == maxNodes {
			return root
		}
		child = int32(len(t.nodes))
		t.nodes = append(t.nodes, node{seat: seat, offers: 1})
		t.children[key] = child
	}
	t.path = append(t.path, child)
	return child
}

// key names the child of a node that one of the legal actions leads to.
func (t *tree) key(parent int32, i int) uint64 {
	if t.legal.numbered != nil {
		return uint64(parent)<<32 | uint64(t.legal.ids[i])
	}
	return t.actionKey(parent, &t.legal.actions[i])
}

// actionKey is key for an Action value: a hash of 64 bits, too many for two to collide.
// The seed of the hash varies, but no choice depends on a key's value.
func (t *tree) actionKey(parent int32, a *souls.Action) uint64 {
	b := binary.LittleEndian.AppendUint64(t.spelling[:0], uint64(parent)<<32|uint64(uint32(a.N)))
	b = append(b, byte(a.Seat), byte(len(a.Verb)), byte(len(a.From.Zone)), byte(len(a.To.Zone)),
		byte(a.From.Seat), byte(a.From.Slot), byte(a.From.Slot>>8), byte(a.To.Seat), byte(a.To.Slot), byte(a.To.Slot>>8))
	b = append(append(b, a.Verb...), a.From.Zone...)
	t.spelling = append(append(b, a.To.Zone...), a.Card...)
	return maphash.Bytes(t.hash, t.spelling)
}

const exploration = unit / 10

// upperBound is UCB1, in operations that round alike on every platform: a whole
// logarithm in place of math.Log, and no product that could fuse with a sum.
func (n *node) upperBound() float64 {
	log, visits := int64(bits.Len32(uint32(n.offers))), int64(n.visits)
	return (float64(n.total) + math.Sqrt(float64(exploration*exploration*log*visits))) / float64(visits)
}
