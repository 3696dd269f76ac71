"""Dorfromantik's computer player. It starts at :mod:`engine.dorfromantik.computer.player`."""
