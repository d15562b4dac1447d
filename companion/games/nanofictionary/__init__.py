"""Nanofictionary, designed by Andrew Looney."""

from companion.games.nanofictionary.game import Nanofictionary

__all__ = ["Nanofictionary"]
