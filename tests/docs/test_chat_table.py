"""The worked embedding, docs/chat_table.py."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import stoodno
from stoodno import Game, describe

SCRIPT = Path(__file__).parents[2] / "docs" / "chat_table.py"
Tables = runpy.run_path(str(SCRIPT))["Tables"]
USERS = ["Аня", "Боря", "Вера"]


class Chat:
    """Table 1 in a known position. Each message goes to a fresh `Tables`, as if to a new worker."""

    def __init__(self, path):
        self.path, self.now = path, 0
        self.run(lambda tables: tables.start("101-classic", USERS, seed=1))
        game = Game.from_position(
            "101-classic", hands=["7H 8C", "KS 7D", "JD JC"], pile="9H", stock="AS 10S", seed=1
        )
        named = json.loads(game.to_json(history=False)) | {"names": USERS}
        self.run(lambda tables: tables.db.execute("UPDATE games SET save = ?", [json.dumps(named)]))

    def run(self, call):
        tables, sent = Tables(self.path, lambda: self.now), []
        call(tables)
        tables.deliver(sent.append)
        self.game = tables.load(1)
        tables.db.close()
        return {reply["to"]: reply for reply in sent}

    def say(self, user, text, at=None, table=1):
        return self.run(lambda tables: tables.message(table, user, text, at))


@pytest.fixture
def chat(tmp_path):
    return Chat(str(tmp_path / "tables.db"))


def test_the_deal_shows_each_user_their_own_cards_alone():
    tables, sent = Tables(":memory:"), []
    game = tables.load(tables.start("101-classic", USERS, seed=3))
    tables.deliver(sent.append)
    assert [reply["to"] for reply in sent] == USERS
    for hand, reply in zip(game.hands, sent, strict=True):
        shown = set(re.findall(r"\w+[♣♦♥♠]", reply["text"]))
        assert shown == {describe(card, "ru") for card in (*hand, *game.pile)}


def test_a_drawn_card_is_named_to_its_taker_alone_and_only_once(chat):
    replies = chat.say("Аня", "draw")
    assert [user for user in USERS if "Т♠" in replies[user]["text"]] == ["Аня"]
    assert "Аня берёт" in replies["Боря"]["text"]
    assert [button["text"] for button in replies["Аня"]["buttons"]] == ["play 7H", "pass"]
    assert replies["Боря"]["buttons"] == []
    assert "берёт" not in chat.say("Аня", "pass")["Боря"]["text"]


@pytest.mark.parametrize(
    ("user", "text", "reason"),
    [
        ("Боря", "draw", "не ваш ход"),
        ("Аня", "play 8C", "8♣"),
        ("Аня", "it's my go", "it's my go"),
        ("Гоша", "play 7H", "Зритель"),
        ("Гоша", "/leave", "Зритель"),
    ],
)
def test_a_refusal_goes_to_its_sender_alone(chat, user, text, reason):
    replies = chat.say(user, text)
    assert list(replies) == [user]
    assert reason in replies[user]["text"]
    assert chat.game.step == 0


def test_an_unknown_table(chat):
    assert chat.say("Аня", "draw", table=2)["Аня"]["text"] == "Такого стола нет."


def test_a_double_click_moves_once(chat):
    assert len(chat.say("Аня", "draw", at=0)) == 3
    assert chat.say("Аня", "draw", at=0) == {}
    assert chat.say("Аня", "play 7H", at=0) == {}  # legal, but the button is an old one
    assert chat.game.step == 1


def test_a_spectator_follows_the_game_without_its_secrets(chat):
    assert "9♥" in chat.say("Гоша", "/watch")["Гоша"]["text"]
    reply = chat.say("Аня", "draw")["Гоша"]
    assert re.findall(r"\w+[♣♦♥♠]", reply["text"]) == ["9♥"]
    assert reply["buttons"] == []


def test_a_player_who_watches_keeps_the_seat(chat):
    chat.say("Аня", "/watch")
    chat.say("Аня", "play 7H")
    assert chat.game.current_player == 1


def test_a_late_player_is_moved_for_once(chat):
    chat.now = 59
    assert chat.run(Tables.time_out) == {}
    chat.now = 60
    assert chat.run(Tables.time_out)["Боря"]["text"].startswith("Аня не успевает")
    assert chat.run(Tables.time_out) == {}
    assert (chat.game.current_player, len(chat.game.hands[0])) == (1, 3)


def test_an_absent_table_ends_by_itself(chat):
    for _ in range(2 * len(USERS)):
        chat.now += 60
        replies = chat.run(Tables.time_out)
    assert replies["Аня"]["text"].endswith("Партия прервана: никто не ходит.")
    chat.now = 10**6
    assert chat.run(Tables.time_out) == {}


def test_a_spectator_joins_and_is_told_their_own_hand(chat):
    chat.say("Гоша", "/watch")
    replies = chat.say("Гоша", "/join")
    assert replies["Аня"]["text"].startswith("Гоша вступает в игру.\nГоша получает 5 карт.")
    assert "Т♠" in replies["Гоша"]["text"]
    assert "Т♠" not in replies["Аня"]["text"]
    assert list(chat.say("Гоша", "/join")) == ["Гоша"]
    assert chat.game.names == (*USERS, "Гоша")


def test_leavers_hand_on_the_turn_and_then_the_match(chat):
    assert chat.say("Аня", "/leave")["Боря"]["buttons"]
    chat.say("Вера", "/leave")
    assert chat.game.winners == (1,)
    chat.now = 10**6
    assert chat.run(Tables.time_out) == {}


@pytest.mark.parametrize("variant", ["mau-mau", "makao-full"])
def test_buttons_alone_play_the_game_that_was_never_saved(variant):
    tables, live = Tables(":memory:"), Game(variant, USERS, seed=2)
    table = tables.start(variant, USERS, seed=2)
    while not live.is_over and live.step < 80:
        sent = []
        tables.deliver(sent.append)
        reply = sent[live.current_player]
        button = reply["buttons"][0]
        tables.message(table, reply["to"], button["text"], button["at"])
        live.apply(live.legal_actions()[0])
    assert tables.load(table).to_json(history=False) == live.to_json(history=False)


def test_a_failure_after_the_save_takes_the_move_back(chat):
    tables = Tables(chat.path)
    tables.show = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        tables.message(1, "Аня", "play 7H")
    assert tables.load(1).step == 0


def test_a_reply_that_could_not_be_sent_is_kept(chat):
    tables = Tables(chat.path)
    tables.message(1, "Аня", "play 7H")
    with pytest.raises(ZeroDivisionError):
        tables.deliver(lambda reply: reply["to"] == "Аня" or 1 / 0)
    assert list(chat.run(lambda _: None)) == ["Боря", "Вера"]


def test_it_carries_on_after_its_process_is_killed(chat):
    command = [sys.executable, str(SCRIPT), chat.path]
    text = {"encoding": "utf-8", "env": os.environ | {"PYTHONUTF8": "1"}}
    chat.run(lambda tables: tables.db.execute("UPDATE games SET deadline = 1e18"))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **text) as first:
        print("Аня 1 play 7H", file=first.stdin, flush=True)
        before = first.stdout.readline()  # the move is committed; its replies may not all be out
        first.kill()
        before += first.stdout.read()
    assert first.returncode != 0

    typed = "Боря 1 play 7D\nnonsense\nАня /new no-such-game Боря\n"
    second = subprocess.run(command, input=typed, capture_output=True, check=True, **text)
    replies = [json.loads(line) for line in (before + second.stdout).splitlines()]
    for card in ("7♥", "7♦"):
        assert {r["to"] for r in replies if f"Верхняя карта: {card}" in r["text"]} == set(USERS)
    assert [button["text"] for button in replies[-1]["buttons"]] == ["play JD", "draw"]
    assert "no-such-game" in second.stderr


def test_it_uses_public_names_alone():
    source = SCRIPT.read_text(encoding="utf-8")
    (imported,) = re.findall(r"^(?:from|import) stoodno(.*)", source, re.MULTILINE)
    assert set(imported.removeprefix(" import ").split(", ")) <= set(stoodno.__all__)
    assert not re.search(r"\w\._", source)


@pytest.mark.parametrize("text", ["7ч", "семёрка", "кладу семёрку червей", "Положить 7♥"])
def test_a_card_is_typed_as_it_is_said(chat, text):
    assert "Аня кладёт 7♥" in chat.say("Аня", text)["Боря"]["text"]


def test_a_line_of_several_moves_is_made_whole_or_not_at_all(chat):
    assert list(chat.say("Аня", "7ч 8т")) == ["Аня"]
    assert chat.game.step == 0


def test_a_slow_worker_deletes_no_reply_but_those_that_it_has_sent(chat):
    slow, quick, sent = Tables(chat.path), Tables(chat.path), []
    slow.message(1, "Гоша", "/watch")

    def send_slowly(reply):
        quick.deliver(sent.append)
        quick.message(1, "Даша", "/watch")

    slow.deliver(send_slowly)
    quick.deliver(sent.append)
    assert [reply["to"] for reply in sent] == ["Гоша", "Даша"]
    slow.db.close()
    quick.db.close()
