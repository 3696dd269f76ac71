"""The steps that actions and cards are made of, by subject."""
