"""A Battle: its opening, its initiative phases and what follows it."""
