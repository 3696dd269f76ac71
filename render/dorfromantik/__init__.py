"""Dorfromantik's pictures and their text twins."""
