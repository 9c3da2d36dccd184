package battleofsouls_test

import (
	"testing"

	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/internal/enginetest"
)

func TestWords(t *testing.T) { enginetest.Words(t, battleofsouls.Showcase(), "SP", "ATK", "DEF") }
