"""Pure questions about one farm: what it can pay, which animals fit, and what it scores."""
