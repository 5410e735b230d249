"""The menu of moves, and reading what a player types."""

from collections.abc import Iterator
from itertools import count

from stoodno.actions import Action
from stoodno.text.spelling import VERB_SPELLINGS, closest, fold, lexicon
from stoodno.view import View

_SPELLINGS = {
    "help": "help ? помощь справка pomoc",
    "rules": "rules правила zasady",
    "score": "score счёт очки wynik",
    "hint": "hint подсказка совет podpowiedź",
    "undo": "undo назад отменить cofnij",
    "save": "save сохранить zapisz",
    "quit": "quit exit выход выйти koniec wyjdź",
}
_COMMANDS = {fold(word): command for command, words in _SPELLINGS.items() for word in words.split()}
_WORDS = " ".join([*_SPELLINGS.values(), *VERB_SPELLINGS.values()]).split()
# "I take" is said of an attack as well as of a card from the stock.
_TAKING = (fold("беру"), fold("biorę"))
_CALL, _ACCEPT = Action("call"), Action("accept")


def command_in(text: str) -> tuple[str | None, str]:
    """The command, if the text is one; and for `save`, the file's name after it."""
    first, _, rest = text.partition(" ")
    command = _COMMANDS.get(fold(first))
    return (command, rest.strip()) if command == "save" or not rest else (None, "")


def corrected(text: str) -> str | None:
    """The line with its first word mended, if that is nearly a command or a move."""
    first, *rest = text[:60].split() or [""]
    word = closest(first, _WORDS)
    return " ".join([word, *rest]) if word and fold(word) != fold(first) else None


def menu(view: View) -> dict[str, Action]:
    """The legal moves by number. A number that could be read as a rank means only that rank."""
    legal = view.legal_actions
    own = {action: action.option for action in legal if (action.option or "").isdecimal()}
    choosing = any(action.kind == "choose" for action in legal)
    taken = set(own.values()) if choosing else {card.rank for card in view.hand}
    if own:
        taken |= {card.rank for card in view._seen.rules.cards}
    free: Iterator[str] = (key for key in map(str, count(1)) if key not in taken)
    return {own.get(action) or next(free): action for action in legal}


def skipped_numbers(moves: dict[str, Action]) -> list[str]:
    """The gaps that the cards in the hand make in a menu."""
    if any(action.kind == "choose" for action in moves.values()):
        return []
    return [key for key in map(str, range(1, max(map(int, moves), default=0))) if key not in moves]


def read_moves(text: str, view: View) -> list[Action]:
    """What the text asks for, legal or not: nothing, one move, or a call and then a card."""
    words = [_bare(word) for word in view._seen.rules.facts.calls]
    parts = text.replace(",", " ").split()[:12]

    def read(some: list[str]) -> list[Action]:
        phrase = " ".join(some)
        moves = _read(phrase.strip("!"), view)
        if _bare(phrase) in words and not set(moves) & set(view.legal_actions):
            return [_CALL]
        return moves

    if whole := read(parts):
        return whole
    for cut in range(1, len(parts)):
        first, second = read(parts[:cut]), read(parts[cut:])
        for call, card in ((first, second), (second, first)):
            if call == [_CALL] and len(card) == 1 and card[0].kind == "play":
                return call + card
    return []


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text))) or text


def _read(text: str, view: View) -> list[Action]:
    legal, rules = view.legal_actions, view._seen.rules
    if not text:
        return []
    if text in (numbered := menu(view)):
        return [numbered[text]]
    for move in legal:
        labels = view.variant._phrases.get(f"choice.{move.option}", {})
        if fold(text) in map(fold, labels.values()):
            return [move]
    if fold(text) in _TAKING and _ACCEPT in legal:
        return [_ACCEPT]
    words = lexicon(tuple(rules.cards))
    if action := words.action(text, rules.options):
        return [action]
    catch = words.action(f"{text} {view.exposed or 0}", ())
    if catch and catch.kind == "catch":
        return [catch]
    choice = words.action(f"choose {text}", rules.options)
    if choice in legal:
        return [choice]
    seats = [seat for seat, name in enumerate(view.names or ()) if fold(name) == fold(text)]
    if seats and view.waiting and view.waiting.about == "seat":
        return [Action("choose", option=str(seats[0]))]
    if card := words.card(text):
        return [Action("play", card)]
    try:
        [selector] = words.selectors(text)
    except ValueError:  # no card, or several
        return []
    if choice and any(action.kind == "choose" for action in legal):
        return [choice]
    # A rank or a suit alone is enough where it leaves no doubt.
    held = [Action("play", card) for card in dict.fromkeys(view.hand) if selector.matches(card)]
    fitting = [action for action in held if action in legal]
    return held[:1] if not fitting else fitting if len(fitting) == 1 else []
