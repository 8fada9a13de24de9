"""Landmarks: a scout guides a party across an island with one-word clues."""
