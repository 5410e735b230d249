"""Views that were pickled up to version 0.2 name the function here that opens them."""

from stoodno.game import _unpickle_view

_unpickle = _unpickle_view
