"""What people take home from a game."""
