package combat

// text returns what a card does, as players read it.
func (c *card) text() string { return c.printed.text() }
