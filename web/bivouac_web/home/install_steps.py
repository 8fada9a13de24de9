"""How to add the app to the home screen where the browser offers no button."""

from ..kit.icons import icon
from ..kit.tags import Node, li, ol, p
from ..kit.translator import Translator


def install_steps(say: Translator, *, ios: bool) -> Node:
    first = [icon("share"), say("install-ios-share")] if ios else [icon("list"), say("install-menu")]
    return [
        ol(".steps")[li[first], li[icon("plus"), say("install-add")], li[icon("phone"), say("install-open")]],
        ios and p(".soft")[say("install-ios-saves")],
    ]
