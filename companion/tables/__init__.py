"""Seats, tokens, making a move, deadlines and telling listeners, for any game."""
