"""Words, which come last: steps, summaries, a tile's face and an action's label."""
