"""Private panels: pure functions from what a seat knows to a screen."""
