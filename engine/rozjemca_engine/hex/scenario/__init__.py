"""The scenario format: what a caller posts."""
