"""Where the working tree means to differ from the release, each case by name.

A correction is given the game and what both versions saw. It returns whether it applies, and takes
what it explains out of both.
"""

CORRECTIONS = {}
