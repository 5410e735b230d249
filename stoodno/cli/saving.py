"""The save file of a game at the terminal."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from stoodno.cli.files import write_whole
from stoodno.effects.base import Plugin
from stoodno.errors import SaveError, SetupError, StoodnoError
from stoodno.game import Game
from stoodno.hosting.installation import command_line
from stoodno.saves.sizes import MAX_BYTES
from stoodno.text import Language
from stoodno.text.message import Message, file_fault


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


class SaveFile:
    """Where a match is saved. It never writes over anything that the player would lose.

    `options` are the command's options with which the match goes on as it was.
    """

    def __init__(self, options: Iterable[str], lang: Language) -> None:
        self._options, self._lang = list(options), lang
        self._path: Path | None = None
        self._own_saves: set[int] = set()  # hashes of what this match was opened from or wrote

    @property
    def path(self) -> Path:
        """The file that was used last, or else a name that is still free."""
        numbered = (Path(f"stoodno-{number}.json") for number in count(1))
        return self._path or next(free for free in numbered if not free.exists())

    def open(self, path: Path, plugins: Iterable[type[Plugin]]) -> Game:
        try:
            content = _content(path)
        except OSError as error:
            raise SetupError(Message("cannot_read", name=path, why=file_fault(error))) from None
        self._path = path
        self._own_saves.add(hash(content))
        return Game.from_json(content, plugins=plugins)

    def write(self, game: Game, name: str) -> tuple[bool, str]:
        """Whether it is saved; and the command that goes on with it, or else why it is not."""
        say, path = self._lang.say, Path(os.path.expanduser(name)) if name else self.path
        try:
            if path.exists() and not (path.is_file() and self._may_replace(_content(path), game)):
                return False, say("play.not_a_save", file=str(path))
            text = game.to_json()
            write_whole(path, text)
        except SaveError as error:
            return False, say("play.not_saved", file=str(path), reason=str(error))
        except (OSError, ValueError) as error:
            return False, say("play.not_saved", file=str(path), reason=file_fault(error))
        self._path = path
        self._own_saves.add(hash(text.encode()))
        return True, command_line(["stoodno", "play", "--resume", str(path), *self._options])

    def _may_replace(self, content: bytes, game: Game) -> bool:
        return hash(content) in self._own_saves or _is_earlier_save(content, game)


def _is_earlier_save(content: bytes, game: Game) -> bool:
    """Whether the match has all that the save holds: its rules, its players and its events."""
    try:
        saved = Game.from_json(content, plugins=game.variant._plugins)
    except StoodnoError:
        return False
    happened = saved.full_events()
    same_table = (saved.variant, saved.names) == (game.variant, game.names)
    same_seed = saved._state.seed == game._state.seed
    same_past = len(happened) > 0 and game.full_events()[: len(happened)] == happened
    return same_table and same_seed and same_past
