"""Fits the model that orders the rules. `make model` runs it; none of it is installed."""
