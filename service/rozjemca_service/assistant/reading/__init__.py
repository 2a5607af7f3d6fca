"""From a player's words to a Situation. Whatever can be read in two ways raises UnsureError."""
