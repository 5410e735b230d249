"""A deck's own names for its ranks, suits and jokers, in each language."""

import pickle

import pytest

import stoodno
from stoodno import Card, Game, Overview, VariantError, describe, load_variant, parse_variant

TAROT = """\
deck:
  ranks: [6, 7, 8, 9, 10, knight, K]
  suits: [cups, coins, swords, red]
  jokers: {fool: 2}
  names:
    knight:
      ru: {name: [рыцарь, рыцаря, рыцаря, рыцарем], plural: [рыцари, рыцарей, рыцарей, рыцарями]}
      pl: rycerz
    cups:
      en: goblets
      ru: {name: кубки, of: кубков}
    fool: {en: Old Fool, ru: [шут, шута, шута, шутом]}
cards:
  рыцарь: [skip, answer: рыцарь кубков]
  шут: wild
"""
KNIGHT = Card("knight", "cups")


@pytest.mark.parametrize(
    ("card", "code", "name"),
    [
        (KNIGHT, "ru", "рыцарь кубков"),
        (KNIGHT, "en", "knight of goblets"),
        (KNIGHT, "pl", "rycerz (goblets)"),
        (Card("knight", "red"), "ru", "красный рыцарь"),
        (Card("fool"), "uk", "Old Fool"),
    ],
)
def test_a_name_is_printed_and_read(card, code, name):
    variant = parse_variant(TAROT)
    assert describe(card, code, variant=variant) == name
    assert Card.parse(name, variant) is card
    assert {"card": str(card), "label": name}.items() <= next(
        one for one in Overview(variant, code).to_dict()["cards"] if one["card"] == str(card)
    ).items()


def test_the_rulebook_declines_them_or_leans_on_the_word_card():
    variant = parse_variant(TAROT)
    assert "Когда вы кладёте рыцаря, " in describe(variant, "ru")
    assert "Перевести атаку можно рыцарем кубков" in describe(variant, "ru")
    assert "Шут кладётся на любую карту" in describe(variant, "ru")
    assert "Gdy kładziesz kartę „rycerz”, " in describe(variant, "pl")
    assert "An Old Fool can be laid on any card" in describe(variant)


def test_moves_events_and_refusals_use_them_and_a_save_keeps_them():
    hands = ["рыцарь кубков, knight-coins, 6-red", "7-red"]
    game = Game.from_json(
        Game.from_position(parse_variant(TAROT), hands=hands, pile="6-cups").to_json()
    )
    assert describe(game.why_not("рыцарь coins"), "ru").startswith(
        "Рыцарь (coins) не кладётся на шестёрку кубков"
    )
    played = game.apply("кладу рыцаря кубков")[0]
    assert describe(played, "ru", view=game.view(0)) == "Вы кладёте рыцаря кубков."


def test_they_are_exported_pickled_and_merged():
    variant = parse_variant(TAROT)
    assert parse_variant(variant.to_yaml()) == pickle.loads(pickle.dumps(variant)) == variant
    child = load_variant(
        variant, overrides={"deck": {"names": {"knight": {"uk": "лицар"}, "cups": None}}}
    )
    assert describe(KNIGHT, "uk", variant=child) == "лицар (cups)"
    assert describe(KNIGHT, "ru", variant=child) == "рыцарь (cups)"


def test_a_size_of_table_may_have_other_names():
    two = {"with_players": {2: {"deck": {"names": {"knight": None, "K": {"en": "emperor"}}}}}}
    variant = load_variant(parse_variant(TAROT.partition("cards:")[0]), overrides=two)
    assert parse_variant(variant.to_yaml()) == variant


def test_a_usual_card_can_be_renamed_in_one_language():
    variant = load_variant("tschau-sepp", overrides={"deck": {"names": {10: "Banner"}}})
    assert describe(Card("10", "bells"), variant=variant) == "Banner of bells"
    assert describe(Card("10", "bells"), "ru", variant=variant) == "десятка бубенцов"


@pytest.mark.parametrize(
    ("names", "code", "text"),
    [
        ({"jokr": "clown"}, "not_in_deck", "did you mean `joker`?"),
        ({"J": {"ru": "дама"}}, "duplicate", "`дама` would name two things"),
        ({"J": "page", "Q": "page"}, "duplicate", "`page` would name two things"),
        ({"J": {"russian": "паж"}}, "unknown_key", "`names` is like"),
        ({"J": {"ru": {"name": "паж", "many": "пажи"}}}, "unknown_key", "but no `many`"),
        ({"J": {"ru": {"plural": "пажи"}}}, "missing", "needs its `name`"),
        ({"J": {"ru": ["паж", "пажа", "пажу", "пажа", "пажом"]}}, "bad_value", "at most four"),
        ({"D": "dame"}, "unknown_card", "may be Polish"),
        *(
            ({"K": text}, "duplicate", "two things")
            for text in ("card", "QS", "5-7", "all", "pass")
        ),
        ({"J": "a|b {c}"}, "bad_value", "up to 40 letters"),
        ("page", "bad_value", "`names` is like"),
    ],
)
def test_a_bad_name_is_refused(names, code, text):
    with pytest.raises(VariantError) as caught:
        load_variant({"deck": {"jokers": 2, "names": names}})
    assert [(problem.code, text in problem.message) for problem in caught.value.problems] == [
        (code, True)
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"deck": 36},
        {"with_players": {2: {"deck": 36}}},
        {"with_players": {2: {"deck": {"ranks": ["6-10", "J", "Q", "K", "A"]}}}},
        {"with_players": {2: {"deck": {"names": {"K": {"ru": None, "en": "chief"}}}}}},
    ],
    ids=str,
)
def test_names_stay_with_the_cards_that_stay(change):
    names = {2: "duck", "K": {"en": "boss", "ru": "босс"}}
    variant = load_variant({"deck": {"names": names}}, overrides=change)
    game = Game.from_json(Game.from_position(variant, hands=["KH 9C", "8C"], pile="7H").to_json())
    assert parse_variant(variant.to_yaml()) == game.variant == variant
    label = describe(game.legal_actions()[0], view=game.view(0))
    assert label in ("Play boss ♥", "Play chief ♥")
    assert game.why_not(label) is None


def test_a_joker_of_two_words_is_told_which_may_come_first():
    with pytest.raises(stoodno.VariantError, match="may follow `red` or `black`"):
        stoodno.parse_variant("deck: {jokers: {colour joker: 1}}")
