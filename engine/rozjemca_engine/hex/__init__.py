"""Neuroshima Hex: a scenario in, a ruling out."""
