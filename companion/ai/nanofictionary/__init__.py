"""How the AI plays Nanofictionary, from its seat's view alone."""
