"""A terminal that has only a code page."""

import io


class Console(io.TextIOWrapper):
    def __init__(self, encoding, typed=b""):
        super().__init__(io.BytesIO(typed), encoding)

    def isatty(self):
        return True
