package database

import (
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/setup"
)

// lostZeros finds the dashes that some sets have for zeros, in an ordinal or a time of day.
var lostZeros = regexp.MustCompile(`^-th\b|\d:--`)

func withZeros(trait string) string {
	if !strings.Contains(trait, "-") {
		return trait
	}
	return lostZeros.ReplaceAllStringFunc(trait, func(lost string) string { return strings.ReplaceAll(lost, "-", "0") })
}

// traits splits a record's attributes, of which one may hold several.
func (r *record) traits() []string {
	var traits []string
	for _, attribute := range r.Attributes {
		for trait := range strings.SplitSeq(string(attribute), "・") {
			trait = strings.TrimSpace(trait)
			if !cell(trait).empty() && trait != "0" {
				traits = append(traits, withZeros(trait))
			}
		}
	}
	return traits
}

func traitsOf(records []record) map[string]bool {
	all := map[string]bool{}
	for i := range records {
		for _, trait := range records[i].traits() {
			all[trait] = true
		}
	}
	return all
}

// readTraits also splits at a comma, if each part is a trait elsewhere in the file.
// Other commas belong to the trait.
func (c *Card) readTraits(r *record, inFile map[string]bool) {
	for _, trait := range r.traits() {
		parts := strings.Split(trait, ", ")
		if slices.ContainsFunc(parts, func(part string) bool { return !inFile[part] }) {
			parts = []string{trait}
		}
		for _, part := range parts {
			c.Traits = append(c.Traits, c.within("trait", part, setup.MaxName))
		}
	}
	if len(c.Traits) > setup.MaxList {
		c.Traits = c.Traits[:setup.MaxList]
		c.damaged("it has more than the limit of %d traits", setup.MaxList)
	}
}
