"""A round without its story, for those who play thousands: telling it costs more than the rules do."""

from . import camp as rules
from .camp import Camp, Loner
from .choices import Choice
from .luck import Day, Days
from .pieces import SPIRIT_ROUNDS


def raids_by_day(loner: Loner, days: Days) -> list[range]:
    """The numbers of the raids that each day brings. No choice changes them."""
    raids = []
    for day in days:
        made, loner = loner.raids, loner.armed_with(day.wreck)
        raids.append(range(made + 1, loner.raids + 1))
    return raids


def morning(camp: Camp, day: Day, raids: range) -> Camp:
    """The camp at a round's choice."""
    camp = camp.gain(
        rules.water_collected(day.weather, camp.flask),
        rules.fish_caught(day.fish, camp.rod),
        rules.wood_cut(day.wood, camp.axe),
    )
    for raid in raids:
        camp = rules.raid(camp, raid)
    return camp


def night(number: int, camp: Camp, day: Day, choice: Choice) -> Camp | None:
    """The camp at the end of a round, or `None` if rations can't be paid."""
    for pick in choice:
        camp = rules.keep(camp, pick, day)
    fed = rules.eat(camp)
    return rules.haunt(fed) if fed and number in SPIRIT_ROUNDS else fed
