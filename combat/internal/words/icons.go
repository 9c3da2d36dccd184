package words

import "github.com/soulrules/souls/internal/effect"

// Steps returns what the icon does.
func (d *DoIcon) Steps() []effect.Step {
	const picked = effect.LastVar
	one, character := effect.Number(1), OfType{Type: Character}
	take := func(only effect.Filter, to ...Destination) []effect.Step {
		cards := &effect.In{Side: effect.You, Zone: WaitingRoom, Where: only}
		return []effect.Step{&Move{Object: Object{Cards: cards, Count: one, UpTo: true}, To: to}}
	}
	switch d.Icon {
	case ReturnIcon:
		return []effect.Step{
			&effect.Choose{Count: one, UpTo: true, From: &effect.In{Side: effect.Opponent, Zone: Stage}, Into: picked},
			&Move{Object: Object{Cards: effect.Bound{Var: picked}}, To: []Destination{{Zone: Hand}}},
		}
	case ComebackIcon:
		return take(character, Destination{Zone: Hand})
	case GateIcon:
		return take(OfType{Type: Climax}, Destination{Zone: Hand})
	case ChoiceIcon:
		return take(effect.AllOf{character, WithIcon{Icon: SoulIcon}}, Destination{Zone: Hand}, Destination{Zone: Stock})
	case StandbyIcon:
		levelAbove := effect.Sum{effect.Count{Cards: &effect.In{Side: effect.You, Zone: Level}}, one}
		low := &effect.Valued{Aspect: CardLevel, Is: effect.AtMost, N: levelAbove}
		return take(effect.AllOf{character, low}, Destination{Zone: Stage, Slots: AnySlot, Rested: true})
	}
	to := Destination{Zone: Stock}
	if d.Icon == DrawIcon {
		to.Zone = Hand
	}
	top := &effect.Top{Side: effect.You, Zone: Deck, Count: one}
	return []effect.Step{&Move{Object: Object{Cards: top, UpTo: true}, To: []Destination{to}}}
}
