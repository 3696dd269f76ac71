"""The rules of the games: no Discord, pictures, database, clock or global randomness."""
