"""Agropolis's computer player. It starts at :mod:`engine.agropolis.computer.player`."""
