package codex

import "slices"

// Forms lists every phrase in the vocabulary.
func Forms() []string {
	return slices.Concat(
		formsOf(outcomePhrases()), formsOf(durationPhrases()), formsOf(conditionPhrases()), formsOf(occasionPhrases()),
		formsOf(mentionPhrases()), formsOf(leadingPhrases()), formsOf(nounPhrases()), formsOf(trailingPhrases(Light)),
		formsOf(delayPhrases()), formsOf(pileNounPhrases()), formsOf(amountPhrases()), formsOf(countPhrases()), formsOf(statPhrases()),
		formsOf(keywordPhrases()), formsOf(pilePhrases()), formsOf(placePhrases()), formsOf(openingPhrases()), formsOf(endingPhrases()),
	)
}
