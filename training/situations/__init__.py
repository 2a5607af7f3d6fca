"""Fits the model that reads a Hex situation."""
