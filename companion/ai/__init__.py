"""What sits in the empty chairs: the roles, the model client, the built-in model and the fakes."""
