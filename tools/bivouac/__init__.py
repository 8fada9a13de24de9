"""The `bivouac` command: what runs on a computer."""
