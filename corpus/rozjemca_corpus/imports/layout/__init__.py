"""From lines to titled sections, by how the text is laid out."""
