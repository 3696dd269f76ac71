"""The service: lobbies, seats, moves, undo and clocks. It names no game and imports no Discord."""
