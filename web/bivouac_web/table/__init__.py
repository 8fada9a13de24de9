"""A game being played: the match, who sits where, and the computer's seats."""
