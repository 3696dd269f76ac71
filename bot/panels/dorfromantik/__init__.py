"""Dorfromantik's panel."""

from bot.panels.dorfromantik.chat import panel

__all__ = ["panel"]
