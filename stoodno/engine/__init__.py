"""The rules that all these games share, as functions over one `State`. Start at `step.py`.

This package is plain typed Python that mypyc can compile, and it knows no particular game. All else
reaches it as frames, from `stoodno.effects` or from a plugin.

A *kind* is a card's index in its deck, a *code* is an action's index in the variant's fixed list,
and sets of kinds, codes and seats are bit masks. The code that plays a card is its kind.
"""
