package battleofsouls

import "github.com/soulrules/souls/internal/observe"

// A profile sums up what a card does.
type profile struct {
	inPlay observe.Effects
	// inHand is what its holder can do with it, short of deploying it.
	inHand observe.Effects
	// swing is the ATK that it would give or take away, played from the hand in a main phase.
	swing int
}

func profilesOf(printed []Card) []profile {
	profiles := make([]profile, 1+len(printed)) // by table.Card
	for i := range printed {
		c, p := &printed[i], &profiles[i+1]
		p.inPlay.AddIf(observe.Boosts, len(c.Boosts) > 0)
		if c.Play != nil {
			p.inPlay |= effectsAmong(c.Play.Effects)
			p.swing += swingOf(c.Play.Effects) * observe.One(c.Type == TypeEquipment)
		}
		for j := range c.Abilities {
			switch a := &c.Abilities[j]; a.Zone {
			case ZoneHand:
				p.inHand |= effectsAmong(a.Effects)
				p.swing += swingOf(a.Effects)
			case "":
				p.inPlay |= effectsAmong(a.Effects)
			}
		}
		if c.Type != TypeFighter {
			p.inHand |= p.inPlay
			for _, b := range c.Boosts {
				p.swing += max(b.ATK, -b.ATK)
			}
		}
	}
	return profiles
}

func swingOf(list []Effect) (swing int) {
	for _, e := range list {
		swing += max(e.ATK, -e.ATK)
		if c := e.Clauses; c != nil {
			swing += max(c.Stats["atk"], -c.Stats["atk"])
		}
	}
	return swing
}

func effectsAmong(list []Effect) (effects observe.Effects) {
	for _, e := range list {
		if c := e.Clauses; c != nil {
			effects |= effectsAmong(c.Then) | effectsAmong(c.Else) | effectsAmong(c.Effects)
			for _, option := range c.Options {
				effects |= effectsAmong(option.Effects)
			}
		}
		switch e.Do {
		case DoDamage:
			effects.Add(observe.Damages)
		case DoNegate, DoNegateAttack, DoPrevent:
			effects.Add(observe.Protects)
		case DoDraw, DoFetch, DoSearch:
			effects.Add(observe.Draws)
		case DoDestroy, DoRemove, DoReturn, DoControl:
			effects.Add(observe.Removes)
		case DoBoost, DoRest, DoReady, DoAttackAgain, DoGrant, DoSilence:
			effects.Add(observe.Boosts)
		case DoDeploy, DoKills, DoRevive, DoToken, DoCopy:
			effects.Add(observe.Supplies)
		}
	}
	return effects
}
