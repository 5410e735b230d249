"""The save file of a game at the terminal."""

import json
import os
import shlex
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from stoodno.effects.base import Plugin
from stoodno.errors import SaveError, SetupError
from stoodno.game import Game
from stoodno.saves.sizes import MAX_BYTES
from stoodno.text import Language
from stoodno.text.message import Message, file_fault


def open_save(path: Path, plugins: Iterable[type[Plugin]]) -> Game:
    try:
        with path.open("rb") as file:
            return Game.from_json(file.read(MAX_BYTES + 1), plugins=plugins)
    except OSError as error:
        raise SetupError(Message("cannot_read", name=path, why=file_fault(error))) from None


class SaveFile:
    """`options` are those with which the game goes on as it was."""

    def __init__(self, path: Path | None, options: Iterable[str], lang: Language) -> None:
        self._options, self._lang = list(options), lang
        # A name that the player has not chosen must not cost them another match's save.
        numbered = (Path(f"stoodno-{number}.json") for number in range(1, 10**6))
        self.path = path or next(free for free in numbered if not free.exists())

    def write(self, game: Game, name: str) -> tuple[bool, str]:
        """Whether it is saved; and the command that goes on with it, or else why it is not."""
        say, path = self._lang.say, Path(os.path.expanduser(name)) if name else self.path
        try:
            if path.exists() and not (path.is_file() and _is_of(game, path)):
                return False, say("play.not_a_save", file=str(path))
            # It takes the old one's place only once it is whole.
            with TemporaryDirectory(dir=path.parent) as folder:
                (whole := Path(folder, "save")).write_text(game.to_json(), "utf-8")
                whole.replace(path)
        except SaveError as error:
            return False, say("play.not_saved", file=str(path), reason=str(error))
        except (OSError, ValueError) as error:
            return False, say("play.not_saved", file=str(path), reason=file_fault(error))
        self.path = path
        command = shlex.join(["stoodno", "play", "--resume", str(path), *self._options])
        return True, command


def _is_of(game: Game, path: Path) -> bool:
    """Whether the file is an earlier save of this match."""
    with path.open("rb") as file:
        text = file.read(MAX_BYTES)
    try:
        saved = json.loads(text)
        return (saved["state"]["seed"], saved["variant"]["name"]) == (
            game._state.seed,
            game.variant.name,
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
