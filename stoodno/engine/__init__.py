"""The rules of play, as functions over one `State`. Start reading at `step.py`.

This package is plain typed Python that mypyc can compile, and it knows no particular game.
A *kind* is a card's index in its deck, a *code* is an action's index in the variant's fixed list,
and sets of kinds, codes and seats are bit masks.
"""
