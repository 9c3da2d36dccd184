package bot

import (
	"math"
	"math/bits"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A tree is one information-set search (Cowling, Powley and Whitehouse, 2012).
// A node stands for a sequence of actions, whatever was dealt or rolled on the
// way, and each seat picks for its own good among those that the deal allows.
type tree struct {
	judge judge

	nodes    []node
	children map[uint64]int32 // by key
	hasher   hasher

	luck    *rng.Source
	legal   moveList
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

func newTree(j judge, iterations int) *tree {
	size := min(iterations, 2*treeIterations)
	return &tree{judge: j, nodes: make([]node, 1, 1+size), children: make(map[uint64]int32, size), hasher: newHasher()}
}

// explore plays one line: down the tree, out of it by one new node, and on at
// random to the horizon.
func (t *tree) explore(game souls.Game, first *souls.Action, luck *rng.Source, until limit) (int64, error) {
	seat := first.Seat
	t.legal.use(game)
	t.path, t.luck = t.path[:0], luck
	at, inTree := t.enter(t.hasher.action(root, first), seat), true
	if err := game.Apply(*first, nil); err != nil {
		return 0, refused(*first, err)
	}
	line := newLine(game, t.judge, seat)
	for choices := t.legal.list(); choices > 0; choices = t.legal.list() {
		decider := t.legal.seat()
		inTree = inTree && t.nodes[at].visits > 0
		if line.advance(decider, inTree) {
			break
		}
		if err := until.checkEvery(line.decisions); err != nil {
			return 0, err
		}
		var pick int
		if inTree && choices > 1 {
			pick, at = t.descend(at, decider, choices)
		} else {
			pick = rng.Below(t.luck, choices)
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
		pick = t.untried[rng.Below(t.luck, len(t.untried))]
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
	return t.hasher.action(uint64(parent), &t.legal.actions[i])
}

const exploration = unit / 10

// upperBound is UCB1, in operations that round alike on every platform: a whole
// logarithm in place of math.Log, and no product that could fuse with a sum.
func (n *node) upperBound() float64 {
	log, visits := int64(bits.Len32(uint32(n.offers))), int64(n.visits)
	return (float64(n.total) + math.Sqrt(float64(exploration*exploration*log*visits))) / float64(visits)
}
