package combat

// withText returns the card with the abilities in its text, or as it is and why it is refused.
func (c card) withText() (card, *refusal) {
	return c, &refusal{c.printed.Text, "printed text is not read"}
}

func (c *card) reading() []string { return []string{c.printed.text()} }
