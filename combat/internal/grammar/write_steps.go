package grammar

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// sentences writes some steps, after any words that lead up to them.
//
// A step that governs others takes the rest of its sentence. Where that would leave its
// reach in doubt, what it governs is set apart in quotes.
func (w *writer) sentences(lead string, steps []effect.Step) string {
	var text []string
	for first := true; len(steps) > 0; first, lead = false, "" {
		n := slices.IndexFunc(steps, governs) + 1
		if n == 0 {
			n = len(steps)
		}
		if n < len(steps) && reachesOn(steps[n-1], first && n == 1) {
			text = append(text, w.apart(w.simple(lead, steps[:n-1]), steps[n-1:n]))
		} else {
			text = append(text, w.run(lead, steps[:n]))
		}
		steps = steps[n:]
	}
	return join(text...)
}

// governs reports whether a step has others inside it.
func governs(step effect.Step) bool { return branches(step) != nil }

// reachesOn reports whether a step would be read as governing the sentences after its own.
func reachesOn(step effect.Step, leading bool) bool {
	switch step := step.(type) {
	case *effect.If:
		return leading || slices.ContainsFunc(slices.Concat(step.Then, step.Else), pays)
	case *effect.Try:
		return pays(step)
	}
	return false
}

func pays(step effect.Step) bool {
	try, ok := step.(*effect.Try)
	if ok {
		_, ok = try.Do[0].(*effect.Pay)
	}
	return ok
}

// simple adds steps that govern none to the words of a sentence, each with a comma after it.
func (w *writer) simple(lead string, steps []effect.Step) string {
	for _, step := range steps {
		if clause := w.verb(step); clause != "" {
			lead = join(lead, clause+",")
		}
	}
	return lead
}

// run finishes a sentence with some steps.
func (w *writer) run(lead string, steps []effect.Step) string {
	last := len(steps) - 1
	switch {
	case slices.ContainsFunc(steps[:last], governs):
		return w.apart(lead, steps)
	case last > 0:
		if more := w.simple(lead, steps[:last]); more != lead {
			lead = more + " and"
		}
	}
	switch step := steps[last].(type) {
	case *effect.If:
		if last > 0 {
			lead += " then"
		}
		lead = join(lead, "if", w.condition(step.Condition)+",")
		if step.Else == nil {
			return w.run(lead, step.Then)
		}
		return w.closed(lead, step.Then) + " " + w.run("otherwise,", step.Else)
	case *effect.Try:
		return w.try(lead, step)
	case *effect.Repeat:
		lead = join(lead, "perform the following action", w.value(step.Times), "times")
		return w.announce(lead, step.Do)
	case *effect.EachSeat:
		return w.apart(join(lead, "all players"), step.Do)
	case *effect.Later:
		if step.For != effect.Always {
			lead = join(lead, duration(step.For)+",")
		}
		return w.run(join(lead, w.triggers(step.Ability.Triggers, 0)+","), step.Ability.Steps)
	case *effect.ChooseOne:
		var options [][]effect.Step
		for _, option := range step.Options {
			options = append(options, option.Do)
		}
		return w.announce(join(lead, w.does(step.By, "choose"), "1 of the following effects, and perform it"), options...)
	}
	clause := w.verb(steps[last])
	if _, gives := steps[last].(*effect.Give); gives && strings.HasSuffix(lead, " may") {
		clause = "have " + strings.Replace(clause, " gets ", " get ", 1)
	}
	return w.sentence(join(lead, clause), "")
}

// closed is like run, but leaves nothing open that a sequel could be taken to go on with.
func (w *writer) closed(lead string, steps []effect.Step) string {
	if slices.ContainsFunc(steps, governs) {
		return w.apart(lead, steps)
	}
	return w.run(lead, steps)
}

func (w *writer) apart(lead string, steps []effect.Step) string {
	return w.announce(join(lead, "perform the following action"), steps)
}

// announce finishes a sentence, and writes each list of steps in quotes after it.
func (w *writer) announce(text string, actions ...[]effect.Step) string {
	cost, amounts := w.cost, w.amounts
	w.cost, w.amounts, w.modal = "", nil, false
	var quotations []string
	for _, steps := range actions {
		quotations = append(quotations, quoted(w.sentences("", steps)))
	}
	w.cost, w.amounts = cost, amounts
	return w.sentence(text, join(quotations...))
}

func (w *writer) try(lead string, try *effect.Try) string {
	var text string
	done, notDone := "if you do,", "if you do not,"
	switch {
	case pays(try):
		w.cost, _ = w.printedCost(try.Do)
		amounts := w.amounts // which must not come between this and "if you do"
		w.amounts = nil
		text = w.sentence(join(lead, "you may pay the cost"), "")
		w.amounts = amounts
	case try.May == effect.Opponent:
		w.modal = true
		text = w.closed(join(lead, "your opponent may"), try.Do)
		w.modal = false
		done, notDone = "if they do,", "if they do not,"
	case try.May == effect.You && try.Then == nil && try.Else == nil:
		return w.run(join(lead, "you may"), try.Do)
	case try.May == effect.You:
		text = w.closed(join(lead, "you may"), try.Do)
	default:
		text = w.run(lead, try.Do)
	}
	switch {
	case try.Else == nil && try.Then == nil:
		return text
	case try.Else == nil:
		return text + " " + w.run(done, try.Then)
	case try.Then != nil:
		text += " " + w.closed(done, try.Then)
	}
	return text + " " + w.run(notDone, try.Else)
}

// does writes a verb with the player who does it.
func (w *writer) does(by effect.Side, verb string) string {
	modal := w.modal
	w.modal = false
	if by == effect.Opponent && !modal {
		return "your opponent " + verb + "s"
	}
	return verb
}

// verb writes a step that governs no others.
func (w *writer) verb(step effect.Step) string {
	switch step := step.(type) {
	case *effect.Choose:
		text := join(w.does(step.By, "choose"), w.some(step.From, step.Count, step.UpTo))
		w.picks++
		w.names[step.Into] = variable{word: "chosen", nth: w.picks, plural: step.Count != effect.Number(1), side: w.sideOf(step.From)}
		return text
	case *effect.Bind:
		w.names[step.Into] = variable{word: w.cards(step.Cards), side: w.sideOf(step.Cards)}
		return ""
	case *effect.Declare:
		w.declarer = step.By
		numbers := []string{strconv.Itoa(step.Least)}
		for n := step.Least + 1; n <= step.Most; n++ {
			numbers = append(numbers, strconv.Itoa(n))
		}
		return join(w.does(step.By, "declare"), strings.Join(numbers, " or "))
	case *effect.Give:
		return w.modifier(step.Modifier, step.For)
	case *words.Move:
		return w.move(step)
	case *words.Exchange:
		return join("exchange", w.cards(step.One), "with", w.cards(step.Other))
	case *words.Turn:
		return join(w.player(step.By), poseName(step.Pose), w.object(step.Object, "moved", "the turned characters"))
	case *words.Reveal:
		return join(w.does(step.By, "reveal"), w.object(step.Object, "revealed", "those cards"))
	case *words.Look:
		return join(w.does(step.By, "look"), "at", w.object(step.Object, "seen", "those cards"))
	case *words.Shuffle:
		return join("shuffle", w.zone(step.Side, step.Zone))
	case *words.PayStock:
		return "(" + strconv.Itoa(step.N) + ")"
	case *words.Damage:
		return w.damage(step)
	case *words.TriggerChecks:
		return "during that attack, perform a trigger check " + strconv.Itoa(step.N) + " times on the trigger step"
	case *words.DoIcon:
		return "perform the " + symbol(iconName(step.Icon)) + " effect"
	}
	return unwritable(step)
}

// player writes who does something, unless it is you.
func (w *writer) player(by effect.Side) string {
	if by == effect.Opponent {
		return "your opponent"
	}
	return ""
}

func (w *writer) damage(step *words.Damage) string {
	to := [...]string{"all players", "yourself", "your opponent"}[step.To]
	if step.N == (effect.Stored{Register: effect.EventNumber}) {
		return "deal the same damage to " + to
	}
	return join("deal", w.value(step.N), "damage to", to)
}

// object writes what a verb acts on, and notes the words for it from then on: a
// participle if it is the end of a pile, and otherwise a whole phrase.
func (w *writer) object(o words.Object, participle, afterwards string) string {
	v := variable{word: afterwards, side: w.sideOf(o.Cards)}
	var text string
	switch top, isTop := o.Cards.(*effect.Top); {
	case isTop:
		text = w.top(top, o.UpTo)
		if !w.paying {
			w.uncovered++
			v.word, v.nth, v.plural = participle, w.uncovered, top.Count != effect.Number(1)
		}
	case o.Count != nil:
		text = w.some(o.Cards, o.Count, o.UpTo)
	default:
		text = w.cards(o.Cards)
	}
	if o.Cards == (effect.This{}) && w.paying {
		for zone := range w.ability.Zones.All {
			text += " from " + w.zone(effect.You, zone)
		}
	}
	if o.Into != 0 {
		w.names[o.Into] = v
	}
	return text
}

func (w *writer) move(step *words.Move) string {
	side, to := w.sideOf(step.Cards), step.To[0]
	if top, ok := step.Cards.(*effect.Top); ok && top.Zone == words.Deck && !top.Bottom && len(step.To) == 1 && !w.paying {
		switch {
		case to.Zone == words.Hand && side == max(step.By, effect.You):
			w.names[step.Into] = variable{word: "the drawn cards", side: side}
			return join(w.does(step.By, "draw"), w.quantity(top.Count, step.UpTo), inflect("card", top.Count != effect.Number(1)))
		case to.Zone == words.Resolution:
			return join(w.does(step.By, "flip"), "over", w.object(step.Object, "revealed", ""))
		}
	}
	afterwards := "the cards put into " + w.zone(side, to.Zone) + " by this effect"
	if w.paying {
		afterwards = "the cards put into " + w.zone(side, to.Zone) + " by this cost"
	}
	var destinations []string
	for _, to := range step.To {
		destinations = append(destinations, w.destination(to, step.Cards))
	}
	text := join(w.does(step.By, "put"), w.object(step.Object, "moved", afterwards), strings.Join(destinations, " or "))
	if step.Ordered {
		text += " in any order"
	}
	return text
}

func (w *writer) destination(to words.Destination, cards effect.Selector) string {
	side := w.sideOf(cards)
	zone := w.zone(side, to.Zone)
	if side == effect.Anyone {
		zone = "its owner's " + zoneName(to.Zone)
	}
	switch {
	case to.Zone == words.Stage:
		return w.position(to, cards)
	case to.Under != nil && to.FaceUp:
		return "face up underneath " + w.cards(to.Under) + " as a marker"
	case to.Under != nil:
		return "face down underneath " + w.cards(to.Under) + " as a marker"
	case to.Bottom:
		return "at the bottom of " + zone
	case to.Zone == words.Deck:
		return "on the top of " + zone
	}
	return "into " + zone
}

func (w *writer) position(to words.Destination, cards effect.Selector) string {
	side := w.sideOf(cards)
	if some, ok := cards.(*effect.Narrowed); ok {
		cards = some.Cards
	}
	text := "on any position of " + w.slots(side, to.Slots)
	switch {
	case reflect.DeepEqual(to.SlotOf, cards):
		text = "on its previous stage position"
	case to.SlotOf != nil:
		text = "on the stage position that " + w.cards(to.SlotOf) + " was on"
	case to.Open:
		text = "on an open position of " + w.slots(side, to.Slots)
	}
	if to.Faced {
		text += " with a character facing it"
	}
	if to.Rested {
		text += " as 【REST】"
	}
	if to.Defends {
		text += " as the defending character"
	}
	return text
}
