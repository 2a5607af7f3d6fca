"""From a file's bytes to its lines, in reading order."""
