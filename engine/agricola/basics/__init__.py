"""Goods and the farmyard's geometry, which everything else is written in."""
