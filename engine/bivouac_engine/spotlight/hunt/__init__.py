"""The hunt, a mode of our own: five things to find in one picture, with no timer and no way to lose."""
