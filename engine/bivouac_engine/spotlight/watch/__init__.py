"""The night watch, a mode of our own: tap every copy, card after card, until the sand is gone."""
