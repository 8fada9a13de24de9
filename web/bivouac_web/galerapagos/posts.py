"""Which castaway does which chore. The rules only count them, so this is kept by the phone alone."""

from collections import Counter

from bivouac_engine.galerapagos.choices import Orders
from bivouac_engine.galerapagos.events import Dawned, Event, Worked
from bivouac_engine.galerapagos.pieces import HANDS, Chore

Posts = tuple[Chore | None, ...]
"""For each of the three hands: a chore, or `None` for one who rests after the snake."""
ONE_EACH: Posts = tuple(Chore)


def orders_of(posts: Posts) -> Orders:
    return Orders(*map(posts.count, Chore))


def obeying(posts: Posts, chores: tuple[Chore, ...]) -> Posts:
    """These chores, shared out so that as few as possible have to move."""
    wanted, fitted = Counter(chores), list(posts)
    vacant = list((wanted - Counter(filter(None, posts))).elements())
    for hand, post in enumerate(posts):
        if post and wanted[post]:
            wanted[post] -= 1
        elif post:
            fitted[hand] = vacant.pop()
    return tuple(fitted)


def with_one_more(posts: Posts, chore: Chore) -> Posts:
    """Someone comes over from the busiest other chore, if anyone can."""
    others = [hand for hand, post in enumerate(posts) if post and post is not chore]
    return moved(posts, max(others, key=lambda hand: posts.count(posts[hand])), chore) if others else posts


def moved(posts: Posts, hand: int, chore: Chore | None) -> Posts:
    return (*posts[:hand], chore, *posts[hand + 1 :])


def posts_after(story: tuple[Event, ...], set_in: int = 0, chosen: Posts = ()) -> Posts:
    """Yesterday's orders stand. `chosen` is what the player last arranged, in round `set_in`."""
    posts = ONE_EACH
    for dawn in (event for event in story if isinstance(event, Dawned)):
        rested = tuple(post or Chore.WOOD for post in posts)
        posts = moved(rested, posts.index(Chore.WOOD), None) if dawn.hands < HANDS else rested
        if dawn.round == set_in and len(chosen) == HANDS and HANDS - chosen.count(None) == dawn.hands:
            posts = chosen
        if done := tuple(e.chore for e in story if e.round == dawn.round and isinstance(e, Worked)):
            posts = obeying(posts, done)
    return posts
