package codex

// Stats are a stat line, or a change to one. Any of ATK, DEF and HP may be negative.
type Stats struct {
	ATK int `json:"atk,omitempty"`
	DEF int `json:"def,omitempty"` // also called Shield
	HP  int `json:"hp,omitempty"`
}

// Plus returns the sum of two stat lines.
func (s Stats) Plus(other Stats) Stats {
	return Stats{ATK: s.ATK + other.ATK, DEF: s.DEF + other.DEF, HP: s.HP + other.HP}
}

func (s Stats) each(yield func(stat string, value int) bool) {
	_ = yield(StatATK, s.ATK) && yield(StatDEF, s.DEF) && yield(StatHP, s.HP)
}

// hpAfter returns the current HP of a card with these values (2.4.3).
func (s Stats) hpAfter(damage int) int { return max(0, s.HP-damage) }

// BattleDamage returns the damage that an attacker with these values deals to a
// defender. It is never below 0 (2.4.4). That it is ATK minus DEF is the duel's rule.
func BattleDamage(attacker, defender Stats) int { return max(0, attacker.ATK-defender.DEF) }

// A Piece is a Soul or a Realm in play, and all that bears on its values.
type Piece struct {
	Card Card
	// Armament lies under a Soul. It is the zero Card if there is none.
	Armament Card
	// Effects are the bonuses and penalties that it has from effects.
	Effects []Stats
	// Damage is what it has taken, and is not negative.
	Damage     int
	Unyielding bool
	// Chosen marks the Leader that was chosen at the start, and stands on the altar.
	Chosen bool
}

// Values returns the printed values, plus a Soul's Armament's, plus every
// effect's (2.4.2). ATK and DEF may be negative; HP is the maximum HP, and is not.
func (p Piece) Values() Stats {
	values := p.Card.Stats()
	if p.Card.Type == TypeSoul {
		values = values.Plus(p.Armament.Stats())
	}
	for _, effect := range p.Effects {
		values = values.Plus(effect)
	}
	values.HP = values.hpAfter(0)
	return values
}

// MaxHP returns the HP value after all changes, which is at least 0 (2.4.3).
func (p Piece) MaxHP() int { return p.Values().HP }

// HP returns the current HP: the maximum less the damage, and at least 0 (2.4.3).
func (p Piece) HP() int { return p.Values().hpAfter(p.Damage) }

// Captured reports whether it is a Soul with no HP left (2.4.5).
func (p Piece) Captured() bool { return p.Card.Type == TypeSoul && p.HP() == 0 }

// Shattered reports whether it is a Realm with no HP left (2.4.5).
func (p Piece) Shattered() bool { return p.Card.Type == TypeRealm && p.HP() == 0 }

// Resists reports whether Unyielding protects it against a card's effects (2.2.3).
func (p Piece) Resists(source Card) bool { return p.Unyielding && withstands(p.Card.Rank, source.Rank) }

// Movable reports whether it can be returned or teleported, as any Soul can but
// the chosen Leader (2.5.2, 2.5.3).
func (p Piece) Movable() bool { return p.Card.Type == TypeSoul && !p.Chosen }

// EndsDuel reports whether it is the chosen Leader, and captured (2.5.3).
func (p Piece) EndsDuel() bool { return p.Chosen && p.Captured() }
