"""The base game: sides, phases, attacks, wounds, Medics and arrivals. It names no ability."""
