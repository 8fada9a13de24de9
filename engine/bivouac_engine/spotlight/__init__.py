"""Spotlight: count the copies of a character in the dark, and stay ahead of the Moon."""
