"""The parts of the juror: tidying a story, asking about it, measuring it, and commenting on it."""
