"""The interface: routes, screens and saves. Only `browser` touches the page."""

VERSION = "0.3"
