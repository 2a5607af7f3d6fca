"""The one SVG renderer: tiles, boards and arrows, drawn from the engine's data."""
