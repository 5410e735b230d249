"""`check_invariants` catches plugins that break the contract, and says how."""

import itertools
import random
import textwrap

import pytest

import stoodno
from stoodno import Effect, ScoreRule
from stoodno.testing import check_invariants
from support.released_plugins import Described


class Broken(Described, Effect):
    name = "broken"


class RollsItsOwnDice(Broken):
    def act(self, table):
        table.add_points(table.next, random.SystemRandom().randrange(10**6))


class CountsOutsideTheTable(Broken):
    def act(self, table, uses=itertools.count()):  # noqa: B008
        table.draw(table.next, next(uses) % 2)


class PublishesAHand(Broken):
    def act(self, table):
        table.remember([str(card) for card in table.hand(table.next)], public=True)


class VetoesByAnotherHand(Broken):
    def allows(self, table):
        return True

    def vetoes(self, table):
        return any(card.rank == "A" for card in table.hand(table.next))


class ScoresHiddenCards(Broken):
    def act(self, table):
        table.add_points(table.next, sum(card.suit == "H" for card in table.hand(table.next)))


class Raises(Broken):
    def act(self, table):
        table.give(table.hand(table.seat)[2], table.seat, table.next)


class CannotDescribeItself(Broken):
    def describe(self, lang):
        raise NotImplementedError


class ForgetsEmptyHands(Described, ScoreRule):
    name = "broken"

    def score(self, count):
        for seat in count.seats:
            count.add(seat, count.points(seat) // len(count.hand(seat)))


def rules_with(plugin):
    if issubclass(plugin, ScoreRule):
        return {"extends": "101-classic", "scoring": {"broken": True}}
    return {"extends": "101-classic", "cards": {"7, 8, 9": "broken"}}


@pytest.mark.parametrize(
    ("plugin", "invariant"),
    [
        (RollsItsOwnDice, "one seed gives one game"),
        (CountsOutsideTheTable, "one seed gives one game"),
        (PublishesAHand, "a seat learns nothing of hidden cards"),
        (VetoesByAnotherHand, "a seat learns nothing of hidden cards"),
        (ScoresHiddenCards, "a seat learns nothing of hidden cards"),
        (Raises, "legal play raises nothing\n  IndexError"),
        (CannotDescribeItself, "everything can be described"),
        (ForgetsEmptyHands, "legal play raises nothing\n  ZeroDivisionError"),
    ],
)
def test_the_broken_invariant_is_named(plugin, invariant):
    with pytest.raises(AssertionError, match=f"^Broken invariant: {invariant}"):
        check_invariants(rules_with(plugin), plugins=[plugin])


def test_the_report_reproduces_the_fault():
    variant = stoodno.load_variant(rules_with(Raises), plugins=[Raises])
    with pytest.raises(AssertionError) as caught:
        check_invariants(variant)
    assert isinstance(caught.value.__cause__, IndexError)
    code = textwrap.dedent(str(caught.value).partition("To get there:\n")[2])
    with pytest.raises(IndexError):
        exec(code, {"stoodno": stoodno, "variant": variant})


def test_an_effect_may_show_cards_on_purpose():
    check_invariants(rules_with(PublishesAHand), plugins=[PublishesAHand], steps=60, secrecy=False)


class OnceARound(Described, Effect):
    name = "broken"

    def vetoes(self, table):
        return table.seat in table.recall([])

    def act(self, table):
        table.remember([*table.recall([]), table.seat])


def test_a_veto_may_rest_on_a_private_note():
    variant = stoodno.load_variant(rules_with(OnceARound), plugins=[OnceARound])
    game = stoodno.Game.from_position(variant, hands=["7H 8H", "10H JC"], pile="KH")
    game.apply("play 7H")
    game.apply("play 10H")
    assert game.view(0).sample(0).legal_actions() == (stoodno.Action("draw"),)
    check_invariants(variant, steps=100)


class NeedsAPrivateNote(Broken):
    words = ("yes", "no")

    def act(self, table):
        table.remember(1)
        table.ask(self.words)

    def chosen(self, table, option):
        table.add_points(table.seat, table.recall() + 1)


class ForgetsLeavers(Broken):
    words = ("yes", "no")

    def act(self, table):
        table.remember(len(table.others), public=True)
        table.ask(self.words)

    def chosen(self, table, option):
        table.add_points(table.others[table.recall() - 1], 1)


@pytest.mark.parametrize(
    ("plugin", "step", "error"),
    [(NeedsAPrivateNote, ".sample(", TypeError), (ForgetsLeavers, ".resign(", IndexError)],
)
def test_a_question_is_also_answered_in_a_sample_and_after_a_resignation(plugin, step, error):
    variant = stoodno.load_variant(rules_with(plugin), plugins=[plugin])
    with pytest.raises(AssertionError) as caught:
        check_invariants(variant, players=4, steps=40)
    code = textwrap.dedent(str(caught.value).partition("To get there:\n")[2])
    assert step in code
    with pytest.raises(error):
        exec(code, {"stoodno": stoodno, "variant": variant})
