"""The course of a game: the action spaces, a turn, the rounds, and making a move."""
