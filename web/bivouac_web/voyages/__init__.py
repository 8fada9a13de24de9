"""The voyages' screens: each game's route, and what a voyage adds to that game's table."""
