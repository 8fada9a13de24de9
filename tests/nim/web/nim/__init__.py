from ..kit.box import Box

BOX = Box(__name__, players="1–2", minutes=2)
