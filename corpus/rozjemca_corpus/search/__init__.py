"""Finding the rule that answers a player's words."""
