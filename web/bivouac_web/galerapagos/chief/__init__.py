"""The camp chief on screen: what it adds to the printed game's table."""
