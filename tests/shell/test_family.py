"""The people in the logbook: who played, who won, and a page for each."""

import json
import re
from dataclasses import replace

import pytest

from bivouac_engine import Match
from bivouac_web.saves.lines import Line, Result, sealed
from bivouac_web.saves.tally import Tally
from tests.fake_phone import FakePhone
from tests.playouts import CASES
from tests.shell.games import (
    bring,
    case,
    cut,
    exported,
    finish,
    forget,
    keys,
    logbook,
    play_out,
    sign,
    under,
    winnable,
    words,
)


def page(phone, name):
    phone.visit(f"/logbook/{name}")
    return words(phone.text)


def test_scout_and_party_results_stand_apart():
    phone = bring(
        FakePhone(),
        case("lost", 0, "landmarks", names=["Zoé", "Léo"]),
        case("lost", 1, "landmarks", names=["Léo", "Zoé"]),
        case("won", 0, "landmarks", names=["Zoé"], computer=["party"]),
    )
    phone.visit("/logbook")
    tally = phone.app.screen.tally

    def by_role(figures):
        counts = {}
        for heading, standing in figures.standings("landmarks").items():
            won, played = counts.get(role := heading.partition("/")[2], (0, 0))
            counts[role] = won + standing.won, played + standing.played
        return counts

    assert by_role(tally) == {"": (0, 2), "scout": (1, 1)}
    assert by_role(tally.of("Zoé")) == {"scout": (1, 2), "party": (0, 1)}
    assert by_role(tally.of("Léo")) == {"scout": (0, 1), "party": (0, 1)}
    assert "Scout Wins 0 out of 1" in page(phone, "L%C3%A9o") and "Party Wins 0 out of 1" in words(phone.text)


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        (case([1], 0, "spotlight", names=["Zoé", "Léo"]), "Winner: Léo"),
        (case([1], 0, "spotlight", names=["Zoé", " "]), "Winner: Blue"),
        (
            case("blue", 0, "landmarks", names=["Zoé", "Ana", "Léo", "Max"], first_blue=2),
            "Winners: Léo and Max",
        ),
        (case("green", 0, "landmarks"), "Winner: Green"),
    ],
)
def test_a_versus_game_names_its_winner(record, verdict):
    phone = bring(FakePhone(), record)
    assert verdict in logbook(phone)
    if "Léo" in verdict:
        assert "1 game 1 win" in page(phone, "Léo") and "Won" in phone.text
        assert "1 game 0 wins" in page(phone, "Zoé") and verdict in phone.text


def test_a_game_for_one_is_signed_at_its_end_and_so_are_the_next_until_someone_else_plays():
    phone = FakePhone()
    play_out(phone, winnable(1))
    sign(phone, typed="Zoé")
    play_out(phone, winnable(2))
    phone.tap("more-ways")
    assert "Played by Zoé" in phone.text
    play_out(phone, winnable(3))
    sign(phone, "Zoé", typed="Léo")
    for device in (phone, bring(FakePhone(), content=exported(phone))):
        assert "Zoé 2 games Léo 1 game" in words(logbook(device)) and len(keys(device)) == 3
        assert "2 games 2 wins" in page(device, "Zoé") and len(keys(device)) == 2


def test_a_past_game_can_be_signed_and_unsigned_and_a_name_is_not_doubled_by_its_case():
    phone = bring(FakePhone(), case("won"), case("lost", names=["Zoé"]))
    phone.store.texts["preferences"] = kept = json.dumps({"Zoé": {"face": "fox", "lamp": "wide"}})
    phone.visit("/logbook")
    key = next(line.key for line in phone.app.screen.lines if not line.players)
    for picked, typed, shown in ([], " zoé", "Zoé 2 games"), (["Zoé"], "", "Zoé 1 game"):
        phone.tap("choose", key)
        sign(phone, *picked, typed=typed, key=key)
        assert shown in words(phone.text) and len(under(phone, "log/")) == 2
    assert phone.store.texts["preferences"] == kept


def test_any_name_is_text_and_leads_to_its_page_until_it_is_forgotten():
    name = "<b>A/b?%41#</b>"
    phone = bring(FakePhone(), case("won", names=[name]))
    phone.visit("/logbook")
    phone.visit(re.search(r'href="#(/logbook/[^"]+)"', phone.html)[1])
    assert name in phone.text and len(keys(phone)) == 1
    assert "Nobody of that name" in page(phone, "Nobody")
    forget(phone, name)
    assert name in logbook(phone) and 'href="#/logbook/' not in phone.html


def test_a_players_games_are_found_a_page_at_a_time_among_the_others():
    games = (case("won", id=f"g{n}", started=n, names=["Léo" if n % 3 else "Zoé"]) for n in range(1, 100))
    phone = bring(FakePhone(), *games)
    page(phone, "Zoé")
    while 'id="more"' in phone.html:
        phone.tap("more")
    assert [key.split("-")[1] for key in keys(phone)] == [f"g{n}" for n in range(99, 0, -3)]
    assert phone.text.count("Not counted") == 33


def test_stars_are_summed_for_each_player():
    tally, phone = Tally(), bring(FakePhone(), case("won", names=["Zoé"]))
    for number, (voyage, stars) in enumerate([("reef", 1), ("reef", 3), ("cape", 2)]):
        result = Result("stocked", True, mode="voyage", feats={f"stars/{voyage}": stars})
        tally.count(Line(str(number), "galerapagos", voyage, "", 0, ["Zoé"], "", False, False, [], result))
    phone.store.texts |= tally.stored()
    phone.visit("/logbook")
    assert phone.html.count('aria-label="5 stars"') == 2
    assert "5 stars" in page(phone, "Zoé")


def _bytes_read(count, route):
    """Some days after the last of that many games. Half of them are marked as second tries."""
    phone, match = FakePhone(), Match.replay(winnable(1))
    first = Line.of("", match, phone.app.services.logbook.judge)
    tally, phone.store.texts["names"] = Tally(), '["Zoé", "Léo"]'
    for number in range(count):
        key = f"{number:013}"
        line = first._replace(key=key, order=key, names=["Zoé" if number < 20 else "Léo"])
        phone.store.texts |= {f"log/{key}": "", f"line/{key}": sealed(line)}
        tally.count(line, first=number % 2 == 0)
    phone.store.texts |= tally.stored()
    phone.visit("/")
    phone.settle()
    phone.store.asked.clear()
    phone.day = "2026-12-28"
    phone.visit(route)
    phone.settle()
    return len(phone.store.asked), sum(len(phone.store.texts.get(key, "")) for key in phone.store.asked)


@pytest.mark.parametrize("route", ["/", "/logbook", "/logbook/Zoé"])
def test_home_and_the_logbook_read_no_more_as_it_grows(route):
    (asked, size), (later_asked, later_size) = _bytes_read(100, route), _bytes_read(1000, route)
    assert asked == later_asked and later_size <= size * 1.01


def lost_on(seed):
    phone = FakePhone()
    phone.resume(cut(winnable(seed), 0))
    finish(phone)
    return phone.table.match.record.moves


def test_french_says_record_for_the_best_score_and_the_longest_run():
    games = [winnable(1), winnable(2), replace(winnable(4), moves=lost_on(4)), winnable(3)]
    dated = (replace(game, notes={"started": n, "finished": n}) for n, game in enumerate(games, 1))
    text = words(logbook(bring(FakePhone("fr"), *dated)))
    assert "Record 28 rations à bord Victoires 3 sur 4 Série 1 record : 2" in text


def test_a_signed_save_keeps_its_players():
    phone = bring(FakePhone(), content=(CASES.parent / "saves/galerapagos-signed.json").read_bytes())
    assert "1 game 1 win" in page(phone, "Zoé") and "1 game 1 win" in page(phone, "Léo")
