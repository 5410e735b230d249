"""Finding effects and score rules by name. Nothing here is global or can be changed."""

import inspect
import re
from collections.abc import Iterable
from importlib.metadata import entry_points

from stoodno.effects import BUILT_IN
from stoodno.effects.base import Effect, Plugin, ScoreRule
from stoodno.errors import SetupError

ENTRY_POINTS = "stoodno.plugins"
_RESERVED = ("values", "hand", "reset")


def _checked(plugin: object) -> type[Plugin]:
    if not (isinstance(plugin, type) and issubclass(plugin, Effect | ScoreRule)):
        raise SetupError(f"a plugin is a subclass of Effect or ScoreRule, not {plugin!r}")
    name = getattr(plugin, "name", None)
    if not isinstance(name, str) or not re.fullmatch("[a-z][a-z0-9_]*", name) or name in _RESERVED:
        raise SetupError(f"{plugin.__name__} needs a `name` of its own, such as 'swap_hands'")
    if inspect.isabstract(plugin):
        missing = " and ".join(f"`{method}`" for method in sorted(plugin.__abstractmethods__))
        raise SetupError(f"{plugin.__name__} must define {missing}")
    return plugin


class Plugins:
    """Those passed in win over the built-in ones, and those over installed ones."""

    def __init__(self, passed: Iterable[type[Plugin]] = (), *, installed: bool = True) -> None:
        if not isinstance(passed, Iterable) or isinstance(passed, str | Plugin):
            raise SetupError("`plugins` is a list of Effect and ScoreRule classes")
        self.passed = tuple(dict.fromkeys(map(_checked, passed)))
        if len({plugin.name for plugin in self.passed}) < len(self.passed):
            raise SetupError("two of the plugins have the same name")
        self.installed = installed
        self._known = {plugin.name: plugin for plugin in (*BUILT_IN, *self.passed)}
        self._offered: dict[str, object] | None = None

    def find(self, name: str) -> type[Plugin] | None:
        if name not in self._known and (plugin := self.outside(name)):
            self._known[name] = plugin
        return self._known.get(name)

    def outside(self, name: str) -> type[Plugin] | None:
        """The passed or installed plugin of this name, even if a built-in one has it too."""
        for plugin in self.passed:
            if plugin.name == name:
                return plugin
        if name not in self._installed_names():
            return None
        try:
            plugin = _checked(entry_points(group=ENTRY_POINTS)[name].load())
        except Exception as error:
            raise SetupError(f"the installed plugin `{name}` does not load: {error}") from error
        if plugin.name != name:
            raise SetupError(f"the installed plugin `{name}` calls itself `{plugin.name}`")
        return plugin

    def names(self, base: type) -> list[str]:
        """For suggestions; loads nothing."""
        known = [name for name, plugin in self._known.items() if issubclass(plugin, base)]
        return known + [name for name in self._installed_names() if name not in self._known]

    def every(self, base: type) -> list[type[Plugin]]:
        found = map(self.find, self.names(base))
        return [plugin for plugin in found if plugin and issubclass(plugin, base)]

    def _installed_names(self) -> dict[str, object]:
        if self._offered is None:
            offered = entry_points(group=ENTRY_POINTS).names if self.installed else ()
            self._offered = dict.fromkeys(sorted(offered))
        return self._offered
