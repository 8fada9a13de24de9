"""What is shown while Python starts, or if it can't. Only the build draws these; early.js shows them."""

from ..kit.box import Box
from ..kit.parts import cover, sprite
from ..kit.tags import Node, body, button, div, h1, head, html, link, meta, p, pre, progress, span, title
from ..kit.translator import LANGUAGES, Translator, translator

_REASONS = ("network", "evicted", "garbled", "python", "slow", "old")


def starting(say: Translator) -> Node:
    return div("#starting.starting")[
        p("#starting-text")[span(".warm")[say("boot-starting")], span(".cold")[say("boot-downloading")]],
        progress(max=1, value="0", aria_labelledby="starting-text"),
    ]


def splash(sign: Node) -> Node:
    return div(".page.centred.trouble")[sprite("camping", "huge"), h1["Bivouac"], sign]


def brief(box: Box, language: str, chapters: Node) -> Node:
    """A game's name and first rules, over a place for the sign of progress."""
    say = box.translator(language)
    return [
        div("#brief.brief", tabindex=0)[
            div(".page.rules")[
                h1[say("box-name")], div(".setup-cover")[cover(box.game), p[say("box-pitch")]], chapters
            ]
        ],
        div("#brief-progress.dock"),
    ]


def failure(say: Translator) -> Node:
    return div(".page.centred.trouble", role="alert")[
        sprite("cloud-with-rain", "huge"),
        h1[say("boot-failed")],
        (p(data_reason=reason, hidden=True)[say(f"boot-{reason}")] for reason in _REASONS),
        button(".btn.primary")[say("retry")],
        pre(".soft", tabindex=0),
    ]


def lost_page() -> str:
    """The service worker's last resort, when the page itself has been evicted and there is no network."""
    return "<!doctype html>" + str(
        html(lang="en")[
            head[
                meta(charset="utf-8"),
                meta(name="viewport", content="width=device-width"),
                meta(http_equiv="refresh", content="10"),
                link(rel="icon", href="data:,"),
                title["Bivouac"],
            ],
            body(style="font: 1.1rem/1.5 sans-serif; padding: 1rem")[
                h1["Bivouac"],
                (p(lang=language)[translator(language)("boot-evicted")] for language in LANGUAGES),
            ],
        ]
    )
