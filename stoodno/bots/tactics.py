"""Quick judgement of a position from the rules' tables: the heuristic bot, and search's playouts.

It looks only at the mover's own hand and at what everybody sees. Like the engine, it is plain
typed Python that mypyc can compile.
"""

from typing import Final

from stoodno.engine.masks import members, size
from stoodno.engine.playout import Dice
from stoodno.engine.ruleset import ACCEPT, CALL, Ruleset
from stoodno.engine.state import CHOICE, DEALING, FOR_FACE, FOR_ORDER, MORE, STOP, State
from stoodno.engine.step import apply

_WORST: Final = -(1 << 40)


class Tactics:
    def __init__(self, rules: Ruleset, costs: list[int], finishes: list[int]) -> None:
        """By card: what it `costs` if left in the hand, and what it gains if it `finishes`."""
        self.rules = rules
        cards = rules.card_rules[: rules.kinds]
        dearest = max([1, *costs])
        self.burden = [100 * cost // dearest for cost in costs]
        self.wild = [
            rule.declares or all(o.follows & rule.bit or o.barred & rule.bit for o in cards)
            for rule in cards
        ]
        self.keeper = [wild or gain > 0 for wild, gain in zip(self.wild, finishes, strict=True)]
        self.wilds = sum([rule.bit for rule in cards if self.wild[rule.kind]])
        self.shields = 0  # the cards that answer an attack of cards
        for rule in cards:
            self.shields |= rule.answers if rule.draw else 0
        self.suit = [rules.of_suit.get(card.suit or "", 0) & ~self.wilds for card in rules.cards]
        self.named = [
            (rules.of_suit.get(option, 0) | rules.of_rank.get(option, 0)) & ~self.wilds
            for option in rules.options
        ]

    def choose(self, state: State, allowed: int, threat: int, dice: Dice) -> int:
        """The code to use. `threat` is the size of the smallest other hand in the round."""
        rules = self.rules
        call = 1 << (rules.kinds + CALL)
        if state.phase == STOP and allowed & rules.pass_bit:
            return rules.kinds + CALL if self._held(state) < threat else dice.pick(rules.pass_bit)
        if rules.has_calls:
            catches = allowed >> rules.first_catch
            if catches:
                return rules.first_catch + dice.pick(catches)
            if allowed & call:
                return rules.kinds + CALL
        plays = allowed & rules.all_cards
        if plays:
            return self._play(state, plays, allowed ^ plays, threat, dice)
        if state.phase == CHOICE:
            return self._option(state, allowed, threat, dice)
        return dice.pick(allowed)

    def _held(self, state: State) -> int:
        return size(state.hands[state.turn])

    def _play(self, state: State, plays: int, others: int, threat: int, dice: Dice) -> int:
        hand = state.hands[state.turn]
        best, best_worth = -1, _WORST
        while plays:
            rest = plays & (plays - 1)
            kind = (plays ^ rest).bit_length() - 1
            if best < 0 and not rest:
                best = kind
                break
            worth = self._worth(state, kind, hand & ~(1 << kind), threat) + dice.below(4)
            if worth > best_worth:
                best, best_worth = kind, worth
            plays = rest
        if state.phase == MORE and self.wild[best] and hand & ~self.wilds:
            return dice.pick(self.rules.pass_bit)
        if self.rules.no_finish & hand == hand and others & ~(1 << (self.rules.kinds + ACCEPT)):
            return dice.pick(others) if size(hand) == 1 else best
        return best

    def _worth(self, state: State, kind: int, left: int, threat: int) -> int:
        """How good it is to lay this card now, leaving `left`."""
        rules = self.rules
        rule = rules.card_rules[kind]
        losing = threat <= 2 and size(left) > threat
        worth = self.burden[kind] // (1 if losing else 8)
        if self.keeper[kind]:
            worth -= 60 if losing else 200
        if rules.no_finish & rule.bit:
            worth += 30
        worth += 12 * size(left & self.suit[kind])
        duel = state.after[state.turn] == state.before[state.turn]
        sure_skip = duel and not rule.answers and (rule.skip > 0 or rule.skips_with_two)
        if rule.again or rule.cover_draws >= 0 or sure_skip:
            follow_ups = left & rule.follows
            if follow_ups & ~self.wilds:
                worth += 80
            elif follow_ups:
                worth += 100 if size(left) == 1 else -20
            else:
                worth -= 30 if rule.cover_draws < 0 else 100
        if rule.draw:
            worth += (25 if threat <= 1 or not rule.answers else 0) * min(rule.draw, 5)
        if self.shields & rule.bit:
            worth -= 20 if left & self.shields else 40
        return worth

    def _option(self, state: State, allowed: int, threat: int, dice: Dice) -> int:
        rules, hand = self.rules, state.hands[state.turn]
        asker = state.choices[0].asker
        best, best_worth = -1, _WORST
        for code in members(allowed):
            index = code - rules.first_choice
            worth = dice.below(4)
            if asker == FOR_ORDER:
                named = self.named[index]
                worth += 100 * size(hand & named) if named else 50
            elif asker == FOR_FACE:
                face = rules.codes[f"play {rules.options[index]}"]
                worth += self._worth(state, face, hand, threat)
            if worth > best_worth:
                best, best_worth = code, worth
        return best

    def play_out(self, state: State, dice: Dice, max_actions: int) -> None:
        """Let these tactics move for every seat until the round ends."""
        while state.phase < DEALING and max_actions > 0:
            seat = state.turn
            threat = size(state.hands[state.after[seat]])
            for other in range(self.rules.players if self.rules.players > 2 else 0):
                if other != seat and state.plays(other):
                    threat = min(threat, size(state.hands[other]))
            apply(state, seat, self.choose(state, state.allowed, threat, dice), False)
            max_actions -= 1
