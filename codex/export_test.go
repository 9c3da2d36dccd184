package codex

import (
	"maps"
	"slices"
)

// Grammar lists the forms of each part of the vocabulary.
func Grammar() map[string][]string {
	return map[string][]string{
		"OUTCOME": formsOf(outcomePhrases()), "DURATION": formsOf(durationPhrases()), "CONDITION": formsOf(conditionPhrases()),
		"EVENT": formsOf(occasionPhrases()), "DELAY": formsOf(delayPhrases()), "MENTION": formsOf(mentionPhrases()),
		"LEADING": formsOf(leadingPhrases()), "NOUN": formsOf(nounPhrases()), "PILENOUN": formsOf(pileNounPhrases()),
		"TRAILING": formsOf(trailingPhrases(Light)), "AMOUNT": formsOf(amountPhrases()), "COUNT": formsOf(countPhrases()),
		"STAT": formsOf(statPhrases()), "KEYWORD": formsOf(keywordPhrases()), "PILE": formsOf(pilePhrases()),
		"PLACE": formsOf(placePhrases()), "OPENING": formsOf(openingPhrases()), "ENDING": formsOf(endingPhrases()),
	}
}

// Forms lists every phrase in the vocabulary.
func Forms() []string { return slices.Concat(slices.Collect(maps.Values(Grammar()))...) }
