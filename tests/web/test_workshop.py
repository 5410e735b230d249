"""The form's changes to a file's text, and what is shown beside it."""

import pytest

from stoodno import list_languages, list_variants, load_variant, parse_variant
from stoodno.web.refusing import Refused
from stoodno.web.requests import Change
from stoodno.web.workshop import jobs

CLASSIC = "extends: 101-classic\n"
JOBS = jobs.Jobs((), lambda done, total: None)


def preview(text, key=None, value=None, lang="en"):
    return JOBS.preview(text, key and Change(key=key, value=value), lang)


def words(outline):
    return "".join(part if isinstance(part, str) else words(part[1:]) for part in outline)


def tags(outline):
    return {tag for part in outline if isinstance(part, list) for tag in {part[0], *tags(part[1:])}}


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("", "use", ["sixes_add_up"], "use: [sixes_add_up]\n"),
        ("use: [sixes_add_up]\n", "use", [], ""),
        (
            "use:\n- sixes_add_up\nhand_size: 4",
            "use",
            ["play_to_121"],
            "use: [play_to_121]\nhand_size: 4\n",
        ),
        ("hand_size: 4  # Ann's way\n", "hand_size", 3, "hand_size: 3  # Ann's way\n"),
        ("hand_size: 4  # Ann's way\n", "hand_size", 5, "# Ann's way\n"),
        (
            "# ours\r\ncards:\r\n  7: skip\r\n",
            "match.limit",
            51,
            "# ours\ncards:\n  7: skip\nmatch.limit: 51\n",
        ),
        ("", "title", 'No: "#1"\nhand_size: 2', 'title: "No: \\"#1\\"\\nhand_size: 2"\n'),
        ('title: "Table #1"\n', "title", "", ""),
    ],
)
def test_a_change_touches_its_own_line_alone(before, key, value, after):
    assert preview(CLASSIC + before, key, value)["text"] == CLASSIC + after


@pytest.mark.parametrize(
    ("text", "key", "value", "code"),
    [
        (CLASSIC + "match:\n  limit: 50\n", "match.limit", 60, "set_in_text"),
        ("{extends: 101-classic}", "hand_size", 4, "set_in_text"),
        (CLASSIC, "hand_size", 30, "bad_rules"),
        (CLASSIC, "use", ["no_such_rule"], "bad_rules"),
    ],
)
def test_a_change_that_would_break_the_file_is_refused(text, key, value, code):
    with pytest.raises(Refused, match=code):
        preview(text, key, value)


@pytest.mark.parametrize("name", list_variants())
def test_each_game_can_be_shown_ticked_and_numbered(name):
    shown = preview(f"extends: {name}\n")
    assert shown["book"]["cards"].keys() >= set(map(str, load_variant(name).deck.counts))
    for rule in shown["form"]["house_rules"][:1]:
        ticked = preview(shown["text"], "use", [rule["name"]])
        assert rule["title"] in words(ticked["book"]["changes"])
    for number in shown["form"]["settings"][-1:]:
        text = preview(shown["text"], number["key"], number["min"])["text"]
        wanted = load_variant(name, overrides={number["key"]: number["min"]})
        assert parse_variant(text).match == wanted.match


@pytest.mark.parametrize("lang", list_languages())
def test_problems_come_with_their_lines(lang):
    problems = preview(CLASSIC + "hand_sise: 4\ncards:\n  7: skp\n", lang=lang)["problems"]
    assert [(one["line"], one["column"]) for one in problems] == [(2, 1), (4, 6)]
    assert "`skip`" in problems[1]["text"]
    assert "<text>" not in problems[1]["text"]


def test_users_text_stays_text_in_the_rulebook():
    text = "<img src=x> [a](b) ![c](d) *e* `f` &amp;"
    rule = f"{{title: '{text}', hand_size: 4}}"
    book = preview(f"{CLASSIC}title: '{text}'\nhouse_rules: {{own: {rule}}}\nuse: [own]")["book"]
    assert book["title"] == text
    assert text in words(book["changes"])
    assert tags(book["rulebook"] + book["changes"]) <= {"h2", "h3", "p", "ol", "ul", "li"}


def test_the_lab_compares_with_the_parent_and_reports_progress(monkeypatch):
    monkeypatch.setattr(jobs, "_LAB_SECONDS", 0)
    progress = []
    report = jobs.Jobs((), lambda *figures: progress.append(figures)).compare(
        CLASSIC + "match.limit: 1"
    )
    parent, own = (one["rounds_per_match"]["mean"] for one in report["variants"])
    assert parent > 2 * own
    assert progress[-1][0] == progress[-1][1]
    with pytest.raises(Refused, match="no_parent"):
        JOBS.compare(load_variant("prsi").to_yaml())
