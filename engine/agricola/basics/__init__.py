"""Goods, the farmyard and its geometry, which everything else is written in."""
