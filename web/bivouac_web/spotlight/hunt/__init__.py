"""The hunt's screens, and its album."""
