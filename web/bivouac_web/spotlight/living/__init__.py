"""Pictures that answer a touch, for Explore and the hunt."""
