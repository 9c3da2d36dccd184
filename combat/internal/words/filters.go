package words

import "github.com/soulrules/souls/internal/effect"

// A Type is a kind of card.
type Type uint8

// The types.
const (
	Character Type = 1 + iota
	Event
	Climax
)

// A Colour is a card's colour. Colour 0 is none.
type Colour uint8

// The colours.
const (
	Yellow Colour = 1 + iota
	Green
	Red
	Blue
)

// An Icon is a trigger icon.
type Icon uint8

// The icons.
const (
	SoulIcon Icon = iota
	ReturnIcon
	PoolIcon
	ComebackIcon
	DrawIcon
	ShotIcon
	TreasureIcon
	GateIcon
	StandbyIcon
	ChoiceIcon
)

// Slots is a set of a seat's stage slots, with bit 0 for slot 1.
type Slots uint8

// The parts of a stage, as its owner sees it.
const (
	LeftSlot Slots = 1 << iota
	MiddleSlot
	RightSlot
	BackLeftSlot
	BackRightSlot

	FrontRow = LeftSlot | MiddleSlot | RightSlot
	BackRow  = BackLeftSlot | BackRightSlot
	AnySlot  = FrontRow | BackRow
)

// A Pose is how a character lies.
type Pose uint8

// The poses.
const (
	Standing Pose = iota
	Rested
	Reversed
)

// A Style is a way to attack.
type Style uint8

// The styles.
const (
	Frontal Style = iota
	Side
	Direct
)

// The filters on what a card is. Names and traits are as [Fold] gives them.
type (
	// OfType matches a card of a type.
	OfType struct {
		effect.Quality
		Type Type
	}
	// OfColour matches a card of a colour.
	OfColour struct {
		effect.Quality
		Colour Colour
	}
	// WithTrait matches a character that has a trait.
	WithTrait struct {
		effect.Quality
		Trait string
	}
	// Named matches a card that has a name.
	Named struct {
		effect.Quality
		Name string
	}
	// NameHas matches a card with a name for which [Contains] holds.
	NameHas struct {
		effect.Quality
		Part string
	}
	// WithIcon matches a card that has a trigger icon.
	WithIcon struct {
		effect.Quality
		Icon Icon
	}
	// WithKeyword matches a card that is printed with an ability that has a tag.
	WithKeyword struct {
		effect.Quality
		Tag effect.Tag
	}
	// SameName matches a card that shares its printed name with one of some cards.
	SameName struct {
		effect.Quality
		As effect.Selector
	}
	// SameColour matches a card that shares its colour with one of some cards.
	SameColour struct {
		effect.Quality
		As effect.Selector
	}
)

// The filters on where and how a card lies. All but the last two match only
// characters that are on the stage.
type (
	// InSlots matches a character in some slots.
	InSlots struct {
		effect.Quality
		Slots Slots
	}
	// Posed matches a character that lies in a pose.
	Posed struct {
		effect.Quality
		Pose Pose
	}
	// InFront matches a character in one of the two slots in front of the ability's card.
	InFront struct{ effect.Quality }
	// Behind matches a character in a slot behind the ability's card.
	Behind struct{ effect.Quality }
	// InBattle matches either side of a frontal attack.
	InBattle struct{ effect.Quality }
	// Battling matches a character whose battle opponent matches a filter.
	Battling struct {
		effect.Quality
		With effect.Filter
	}
	// Marked matches a character that has a marker.
	Marked struct{ effect.Quality }
	// Arrived matches a character that came to the stage this turn, from one of some zones.
	Arrived struct {
		effect.Quality
		From effect.Zones
	}
	// Under matches a marker of one of some characters. A marker that is face down
	// matches no filter on what a card is.
	Under struct {
		effect.Quality
		Cards effect.Selector
	}
	// FaceUp matches any card but a marker that is face down.
	FaceUp struct{ effect.Quality }
)

// The conditions.
type (
	// AttackIs holds during an attack in a style.
	AttackIs struct {
		effect.Fact
		Style Style
	}
	// During holds in the phase that an event begins.
	During struct {
		effect.Fact
		Phase effect.Event
	}
)

// The amounts.
type (
	// Icons counts the trigger icons on some cards: those of one kind, or with All of any.
	Icons struct {
		effect.Measure
		Icon  Icon
		All   bool
		Cards effect.Selector
	}
	// Colours counts the different colours among some cards.
	Colours struct {
		effect.Measure
		Cards effect.Selector
	}
	// Names counts the different printed names among some cards.
	Names struct {
		effect.Measure
		Cards effect.Selector
	}
)
