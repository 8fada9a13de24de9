"""The computer partner: it plays the party or the scout, from a view and a lexicon."""
