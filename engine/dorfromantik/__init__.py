"""Dorfromantik: a team lays hexagonal tiles to complete tasks, and unlocks more over a campaign."""
