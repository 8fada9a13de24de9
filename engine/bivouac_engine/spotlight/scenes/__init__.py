"""Spotlight's pictures: crowded night scenes that hold exactly the copies their cards ask for."""
