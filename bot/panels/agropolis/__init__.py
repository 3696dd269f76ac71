"""Agropolis's panel."""

from bot.panels.agropolis.chat import panel

__all__ = ["panel"]
