"""Nim: take one to three matches. Whoever takes the last one wins."""
