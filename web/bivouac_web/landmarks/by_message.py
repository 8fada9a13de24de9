"""Starting a game for two, played by message."""

from bivouac_engine.landmarks.state import SCOUT
from bivouac_engine.record import LONGEST_NAME

from ..kit.actions import Tap
from ..kit.tags import Node, div, input, label, span
from ..kit.text import cut
from ..saves.players import tidy_name
from .alone import Alone
from .crews import Crew, by_message_notes


class ByMessageSetup(Alone):
    name, title = "afar", "message-title"

    def text(self, key: str) -> str:
        return self.say(f"message-{key}")

    def more(self) -> Node:
        names = [*self.draft.now.names, "", ""]
        typing: dict[str, str | int] = {
            "autocomplete": "off",
            "autocapitalize": "words",
            "maxlength": LONGEST_NAME,
        }
        return div(".lm-fields")[
            (
                label(".field")[
                    span[text],
                    input(
                        typing, type="text", id=f"name-{at}", value=names[at], data_input="name", data_arg=at
                    ),
                ]
                for at, text in enumerate((self.say("message-you"), self.say("message-friend")))
            )
        ]

    def aids(self) -> Node:
        return None

    def summary(self) -> list[str]:
        return []

    def on_name(self, tap: Tap) -> None:
        names = [*self.draft.now.names, "", ""][:2]
        names[int(tap.arg)] = cut(tap.value, LONGEST_NAME)
        self.draft.change(names=names)

    def notes(self, role: str) -> dict[str, object]:
        ours, theirs = (tidy_name(name) for name in [*self.draft.now.names, "", ""][:2])
        return by_message_notes(Crew((ours, theirs) if role == SCOUT else (theirs, ours)), role)
