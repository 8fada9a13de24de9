from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from bivouac_web.kit.tags import b, div, input, markup, p


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@settings(derandomize=True, max_examples=200)
@given(st.text("<>&\"'/=; abé#39", min_size=1))
def test_any_text_stays_text_in_content_and_in_attributes(text):
    read = Reader(str(p(title=text, class_=[text])[text, [text]]))
    assert read.tags == [("p", {"title": text, "class": text})]
    assert read.text == text * 2


@pytest.mark.parametrize(
    ("node", "html"),
    [
        (
            div("#a.b.c", {"data-do": "x"}, aria_label="y", for_=0),
            '<div id="a" class="b c" data-do="x" aria-label="y" for="0"></div>',
        ),
        (input(checked=True, disabled=False, value=None, name=""), '<input checked name="">'),
        (p(class_=["a", None, False, {"b": True, "c": False}]), '<p class="a b"></p>'),
        (p(class_={"a": False}), "<p></p>"),
        (p[None, True, False, 0, (b[n] for n in (1, 2))], "<p>0<b>1</b><b>2</b></p>"),
        ([Markup("<br>"), "<br>"], "<br>&lt;br&gt;"),
        (p(title=Markup('"')), '<p title="&#34;"></p>'),
    ],
)
def test_what_is_written(node, html):
    assert markup(node) == html


def test_an_element_is_not_changed_by_use():
    soft = p(".soft")
    assert [str(soft["a"]), str(soft), str(p)] == ['<p class="soft">a</p>', '<p class="soft"></p>', "<p></p>"]


def test_what_can_not_be_drawn_is_refused():
    with pytest.raises(TypeError):
        p[1.5]
