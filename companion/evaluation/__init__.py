"""Measures a juror: whether it is fair, and how well it agrees with people."""
