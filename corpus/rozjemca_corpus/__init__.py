"""The rules as text, their index and rulebook import. Private."""
