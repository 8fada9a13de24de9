"""Our line icons, drawn on a 24-unit square in the colour of the text."""

from markupsafe import Markup

_PATHS = {
    "again": "M20 12a8 8 0 1 1-2.6-5.9M20 4v5h-5",
    "back": "M19 12H5m6-7-7 7 7 7",
    "check": "m5 13 5 5L20 7",
    "clock": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2",
    "close": "M6 6l12 12M18 6 6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "daily": "M4 6h16v14H4zM4 11h16M8 3v5m8-5v5",
    "download": "M12 4v11m-5-4 5 5 5-5M5 20h14",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
    "cup": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v6M8 20h8",
    "flame": "M12 3c1 5 7 7 7 12a7 6.5 0 0 1-14 0c0-3 2-4 3-7l2 3c1.5-2 2-5 2-8",
    "guide": "m2 9 10-5 10 5-10 5zm4 3v5c3 3 9 3 12 0v-5",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
    "info": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v6m0-9.5v.1",
    "letter": "M3 6h18v12H3zm0 1 9 7 9-7",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "logbook": "M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12M10 8h5",
    "minus": "M5 12h14",
    "more": "M5 12h.01M12 12h.01M19 12h.01M5 11.2v1.6M12 11.2v1.6M19 11.2v1.6",
    "next": "m9 5 7 7-7 7",
    "pause": "M8 5v14m8-14v14",
    "pen": "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
    "phone": "M7 3h10v18H7zm4 15h2",
    "play": "M8 5v14l11-7z",
    "players": "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0m0-15c4 1 3 6 0 6m3 4c2 1 3 3 3 5",
    "plus": "M5 12h14M12 5v14",
    "previous": "m15 5-7 7 7 7",
    "review": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "rules": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.5c0-3.3 5.4-3.3 5.4 0 0 2-2.7 2-2.7 4m0 3.4v.1",
    "scan": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m3-3h10",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
    "undo": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "upload": "M12 16V5M7 9l5-5 5 5M5 20h14",
    "warning": "M12 3 2 20h20zm0 7v4m0 3v.1",
    "wifi": "M2 9c6-5.5 14-5.5 20 0M5.5 12.5c4-3.4 9-3.4 13 0M9 16c2-1.5 4-1.5 6 0m-3 3.5v.1",
}


def icon(name: str) -> Markup:
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_PATHS[name]}"/></svg>'
    )
