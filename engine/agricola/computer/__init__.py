"""Agricola's computer player. It names no card, and learns what a move does by making it."""
