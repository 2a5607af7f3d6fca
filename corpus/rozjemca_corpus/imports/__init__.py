"""The user's own rulebooks: read, cut into passages, stored and searched."""
