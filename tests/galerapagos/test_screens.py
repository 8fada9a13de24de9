import re
from dataclasses import replace

import pytest

from bivouac_engine import DealCode, Match, deal
from bivouac_engine.galerapagos.choices import read_move, write_move
from bivouac_engine.galerapagos.coach import advise
from bivouac_engine.galerapagos.habits import plain_choice
from bivouac_engine.galerapagos.pieces import Card
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from bivouac_web.galerapagos import BOX
from bivouac_web.galerapagos.advice import odds, reason
from bivouac_web.galerapagos.cards import Hand
from bivouac_web.galerapagos.outlook import outlook
from bivouac_web.galerapagos.title import TITLE
from bivouac_web.galerapagos.words import sentence
from bivouac_web.kit.tags import markup
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import (
    at_choice,
    cases_played,
    chief_cases,
    day,
    dealt,
    played,
    positions,
    taught,
)
from tests.galerapagos.taps import keep, picked, pointed_at, tap_element

EN = BOX.translator("en")
LANGUAGES = ("en", "fr")


def seated(record, language="en"):
    phone = FakePhone(language)
    phone.resume(record)
    return phone


def foreseen(island, move):
    html = "".join(map(str, outlook(view_of(island), read_move(move), EN)))
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def test_set_up_deals_a_winnable_game_unless_any_shuffle_is_asked_for():
    phone = FakePhone(route="/galerapagos")
    phone.tap("start")
    assert phone.saved("galerapagos").setup == {"water": 12, "food": 10, "winnable": True}
    phone = FakePhone(route="/galerapagos")
    phone.tap("level", "provisioned")
    phone.tap("winnable", "off")
    assert "About 38% can be won" in phone.text
    phone.tap("start")
    assert phone.saved("galerapagos").setup == {"water": 18, "food": 14, "winnable": False}


def test_a_code_with_no_winnable_deal_is_refused_in_words():
    code = DealCode.new("galerapagos", {"water": 0, "food": 0, "winnable": True}, 1)
    phone = FakePhone(route=f"/code/{code}")
    phone.tap("start")
    assert "None of 1000 shuffles could be won with 0 water and 0 food" in phone.text
    assert "game/galerapagos" not in phone.store.texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_of_the_sample_games_has_its_sentence(language):
    say = BOX.translator(language)
    sentences = {
        sentence(event, say)
        for match in (*cases_played(), *chief_cases())
        for event in match.view("player").story
    }
    assert len(sentences) > 200
    assert all(re.fullmatch(r"[A-ZÀ-Ý][^{}]+[.!]", text) for text in sentences)


@pytest.mark.parametrize("language", LANGUAGES)
def test_sample_games_can_be_played_by_taps_to_the_same_end(language):
    for match in cases_played()[LANGUAGES.index(language) : 6 : 2]:
        phone = seated(replace(match.record, moves=()), language)
        for move in match.record.moves:
            keep(phone, move)
        assert phone.saved("galerapagos").moves == match.record.moves
        assert f'data-outcome="{match.summary["outcome"]}"' in phone.html


def test_picking_cards_plays_nothing_until_it_is_confirmed():
    phone = seated(taught(8))
    phone.tap("pick", 0)
    assert len(phone.saved("galerapagos").moves) == 8


def test_a_plain_choice_takes_one_tap_and_a_real_one_is_left_to_the_player():
    phone = seated(taught(8))
    assert len(picked(phone)) == 2 and "Already picked:" in phone.text
    phone.tap("keep")
    assert phone.saved("galerapagos").moves[-1] == "keep plate coconut"
    assert picked(seated(taught(10))) == []


def test_a_card_that_was_put_back_stays_so_after_a_reload():
    phone = seated(taught(8))
    phone.tap("pick", 0)
    phone.tap("pick", 2)
    phone.reload()
    assert picked(phone) == []


def test_a_scene_is_quicker_the_next_time_even_after_a_reload():
    def first_beat():
        phone.resume(taught(8))
        phone.tap("keep")
        return float(re.search(r"--beat:([\d.]+)", phone.html)[1])

    phone = FakePhone()
    first = first_beat()
    phone.reload()
    assert first_beat() < 0.6 * first


def test_a_third_card_takes_the_place_of_the_first():
    phone = seated(taught(8))
    for card in picked(phone):
        tap_element(phone, card)
    for place in (1, 0, 2):
        phone.tap("pick", place)
    phone.tap("keep")
    assert phone.saved("galerapagos").moves[-1] == "keep coconut plate"


def test_coffee_cannot_be_kept_before_its_chore_is_chosen():
    phone = seated(taught(10))
    phone.tap("pick", 1)
    assert 'aria-disabled="true"' in phone.html
    phone.tap("repeat", "fish")
    assert 'aria-disabled="true"' not in phone.html


def test_the_preview_gives_the_cards_effect_and_tonights_stores():
    text = foreseen(at_choice(day("coconut rotten axe"), 2, 4, 6, wood=7), "keep coconut rotten")
    assert text == "Your cards: +3 water −1 food After rations and spirits: 3 water 2 food 1 seats"


def test_the_preview_warns_of_a_choice_that_loses_this_round():
    island = at_choice(day("coconut sandwich axe"), water=2)
    assert "You would lose, for lack of water." in foreseen(island, "keep axe")
    assert "lose" not in foreseen(island, "keep coconut")


def test_the_preview_gives_coffees_range_and_risk_without_telling_its_ball():
    texts = {
        foreseen(at_choice(day("coffee axe rod", coffee=c), food=0), "keep coffee:fish")
        for c in ("1 2", "2 1")
    }
    assert texts == {"Your cards: +1 to +3 food 50% risk of losing now, for lack of food."}


def test_the_preview_says_when_the_other_order_is_better():
    island = at_choice(day("coffee axe rod"))
    assert "other order" in foreseen(island, "keep coffee:wood axe")
    assert "other order" not in foreseen(island, "keep axe coffee:wood")
    assert "other order" not in foreseen(island, "keep coffee:wood rod")


def test_a_move_is_saved_and_announced_whole_before_it_is_shown():
    phone = seated(taught(8))
    phone.tap("pick", 2)
    phone.tap("keep")
    assert 'data-act="keep"' in phone.html
    assert phone.saved("galerapagos").moves[-1] == "keep coconut"
    phone.settle()
    heard = " ".join(phone.announced)
    assert re.search("keep the coconut.*Rations.*Round 10 of 12.*Fishing.*Raid 4 of 6.*Raid 5 of 6", heard)


def test_a_reload_in_the_middle_of_the_show_lands_on_the_next_choice():
    phone = seated(taught(8))
    phone.tap("pick", 0)
    phone.tap("keep")
    phone.reload()
    assert 'data-card="axe"' in phone.html


def test_the_deck_lists_only_the_cards_still_to_come():
    phone = seated(taught(10))
    phone.tap("deck")
    to_come = phone.html.split("In the wreck: 3 cards")[1]
    assert re.findall('data-card="(\\w+)"', to_come) == ["bottle", "sandwich", "plank"]


def test_the_log_tells_every_round_latest_first():
    phone = seated(taught(2))
    phone.tap("log")
    assert re.search("Round 3 .*Round 2 .*The spirits take 1 water and 1 food.*Round 1 ", phone.text)


def test_the_screen_is_the_same_whatever_is_still_face_down():
    record = taught(8)
    wreck = record.deal["wreck"]
    twin = replace(record, deal=record.deal | {"wreck": wreck[:27] + wreck[:26:-1]})
    phones = seated(twin), seated(record)
    for phone in phones:
        phone.settle()
    assert "prospect" in phones[0].html and phones[0].html == phones[1].html


def test_the_end_says_what_was_short_for_sailing():
    phone = seated(taught(11))
    keep(phone, "keep sandwich")
    assert "You needed 5 water to sail, and had 4. You needed 5 seats to sail, and had 4." in phone.text


def test_the_end_says_which_ration_could_not_be_paid():
    match = played(dealt(1, water=0, food=30), lambda view: view.moves[0])
    text = seated(match.record).text
    assert f"Not enough water in round {match.summary['round']}." in text
    assert f"You needed 3 water for rations, and had {match.summary['water']}." in text


def test_a_hint_marks_the_game_and_its_best_choice_can_be_picked_in_one_tap():
    phone = seated(taught(11))
    phone.tap("hint")
    phone.settle()
    assert phone.saved("galerapagos").notes["hints"] == 1
    tap_element(phone, re.search('<button[^>]*class="best"[^>]*>', phone.html)[0])
    phone.tap("keep")
    phone.settle()
    assert "Everyone sails!" in phone.text
    assert "With hints" in phone.text


def test_the_coach_blames_tonights_water_for_a_choice_that_loses_for_lack_of_it():
    view = view_of(at_choice(day("coconut axe revolver"), water=1))
    told = {write_move(r.choice): (odds(r, EN), reason(r, view, EN)) for r in finish(advise(view))}
    assert told["keep axe"] == (
        "No chance",
        "Without the coconut, you do not have enough water for tonight’s rations.",
    )


def test_each_choice_that_the_coach_shows_has_a_sentence_of_its_own():
    views = [view_of(island) for island in positions(6, water=24, food=18) if island.round > 7]
    advised = [(view, finish(advise(view))) for view in views if view.choices[1:]]
    assert len(advised) > 15
    for say in map(BOX.translator, LANGUAGES):
        for view, ratings in advised:
            sentences = {reason(rating, view, say) for rating in ratings}
            assert len(sentences) == len(ratings) <= 3
            assert all(re.fullmatch(r"[A-ZÀ-Ý][^{}]+\.", text) for text in sentences)


def gauge(phone, need):
    html = re.search(f'<li id="store-{need}".*?</li>', phone.html)[0]
    return " ".join(re.sub("<[^>]+>", " ", re.sub('<span class="unseen">.*?</span>', "", html)).split())


def test_the_gauges_say_when_a_store_runs_out_and_never_tick_one_that_will():
    phone = seated(dealt(1, water=4, food=36).record)
    phone.settle()
    assert re.fullmatch(r"\d+ Runs out around round [2-6]", gauge(phone, "water"))
    assert gauge(phone, "food") == "36 Should last until you sail"
    phone.tap("forecast")
    assert re.search("Water will probably run out, around round .*Food should last", phone.text)


def test_the_forecast_can_be_turned_off():
    phone = FakePhone(route="/galerapagos")
    phone.tap("forecast", "off")
    phone.tap("start")
    phone.settle()
    assert gauge(phone, "water").isdigit()


def test_the_plank_and_the_last_raid_are_told_in_seats():
    phone = seated(taught(11))
    phone.tap("pick", 2)
    assert re.search(r"Your cards: \+1\s+seats", phone.text)
    keep(phone, "keep plank bottle")
    assert "You keep the plank: +1 seat. You keep the bottle" in " ".join(phone.announced)
    assert re.search(r"−1\s+seats", seated(taught(10)).text)


def test_a_loss_in_the_last_round_is_not_shared_as_full_marks():
    lost = Match.replay(taught(11)).play("keep sandwich")
    assert TITLE.boast(lost, EN)[:2] == [
        "Lost: we held out until the hurricane, but could not sail.",
        "●" * 12 + "✕",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_leads_back_from_wrong_cards_to_a_win(language):
    phone = FakePhone(language, route="/galerapagos/guide")
    phone.tap("begin")
    phone.settle()
    phone.tap("pick", 1)
    assert 'aria-disabled="true"' in phone.html
    for _ in range(20):
        if element := pointed_at(phone):
            tap_element(phone, element)
            phone.settle()
    assert 'data-outcome="won"' in phone.html


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_show_every_card_and_ruling(language):
    phone = FakePhone(language, route="/galerapagos/rules")
    assert set(re.findall('data-card="(\\w+)"', phone.html)) == set(Card)
    assert phone.html.split('class="rulings"')[1].count("<li>") == 10


def test_the_daily_is_winnable_and_its_shared_result_spoils_nothing():
    phone = FakePhone(route="/galerapagos/daily")
    phone.tap("start")
    phone.settle()
    record = phone.saved("galerapagos")
    assert record.setup == {"water": 12, "food": 10, "winnable": True}
    while not (match := Match.replay(phone.saved("galerapagos"))).over:
        keep(phone, write_move(match.view("player").choices[0]))
    phone.tap("share-game")
    shared = re.search('<pre class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1]
    assert deal(DealCode.read(shared.split("Code: ")[1])).deal == record.deal
    assert re.search(r"^Lost: .*\n●+✕○*$", shared, re.MULTILINE)
    spoilers = [EN(f"card-{card}").lower() for card in Card] + ["water", "food", "seat", "raid"]
    assert [word for word in spoilers if word in shared.lower()] == []


def test_an_outlook_written_ahead_is_never_shown_in_another_round():
    checked = 0
    for match in cases_played()[:5]:
        phone = seated(match.after(0).record)
        for count, move in enumerate(match.record.moves):
            view = match.after(count).view("player")
            for card in picked(phone):
                tap_element(phone, card)
            for place in Hand.holding(view.wreck, read_move(move)).places:
                phone.tap("pick", place)
                choice = phone.app.screen.hand.choice
                assert markup(outlook(view, choice, EN, plain=choice == plain_choice(view))) in phone.html
                phone.tap("pick", place)
                checked += 1
            keep(phone, move)
    assert checked > 30
