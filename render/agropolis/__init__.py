"""Agropolis in pictures and words."""
