"""Puzzles: the last rounds of a game, with every card and ball face up."""
