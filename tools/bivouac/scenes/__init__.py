"""Tools for those who make Spotlight's themes."""
