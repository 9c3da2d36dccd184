package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func panics(f func()) (did bool) {
	defer func() { did = recover() != nil }()
	f()
	return false
}

func TestASetNeverWraps(t *testing.T) {
	var s table.Set[uint8]
	for member := range uint8(table.SetSize) {
		s = table.SetOf(member)
		if s.Len() != 1 || s.Members()[0] != member || s.Has(member+table.SetSize) {
			t.Errorf("the set of %d is %v", member, s.Members())
		}
	}
	if !panics(func() { s.Add(table.SetSize) }) {
		t.Error("a member that there is no room for is accepted")
	}
}

// Zones are added until a layout is refused. Up to then, every zone of every seat must be a pile of its own.
func TestNoTwoZonesShareAPile(t *testing.T) {
	var (
		zones  []souls.ZoneInfo
		layout *table.Layout
	)
	for !panics(func() { layout = table.NewLayout(zones, []souls.CardID{"a"}) }) {
		zones = append(zones, souls.ZoneInfo{Zone: souls.Zone(fmt.Sprint(len(zones))), Shape: souls.Pile})
		if len(zones) > table.SetSize {
			t.Fatal("there are more zones than a set of them can hold")
		}
	}
	var full table.Table
	full.Init(layout, souls.MaxSeats, func(souls.Seat, table.Zone) int { return 1 })
	for seat := souls.Seat(1); seat <= souls.MaxSeats; seat++ {
		for z := range table.Zone(len(layout.Zones())) {
			if full.Len(seat, z) != 0 {
				t.Fatalf("zone %d of %v has another zone's card", z, seat)
			}
			full.Fill(seat, z, []table.Card{1})
		}
	}
}

func TestAnImpossibleMovePanics(t *testing.T) {
	const pile, board = 0, 1
	layout := table.NewLayout([]souls.ZoneInfo{{Zone: "pile", Shape: souls.Pile}, {Zone: "board", Shape: souls.Board, Slots: 1}}, []souls.CardID{"a"})
	for reason, move := range map[string]func(*table.Table){
		"there is no card": func(tb *table.Table) { tb.Move(table.Spot{Seat: 2, Zone: pile}, board, 0, table.Standing, "") },
		"there is no room": func(tb *table.Table) { tb.Move(table.Spot{Seat: 1, Zone: pile}, board, 0, table.Standing, "") },
	} {
		t.Run(reason, func(t *testing.T) {
			var tb table.Table
			tb.Init(layout, 2, func(souls.Seat, table.Zone) int { return 1 })
			tb.Fill(1, pile, []table.Card{1})
			tb.Fill(1, board, []table.Card{1})
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasSuffix(got, reason) {
					t.Errorf("got %s", got)
				}
			}()
			move(&tb)
		})
	}
}
