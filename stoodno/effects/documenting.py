"""The docstrings under a model's fields.

Pydantic would read them as each class is made, which took a fifth of the time to import stoodno.
"""

import ast
import inspect
from functools import lru_cache
from itertools import pairwise
from textwrap import dedent

from pydantic import BaseModel


@lru_cache(maxsize=512)
def _docstrings(cls: type) -> dict[str, str]:
    try:
        (definition,) = ast.parse(dedent(inspect.getsource(cls))).body
    except (OSError, TypeError, SyntaxError, ValueError):  # it has no source to be read
        return {}
    found = {}
    for pair in pairwise(getattr(definition, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found


def description_of(model: type[BaseModel], key: str) -> str:
    """What a field's `description` says, or else its docstring."""
    owner = next((cls for cls in model.__mro__ if key in inspect.get_annotations(cls)), model)
    return model.model_fields[key].description or _docstrings(owner).get(key, "")
