"""Storytelling games, with AI in the empty chairs."""
