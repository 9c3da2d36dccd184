package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A soldier is a fighter as a forecast sees it.
type soldier struct {
	rank               rank
	kills              int32
	atk, def           int32 // with no boost that ends with the turn
	atkBoost, defBoost int32
	resting, guard     bool
	ready              bool // to attack in this turn
}

func (s *soldier) strike() int32 { return s.atk + s.atkBoost }

func (s *soldier) resistance() int32 {
	if s.resting {
		return s.def + s.defBoost
	}
	return s.strike()
}

func (s *soldier) worth() int { return int(worthOf(s.rank, s.atk, s.def, s.kills)) }

// An army is one seat's SP and fighters. It is a plain value, on which a forecast plays
// out the battles to come as if nobody responded and no ability went off.
type army struct {
	sp    int
	count int
	room  [maxFighters]soldier
}

func (a *army) soldiers() []soldier { return a.room[:a.count] }

func (g *Game) mayStillAttack(seat souls.Seat) bool {
	return seat == g.table.Active && !g.attacksBarred && g.phase <= battlePhase
}

func (g *Game) armyOf(seat souls.Seat) army {
	a := army{sp: g.SP(seat)}
	var attackers, guards table.Set[uint8]
	if g.mayStillAttack(seat) {
		attackers = g.attackers()
	}
	if g.effects.Changes(guard) {
		guards = g.with(seat, guard)
	}
	for i, held := range g.table.Cards(seat, fighters) {
		if held.Card == 0 {
			continue
		}
		at := spot(seat, fighters, i)
		f := g.fighter(at)
		atk, def := g.stats(at)
		a.enlist(soldier{
			rank: g.cardAt(at).rank, kills: f.kills,
			atk: atk - f.atkBoost, def: def - f.defBoost, atkBoost: f.atkBoost, defBoost: f.defBoost,
			resting: held.Pose == table.Rested, guard: guards.Has(uint8(i + 1)), ready: attackers.Has(uint8(i + 1)),
		})
	}
	return a
}

// enlist adds a soldier, if there is room and it is not the zero one.
func (a *army) enlist(s soldier) {
	if s.rank != anyRank && a.count < maxFighters {
		a.room[a.count] = s
		a.count++
	}
}

func (a *army) worth() (total int) {
	for i := range a.soldiers() {
		total += a.room[i].worth()
	}
	return total
}

func (a *army) bestATK() (best int) {
	for i := range a.soldiers() {
		best = max(best, int(a.room[i].atk))
	}
	return best
}

// endTurn takes off the boosts that end with a turn.
func (a *army) endTurn() {
	for i := range a.soldiers() {
		a.room[i].atkBoost, a.room[i].defBoost = 0, 0
	}
}

// beginTurn readies every soldier.
func (a *army) beginTurn() {
	for i := range a.soldiers() {
		a.room[i].resting, a.room[i].ready = false, true
	}
}

// assault makes each attack that would win its battle. The weakest goes first, which
// leaves the strongest for the hardest target or for a direct attack.
func (a *army) assault(on *army) {
	slices.SortStableFunc(a.soldiers(), func(x, y soldier) int { return cmp.Compare(x.strike(), y.strike()) })
	for i := range a.soldiers() {
		s, margin := &a.room[i], a.room[i].strike()
		if !s.ready || a.sp == 0 {
			continue
		}
		if on.count > 0 {
			target := on.bestTarget(s.strike())
			if target < 0 {
				continue
			}
			margin -= on.room[target].resistance()
			on.count = len(slices.Delete(on.soldiers(), target, target+1))
			s.kills++
		}
		won := min(int(margin), on.sp)
		a.sp, on.sp, s.resting = a.sp+won, on.sp-won, true
	}
}

// bestTarget returns the index of the worthiest soldier that an attack may be on and would destroy, or -1.
func (a *army) bestTarget(strike int32) int {
	guarded := slices.ContainsFunc(a.soldiers(), func(s soldier) bool { return s.guard })
	best := -1
	for i := range a.soldiers() {
		if s := &a.room[i]; s.guard == guarded && strike > s.resistance() && (best < 0 || s.worth() > a.room[best].worth()) {
			best = i
		}
	}
	return best
}
