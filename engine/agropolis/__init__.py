"""Agropolis: one to four players lay 15 cards to meet three goals together."""
