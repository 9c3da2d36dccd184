package soulreaper_test

import (
	"testing"

	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/soulreaper"
)

func TestWords(t *testing.T) { enginetest.Words(t, soulreaper.Showcase(), "HP") }
