"""PettingZoo and Gymnasium environments for any variant. They need the extra `rl`."""

try:
    from stoodno.rl._solo import SoloEnv
    from stoodno.rl._table import Env
except ModuleNotFoundError as error:
    raise ImportError(
        f"stoodno.rl needs {error.name}, which comes with the extra `rl`: "
        'in the clone, run pip install -e ".[rl]"'
    ) from error

__all__ = ["Env", "SoloEnv"]


class _Encoder:
    """An `Env` that the first release pickled holds one of these, and replaces it on opening."""
