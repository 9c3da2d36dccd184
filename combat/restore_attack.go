package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

func (l restorer) attack(p *AttackPosition) {
	g, a := l.g, &l.g.attack
	if p == nil || !l.Require(g.phase == attackPhase, "attack", "the phase must be %q", PhaseAttack) {
		return
	}
	a.style = frontal + action.Kind(table.Word(l.Loader, "attack.style", p.Style, VerbFrontal, VerbSide, VerbDirect))
	a.step = triggerStep + step(table.Word(l.Loader, "attack.next", cmp.Or(p.Next, "trigger"), stepNames()...))
	a.lane = uint16(l.Range("attack.slot", int(p.Slot), 1, frontSlots))
	a.soul = l.Range("attack.soul", *cmp.Or(p.Soul, new(0)), -table.MaxNumber, table.MaxNumber)
	a.checks = uint8(l.Range("attack.checks", p.Checks, 0, maxTriggerChecks-1))
	from := refOf(g.table.Active, a.lane)
	if !p.AttackerGone && l.Require(g.occupied().Has(from), "attack.slot", "no character is there") {
		a.attacker = from
	}
	switch {
	case p.DefenderSlot != 0:
		a.defender = g.characterAt(opponent(g.table.Active), p.DefenderSlot)
		l.Require(a.defender != 0 && a.style == frontal && !p.DefenderGone, "attack.defender-slot", "it is for a character under frontal attack")
	case !p.DefenderGone && a.style != direct && l.Require(g.occupied().Has(from.facing()), "attack.style", "no character faces the attacker"):
		a.defender = from.facing()
	}
	l.Require(!p.DefenderGone || a.style != direct, "attack.defender-gone", "a direct attack has no defender")
	l.Require(a.soul == 0 || !p.AttackerGone && !g.options().Tournament, "attack.soul", "the attacker is gone, or has its soul for the turn")
	l.Require(a.style != direct || p.Next != "" || p.Soul != nil || !g.occupied().Has(from.facing()), "attack.style", "a character faces the attacker")
	if l.Err() == nil && p.Soul == nil && p.Next == "" && a.attacker != 0 && !p.DefenderGone {
		g.table.SetPose(from.onStage(), table.Rested, RuleDeclare)
		g.addAttackSoul(g.styleSoul(a.attacker, a.style))
	}
	l.standIn(p.StandIn)
	l.trigger(p)
}

func (l restorer) standIn(card souls.CardID) {
	a := &l.g.attack
	a.defenderCard = l.g.units[a.defender].card
	if card != "" && l.Require(l.g.hasStandIn(), "attack.stand-in", "it is for a frontal attack whose defender is gone, without the option tournament") {
		a.defenderCard = l.Card("attack.stand-in", card)
	}
}

func (l restorer) trigger(p *AttackPosition) {
	g, a := l.g, &l.g.attack
	revealed := a.step == iconStep || a.step == backupStep && !g.options().Tournament
	if l.Require(revealed == (p.Trigger != ""), "attack.trigger", "must be given just while the trigger card waits to be stocked") && revealed {
		a.trigger = l.Card("attack.trigger", p.Trigger)
	}
	// Of two icons alike, the first resolves first, so the last is the one left.
	left := slices.Clone(p.Icons)
	for i, icon := range slices.Backward(g.card(a.trigger).icons) {
		if j := slices.Index(left, icon.icon()); j >= 0 {
			left = slices.Delete(left, j, j+1)
			a.icons.Add(uint8(i))
		}
	}
	l.Require(len(left) == 0, "attack.icons", "the trigger card does not have them all, soul aside")
}
