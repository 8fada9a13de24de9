"""A module for each theme, with its `THEME`. They are data: the generator names none of them."""
