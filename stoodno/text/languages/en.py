"""English. docs/languages.md explains each part of a language's file."""

PLURAL = {"one": "i = 1 and v = 0"}
GENDERS = {"an": r"(?i)^(?!one)([aeiou]|8|1[18]\b)", "a": ""}

CARDS = {
    "card.of_suit": "{rank} of {suit}",
    "card.of_other_suit": "{rank} of {suit}",
    "card.of_colour": "{colour} {rank}",
    "the": "the {card}",
    "a.a": "a {card}",
    "a.an": "an {card}",
    "this": "it",
    "any": "any card",
    "all": "all cards",
    "card": "card",
    "cards": "cards",
    "other.rank": "{name}",
    "other.ranks": "{name} cards",
    "rank.0": "zero",
    "ranks.0": "zeros",
    "rank.1": "one",
    "ranks.1": "ones",
    "rank.2": "two",
    "ranks.2": "twos",
    "rank.3": "three",
    "ranks.3": "threes",
    "rank.4": "four",
    "ranks.4": "fours",
    "rank.5": "five",
    "ranks.5": "fives",
    "rank.6": "six",
    "ranks.6": "sixes",
    "rank.7": "seven",
    "ranks.7": "sevens",
    "rank.8": "eight",
    "ranks.8": "eights",
    "rank.9": "nine",
    "ranks.9": "nines",
    "rank.10": "ten",
    "ranks.10": "tens",
    "rank.11": "eleven",
    "ranks.11": "elevens",
    "rank.12": "twelve",
    "ranks.12": "twelves",
    "rank.13": "thirteen",
    "ranks.13": "thirteens",
    "rank.14": "fourteen",
    "ranks.14": "fourteens",
    "rank.J": "jack",
    "ranks.J": "jacks",
    "rank.Q": "queen",
    "ranks.Q": "queens",
    "rank.K": "king",
    "ranks.K": "kings",
    "rank.A": "ace",
    "ranks.A": "aces",
    "rank.unter": "Unter",
    "ranks.unter": "Unters",
    "rank.ober": "Ober",
    "ranks.ober": "Obers",
    "rank.joker": "joker",
    "ranks.joker": "jokers",
    "rank.whot": "Whot",
    "ranks.whot": "Whots",
    "rank.skip": "Skip",
    "ranks.skip": "Skips",
    "rank.reverse": "Reverse",
    "ranks.reverse": "Reverses",
    "rank.draw2": "Draw Two",
    "ranks.draw2": "Draw Twos",
    "rank.wild": "Wild",
    "ranks.wild": "Wilds",
    "rank.wild4": "Wild Draw Four",
    "ranks.wild4": "Wild Draw Fours",
    "suit.C": "clubs",
    "suit.D": "diamonds",
    "suit.H": "hearts",
    "suit.S": "spades",
    "suit.hearts": "hearts",
    "suit.bells": "bells",
    "suit.acorns": "acorns",
    "suit.leaves": "leaves",
    "suit.roses": "roses",
    "suit.shields": "shields",
    "suit.circles": "circles",
    "suit.triangles": "triangles",
    "suit.crosses": "crosses",
    "suit.squares": "squares",
    "suit.stars": "stars",
    "suit.red": "red",
    "suit.yellow": "yellow",
    "suit.green": "green",
    "suit.blue": "blue",
    "colour.red": "red",
    "colour.black": "black",
    "colour.yellow": "yellow",
    "colour.green": "green",
    "colour.blue": "blue",
}

WORDS = {
    "rank.J": "knaves",
    "rank.joker": "🃏, 🃟, 🂿",
    "rank.10": "banner, banners",
    "rank.unter": "under, unders",
    "rank.draw2": "+2, plus two, plus 2, draw 2, d2",
    "rank.wild4": (
        "+4, plus four, draw four, wild four, wild +4, plus 4, wd4, w4, w+4, wild draw 4, draw 4, "
        "wild 4, wild plus four, wild plus 4"
    ),
    "suit.roses": "rose",
    "suit.shields": "shield",
    "suit.circles": "circle, ball, balls",
    "suit.triangles": "triangle",
    "suit.crosses": "cross",
    "suit.squares": "square, box",
    "suit.stars": "star",
    "initial.blue": "b",
    "initial.green": "g",
    "initial.yellow": "y",
    "initial.red": "r",
    "any": "any, all, every",
    "filler": "of, the, card, cards",
    "sort": "suit, rank, colour, color",
    "nothing": "none, nothing",
    "call": "makao, macao, uno, last card, one card, one left",
    "move.play": "play, lay, put, discard",
    "move.choose": "choose, order, name, demand, ask for, change to, I want",
    "move.nothing": "no order, no demand, no change",
    "move.draw": "draw, draw one",
    "move.take": "take, take a card, I take, pick up, pick",
    "move.accept": "accept, take it",
    "move.pass": "pass, I pass, done, end turn, knock, end my turn, end of turn, I am done",
    "move.challenge": "challenge, I challenge, bluff",
    "move.call": "call, say, declare",
    "move.catch": "catch, caught, gotcha",
    "move.deal": "deal, next round",
    "move.wait": "I skip, miss a turn",
    "command.help": "help, ?",
    "command.rules": "rules",
    "command.crib": "crib",
    "command.score": "score",
    "command.hint": "hint",
    "command.undo": "undo",
    "command.save": "save",
    "command.quit": "quit, exit",
    "yes": "yes, y",
    "no": "no, n",
    "little": "a",
    "joiner": "and, then, as, for",
    "count": "one, two, three, four, five, six",
    "key.draw": "take, pick, pick up, pickup, take cards, +2",
    "key.order_suit": "change suit, choose suit, name suit, change colour, change color",
    "key.skip": "miss, miss turn, miss a turn, lose turn, lose a turn",
    "key.hand_size": "deal",
    "key.swap": "swap hands, exchange, trade",
    "key.pass_on": "deflect",
    "key.colour": "color",
}

MESSAGES = {
    # Words that other messages are made of
    "seat": "Seat {seat}",
    "you": "you",
    "list.and": " and ",
    "list.or": " or ",
    "number.minus": "-",
    "number.thousands": ",",
    "seat.numbered": "{name} ({seat})",
    "this.laid": "When you lay {this}, ",
    "cards.none": "no card",
    "cards.any": "any card",
    "cards.suit": "all {suit:suit}",
    "cards.but": "{ranks} (except {card})",
    "cards.but.several": "{ranks} (except {cards})",
    "cards.but.in_words": "{ranks} (except {card:or})",
    "cards.hidden": "{count:a card|# cards}",
    "cards.shown": "{count:a card|# cards} ({cards})",
    # Actions
    "action.play": "Play {card}",
    "action.choose": "Choose {option}",
    "action.choose_nothing": "Order nothing",
    "action.draw": "Draw a card",
    "action.pass": "Pass",
    "action.end_set": "Done",
    "action.accept": "Take the attack",
    "action.challenge": "Challenge",
    "action.call": "Make the call",
    "action.catch": "Catch {seat}",
    "action.deal": "Deal",
    "action.unknown": "Move: {text}",
    # Events
    "attack.cards": "draw {cards:# card|# cards}",
    "attack.turns": "miss {turns:a turn|# turns}",
    "attack.both": "draw {cards:# card|# cards} and miss {turns:a turn|# turns}",
    "attack.none": "nothing to draw, and no turn to miss",
    "attack.until": "draw until {until:or} comes",
    "attack.then": "{first}, and {then}",
    "round.winner": "{seat:# wins/You win} it.",
    "round.hand": "{seat:# holds/You hold} {cards}.",
    "event.unknown": "Something happens: {kind}.",
    "event.round_started": "Round {round} begins. {dealer:# deals/You deal}.",
    "event.drew": "{seat:# takes/You take} {what}.",
    "event.drew.deal": "{seat:# is/You are} dealt {what}.",
    "event.drew.turn": "{seat:# draws/You draw} {what}.",
    "event.drew.attack": "{seat:# draws/You draw} {what} for the attack.",
    "event.drew.call": "{seat:# draws/You draw} {what} for a missed call.",
    "event.drew.false_call": "{seat:# draws/You draw} {what} for a false call.",
    "event.drew.until": "{seat:# draws/You draw} {what} in search of the right one.",
    "event.drew.finish": (
        "{seat:# may/You may} not go out on that card, and {seat:draws/draw} {what}."
    ),
    "event.drew.effect": "{seat:# has/You have} to draw {what}.",
    "event.drew.host": "{seat:# draws/You draw} {what} as a penalty.",
    "event.turned_up": "The card turned up is {card:a}.",
    "event.buried": "{card!u:a} may not open, and goes back into the stock.",
    "event.bottom_shown": "The stock's bottom card is {card:a}.",
    "event.announced": "The rules report “{name}”.",
    "event.played": "{seat:# plays/You play} {card:a}.",
    "event.declared": "{seat:# declares/You declare} the card to be {card}.",
    "event.followed": "Play goes on from {card:a}.",
    "event.jumped_in": "{seat:# jumps/You jump} in.",
    "event.passed": "{seat:# passes/You pass}.",
    "event.passed.more": "{seat:# lays/You lay} no more cards.",
    "event.reshuffled": "The pile is shuffled into a new stock of {count:# card|# cards}.",
    "event.reshuffled.turned_over": (
        "The pile is turned over to make a stock of {count:# card|# cards}."
    ),
    "event.attacked": "{seat:# attacks/You attack} {victim:#/you}: {attack}.",
    "event.challenged": (
        "{by:# challenges/You challenge} {seat:#, who was/you, and you were} honest."
    ),
    "event.challenged.bluffed": (
        "{by:# challenges/You challenge} {seat:#, who was/you, and you were} bluffing."
    ),
    "event.cancelled": "{seat:# cancels/You cancel} the attack.",
    "event.skipped": "{seat:# misses/You miss} a turn.",
    "event.benched": "{seat:# has/You have} {turns:# more turn|# more turns} to miss.",
    "event.reversed": "Play now goes clockwise.",
    "event.reversed.anticlockwise": "Play now goes anticlockwise.",
    "event.ordered": "{seat:# orders/You order} nothing.",
    "event.ordered.suit": "{seat:# orders/You order} {suit:suit}.",
    "event.ordered.rank": "{seat:# orders/You order} the rank {rank:rank}.",
    "event.ordered.card": "{seat:# orders/You order} {card:or}.",
    "event.order_ended": "The order no longer holds.",
    "event.bound": "{seat:# must/You must} next lay {cards:or}.",
    "event.acted": "{card!u:a} takes effect.",
    "event.chose": "{seat:# chooses/You choose} {option}.",
    "event.chose.suit": "{seat:# chooses/You choose} {option:suit}.",
    "event.chose.rank": "{seat:# chooses/You choose} the rank {option:rank}.",
    "event.chose.card": "{seat:# chooses/You choose} a card.",
    "event.took_back": "{seat:# takes/You take} back {card:a}.",
    "event.gave": "{seat:# gives/You give} {what} to {to:#/you}.",
    "event.put_back": "{seat:# shuffles/You shuffle} {what} into the stock.",
    "event.put_back.bottom": "{seat:# puts/You put} {what} under the stock.",
    "event.showed": "{seat:# shows everybody their/You show everybody your} hand: {cards}.",
    "event.showed.one": "{to:# sees/You see} {seat:the hand of #/your hand}: {cards}.",
    "event.showed.hidden": "{to:# sees/You see} {seat:the hand of #/your hand}.",
    "event.penalised": (
        "{seat:# will/You will} score {points:+} {points:point|points} at the count."
    ),
    "event.noted": "The note “{name}” is now {value}.",
    "event.noted.gone": "The note “{name}” is gone.",
    "event.noted.of.win_run": (
        "{seat:# has/You have} {wins:=one win towards a run|a run of # win|a run of # wins}."
    ),
    "event.noted.of.win_run.empty": "Nobody is on a winning run.",
    "event.called": "{seat:# calls/You call} “{word}”.",
    "event.exposed": "{seat:# misses/You miss} the call.",
    "event.exposure_ended": "{seat:# can/You can} no longer be caught.",
    "event.caught": "{by:# catches/You catch} {seat:#/you} without a call.",
    "event.went_out": "{seat:# goes/You go} out, in place {place}.",
    "event.went_out.first": "{seat:# goes/You go} out.",
    "event.went_out.unsafe": (
        "{seat:# has/You have} no cards left, but the turn has yet to come round."
    ),
    "event.became_safe": "{seat:# is/You are} now safely out, in place {place}.",
    "event.brought_back": "{seat:# is/You are} brought back into the round.",
    "event.dropped_out": "{seat:# drops/You drop} out of the round.",
    "event.round_ended": "The round ends.",
    "event.round_ended.out": "The round is over.",
    "event.round_ended.blocked": "Nobody can move, so the round ends.",
    "event.round_ended.endless": "The round is stopped for going on too long.",
    "event.round_ended.called": "The call ends the round.",
    "event.round_ended.short": "There are too few cards to draw, so the round ends.",
    "event.round_ended.forfeit": "Only one player is left in the round, so there is no count.",
    "event.round_ended.host": "The host ends the round.",
    "event.round_ended.abandoned": "Nobody is playing, so there is no count.",
    "event.scored": "{seat:#/You}: {points:+} by the rule “{rule}”, total {total}.",
    "event.scored.hand": "{seat:#/You}: {points:+} for the cards in hand, total {total}.",
    "event.scored.penalty": "{seat:#/You}: {points:+} noted during the round, total {total}.",
    "event.scored.reset": "{seat:#/You}: {points:+} for hitting the exact score, total {total}.",
    "event.scored.reset.zero": (
        "{seat:#/You}: {points:+} as the points are wiped out, total {total}."
    ),
    "event.scored.floor": "{seat:#/You}: {points:+} as no total goes lower, total {total}.",
    "event.scored.host": "{seat:#/You}: {points:+} from the host, total {total}.",
    "event.scored.holding_only": (
        "{seat:#/You}: {points:+} for holding nothing but those cards, total {total}."
    ),
    "event.scored.to_winner": (
        "{seat:#/You}: {points:+} as the hands go to the winner, total {total}."
    ),
    "event.scored.finish_on": "{seat:#/You}: {points:+} for the round's last card, total {total}.",
    "event.scored.by_place": "{seat:#/You}: {points:+} for the place, total {total}.",
    "event.scored.dropped_out": "{seat:#/You}: {points:+} for dropping out, total {total}.",
    "event.scored.win_run": "{seat:#/You}: {points:+} for a run of wins, total {total}.",
    "event.scored.multiply": (
        "{seat:#/You}: {points:+} as the points are multiplied, total {total}."
    ),
    "event.counted": "{seat:#/You}: the hand counts {points:+} by the rule “{rule}”.",
    "event.counted.hand": "{seat:#/You}: the cards in hand count {points}.",
    "event.counted.holding_only": (
        "{seat:#/You}: the hand counts {points:+} for having nothing but those cards."
    ),
    "event.counted.dropped_out": "{seat:#/You}: the hand counts {points:+} for dropping out.",
    "event.eliminated": "{seat:# is/You are} out of the match.",
    "event.resigned": (
        "{seat:# leaves/You leave} the game; {count:# card goes|# cards go} back into the stock."
    ),
    "event.resigned.empty": "{seat:# leaves/You leave} the game.",
    "event.joined": "{seat:# joins/You join} the game.",
    "event.joined.total": "{seat:# joins/You join} the game, on {score:# point|# points}.",
    "event.timed_out": "{seat:# is/You are} out of time.",
    "event.match_ended": "The game is over. The win is shared by {winners:and}.",
    "event.match_ended.one": "The game is over. {winners:# wins/You win}.",
    "event.match_ended.nobody": "The game is over. Nobody wins.",
    "event.match_ended.abandoned": "The game is abandoned.",
    "event.waiting": "{seat:# is/You are} to decide.",
    "event.waiting.turn": "{seat:# is to move/It is your turn}.",
    "event.waiting.drawn": (
        "{seat:# is/You are} still to move, after drawing {drawn:a card|# cards}."
    ),
    "event.waiting.answer": "{seat:#/You} must answer the attack or take it: {attack}.",
    "event.waiting.answer.drawn": (
        "{seat:# may/You may} answer with the card just drawn, or take {more:# more card|# more "
        "cards}."
    ),
    "event.waiting.answer.all_drawn": (
        "{seat:# may/You may} answer with the card just drawn, or keep it and take the attack."
    ),
    "event.waiting.cover": "{seat:#/You} must cover the card.",
    "event.waiting.demand": "{seat:#/You} must lay one of the cards demanded.",
    "event.waiting.more": "{seat:# may/You may} add another card.",
    "event.waiting.choice": "{seat:# is/You are} to choose.",
    "event.waiting.choice.suit": "{seat:# is to choose/Choose} a {pack:suit/colour}.",
    "event.waiting.choice.rank": "{seat:# is to choose/Choose} a rank.",
    "event.waiting.choice.card": "{seat:# is to choose/Choose} a card.",
    "event.waiting.choice.seat": "{seat:# is to choose/Choose} a player.",
    "event.waiting.catch": "{seat:# may/You may} catch the missed call, or pass.",
    "event.waiting.stop": "{seat:# may/You may} end the round with a call, or pass.",
    "event.waiting.deal": "{seat:# is/You are} to deal the next round.",
    # The terminal game
    "play.you": "Player",
    "play.bot": "Bot {n}",
    "play.no_points": "This game has no points.",
    "play.welcome": (
        "{variant}. Type a move's number or a card; or help, hint, undo, save, rules, crib, score, "
        "quit."
    ),
    "play.help": (
        "Type a move's number, a card ({short}, {card:or}) or a move (draw, pass).\nIf you hold a "
        "seven, 7 plays it, so no move in the list has the number 7.\nCall before the card, or on "
        "one line with it: call {short}. Bots forget too: catch them.\nEnter makes your only move. "
        "Also: hint, undo, save [FILE], rules, crib, score, quit."
    ),
    "play.unclear": "“{text}” was not understood. Type a number from the list, a card, or help.",
    "play.did_you_mean": "“{text}” was not understood. Did you mean “{meant}”?",
    "play.top": "Top card: {card}",
    "play.lead": "Lead any card",
    "play.declared": "stands for {card}",
    "play.suit": "ordered: {suit:suit}",
    "play.rank": "ordered: {rank:rank}",
    "play.partner": "{seat} (partner)",
    "play.stock": "stock: {n}",
    "play.holds": "{seat}: {n:# card|# cards}",
    "play.holds.total": "{seat}: {n:# card|# cards}, {total:# point|# points}",
    "play.own_total": "you have {total:# point|# points}",
    "play.score": "{seat}: {total:# point|# points}",
    "play.hand": "Your hand: {cards}",
    "play.no_hand": "You are dealt in at the next round.",
    "play.too_late": "There were too few cards left to deal you in.",
    "play.sits_out": "{seat}: not dealt in",
    "play.exposed": "{seat:# has/You have} missed the call.",
    "play.skipped_numbers": "{n:Number|Numbers} {keys} {n:is|are} kept for your cards.",
    "play.hint": "Try this: {move}",
    "play.no_hint": "There is nothing to decide now.",
    "play.hint_wait": "Let it go, and press Enter.",
    "play.undone": "Your last move is taken back.",
    "play.saved": "Saved. To go on:",
    "play.not_saved": "{file} cannot be written: {reason}",
    "play.not_a_save": (
        "{file} exists and is no save of this match, so it is left alone. Give another name."
    ),
    "play.save_first": (
        "Save the match in {file}? Type yes, no or save FILE; Enter goes back to the game."
    ),
    "play.call": "Call “{word}”",
    "play.call_first": "Call “{word}”, then play",
    "play.out_of_turn": "Catch the missed call, or press Enter to let it go.",
    "play.may_act": "You may act out of turn, or press Enter to let it go.",
    "play.round": "Round",
    "play.total": "Total",
    "play.out": "out",
    "play.next_round": "Press Enter for the next round.",
    "play.eliminated": "You are out of the match.",
    "check.ok": "{source}: ok",
    # Refusals
    "refusal.game_over": "The game is over.",
    "refusal.not_in_game": "You are no longer in the game.",
    "refusal.table_full": "The table is full.",
    "refusal.seat_not_in_game": "That player is no longer in the game.",
    "refusal.seat_not_in_round": "That player is not in this round.",
    "refusal.cannot_call": "You have nothing to call now.",
    "refusal.cannot_catch": "You cannot catch that player now.",
    "refusal.cannot_challenge": "You have nothing to challenge now.",
    "refusal.not_your_turn": "It is not your turn.",
    "refusal.must_deal": "The round is over: deal the next one.",
    "refusal.round_in_play": "You cannot deal while the round is in play.",
    "refusal.not_an_option": "That is not one of the choices.",
    "refusal.must_choose": "You must make your choice first.",
    "refusal.nothing_to_choose": "There is nothing to choose now.",
    "refusal.catch_or_pass": "Catch the missed call, or pass.",
    "refusal.call_or_pass": "End the round with the call, or pass.",
    "refusal.must_answer": "You are under attack: answer it or accept it.",
    "refusal.cover_or_draw": "Cover the card, or draw.",
    "refusal.no_attack": "There is no attack to accept.",
    "refusal.must_draw": "You cannot pass while you may still draw.",
    "refusal.must_play": "You have a card to play, and must play.",
    "refusal.no_more_draws": "You may not draw any more on this turn.",
    "refusal.nothing_to_draw": "There is nothing left to draw.",
    "refusal.hand_full": "Your hand is full, so you draw no more.",
    "refusal.not_in_hand": "You do not hold {card:a}.",
    "refusal.not_in_hand.group": "You hold no {cards:and}.",
    "refusal.not_in_set": "{card!u:a} cannot be added to the cards that you have just laid.",
    "refusal.set_size": "That would leave a number of cards that may not be laid together.",
    "refusal.only_drawn_card": "You may lay only the card that you have just drawn, not {card:a}.",
    "refusal.drawn_for_attack": (
        "You drew {card:a} for the attack, so you may not lay it in this turn."
    ),
    "refusal.vetoed": "The rules do not let you lay {card:a} now.",
    "refusal.vetoed.by_rule": "You may not lay {card:a} now. {rule}",
    "refusal.forbidden": "The rules do not allow that now.",
    "refusal.cannot_finish": "You may not go out on {card:a}.",
    "refusal.not_called": "You have missed the call, so you may not go out.",
    "refusal.answer_must_fit": (
        "{card!u:a} answers only where it fits, and it does not fit on {top:a}."
    ),
    "refusal.not_an_answer": "{card!u:a} does not answer this attack.",
    "refusal.attack_too_large": "{card!u:a} would raise the attack past its limit.",
    "refusal.not_demanded": "{card!u:a} is not one of the cards that you must lay.",
    "refusal.suit_ordered": (
        "{card!u:a} does not fit: the {pack:suit/colour} ordered is {suit:suit}."
    ),
    "refusal.rank_ordered": "{card!u:a} does not fit: the rank ordered is {rank:rank}.",
    "refusal.card_ordered": (
        "{card!u:a} does not fit: the card ordered is {rank:rank}, {suit:suit}."
    ),
    "refusal.does_not_follow": "{card!u:a} may not follow {top:a}.",
    "refusal.does_not_fit": (
        "{card!u:a} does not fit on {top:a}: match its {pack:suit/colour} or its rank."
    ),
    "refusal.does_not_fit.lead": "{card!u:a} may not start the pile.",
    "refusal.unreadable": (
        "“{text}” is not a move. Name a card, or type a move such as play QS, choose H, draw, "
        "pass, accept, call or catch 2."
    ),
    "refusal.unreadable.which": "“{text}” could mean {moves:or}. Which is it?",
    "refusal.unreadable.several": "That is several moves ({moves}): make them one at a time.",
    "refusal.unknown_card": "“{text}” is not a card of this deck.",
    "refusal.spectator": "A spectator cannot make a move.",
    "refusal.no_such_seat": "There is no seat {seat} at this table.",
    "refusal.stale": (
        "The game has moved on: this move is for step {at}, and it is now step {step}."
    ),
    "refusal.nothing_to_undo": "There is no move to undo.",
    "refusal.no_history": "This game keeps no record of its moves.",
    "refusal.history_broken": "The saved moves no longer replay, so none can be undone.",
    "refusal.history_broken.time_out": "The moves of that time-out do not make up this turn.",
    # Effects
    "who.next": "The next player",
    "who.previous": "The previous player",
    "who.others": "Every other player, from the next one on,",
    "who.all": "Every player, you included,",
    "who.chosen": "A player of your choice",
    "who.after_next": "The player after the next (with two, the opponent)",
    "who.aside": "The victim",
    "whom.self": "you",
    "whom.next": "the next player",
    "whom.previous": "the previous player",
    "whom.others": "every other player",
    "whom.all": "everybody",
    "whom.chosen": "a player of your choice",
    "whom.after_next": "the player after the next",
    "part.draws.cards": "{cards:# card|# cards}",
    "part.draws.until": "{until}",
    "part.draws.both": "{cards:# card|# cards}, then more {until}",
    "part.until.cards": "until {until:or} comes",
    "part.until.fitting": "until a card comes that fits",
    "part.until.suit": "until a card of the {pack:suit/colour} to follow comes",
    "effect.draw": "{laid}{who} draws {what}.",
    "effect.skip": "{laid}{who} loses {turns:the turn|# turns}.",
    "effect.draw_skip": "{laid}{who} draws {what} and loses {turns:the turn|# turns}.",
    "effect.draw.self": "{laid}You draw {what}.",
    "effect.skip.self": "{laid}You lose your next {turns:turn|# turns}.",
    "effect.at_once": (
        "That is no attack: it happens at once, before anything else, and cannot be answered."
    ),
    "effect.attack.chosen": "Play then goes on with the player after you.",
    "effect.draw.spreads": (
        "Each further such card does the same to one more player, in place of adding to the first."
    ),
    "effect.draw.first_alone": "The first of them draws all the cards.",
    "effect.skip.if_next": (
        "The previous player loses a turn only if the next turn is theirs, as with two players."
    ),
    "effect.skip.if_next.more": (
        "If the next turn is theirs, as with two players, they lose that one too."
    ),
    "effect.skip.adds_up": "The lost turns add up, and all fall on one player.",
    "effect.skip.players": (
        "{n:=The player after them loses|The # player after them loses|The # players after them "
        "lose} {turns:the turn|# turns} too."
    ),
    "effect.skip.spreads": "Each further such card skips {n:one more player|# more players}.",
    "effect.skip.wraps": "That goes on round the table, and can skip you too.",
    "effect.skip.stops": "That never includes you.",
    "effect.answer": "The attack can be answered with {cards:or}, if that card fits.",
    "effect.answer.any": (
        "The attack can be answered with {cards:or}, even if that card does not fit."
    ),
    "effect.answer.suit": (
        "The attack can be answered with {cards:or}, if that card has the {pack:suit/colour} to "
        "follow."
    ),
    "effect.answer.rank": (
        "The attack can be answered with {cards:or}, if that card has the same rank."
    ),
    "effect.answer.colour": (
        "The attack can be answered with {cards:or}, if that card has the colour to follow."
    ),
    "effect.answer.up_to": "No answer may raise it past {n:# card|# cards}.",
    "effect.answer.must": "A victim who can answer must.",
    "effect.pass_on": (
        "As an answer, {this} hands the attack on, and the same cards answer it as before."
    ),
    "effect.pass_on.times": (
        "As an answer, {this} multiplies the cards to draw by {n} and hands the attack on; the "
        "same cards answer it as before."
    ),
    "effect.pass_on.back": (
        "As the direction changes, an attack from the player before you goes back to them."
    ),
    "effect.challenge": (
        "The victim may challenge you, and then sees your hand. If you held a card of the "
        "{pack:suit/colour} that was to be followed, you draw the cards instead, and the victim "
        "moves."
    ),
    "effect.challenge.price": "If not, they take the attack with {n:# more card|# more cards}.",
    "effect.challenge.free": "If not, they take the attack as it is.",
    "effect.bring_back.next": (
        "If a player who has gone out, but is not yet safe, sits between you and the next player "
        "who has cards, the nearest such player is back in the round. If nobody else has cards, "
        "look all round the table."
    ),
    "effect.bring_back.latest": (
        "If any other player has gone out but is not yet safe, the latest to go out is back in the "
        "round."
    ),
    "effect.bring_back.all": (
        "That player becomes the victim, and at once draws all that is owed, and at least one card."
    ),
    "effect.bring_back.own": (
        "That player becomes the victim, and at once draws what the cards of this play cost, and "
        "at least one card; what was owed before is dropped."
    ),
    "effect.bring_back.at_least": "They never draw fewer than {n:# card|# cards}.",
    "effect.bring_back.skips": "They also lose any turn that the attack costs.",
    "effect.bring_back.plays": "They lose no turn, and play goes on with the player after you.",
    "effect.cancel": (
        "{this!u} ends an attack that it answers or joins, so that nobody pays, unless you lay "
        "more cards on top of it."
    ),
    "effect.cancel.at_once": (
        "{this!u} ends an attack that it answers or joins as soon as it is laid, so that nobody "
        "pays."
    ),
    "effect.wild": "{this!u} can be laid on any card (it is wild).",
    "effect.wild.sometimes": "{this!u} can be laid even though it does not fit.",
    "effect.wild.not_over_orders": (
        "{this!u} is wild while nothing is ordered: it can then be laid on any card."
    ),
    "effect.wild.not_over_orders.sometimes": (
        "While nothing is ordered, {this} can be laid even though it does not fit."
    ),
    "effect.open": "Any card may be laid on {this}, unless something is ordered.",
    "effect.follow.under": (
        "After {this}, play goes on from the card beneath it: whatever fitted on that one fits now."
    ),
    "effect.follow.suit_under": (
        "Only the {pack:suit/colour} that was to be followed before, or a wild card, may be laid "
        "on {this}."
    ),
    "effect.follow.colour": (
        "Only a card of the same colour or rank, or a wild card, fits on {this}."
    ),
    "effect.follow.suit": "Only its own {pack:suit/colour}, or a wild card, may be laid on {this}.",
    "effect.follow.rank": "Only its own rank, or a wild card, may be laid on {this}.",
    "effect.follow.keeps_order": "It does not lift an order.",
    "effect.follow.lifts_order": "It lifts an order as any card would.",
    "effect.follow.keeps_cards": (
        "When the stock is rebuilt, the cards down to the one followed stay on the pile."
    ),
    "effect.repeat": (
        "{this!u} stands for the card beneath it, and has that card's effect in place of its own."
    ),
    "effect.not_on": "{this!u} can never be laid on {cards:or}.",
    "effect.ban": "{this!u} may not be laid.",
    "effect.last_resort": (
        "{this!u} may be laid only if you hold no other card of the {pack:suit/colour} to follow."
    ),
    "effect.declare": (
        "{this!u} stands for whichever card you name, if that one could be laid, and then acts as "
        "that card."
    ),
    "effect.cover": "{this!u} must be covered: if you cannot, draw until you can.",
    "effect.cover.limit": (
        "{this!u} must be covered. If you cannot, draw {draws:# card|up to # cards}; if you still "
        "cannot, pass."
    ),
    "effect.cover.no_draw": "{this!u} must be covered if you can; if not, pass without drawing.",
    "effect.cover.or_draw": (
        "Cover {this}, or else draw {draws:# card|# cards}, which ends your turn."
    ),
    "effect.cover.with": "Only {cards:or} covers it.",
    "effect.cover.suit": "The cover must have its {pack:suit/colour}.",
    "effect.cover.rank": "The cover must have its rank.",
    "effect.cover.colour": "The cover must have its colour.",
    "effect.cover.not_wild": "A wild card does not cover it.",
    "effect.cover.alone": "The cover is one card alone.",
    "effect.demand": "{laid}{who} must lay {cards:or} on their next turn. {terms}",
    "effect.demand.self": "{laid}You must lay {cards:or} on your next turn. {terms}",
    "part.if_fits": "That card must also fit.",
    "part.fit_or_not": "That card need not fit, but must obey any order.",
    "effect.demand.limit": (
        "Whoever has none draws {draws:# card|up to # cards}, and passes if that does not help."
    ),
    "effect.demand.no_limit": "Whoever has none draws until they can lay a card.",
    "effect.demand.no_draw": "Whoever has none passes without drawing.",
    "effect.demand.or_drawn": "Any card just drawn will do too, if it fits.",
    "effect.swap.chosen": "{laid}You exchange hands with a player of your choice.",
    "effect.swap.next": "{laid}You exchange hands with the next player.",
    "effect.swap.previous": "{laid}You exchange hands with the previous player.",
    "effect.swap.last": "An empty hand is not exchanged.",
    "effect.rotate": (
        "{laid}Everybody who has cards passes their whole hand to {whom} who has some."
    ),
    "effect.give": "{laid}You pick {n:# card|# cards} from your hand to give to {whom}.",
    "effect.give.stock": (
        "{laid}You pick {n:# card|# cards} from your hand to shuffle into the stock."
    ),
    "effect.give.bottom": (
        "{laid}You pick {n:# card|# cards} from your hand to put under the stock."
    ),
    "effect.give.optional": "You may pass instead.",
    "effect.show": "{laid}{who} shows their hand to {whom}.",
    "effect.show.self": "{laid}You show your hand to {whom}.",
    "effect.again": "{laid}You take another turn.",
    "effect.lay_on": "{laid}You may go on laying cards on it in the same turn, each {link}.",
    "effect.lay_on.up_to": (
        "{laid}In the same turn you may lay {n:one more card|up to # more cards, each} {link}."
    ),
    "effect.lay_on.last": "You may also end with {cards:or}.",
    "effect.end_play": "No further card may be laid on {this} in the same turn.",
    "part.link.rank": "of the same rank as the last",
    "part.link.suit": "of the last one's {pack:suit/colour}",
    "part.link.colour": "of the last one's colour",
    "part.link.card": "the very same card as the last one",
    "part.link.run": "one step up or down from the last one in its {pack:suit/colour}",
    "part.link.run_up": "one step up from the last one in its {pack:suit/colour}",
    "part.link.run_down": "one step down from the last one in its {pack:suit/colour}",
    "part.link.step": "one step up or down from the last one in any {pack:suit/colour}",
    "part.link.any": "of any rank and {pack:suit/colour}",
    "effect.reverse": "{this!u} changes the direction of play.",
    "effect.reverse.first": "If the direction changes, it does so before the card's other effects.",
    "effect.reverse.skips": (
        "{this!u} changes the direction of play; with two players, the opponent loses the turn."
    ),
    "effect.order_suit.self": "{laid}You order a {pack:suit/colour}.",
    "effect.order_suit.next": "{laid}The next player orders a {pack:suit/colour}.",
    "effect.order_suit.previous": "{laid}The previous player orders a {pack:suit/colour}.",
    "effect.order_suit.stock": (
        "{laid}The {pack:suit/colour} of the stock's bottom card is ordered."
    ),
    "effect.order_suit.among": "It must be {cards:suits.or}.",
    "effect.order_rank.self": "{laid}You order a rank.",
    "effect.order_rank.next": "{laid}The next player orders a rank.",
    "effect.order_rank.previous": "{laid}The previous player orders a rank.",
    "effect.order_rank.stock": "{laid}The rank of the stock's bottom card is ordered.",
    "effect.order_rank.among": "It must be {cards:ranks.or}.",
    "effect.order_card.self": "{laid}You order one exact card.",
    "effect.order_card.next": "{laid}The next player orders one exact card.",
    "effect.order_card.previous": "{laid}The previous player orders one exact card.",
    "effect.order_card.stock": "{laid}The stock's bottom card is ordered.",
    "effect.order_card.among": "It must be {cards:or}.",
    "effect.order_card.lifted": "Laying that card lifts it at once.",
    "effect.order.optional": "Ordering nothing is allowed.",
    "effect.order.lasts.card": "The order holds until a card is laid.",
    "effect.order.lasts.turn": (
        "The order binds only the next player to move, and ends with that turn."
    ),
    "effect.order.lasts.lap": (
        "The order holds until the end of your own next turn or, if you have gone out, until the "
        "turn passes your seat."
    ),
    "effect.order.lasts.obeyed": "The order holds until you have obeyed it yourself, or are out.",
    "effect.order.replaced_by": (
        "Until somebody obeys it, {cards:or} may be laid instead, which lifts it."
    ),
    "effect.penalty.always": "Each time that you lay {this}, {who} {change} at the count.",
    "effect.penalty.last_card": "If you go out on {this}, {who} {change} at the count.",
    "effect.penalty.to.self": "you score",
    "effect.penalty.to.next": "the next player scores",
    "effect.penalty.to.previous": "the previous player scores",
    "effect.penalty.to.others": "every other player scores",
    "effect.penalty.to.all": "every player scores",
    "effect.penalty.to.chosen": "a player of your choice scores",
    "effect.penalty.to.after_next": "the player after the next scores",
    "effect.take_back": (
        "{laid}The previous player takes back the card underneath, if they laid it and it is of "
        "another rank."
    ),
    "effect.take_back.same_rank": (
        "{laid}The previous player takes back the card underneath, whatever its rank, if they laid "
        "it."
    ),
    # Conditions
    "if": "If {when}",
    "if.unless": "Unless {unless}",
    "if.both": "If {when}, unless {unless}",
    "if.after": ", if {when}",
    "if.after.unless": ", unless {unless}",
    "if.after.both": ", if {when}, unless {unless}",
    "if.besides": "On top of that, {text}",
    "if.answering": "you lay {this} against an attack",
    "if.going_out": "it is your last card",
    "if.ordered": "an order is in force",
    "if.matching.suit": "it has the {pack:suit/colour} to follow",
    "if.matching.rank": "it goes on a card of its own rank",
    "if.matching.colour": "it has the colour to follow",
    "if.onto": "it goes on {cards:or}",
    "if.holding": "you also hold {cards:or}",
    "if.holding.suit": "you also hold {cards:or} of its {pack:suit/colour}",
    "if.holding.rank": "you also hold {cards:or} of its rank",
    "if.holding.colour": "you also hold {cards:or} of its colour",
    "if.round": "it is round {n}",
    "if.laid": "the number of cards that you have laid in this turn is now {n}",
    "if.of_rank": "you have now laid {n} of this rank in a row in this turn",
    "if.next_hand": "the next player's cards number {n}",
    "if.next_hand.before_reverse": (
        "the cards of the player who was next before the change of direction number {n}"
    ),
    "if.stock": "the cards in the stock number {n}",
    "if.hand": "your other cards number {n}",
    "if.pending": "the cards already owed number {n}",
    "if.players": "{n} players are left in the round, you included",
    "numbers.from": "{n} or more",
    # Score rules
    "part.change": "{n:+} {n:point|points}",
    "part.points": "{cards} {n}",
    "part.changes": "{cards} {n:+}",
    "part.factor": "{cards} ×{n}",
    "part.counts": "{cards:or} counts {n}",
    "score.holding_only": (
        "If a hand holds nothing but {cards:and}, it is counted differently: {values:counts}."
    ),
    "score.holding_only.alike": "If a hand holds nothing but {cards:and}, each counts {n} instead.",
    "score.holding_only.one": (
        "If the only card left in a hand is {cards:or}, it counts {n} instead."
    ),
    "score.holding_only.limit": (
        "If a hand holds at most {n:# card|# cards}, and nothing but {cards:and}, it is counted "
        "differently: {values:counts}."
    ),
    "score.to_winner.nothing": (
        "The round's winner scores all those points, and the others score nothing. With no winner, "
        "nobody scores."
    ),
    "score.to_winner.difference": (
        "The round's winner scores all those points, and the others score nothing. With no winner, "
        "the lowest hand scores its lead over each other hand; on a tie, nobody scores."
    ),
    "score.finish_on.self": (
        "A winner who goes out on {cards:or} scores {change} for each one laid."
    ),
    "score.finish_on.others": (
        "If the winner goes out on {cards:or}, every opponent scores {change} for each one laid."
    ),
    "score.finish_on.self.everybody": (
        "Everybody who goes out on {cards:or} scores {change} for each one laid."
    ),
    "score.finish_on.others.everybody": (
        "Whenever a player goes out on {cards:or}, every opponent scores {change} for each one "
        "laid."
    ),
    "score.by_place": (
        "The places score, from the first on, even if nobody has won: {points}. Players who share "
        "a place each score its points."
    ),
    "score.by_place.last": "The last place scores {change}.",
    "score.by_place.winner": "Winning the round scores {change}.",
    "score.dropped_out": (
        "The hand of a player who has dropped out of the round counts {n} instead."
    ),
    "score.win_run": (
        "Winning {wins:# round|# rounds} in a row scores {change}, and the run starts again."
    ),
    "score.win_run.broken_by": (
        "A round that you win by going out on {cards:or} does not count towards your run, and ends "
        "it."
    ),
    "part.multiplied.round.all": "everybody's points for the round",
    "part.multiplied.round.self": "the winner's points for the round",
    "part.multiplied.round.others": "the losers' points for the round",
    "part.multiplied.totals.all": "everybody's totals",
    "part.multiplied.totals.self": "all of the winner's points so far",
    "part.multiplied.totals.others": "the losers' totals",
    "score.multiply.by": "In every round, {what} are multiplied by {n}.",
    "score.multiply.finish_on": (
        "If the winner goes out on {cards:or}, {what} are multiplied by {n}."
    ),
    "score.multiply.per_reshuffle": (
        "If the stock is rebuilt once, {what} are multiplied by {once}; if twice, by {twice}; and "
        "so on."
    ),
    "score.multiply.never": "The points are not multiplied.",
    # The rulebook
    "title.setup": "The game and the deal",
    "title.opening": "The first card",
    "title.turn": "Your turn",
    "title.stock": "The stock",
    "title.cards": "Special cards",
    "title.attacks": "Attacks",
    "title.duties": "What must be laid next",
    "title.calls": "Calls",
    "title.table_rules": "More rules of this table",
    "title.going_out": "The end of a round",
    "title.count": "The count",
    "title.match": "Winning",
    "title.rare": "Rare cases",
    "title.sizes": "Exceptions",
    "book.title": "{title} ({name})",
    "book.see_rare": "The rare cases at the end have the exceptions.",
    "title.table": "With {sizes} {last:player|players}",
    "book.changes": "Played like {parent}, with these changes.",
    "book.no_changes": "Played exactly like {parent}.",
    "book.gone": "No longer holds: {rule}",
    "book.plain.cards": "No longer special.",
    "book.plain.opening": "No longer any different as the first card.",
    "book.as_usual": "There are no longer any exceptions for this many players.",
    "book.house_rule": "{title} ({name})",
    "book.house_rule.overridden": "{title} ({name}), but changed here: {keys}",
    "title.house_rules": "House rules in use",
    "versus": "{one} and {other}",
    "versus.numbered": "{name} (table {n})",
    "versus.differ": "The two tables play alike, except for this.",
    "versus.same": "The two tables play exactly alike.",
    "versus.both": "Both",
    "versus.no_rule": "There is no such rule.",
    "versus.no_card": "Not in the deck.",
    "versus.plain.cards": "No special effect.",
    "versus.plain.opening": "No different as the first card.",
    "setting.players.min": "Fewest players",
    "setting.players.max": "Most players",
    "setting.hand_size": "Cards dealt to each player",
    "setting.match.limit": "Limit of points",
    "setting.match.rounds": "Rounds in a match",
    "list.none": "It offers no house rules.",
    "list.conflicts": "not with {names}",
    "list.overridden": "changed by the file: {keys}",
    "list.how": "Switch them on with --use a,b or, in a file, with use: [a, b]",
    "rule.players": "The game is for {min} to {max} players.",
    "rule.players.fixed": "The game is for exactly {max} players.",
    "rule.aim": "The aim of a round is to be the first to get rid of your cards.",
    "rule.goal.lowest": "There are several rounds, and the fewer points you get, the better.",
    "rule.goal.highest": "There are several rounds, and the more points you get, the better.",
    "rule.teams": (
        "There are {n} teams, if the players divide evenly into them; otherwise everybody plays "
        "alone. Partners sit apart, win together and share one total. When a player wins by going "
        "out, their partners' cards do not count."
    ),
    "rule.deck": "The deck has {size:# card|# cards}.",
    "rule.deck.packs": (
        "The deck has {size:# card|# cards}: {packs:# pack|# packs} shuffled together."
    ),
    "rule.ranks": "Its ranks are {ranks:and}.",
    "rule.ranks.usual": "The ranks run from {low:rank} up to {high:rank}.",
    "rule.suits": "The {pack:suits/colours} are {suits:and}.",
    "rule.left_out": "The deck lacks {cards:and}.",
    "rule.left_out.by_suit": "Not every {pack:suit/colour} has every rank: {parts:and}.",
    "part.left_out": "there is no {cards:ranks.or} of {suit:suit}",
    "rule.copies": "There {n:is one|are #} of each card.",
    "rule.copies.but": "There {n:is one|are #} of each card, except for {parts:and}.",
    "part.copies": "{cards:and} ({n} of each)",
    "rule.jokers": "The deck includes {parts:and}, with no {pack:suit/colour}.",
    "part.jokers": "{n} {card:and}",
    "part.jokers.one": "{card:or}",
    "rule.first_dealer": "The first dealer is chosen by lot.",
    "rule.deal": (
        "Each player is dealt {cards:# card|# cards}; the rest lie face down as the stock."
    ),
    "rule.deal.by_round": (
        "Round by round, and then from the start again, each player is dealt this many cards: "
        "{cards}. The rest lie face down as the stock."
    ),
    "rule.cards_per_point.more": (
        "For each point of their total, a player is dealt {n:# more card|# more cards}, up to an "
        "even share of the deck."
    ),
    "rule.cards_per_point.fewer": (
        "For each point of their total, a player is dealt {n:# card|# cards} fewer, but always at "
        "least one."
    ),
    "rule.opening.stock": (
        "The stock's top card is turned up to start the pile. It acts as if the dealer had laid it."
    ),
    "rule.opening.stock.dealer": (
        "The stock's top card is turned up to start the pile. The dealer has the first turn, and "
        "the card acts as if the player before them had laid it."
    ),
    "rule.opening.plain": (
        "The stock's top card is turned up to start the pile. Whatever it is, it counts as a plain "
        "card. The player after the dealer has the first turn."
    ),
    "rule.opening.plain.dealer": (
        "The stock's top card is turned up to start the pile. Whatever it is, it counts as a plain "
        "card. The dealer has the first turn."
    ),
    "rule.opening.bare": (
        "The stock's top card is turned up to start the pile. The player after the dealer has the "
        "first turn."
    ),
    "rule.opening.bare.dealer": (
        "The stock's top card is turned up to start the pile. The dealer has the first turn."
    ),
    "rule.opening.dealer": (
        "The dealer's own last card is turned up to start the pile. That is the dealer's move, and "
        "the card has its full effect."
    ),
    "rule.opening.lead": (
        "Nothing is turned up: the dealer starts the pile with any card, which has its full effect."
    ),
    "rule.opening.lead.but": "Nothing is turned up: the dealer starts the pile with any card.",
    "rule.opening.lead.but.next": (
        "Nothing is turned up: the player after the dealer starts the pile with any card."
    ),
    "rule.opening.lead.next": (
        "Nothing is turned up: the player after the dealer starts the pile with any card, which "
        "has its full effect."
    ),
    "rule.lead_with": (
        "But only {cards:or} may start the pile, and whoever has none draws as usual."
    ),
    "rule.reject": "If the first card is {cards:or}, it {fate}, and another is turned up.",
    "part.rejects_go.pile": "stays on the pile",
    "part.rejects_go.bottom": "goes under the stock",
    "part.rejects_go.middle": "goes into the middle of the stock",
    "part.rejects_go.shuffled": "is shuffled back into the stock",
    "rule.opener": (
        "If the first card is {this}, it has only the following effect, in which “you” are the "
        "dealer. {effects}"
    ),
    "rule.opener.lead": (
        "If the card that starts the pile is {this}, it has only the following effect. {effects}"
    ),
    "rule.opener.before_dealer": (
        "If the first card is {this}, it has only the following effect, in which “you” are the "
        "player before the dealer. {effects}"
    ),
    "rule.opener.plain": "As the first card, {this} counts as a plain one.",
    "rule.opener.rest": "Any other first card counts as a plain one.",
    "rule.opener.none": "The first card counts as a plain one.",
    "rule.turn": (
        "Play goes {way}. On your turn, lay a card that fits on the pile, or draw from the stock."
    ),
    "part.clockwise": "clockwise",
    "part.anticlockwise": "anticlockwise",
    "rule.fits": "A card fits if it has the top card's {pack:suit/colour} or rank.",
    "rule.fits_on_jokers": "Any card fits on {cards:or}.",
    "rule.fits_on_jokers.but": (
        "Any card fits on {cards:or}, unless its own rule below says otherwise."
    ),
    "rule.jokers_unordered": "If nothing is ordered, any card fits on {cards:or}.",
    "rule.together": "Several cards of one rank may be laid in one turn, but only {cards:and}.",
    "rule.together.any": "Several cards of one rank may be laid in one turn.",
    "rule.linked": "Several cards may be laid in one turn, each {links}; but only {cards:and}.",
    "rule.linked.any": "Several cards may be laid in one turn. Each further card must be {links}.",
    "rule.linked.wrap": "The highest rank and the lowest are one step apart.",
    "rule.linked.unmixed": "All the cards of one turn must be linked in the same way.",
    "rule.set_sizes": (
        "The number of such cards laid in one turn must be {n}; you may not begin what your hand "
        "cannot finish."
    ),
    "rule.in_answers": "Against an attack, each further card must be {links}.",
    "rule.in_answers.none": "An attack is answered with one card alone.",
    "rule.sets": (
        "Of cards laid in one turn only the first must fit, but any ban on laying one card on "
        "another holds for each."
    ),
    "rule.sets.all": (
        "Each of them has its effect, so cards to draw add up; lost turns add up only if the card "
        "says so. But only the top card orders, needs covering, gives another turn or says what "
        "answers."
    ),
    "rule.sets.top": "Only the last of them has its effect.",
    "rule.sets_at_once": (
        "A card that ends an attack as soon as it is laid does so wherever it lies among them."
    ),
    "rule.sets.rank": (
        "Only the last of them has its effect, together with any of its rank laid directly before "
        "it. Their cards to draw add up; lost turns add up only if the card says so. But only the "
        "top card orders, needs covering, gives another turn or says what answers."
    ),
    "rule.jump_in.same_card": (
        "Whoever holds the very same card as the top one may lay it out of turn, and play goes on "
        "from them."
    ),
    "rule.jump_in.same_rank": (
        "Whoever holds a card of the top card's rank may lay it out of turn, and play goes on from "
        "them."
    ),
    "rule.jump_in.cards": "That can be done only with {cards:or}.",
    "rule.jump_in.when": (
        "You may do so once a play is complete, whatever is ordered, and until the next player "
        "moves; nobody waits for you. You may not while a player has to cover their own card, and "
        "during an attack only with a card that answers it."
    ),
    "rule.voluntary.yes": "You may draw even if you could play.",
    "rule.voluntary.no": "You may draw only if you have nothing to lay.",
    "rule.voluntary.or_pass": "You may draw only when you cannot play.",
    "rule.may_pass": "You may always pass instead of playing or drawing.",
    "rule.draw_limit": (
        "You draw one card at a time, up to {cards:# card|# cards} a turn, and may not pass before "
        "that."
    ),
    "rule.draw_limit.one": "You draw only one card a turn.",
    "rule.draw_limit.none": "You go on drawing, one card at a time, until you lay a card.",
    "rule.draw_limit.free": "You draw one card at a time, up to {cards:# card|# cards} a turn.",
    "rule.draw_limit.any": "You draw one card at a time, with no limit.",
    "rule.draw_limit.several": "You draw only once a turn, and then take {cards:# card|# cards}.",
    "rule.until_fits": "You go on drawing only until you draw a card that you could lay.",
    "rule.then_lay.any": "After drawing you may lay any card that fits.",
    "rule.then_lay.drawn": "After drawing you may lay only the card just drawn, if it fits.",
    "rule.then_lay.nothing": "After drawing you lay nothing: your turn is over.",
    "rule.drawing_for_cover": (
        "Drawing for a cover is different: a cover that you draw must be laid."
    ),
    "rule.drawing_for_demand": (
        "Whatever holds for drawing on an ordinary turn, a demanded card that you draw must be "
        "laid."
    ),
    "rule.may_keep.yes": "Once you may draw no more, you may pass, even if you could play.",
    "rule.may_keep.no": "Once you may draw no more, you must play if you can, and otherwise pass.",
    "rule.may_keep.yes.one": "You need not lay anything then: once you have drawn, you may pass.",
    "rule.may_keep.no.one": "If you then can lay a card, you must; otherwise you pass.",
    "rule.refill.shuffle": (
        "When a card is needed and the stock is empty, all of the pile but its top card is "
        "shuffled to make a new one."
    ),
    "rule.refill.turn_over": (
        "When a card is needed and the stock is empty, all of the pile but its top card is turned "
        "over, unshuffled, to make a new one."
    ),
    "rule.refill.never": "Once the stock is empty, it is not rebuilt.",
    "rule.nothing_to_draw": "With nothing to draw, you must play if you can, and otherwise pass.",
    "rule.nothing_to_draw.may_pass": "With nothing to draw, you may pass, even if you could play.",
    "rule.pass_ends_round": "Such a pass, in place of a draw, ends the round.",
    "rule.cardless": (
        "A player who draws in place of going out stays in even if there is nothing to draw, and "
        "plays on with no cards."
    ),
    "rule.fresh_card.any": (
        "Once the stock is rebuilt, and nothing is owed, its top card is turned onto the pile. "
        "That card has no effect, but lifts an order as a laid one would."
    ),
    "rule.fresh_card.plain": (
        "Once the stock is rebuilt, and nothing is owed, cards are turned from it onto the pile "
        "until a plain one shows. That lifts an order as a laid card would."
    ),
    "rule.refill_points": (
        "A player for whose draw the stock has to be rebuilt scores {change} at the count."
    ),
    "rule.hand_limit.stop": (
        "A player who holds {n:# card|# cards} draws no more, for any reason, and plays as if "
        "there were nothing to draw."
    ),
    "rule.hand_limit.out": (
        "A player who comes to hold {n:# card|# cards} or more is out of the round, in the last "
        "free place, and keeps those cards to its end. If only one is left, that player wins it."
    ),
    "rule.shortage.forgive": "Whoever must draw more cards than there are takes what there is.",
    "rule.shortage.end_round": (
        "Whoever must draw more cards than there are takes what there is, and the round ends."
    ),
    "rule.plain": "All other cards are plain.",
    "rule.plain.all": "There are none: all cards are plain.",
    "rule.attack.none": (
        "A card that makes somebody draw or lose a turn is an attack. It lands at once, and cannot "
        "be answered."
    ),
    "rule.attack.some": (
        "A card that makes somebody draw or lose a turn is an attack. If its rule names no "
        "answers, it lands at once. Otherwise the victim either answers it or takes it."
    ),
    "rule.attack.all": (
        "A card that makes somebody draw or lose a turn is an attack. The victim may answer it or "
        "take it."
    ),
    "rule.answers": (
        "Only the cards that the attacking card's rule names answer, even if others fit or are "
        "wild, and nobody has to answer{but}. An answer passes the attack on, and any cards to "
        "draw add up. The last card laid decides who the victim is and what answers next."
    ),
    "rule.answers_only": "It answers only an attack made with {cards:or}.",
    "part.unless_it_says": ", unless the card says so",
    "rule.turns_do_not_add": "Lost turns do not add up, unless the card says so.",
    "rule.challenge": (
        "An attack that can be challenged waits for the victim too, even if nothing answers it."
    ),
    "rule.benched": (
        "An attack passes over a player who still has turns to miss, which uses up one of them. It "
        "goes on to the next player, who may be the attacker."
    ),
    "rule.benched.aimed": (
        "An attack on the next or the previous player passes over a player who still has turns to "
        "miss, which uses up one of them. It goes on to the player after that, who may be the "
        "attacker."
    ),
    "rule.first_card_saves": (
        "The first card saves: a victim who has cards to draw, for an attack that can be answered, "
        "draws one first, and may lay it if it answers. Otherwise they draw the rest."
    ),
    "rule.drawn_saves": (
        "A victim who takes an attack draws one card at a time. If they draw {cards:or}, and it "
        "answers, they may at once lay that card alone, and draw no more."
    ),
    "rule.keeps_turn": (
        "If an attack does not cost the turn, its victim draws, and then takes an ordinary turn."
    ),
    "rule.keeps_turn.no_draw": (
        "A victim who only has to draw may then lay a card or pass, but not draw again."
    ),
    "rule.lay_drawn": "The cards drawn for an attack may not be laid in that same turn.",
    "rule.backward": (
        "Once an attack on the previous player is taken or cancelled, play goes on with the player "
        "after the attacker. So the victim misses that turn only if they would move next."
    ),
    "rule.spent": "Once an attack has landed, its card is just a card to match.",
    "rule.cover": (
        "To cover a card, you make a new move, whatever you drew before, and lay a card that fits "
        "on it, which has its own effect. If you hold a cover, you must lay one{but}; with none "
        "and nothing to draw, you pass."
    ),
    "part.unless_draw": ", unless the card lets you draw instead",
    "rule.order": (
        "While something is ordered, you may lay only what is ordered, or a wild card whose rule "
        "allows it. Drawing or passing does not lift the order early."
    ),
    "rule.call.last_card": "Call “{word}” just before you lay the card that leaves you with one.",
    "rule.call.two_cards": "Call “{word}” before the play that leaves you two cards.",
    "rule.call.going_out": "Call “{word}” before you lay the card that you go out on.",
    "rule.call.at": "Call “{word}” before any play after which your cards number {n}.",
    "part.price.draw": "draw {n:# card|# cards}",
    "part.price.points": "score {n:+} {n:point|points}",
    "part.price.turns": "lose {n:a turn|# turns}",
    "rule.call.caught": "If you forget and another player catches you, {price}.",
    "rule.call.automatic": "If you forget, {price} at once.",
    "rule.call.free": "Forgetting costs nothing.",
    "rule.call.voids": (
        "If you forget, then when you would go out, {price} and stay in (a last card that makes "
        "you draw anyway costs nothing more). A call lapses once you draw. You need none to go out "
        "on several cards at once."
    ),
    "rule.call.bars": "If you forget, you may not lay your last card until you have had to draw.",
    "rule.call.until": "You can be caught {until}.",
    "part.lasts.move": (
        "until another player makes any move: lays a card, draws, passes, takes an attack, "
        "chooses, or calls on their own turn"
    ),
    "part.lasts.turn": "until the next player's turn is over",
    "part.lasts.lap": "until you next lay or draw a card",
    "rule.call.late": "Until you are caught, you may still call.",
    "rule.call.late.until": "You may still call after the card, {until}.",
    "rule.call.not_late": "Once the card is laid, it is too late to call.",
    "rule.call.false": "A call on your turn when none is due costs you {n:# card|# cards}.",
    "rule.call.false_catch": (
        "Catching, on your turn, a player who has missed nothing costs you {n:# card|# cards}."
    ),
    "rule.call.ahead": (
        "If you mean to go out in your next turn, call “{word}” at the end of this one, before "
        "another player moves. You may do so with any number of cards, and a call that comes to "
        "nothing costs nothing."
    ),
    "rule.call.ahead.price": (
        "If you lay your last card without having called in your previous turn, draw {n:# card|# "
        "cards}, and stay in."
    ),
    "rule.catching": (
        "Anybody may catch, in or out of turn. A call or a catch uses up no turn, and a call does "
        "not oblige you to lay the card."
    ),
    "rule.calls_on_gifts": "For calls, giving a card away counts as laying it.",
    "rule.catching.out": (
        "The round waits until the others have had their chance to catch a player who has gone "
        "out. Whoever then has to draw is back in it, and pays once even for two missed calls."
    ),
    "rule.stop": (
        "If your card makes {n:# card|# cards} of one rank in a row, you may call “{word}”. The "
        "round then ends, and everybody counts their hand."
    ),
    "rule.stop_not_on": "That call may not be made on {cards:and}.",
    "part.first_out": "The first player with no cards left goes out and wins the round",
    "part.first_out.safe": "The first player to be safely out wins the round",
    "rule.out": "{first}, which ends there.",
    "rule.out.play_on": (
        "{first}. The others play on for places, passing over those who are out, until only one "
        "holds cards."
    ),
    "rule.out.until": (
        "{first}. The others play on for places, until {n:# player is|# players are} out or only "
        "one holds cards."
    ),
    "rule.out.finish_lap": (
        "When a player has no cards left, the lap is finished: the round ends when the turn comes "
        "round to that seat. All who are out by then share the win."
    ),
    "rule.safe_after.lap": (
        "A player with no cards is safely out, and takes a place, only when the turn or an attack "
        "comes round to their seat once more; the attack then goes on to the next player who has "
        "cards. Until then they take no turn, and the others play on, even one alone."
    ),
    "rule.safe_after.attack": (
        "If a last card attacks, that can be answered as usual, and its player is safely out only "
        "once the attack has landed elsewhere or is cancelled. If it comes back, they take it and "
        "play on."
    ),
    "rule.lap_ends": "If the round ends as an attack comes to such a seat, the attack lapses.",
    "rule.out.teams": "The round also ends when only partners hold cards.",
    "rule.out_not_on": "You may not lay {cards:or} as your last card.",
    "rule.out_not_on.draw": (
        "If the last card that you lay is {cards:or}, you are not out: you draw {n:# card|# cards} "
        "and play on."
    ),
    "rule.last_card": (
        "Your last card has its usual effect. But if it ends the round, it makes no order."
    ),
    "rule.last_card.acts": "Your last card has its usual effect.",
    "rule.last_card.idle": "A last card has no effect, and an attack that it answers lapses.",
    "rule.last_card.idle.but": (
        "A card that you go out on has no effect, and an attack that it answers lapses. "
        "{cards!u:or} does not let you out, and so does have its effect."
    ),
    "rule.last_attack": (
        "If the card that ends the round attacks, its victim still draws, and cannot answer."
    ),
    "rule.last_cover": (
        "Laying a last card that needs covering is not yet going out: you must draw to cover it as "
        "usual. If that duty ends and you still have no card, you are out."
    ),
    "rule.blocked.counted": (
        "If all who hold cards pass in turn, without drawing, the round is blocked: it ends, and "
        "the hands are counted as they are."
    ),
    "rule.blocked.ends": (
        "If all who hold cards pass in turn, without drawing, the round is blocked and ends."
    ),
    "rule.blocked_winner.fewest_cards": (
        "If a round ends with nobody out, the player with the fewest cards wins it; tied players "
        "share the win."
    ),
    "rule.blocked_winner.lowest_count": (
        "If a round ends with nobody out, the player whose hand counts least wins it; tied players "
        "share the win."
    ),
    "rule.blocked_winner.nobody": "If a round ends with nobody out, nobody wins it.",
    "rule.places.lowest_count": (
        "Those who are left with cards are placed by what their hands count, the lowest first."
    ),
    "rule.places.fewest_cards": (
        "Those who are left with cards are placed by how many they hold, the fewest first."
    ),
    "rule.values": "Each player adds up the cards left in their hand: {values:counts}.",
    "rule.values.and_numbers": (
        "Each player adds up the cards left in their hand: {values:counts}. The rest count their "
        "number."
    ),
    "rule.values.numbers": "Each player adds up the numbers of the cards left in their hand.",
    "rule.penalties": "The points that special cards gave during the round are added.",
    "rule.reset": "A total of exactly {at} becomes {to}.",
    "rule.reset.zero": "A total of exactly {at} goes back to 0.",
    "rule.floor": "A total below {n} becomes {n}.",
    "rule.totals": "Points add up from round to round.",
    "rule.limit.none": "One round is the whole game: whoever wins it wins.",
    "rule.limit.out": (
        "A player with {limit:# point|# points} or more is out, and the last one left wins. If all "
        "who are left get there at once, the lowest total wins; equal totals share the win."
    ),
    "rule.limit.lowest_wins": (
        "As soon as anybody has {limit:# point|# points} or more, the match ends and the lowest "
        "total wins; equal totals share the win."
    ),
    "rule.limit.highest_wins": (
        "As soon as anybody has {limit:# point|# points} or more, the match ends and the highest "
        "total wins; equal totals share the win."
    ),
    "rule.limit.others_win": (
        "As soon as anybody has {limit:# point|# points} or more, they lose, and all who have "
        "fewer win. If nobody has fewer, nobody wins."
    ),
    "rule.rounds.lowest": (
        "The match ends after {n:# round|# rounds} at the latest, and then the lowest total wins; "
        "equal totals share the win."
    ),
    "rule.rounds.highest": (
        "The match ends after {n:# round|# rounds} at the latest, and then the highest total wins; "
        "equal totals share the win."
    ),
    "rule.knock_out": (
        "After each round the worst hand is out of the match, and so is any that ties with it, "
        "unless all do. The last one left wins."
    ),
    "rule.worst_hand.count": (
        "The worst hand is the one that counts most or, among equals, has the most cards."
    ),
    "rule.worst_hand.cards": "The worst hand is the one with the most cards.",
    "rule.next_dealer.winner": (
        "The winner of a round deals the next. With no winner, the same dealer deals again or, if "
        "they are out of the match, the next player."
    ),
    "rule.next_dealer.next": "The deal passes {way} after each round.",
    "rule.next_dealer.lot": "Each round's dealer is chosen by lot.",
    "rule.next_dealer.loser": (
        "The player with the worst hand deals the next round; of several, the first after the "
        "dealer."
    ),
    # What the crib says in place of the rulebook's sentences
    "brief.effect.wild": "Goes on any card.",
    "brief.effect.wild.not_over_orders": "Goes on any card, but not on an order.",
    "brief.effect.open": "Any card goes on it.",
    "brief.effect.answer": "Answers, if they fit: {cards}.",
    "brief.effect.answer.any": "Answers: {cards}.",
    "brief.effect.cancel": "Cancels an attack.",
    "brief.effect.cancel.at_once": "Cancels an attack at once.",
    "brief.effect.pass_on": "Hands an attack on.",
    "brief.effect.challenge": "May be challenged.",
    "brief.effect.declare": "Stands for any card that you name.",
    "brief.effect.reverse": "The direction changes.",
    "brief.effect.order.lasts.lap": "It holds for a lap.",
    "brief.effect.skip.adds_up": "Lost turns add up.",
    "brief.effect.bring_back.next": "Brings back a player who has just gone out.",
    "brief.effect.bring_back.latest": "Brings back the last player to go out.",
    "brief.effect.order_rank.among": "One of {cards:ranks}.",
    "brief.rule.answers_only": "Only against {cards}.",
    "brief.rule.stop": "“{word}” ends the round, after {n} of one rank in a row.",
    "brief.rule.together": "May be laid together, if of one rank: {cards}.",
    "brief.rule.call.last_card": "“{word}” as you go down to one card.",
    "brief.rule.call.going_out": "“{word}” as you go out.",
    "brief.rule.call.caught": "If caught without it, {price}.",
    "brief.rule.values": "Left in hand: {values}.",
    "brief.rule.values.and_numbers": "Left in hand: {values}; the rest their number.",
    "brief.score.holding_only": "With nothing else in hand: {values}.",
    "brief.score.finish_on.self": "Going out on {cards}: {change}.",
    "brief.rule.limit.out": "At {limit} you are out.",
    "brief.rule.limit.lowest_wins": "Play to {limit}; the lowest total wins.",
    "brief.rule.limit.highest_wins": "Play to {limit}; the highest total wins.",
    # The built-in games
    "game.101-classic.title": "101",
    "game.101-classic.description": (
        "Сто одно, the “Czech fool”: get rid of your cards, and stay under 101 points."
    ),
    "game.101-house.title": "101, one table's way",
    "game.101-house.description": "101 with a reversing ten, a heavy seven, and eights to cover.",
    "game.101-polish.title": "Polish 101",
    "game.101-polish.description": (
        "101 as it is described in Poland, with a nine that sends a card back."
    ),
    "game.101-seven-nine-king.title": "101 with sevens, nines and the king",
    "game.101-seven-nine-king.description": (
        "101 with sevens that attack, nines to cover and the king of spades."
    ),
    "game.bridge-125.title": "Backyard Bridge",
    "game.bridge-125.description": (
        "A game to 125 with wild jacks and sixes to cover, as one yard plays it."
    ),
    "game.crazy-eights.title": "Crazy Eights",
    "game.crazy-eights.description": "The basic American game: only the eights are special.",
    "game.faraon.title": "Faraón",
    "game.faraon.description": (
        "Slovak Prší with sets, the returning seven, and the Unter of leaves as the pharaoh."
    ),
    "game.macao-romanian.title": "Romanian Macao",
    "game.macao-romanian.description": "Macao with a black and a red joker. There are no points.",
    "game.makao.title": "Simple makao",
    "game.makao.description": (
        "Polish makao with the battle cards alone. The first player out wins."
    ),
    "game.makao-full.title": "Makao",
    "game.makao-full.description": (
        "Makao as it is commonly played in Poland, with all the function cards."
    ),
    "game.mau-mau.title": "Mau-Mau",
    "game.mau-mau.description": (
        "The German game of sevens, eights and jacks, with reversing nines and points."
    ),
    "game.pesten.title": "Pesten",
    "game.pesten.description": "The Dutch game: the first to lay a plain last card wins.",
    "game.prsi.title": "Prší",
    "game.prsi.description": (
        "Czech Prší, with German-suited cards: the last one holding cards loses."
    ),
    "game.prsi-returning-seven.title": "Prší with the returning seven",
    "game.prsi-returning-seven.description": (
        "For one lap, the seven of hearts brings back a player who has gone out."
    ),
    "game.switch.title": "Switch",
    "game.switch.description": "The British game, also called Black Jack, with runs and jacks.",
    "game.tschau-sepp.title": "Tschau Sepp",
    "game.tschau-sepp.description": (
        "The Swiss game with Jass cards, skipping eights and covered aces."
    ),
    "game.uno-style.title": "The colour game",
    "game.uno-style.description": "The game with 108 cards in four colours, played to 500 points.",
    "game.whot.title": "Whot",
    "game.whot.description": (
        "The Nigerian game, with its own pack of five shapes. One round is the game."
    ),
    # Errors
    "error.did_you_mean": "; did you mean `{name}`?",
    "error.did_you_mean_any": "; did you mean {names:or}?",
    "error.a_list": "a list",
    "error.a_map": "a map",
    "error.warning": "warning: {cause}",
    "error.no_such_file": "there is no such file",
    "error.no_access": "permission is denied",
    "error.is_folder": "it is a folder",
    "error.cannot_read": "{name} cannot be read: {why}",
    "error.folder": "{name} is a folder, not a variant file",
    "error.no_file": "there is no file {name} in `{folder}`",
    "error.large_file": "the file is larger than the limit of {n} KB",
    "error.too_deep": "this is nested deeper than the limit of {n} levels",
    "error.too_many": "there are more than the limit of {n:,} values, counting each alias in full",
    "error.effort": (
        "these rules pass the limit of {n:,} steps to load: have fewer cards, different lines, "
        "conditions on a line or table sizes"
    ),
    "error.large_export": "written out as one file, these rules would not load: {cause}",
    "error.checking": "still checking: {doing}",
    "error.checking.gave_up": "this would take too long, and was not checked to its end: {doing}",
    "error.checking.rules": "house rules",
    "error.checking.play": "play {tables}",
    "error.checking.rare": "rules that have not fired",
    "error.words_not_taken": "{name} offers its `words`, but has no `take` to carry them out",
    "error.cannot_name.joker": (
        "{text} cannot name a joker: use one plain word, which may follow `red` or `black`; what "
        "players call it goes under `deck.names`"
    ),
    "error.is_a_save": (
        "this is a saved match, not a variant: go on with it by `stoodno play --resume`"
    ),
    "error.not_yaml": "this cannot be read as YAML",
    "error.old_encoding": (
        "this letter is in an old encoding, such as Windows-1251: save the file as UTF-8"
    ),
    "error.not_a_character": "character {code} is not text: remove it, or save the file as UTF-8",
    "error.indented_with_tab": "this line is indented with a tab: use ordinary spaces",
    "error.indented_with_space": "this line is indented with a no-break space: use ordinary spaces",
    "error.tag": "tags such as `!!bool` have no meaning here: remove it, or add quotes",
    "error.alias": "`*{anchor}` needs a finished `&{anchor}` above it",
    "error.empty_file": "the file is empty: start with a line such as `extends: 101-classic`",
    "error.second_document": "a second document starts here: remove the `---` line above",
    "error.merge": "`<<` merges a map, such as `<<: *name`",
    "error.backticks": "a line of backticks belongs to a chat or a web page: remove it",
    "error.second_colon": "a second colon on a line needs brackets: write {fixed}",
    "error.open_bracket": "a bracket here is never closed, or a comma is missing inside it",
    "error.open_quotes": "the text in these quotes is not closed, or holds a stray backslash",
    "error.tight_colon": "a colon needs a space after it: write {fixed}",
    "error.tight_colon.aside": " (a colon needs a space after it)",
    "error.colon_in_text": 'text with a colon needs quotes: write `{key}: "{rest}"`',
    "error.no_colon": "this line needs a colon after its key, as in `hand_size: 5`",
    "error.indentation": (
        "this does not fit the lines above: check the indentation and the brackets"
    ),
    "error.not_yaml.quote": "this cannot be read as YAML: if it is text, put it in quotes",
    "error.not_text": "a variant is text or bytes, not {kind}",
    "error.huge_number": "a number is far too large",
    "error.odd_type": "a variant holds text, numbers, lists and maps, not {kind}",
    "error.newer_format": "this file has format {version}, and needs a newer stoodno",
    "error.not_a_variant": "a variant is made of lines such as `extends: 101-classic`, not {given}",
    "error.no_variant": "there is no built-in variant {text}{hint}",
    "error.no_variant.there_are": "; there are {names}, and a file's name ends in `.yaml`",
    "error.only_built_in": "only a built-in variant can be named here, not the file {text}",
    "error.extends_circle": "`extends` goes in a circle: {circle}",
    "error.extends_overridden": "`overrides` cannot change `extends`",
    "error.extends_one": "`extends` takes one name or one path, not {given}",
    "error.extends_deep": "`extends` goes deeper than the limit of {n} levels",
    "error.no_setting": "there is no setting {key} here{hint}",
    "error.put_under": ": put it under {homes:or}",
    "error.can_write": "; here you can write {choices}",
    "error.can_write_nothing": "; here you can write nothing",
    "error.odd_key": "a key is a word or a card, not {given}",
    "error.comma_in_braces": (
        "{text} has no value, as a comma inside braces starts a new key: write numbers without "
        "commas, and several cards as `[J, Q]: ...`"
    ),
    "error.unfinished": "{text} looks unfinished: give it a value, or write {fix}",
    "error.unfinished.card": "`{text}: []` for a plain card",
    "error.unfinished.setting": "`null` to switch it off",
    "error.twice": "`{key}` is written twice{lines}: keep one",
    "error.twice.lines": ", on line {first} and on line {line}",
    "error.not_a_number": "`{name}` takes a whole number in digits, such as 2, not {given}",
    "error.too_low": "`{name}` must be {low} or more, not {number}",
    "error.too_high": "`{name}` has a limit of {high:,}, not {number}",
    "error.not_numbers": "`{name}` takes numbers such as `4`, `2-3` or `5+`, not {given}",
    "error.not_a_switch": "`{name}` is `yes` or `no`, not {given}",
    "error.not_a_text": "`{name}` takes text, not {given}",
    "error.length": "`{name}` takes 1 to {n} characters",
    "error.not_an_option": "`{name}` is one of {choices}, not {given}{hint}",
    "error.zero_or_null": "{given} is unclear here: write `{name}: 0`, or `null` for no limit",
    "error.write_instead": "write {example}, not {given}",
    "error.cards_go_under": "cards go under `{home}` here: write {fixed}",
    "error.no_value": "`{name}` takes no value: write it alone",
    "error.in_points": "`{name}` is in points: write {fixed}, or use `draw` if you mean cards",
    "error.named_keys": "`{name}` takes named keys, as in `{name}: {{{first}: ...}}`, not {given}",
    "error.needs_key": "this needs its `{key}`: add `{key}: ...`",
    "error.plugin_needs_key": "`{name}` needs its `{key}`: write `{start}: ...`",
    "error.must.whole": "`{key}` must be a whole number",
    "error.must.number": "`{key}` must be a number",
    "error.must.switch": "`{key}` must be `yes` or `no`",
    "error.must.text": "`{key}` must be text",
    "error.must.list": "`{key}` must be a list",
    "error.must.map": "`{key}` must be a map of keys",
    "error.must.greater_than": "`{key}` must be greater than {limit}",
    "error.must.greater_than_equal": "`{key}` must be {limit} or more",
    "error.must.less_than": "`{key}` must be less than {limit}",
    "error.must.less_than_equal": "`{key}` must be {limit} or less",
    "error.must.multiple_of": "`{key}` must be a multiple of {limit}",
    "error.must.string_too_short": "`{key}` must have at least {limit:# character|# characters}",
    "error.must.string_too_long": "`{key}` must have at most {limit:# character|# characters}",
    "error.must.too_short": "`{key}` must have at least {limit:# item|# items}",
    "error.must.too_long": "`{key}` must have at most {limit:# item|# items}",
    "error.must.string_pattern_mismatch": "`{key}` must match the pattern `{limit}`",
    "error.must.one_of": "`{key}` must be {options:or}",
    "error.must.other": "`{key}` cannot take this value",
    "error.many_languages": "`{name}` has more than the limit of {n} languages",
    "error.not_a_language": "{text} is not a language with its text: {how}",
    "error.not_a_language.comma": "put text that has a comma in quotes",
    "error.not_a_language.code": "write `en` or `ru`",
    "error.not_a_card": "{text} is not a card{hint}",
    "error.put_commas": ": put commas between the cards",
    "error.name_the_cards": (
        ": name the cards themselves, such as `hearts, diamonds`, `red` or `5-10`"
    ),
    "error.card_like": ": write it like `KS`, `10D`, `7`, `red K` or `spades`",
    "error.card_missing": "a card is missing here",
    "error.one_card": "give one card, such as `QS`, not {text}",
    "error.card_not_in_deck": "{card} is not in this deck",
    "error.lone_d": "{text} may be Polish for any queen, or a suit: write `Q` or `diamonds`",
    "error.lone_as": "{text} may be Polish for any ace, or the ace of spades: write `A` or `AS`",
    "error.card_or_groups": "{text} can be read in two ways: write `{card}` or `{groups}`",
    "error.not_in_deck": "{name} is not in this deck: remove it, or change `deck`",
    "error.not_cards": "`{name}` takes cards, such as `[7, KS]`, not {given}",
    "error.not_one_card": "`{name}` takes one card of the deck, such as `KS`, not {given}",
    "error.not_lines": "`{name}` takes lines that each start with a card and a colon, not {given}",
    "error.players_like": "`players` is like `4`, `2-6` or `{{min: 2, max: 6}}`, not {given}",
    "error.players_reversed": "`players` has a `min` of {low}, above its `max` of {high}",
    "error.size_like": "write a number of players and its settings, as in `5-8: {{hand_size: 4}}`",
    "error.size_barred": "`players` does not allow {text} players: change one of them",
    "error.size_twice": "`{key}` is set twice for {n} players: keep one",
    "error.deck_like": (
        "`deck` is one of {sizes}, or a map such as `{{packs: 2, jokers: 2}}`, not {given}"
    ),
    "error.not_words": "`{name}` takes words, not {given}",
    "error.needs_one.rank": "a deck needs at least one rank",
    "error.needs_one.suit": "a deck needs at least one suit",
    "error.cannot_name.rank": (
        "{text} cannot name a rank: use one plain word; what players call it goes under "
        "`deck.names`"
    ),
    "error.cannot_name.suit": (
        "{text} cannot name a suit: use one plain word; what players call it goes under "
        "`deck.names`"
    ),
    "error.large_deck": "this deck has {size:,} cards; the limit is {n:,}",
    "error.mixed_jokers": "give every `{name}` a colour, or none: add `{name}: 0` to `jokers`",
    "error.name_clash": "`{name}` would name two things in this deck: rename a rank or a suit",
    "error.name_clash.both": (
        "`{name}` would name two things in this deck, {meanings:and}: choose another name"
    ),
    "error.meaning.rank": "the rank `{name}`",
    "error.meaning.suit": "the suit `{name}`",
    "error.meaning.cards": "the cards {names}",
    "error.meaning.word": "a word that players use in their moves",
    "error.names_like": (
        "`names` is like `{{knight: {{en: knight, ru: рыцарь}}}}`, with several forms in square "
        "brackets; here is {given}"
    ),
    "error.name_parts": (
        "a name has `name`, `plural` and `of`, but no {text}; several forms go in square brackets"
    ),
    "error.name_form": (
        "a name is up to 40 letters, digits and spaces, or a list of up to 16 such forms, not "
        "{given}"
    ),
    "error.many_forms": (
        "in `{code}` a name has at most four forms: the nominative, genitive, accusative and "
        "instrumental, in that order"
    ),
    "error.one_form": "in `{code}` a name has one form; for several cards, write `plural`",
    "error.nothing_to_name": "{text} is no rank, suit or joker of this deck{hint}",
    "error.many_names": "there are more than the limit of {n:,} names",
    "error.not_a.effect": "{text} is not an effect{hint}",
    "error.not_a.condition": "{text} is not a condition{hint}",
    "error.not_a.table_rule": "{text} is not a table rule{hint}",
    "error.expected.effect": "an effect is expected here, not {given}",
    "error.expected.condition": "a condition is expected here, not {given}",
    "error.there_are": "; there are {names}",
    "error.there_are.effect": "; the effects are {names}",
    "error.there_are.condition": "; the conditions are {names}",
    "error.how_to_pass": (
        "One of your own needs `--plugin` on the command line, or `plugins=` in Python"
    ),
    "error.it_is.effect": ": it is an effect, which goes on a card's line",
    "error.it_is.condition": ": it is a condition, which goes under an effect's `if` or `unless`",
    "error.it_is.table_rule": ": it is a table rule, which goes under `table_rules`",
    "error.it_is.score_rule": ": it is a score rule, which goes under `scoring`",
    "error.put_inside": ": put it inside, as in `{name}: {{{inside}{key}: ...}}`",
    "error.cards_need_brackets": ": several cards need brackets, as in `{name}: [..., {text}]`",
    "error.goes_under_if": "a condition goes under `if`, as in `{name}: {{if: {test}}}`",
    "error.needs_test": "`{name}` needs a test, as in `{name}: going_out`",
    "error.opposite": "for the opposite of `{key}`, swap `if` and `unless`",
    "error.effect_twice": "an effect is written twice with the same conditions: keep one",
    "error.edit_mixed": (
        "a line either lists all of its effects, or has only `add` and `remove`: put several "
        "effects in brackets, as in `{{add: [draw: 2, skip]}}`"
    ),
    "error.nothing_to_remove": "`{cards}` has no `{name}` to remove: {has}",
    "error.nothing_to_remove.has": "it has {names}",
    "error.nothing_to_remove.plain": "it is plain",
    "error.use_remove": "to take it off the line, write `remove: {key}`",
    "error.edit_empty": "`{verb}` needs an effect, as in `{verb}: skip`",
    "error.remove_names": (
        "`remove` takes only the names of effects; to write one anew, use both: `{{remove: {name}, "
        "add: [{name}: ...]}}`"
    ),
    "error.edit_like": ": write the line as `{{{verb}: [{rest}]}}`",
    "error.declare_alone": (
        "a declared card does what the named card does, so it takes no other effect"
    ),
    "error.declare_always": (
        "`declare` takes no condition: add `ban` to the cards that may not be named"
    ),
    "error.conditions_overlap": (
        "{error}; these conditions may hold together, so give one effect `unless` with the other's "
        "tests"
    ),
    "error.answer_no_attack": (
        "`answer` needs an attack to answer: add `draw` or `skip` to the card, on one other player "
        "and not `at_once`"
    ),
    "error.challenge_no_attack": "`challenge` needs an attack to doubt: add `draw` to the card",
    "error.cover_and_attack": (
        "a card cannot both need covering and attack, as it is unclear who moves next: give `draw` "
        "and `skip` the key `at_once: yes`"
    ),
    "error.cover_and_again": "`cover` already gives another move: leave out `again`",
    "error.cancel_and_attack": (
        "a card cannot both cancel an attack and make one, or pass one on: write `cancel: {{if: "
        "answering}}`, and give the attack `unless: answering`"
    ),
    "error.one_attack": "a card makes one attack, on one player: give `to` only once",
    "error.draw_spreads": "only `cards` for the next player spread: leave out `to` and `at_once`",
    "error.draw_until": "`until: {word}` is for an attack on one player, with no `at_once`",
    "error.draw_how_many": "it needs its `cards`: write `draw: ...`, or `draw: {{until: ...}}`",
    "error.skip_spreads": "only an attack `spreads`: leave out `at_once`",
    "error.skip_from_next": "`players` and `spreads` start at the next player: leave out `to`",
    "error.skip_grows": "more cards cost more turns or more players: `adds_up` or `spreads`",
    "error.cover_draws": "`or_draw` ends the turn, and `draws` looks for a cover: keep one",
    "error.show_to_self": "`of` and `to` are both `{to}`: change one of them",
    "error.two_orders": "a card can order a suit or a rank, but not both",
    "error.nothing_to_order.suit": "there is no suit to order",
    "error.nothing_to_order.rank": "there is no rank to order",
    "error.nothing_to_order.card": "there is no card to order",
    "error.call_paid_twice": (
        "a miss is paid at once or on going out: `automatic` or `voids_finish`"
    ),
    "error.calls_coincide": "two calls are due with the same number of cards: change `at`",
    "error.call_needs_draw": "a miss on the last card voids the finish by a draw: set `draw`",
    "error.no_teams": (
        "no size of table that `players` allows makes {n} teams of two or more: write `players: "
        "{players}`"
    ),
    "error.one_draw": (
        "`then_lay: nothing` ends the turn after one draw: set `limit: 1`; see `cards`"
    ),
    "error.several_drawn": (
        "to draw several `cards`, set `limit: 1` and `then_lay: any` or `nothing`"
    ),
    "error.until_fits": "`until_fits` needs more than one card a turn: add `limit: null`",
    "error.hand_limit": (
        "the hands that are dealt are too large for `hand_limit`: make it {least} or more"
    ),
    "error.set_cards": "say which cards may be laid together: add `cards: any`",
    "error.set_link": "a play needs a `link`, and its `sizes` start at 1",
    "error.finish_lap": (
        "`finish_lap` ends the round after that lap: write `play_on: no`, and no `until_out`"
    ),
    "error.bring_back": (
        "`bring_back` finds nobody, as a finish is final: add `going_out: {{safe_after: lap}}`"
    ),
    "error.too_few_cards": (
        "dealing {n} cards each to {players} players takes {needed} cards, but the deck has "
        "{size}: lower `hand_size` or `players`, or use a larger `deck`"
    ),
    "error.dealer_wins": (
        "the dealer's only card would be turned up and win at once: deal more cards, or write "
        "`opening: {{card: stock}}`"
    ),
    "error.lead_with": "`lead_with` is for a free lead: add `card: lead`",
    "error.dealer_first": (
        "the dealer's turned card is the first move: leave out `first`, or write `card: stock`"
    ),
    "error.no_opener": "no card may open the round: take some out of `reject`",
    "error.all_declared": "every card is declared, so there is none left to name",
    "error.all_covered": "every card needs covering, so no turn could ever end",
    "error.no_last_card": "there is no card that a player may go out on",
    "error.answer_and_cover": (
        "`{cards}` both answers an attack and needs covering, so it is unclear who moves next: "
        "take it out of `answer`, or drop its `cover`"
    ),
    "error.limit_no_scoring": (
        "a match with a `limit` needs `scoring`: add it, or write `match: {{limit: null}}`"
    ),
    "error.no_scoring": "`{key}` needs `scoring`: add it, as in `scoring: {{values: {{any: 1}}}}`",
    "error.no_values": "say what every card counts, as in `scoring: {{values: {{{example}}}}}`",
    "error.reset_to": "`reset_to` must be below the match's `limit`",
    "error.floor": "`floor` must be below the match's `limit`",
    "error.best": "`best` and `at_limit` disagree about which total is best: change one",
    "error.use_inside": "`use` is no house rule: move it out of `house_rules`, to the left margin",
    "error.many_rules": "there are more than the limit of {n} house rules",
    "error.many_rule_files": "`house_rules` names more than the limit of {n} files",
    "error.rules_like": (
        "`house_rules` takes each rule's name with its settings, as in `big_hands: {{hand_size: "
        "7}}`, not {given}"
    ),
    "error.rules_or_file": (
        "`house_rules` takes rules, or a file of them that ends in `.yaml`; to switch one on, "
        "write {fixed}"
    ),
    "error.only_house_rules": "only house rules can be named here, not the file {text}",
    "error.rule_file_start": "a file of house rules starts with the line `house_rules:`",
    "error.rule_name": "{text} cannot name a house rule: use a few words, as in `big_hands`",
    "error.rule_like": (
        "a house rule takes its `title` and its settings: to switch one on, write {fixed}"
    ),
    "error.rule_unnamed": (
        "a house rule needs a name above its settings, as in `ours: {{{name}: ...}}`"
    ),
    "error.not_rule_names": "`{key}` takes the names of house rules, as in `[a, b]`, not {given}",
    "error.rule_saved": (
        "`{name}` is worked into these saved rules, and cannot be switched off or changed: load "
        "the variant by its name or from its file"
    ),
    "error.no_rule": "there is no house rule {name} here{hint}",
    "error.no_rule.none": ": none is offered",
    "error.is_a_rule": "`{name}` is a house rule: to switch it on, write `use: [{name}]`",
    "error.rules_differ": (
        "the house rules `{one}` and `{other}` set `{key}` differently: use only one"
    ),
    "error.rules_clash": "the house rules `{one}` and `{other}` do not go together: use only one",
    "error.rules_fail_together": (
        "the house rules {names:and} do not go together, as with them {cause}"
    ),
    "error.with_rule": "with the house rule {name}, {cause}",
    "error.with_rule_at": "with the house rule {name} at its `{key}`, {cause}",
    "error.or_untick": "; or take that rule out of `use`",
    "error.example": "example {name}",
    "error.example_shuffled": "with `players` the cards are shuffled: leave out `{key}`",
    "error.example_hands": "this needs its `hands`: add `hands: ...`, or `players: 3` for a deal",
    "error.example_pile": "this needs its `pile`: add `pile: ...`, or `dealer: 0` for a deal",
    "error.example_dealer": "with `dealer` the round opens by itself: leave out `{key}`",
    "error.example_cards": "`{name}` takes cards, such as `7H 8C`",
    "error.example_move": "a move is like `play 7H` or `2: catch 0`, not {given}",
    "error.move_refused": "{move} is refused: {why} Seat {seat} is to move, with {legal}",
    "error.over_after": "{move} is refused: the game is over after move {n}",
    "error.not_as_expected": "`{key}` should be {expected}, but is {actual}",
    "error.play_not_over": "; the play is not over, as seat {seat} still has {legal}",
    "error.with_players": "with {sizes} players",
    "error.to_see_it": "to see it, run: stoodno simulate {arguments} {options}",
    "error.play_fails": "play fails: {error}",
    "error.play_fails.at": "play fails {tables}: {error}",
    "error.endless_match": "warning: {tables}, a match is still not over after {n} rounds",
    "error.endless_round": "warning: {tables}, a round goes on until the limit of {n:,} actions",
    "error.fires_most": ", and `{rule}` fires most",
    "error.never_fires": "warning: `{rule}` never fires, in {n:,} rounds or in play staged for it",
    "error.never_fires.inherited": (
        "warning: the inherited `{rule}` never fires, in {n:,} rounds or in play staged for it"
    ),
    "error.idle": "warning: `{key}` has nothing to act on, as {reason}",
    "error.idle.no_answers": "no attack can be answered",
    "error.idle.one_price": (
        "another call has already set that price, and one price holds for them all"
    ),
    "error.idle.free_call": "missing this call costs nothing",
    "error.idle.few_rounds": "the match has too few rounds",
    "error.idle.one_round": "one round is the whole game",
    "error.idle.cannot_open": "that card is never the first one",
    "error.idle.no_cards": "it names no card of this deck",
    "error.idle.no_orders": "no card orders anything",
    "error.idle.no_attack": "this effect is no attack",
    "error.idle.no_drawing_attack": "no attack makes its victim draw",
    "error.idle.one_link": "there is only one `link`",
    "error.idle.no_sets": "no cards can be laid together",
    "error.idle.beside": "`{key}` leaves it nothing to decide",
    "error.idle.needs": "it needs `{key}`",
    "error.idle.never": "under these rules, what it is about never happens",
    "error.idle.no_scoring": "there is no `scoring`",
    "error.idle.no_hand_limit": "there is no `hand_limit`",
    "error.idle.no_refill": "the stock is never rebuilt",
    "error.idle.no_opener": "no card is turned up",
    "error.idle.no_twins": "the deck has no card twice: write `same_rank`",
    "error.left_behind": (
        "warning: the inherited `{key}.{name}` is about `{cards}`, which {fate}: name other cards "
        "there or, to drop the rule, write `{key}: null`"
    ),
    "error.now_plain": "is now plain",
    "error.now_gone": "is no longer in the deck",
    "error.idle_rule": "warning: the house rule `{name}` changes nothing, as {why}",
    "error.idle_rule.overridden": (
        "a file sets `{key}` otherwise: {fix}, or take the rule out of `use`"
    ),
    "error.use_add": "write the card's line with `add`",
    "error.remove_that": "remove that",
    "error.idle_rule.replaces": (
        "it replaces the inherited one whole: to adjust that, write its settings outside it"
    ),
    "error.idle_rule.already": (
        "all that it sets is so already, or is for cards that the deck lacks"
    ),
    "error.hidden_conflict": (
        "warning: the house rules `{one}` and `{other}` are refused together, and a list of them "
        "cannot show that: add `conflicts: {rival}` here"
    ),
    "error.not_a_plugin": (
        "a plugin is a subclass of Effect or ScoreRule, or of Condition or TableRule, not {plugin}"
    ),
    "error.plugin_name": "{name} needs a `name` of its own, such as 'swap_hands'",
    "error.plugin_methods": "{name} must define {missing:and}",
    "error.phrase_key": "{place}: a phrase's key is {keys:or}",
    "error.phrase_like": "{place} must be like {{'en': '...'}}",
    "error.phrase_value": "{place} has {name}, but gets only: {known}",
    "error.plugins_like": "`plugins` is a list of classes, such as Effect's and ScoreRule's",
    "error.plugins_namesakes": "two of the plugins have the same name",
    "error.installed_broken": "the installed plugin `{name}` does not load: {error}",
    "error.installed_misnamed": "the installed plugin `{name}` calls itself `{own}`",
    "error.rule_role": "`{name}` belongs to no card, so its role can only use `always`",
    "error.card_role": "`role.always` belongs to no card: use it in a TableRule",
    "error.always_frame": "a frame is expected, made as in `Toll(...)`, not {frame}",
    "error.frames_namesakes": "two classes of frame have the name `{name}`",
    "error.no_hook": "{kind}.{name} is no hook; did you mean `{meant}`?",
    "error.hook_of_other": "{name}.{hook} is never called, as `{base}` has no such hook",
    "error.never_used": "{name} is never used",
    "error.not_a_frame": "a subclass of Frame is expected, not {kind}",
    "error.frame_name": "{name} needs a `name` of its own, such as 'open_bet'",
    "error.field_name": "{place} has a name that every frame uses already: choose another",
    "error.frame_fields": (
        "{name} must declare its fields with annotations, and have no `__init__` of its own"
    ),
    "error.frame_stage": (
        "{name}.stage must be a member of `stoodno.Stage`, such as `Stage.ANSWER` or "
        "`Stage.ANSWER.late`"
    ),
    "error.field_seen": (
        "`SeenBy` on {place} must name a public field that holds a seat, or be None"
    ),
    "error.field_type": (
        "{place} has a type that cannot be saved; use one of: bool, int, str, Amount, Seat, Seat | "
        "None, CardSet, MoveSet, Literal[...], tuple[int, ...], tuple[str, ...], tuple[Seat, ...]"
    ),
    "error.not_one_of": "`{name}` is one of {options}, not {value}",
    "error.rule_topic": (
        "`{name}` describes the rule {key}, which should be `chapter.topic` with one of the "
        "chapters {names}"
    ),
    "error.plugin_broken": "the plugin `{source}` does not load: {cause}",
    "error.plugin_absent": "`{where}` has no `{name}`",
    "error.no_plugins": "`{where}` defines no Effect or other plugin with a `name`",
    "error.plugin_file": "Python cannot import it as `{name}`: give the file another name",
    "error.no_language": "there is no language {given}: choose {codes}",
    "error.broken_language": "the installed language `{name}` does not load: {error}",
    "error.not_whole": "`{name}` must be a whole number, not {value}",
    "error.at_least": "`{name}` must be at least {low}, not {number}",
    "error.within": "`{name}` must be from {low:,} to {high:,}, not {number}",
    "error.unchecked_variant": "a Variant comes from `load_variant` or `parse_variant`",
    "error.variant_argument": (
        "a variant is a Variant or a built-in name, not {variant}: use `load_variant` for a path "
        "or a mapping"
    ),
    "error.copy_variant": "to change a variant, use `load_variant(variant, overrides=...)`",
    "error.players_argument": "`players` is a count or a list of names, and each name is text",
    "error.takes_players": "{name} takes {low} to {high} players, not {count}",
    "error.takes_players.fixed": "{name} takes {low} players, not {count}",
    "error.not_a_seat": "`{name}` must be a seat from 0 to {last}, not {seat}",
    "error.no_seat": "there is no seat {seat}: the seats are 0 to {last}",
    "error.name_argument": "a name is text, not {name}",
    "error.cards_argument": "{name}: cards are given as '7H 8C' or as a list, not {given}",
    "error.hands_argument": "`hands` is a list with one entry for each seat",
    "error.hand": "hand {seat}",
    "error.empty_hand": "hand {seat} is empty, so the round would be over",
    "error.named_twice": "{card} is named twice, but the deck has {copies}",
    "error.named_often": "{card} is named {n:once|# times}, but the deck has {copies}",
    "error.rest_argument": "`rest` is 'stock', 'pile' or 'out', not {rest}",
    "error.rest_under": "`rest='pile'` needs a top card to put the rest under",
    "error.dealer_and_pile": "with a `dealer`, the round opens from the stock: leave `pile` empty",
    "error.score_at_limit": "a score of {total} has reached the limit of {limit} already",
    "error.scores_argument": "`scores` needs one total for each of the {players} seats",
    "error.partners_scores": "partners share a total, so their `scores` must be the same",
    "error.partners_score": "partners share a total, so the `score` must be {total}",
    "error.empty_penalty": "a penalty needs some `cards` or `points`",
    "error.since_argument": "`since` counts events from 0, so it cannot be {since}",
    "error.variant_keyword": "`variant` is a Variant, such as `game.variant`, not {variant}",
    "error.view_keyword": "`view` is a View, such as `game.view(0)`, not {view}",
    "error.against_keyword": "`against` compares two variants: get each from `load_variant`",
    "error.one_mode": "give only one of `crib`, `changes` and `against`",
    "error.names_keyword": "`names` must be a list of names, one a seat",
    "error.cannot_describe": (
        "cannot describe a value of type {kind}: give a variant, a view, an event, an action, a "
        "refusal, a problem, an error, a house rule, a card, a suit, a rank or a seat{hint}"
    ),
    "error.cannot_describe.name": "; for a rulebook, pass `load_variant(name)`",
    "error.no_bot": "there is no bot {name}{hint}",
    "error.seconds_argument": "`seconds` must be a number above 0, not {seconds}",
    "error.search_only": "only the bot 'search' takes `playouts` or `seconds`, not {name}",
    "error.bot_has_no_move": "a bot was asked to choose for a seat that has no legal action",
    "error.bot_illegal": (
        "the bot `{name}` chose `{action}` at step {step} of the match with seed {seed}: {error}"
    ),
    "error.bots_argument": "give at least one bot and at most {seats}, not {given}",
    "error.bot_like": (
        "a bot is given by its name, or as a factory that takes `seed` and returns a bot"
    ),
    "error.bot_like.type": "{wrong}, not as {kind}",
    "error.bot_like.result": "{wrong}, but this one returns {kind}",
    "error.progress_argument": "`progress` is a function that takes `done` and `total`",
    "error.executor_argument": "`executor` is a concurrent.futures.Executor, not {kind}",
    "error.no_rules_to_try": "{name} offers no house rules to try",
    "error.each_rule_of_one": "each rule is tried for one variant at a time, not for {given}",
    "error.no_common_size": "there is no number of players that all of these variants take",
    "error.not_picklable": (
        "with `jobs`, define bots and plugins at the top level of a module: {error}"
    ),
    "error.worker_died": (
        "a worker process died. With `jobs`, a script needs `if __name__ == '__main__':`, and bots "
        "and plugins must be importable from a file"
    ),
    "error.max_steps": "`max_steps` is at least 1, or None for no limit, not {given}",
    "error.episode": "`episode` is 'match' or 'round', not {given}",
    "error.learner_never_moves": (
        "every episode ends before the learner's first move: raise `max_steps`"
    ),
    "error.render_mode": "`render_mode` is 'human', 'ansi' or None, not {given}",
    "error.no_game_yet": "there is no game yet: call `reset` first",
    "error.no_agent": "there is no agent {agent}: there are {names}",
    "error.plot_suffix": "--plot takes a file whose name ends in .png, not `{path}`",
    "error.cannot_write": "cannot write `{path}`: {why}",
    "error.output_is_input": (
        "`{path}` is read by this command, and would be lost: write to another file"
    ),
    "error.use_alone": "--use needs a variant, as in `stoodno list makao --use no_calls`",
    "error.use_replaces": "--use replaces the `use` of {source}, so this is without {names}",
    "error.resume_option": "a saved match has its own rules and players: leave out --{option}",
    "error.resume_unrecorded": (
        "this game was saved with `record=False`, so its play cannot be shown"
    ),
    "error.missing_extra": (
        "this needs {name}, from the extra `{extra}`. In the project's folder, run `pip install "
        '".[{extra}]"`. Anywhere else, add these with `pip install`, `pipx inject stoodno` or '
        "`uvx --with`: {packages}"
    ),
    # The server and its pages. A page fills in plain `{name}` values alone.
    "web.language": "English",
    "web.serving.open": "Open {url} in a browser.",
    "web.serving.shared": "Anybody who can reach this address can open a table.",
    "web.serving.others": "If a device cannot reach it, try {urls:or}",
    "web.serving.alone": (
        "Only this computer can reach it. To let friends on your network in, add --host 0.0.0.0"
    ),
    "web.serving.proxy": "The proxy is to pass requests on to {url}",
    "web.serving.stop": "Ctrl+C stops the server. The tables are kept in {path}",
    "web.refused.bad_message": "The server cannot read `{key}` in this message. Reload the page.",
    "web.refused.rules_too_long": "The rules are too long: the most is {n} characters.",
    "web.refused.bad_name": "A name has from 1 to {n} characters.",
    "web.refused.no_player": "That player has left the table.",
    "web.refused.not_over": "The replay opens when the match is over.",
    "web.refused.too_many_windows": "Your seat is open in {n} windows already. Close one.",
    "web.refused.too_many_watchers": "This table has all the watchers it can take: {n}.",
    "web.refused.not_host": "Only the host can do that.",
    "web.refused.not_seated": "Take a seat first.",
    "web.refused.no_match": "The match has not begun.",
    "web.refused.match_is_on": "That has to wait until the match is over.",
    "web.refused.already_seated": "You have a seat already.",
    "web.refused.locked": "The host takes no new players, but you can watch.",
    "web.refused.name_taken": "Somebody here is called {name} already. Choose another name.",
    "web.refused.table_full": "The table is full: these rules seat {n}.",
    "web.refused.table_size": "Players needed: {low} to {high}. At the table: {n}.",
    "web.refused.set_in_text": (
        "The file sets `{key}` in a way that the form cannot change. Change it in the text."
    ),
    "web.refused.bad_rules": "These rules would not work: {problem}",
    "web.refused.no_parent": (
        "These rules extend no game, so there is nothing to compare them with."
    ),
    "web.refused.busy": "The server is busy. Try again in a moment.",
    "web.refused.too_slow": "That took more than {n} s, so the server gave it up.",
    "web.refused.failed": "Something went wrong on the server, and nothing was changed.",
    "web.refused.not_stored": "The server could not store that, so it did not happen.",
    "web.refused.too_many_tables": "The server has all the tables it can keep: {n}.",
    "web.refused.too_many_opened": "One address may open {n} tables an hour. Try again later.",
    "web.refused.no_table": (
        "There is no such table. The link is incomplete, or the table was idle for too long."
    ),
    "web.refused.cannot_open": "The server cannot open this table. Its log says why.",
    "web.refused.too_many_from_you": "One address may have {n} pages open. Close some.",
    "web.refused.too_many_connections": "The server is full: it takes {n} connections.",
    "web.refused.too_fast": "Too fast: the server takes {n} messages a second.",
    "web.refused.bad_host": (
        "This server does not answer to the name `{name}`. Open it by its IP address, or start it "
        "with --url and the address that you use."
    ),
    "web.refused.db_busy": "another server is using `{path}`: stop it, or give another --db",
    "web.refused.backup_exists": (
        "`{path}` exists already, and a backup writes over nothing: give it a new name"
    ),
    "web.refused.db_foreign": "`{path}` is not a database of stoodno: give another --db",
    "web.refused.db_broken": "cannot open `{path}`: {why}",
    "web.refused.db_newer": (
        "`{path}` has version {theirs}, and this stoodno reads up to {ours}: upgrade stoodno"
    ),
    "web.refused.port_taken": "port {port} is taken: give another with --port",
    "web.refused.cannot_listen": "cannot listen on `{host}`, port {port}: {why}",
    "web.cancel": "Cancel",
    "web.choose_language": "Language",
    "web.download": "Download",
    "web.upload": "Upload",
    "web.print": "Print",
    "web.undo": "Undo",
    "web.loading": "Finding the table…",
    "web.new_table": "New table",
    "web.offline": "No connection. Trying again…",
    "web.your_name": "Your name",
    "web.count.heading": "The count",
    "web.count.next": "Next round",
    "web.count.waiting": "Waiting for the others…",
    "web.editor.example": "A card's own rules are written like this:",
    "web.editor.fine": "No problems",
    "web.editor.label": "The rules, in YAML",
    "web.editor.line": "Line {n}",
    "web.form.displaced": "Switched off, since it cannot go with that: {rules}",
    "web.form.house_rules": "House rules",
    "web.form.in_use": "{n} of {of}",
    "web.form.mend_first": "The text has a problem. Mend it there first.",
    "web.form.overridden": "Your file overrides it in: {keys}",
    "web.form.range": "{label}: from {low} to {high}",
    "web.form.title": "What you call these rules",
    "web.lab.about": "Bots play both sets of rules for about ten seconds.",
    "web.lab.alike": "no clear difference",
    "web.lab.ask": "What does this change?",
    "web.lab.attack": "Largest attack",
    "web.lab.blocked": "Rounds that nobody can finish",
    "web.lab.fewer": "fewer",
    "web.lab.hand": "Most cards in one hand",
    "web.lab.method": (
        "Matches under each: {games}. Bots at the table: {players}. A thin line is the 95% "
        "interval."
    ),
    "web.lab.more": "more",
    "web.lab.moves": "Moves in a round",
    "web.lab.rounds": "Rounds in a match",
    "web.lab.running": "The bots are playing…",
    "web.lab.yours": "Yours",
    "web.level.random": "Easy",
    "web.level.heuristic": "Normal",
    "web.level.search": "Strong",
    "web.lobby.add_bot": "Add a bot",
    "web.lobby.all_rules": "All the rules",
    "web.lobby.change_rules": "Change the rules",
    "web.lobby.copied": "The link is copied.",
    "web.lobby.copy": "Copy the link",
    "web.lobby.full": "The table is full, so you are watching.",
    "web.lobby.host": "host",
    "web.lobby.invite": "Invite friends",
    "web.lobby.invited": "Give a name to play, or just stay and watch.",
    "web.lobby.leave": "Leave the table",
    "web.lobby.leave_sure": "Yes, give up my seat",
    "web.lobby.level": "The bot's strength",
    "web.lobby.link": "The link to this table",
    "web.lobby.move_up": "Move up: {name}",
    "web.lobby.only_here": (
        "This link works on this computer alone. For friends on your network, start the server with"
    ),
    "web.lobby.players": "Players",
    "web.lobby.qr": "The link, as a QR code",
    "web.lobby.remove": "Remove: {name}",
    "web.lobby.removed": "You no longer have a seat at this table.",
    "web.lobby.share": "Share",
    "web.lobby.sit": "Join",
    "web.lobby.start": "Start the match",
    "web.lobby.waiting": "{name} will start the match.",
    "web.lobby.watchers": "Watching: {n}",
    "web.lobby.you": "you",
    "web.options.heading": "At this table",
    "web.options.timer": "Time for a turn",
    "web.options.no_timer": "No limit",
    "web.options.seconds": "{n} s",
    "web.options.pace": "The bots' pace",
    "web.options.slow": "Slow",
    "web.options.normal": "Normal",
    "web.options.fast": "Fast",
    "web.options.stand_in": "A bot plays for whoever has dropped",
    "web.options.locked": "No new players",
    "web.panel.log": "Log",
    "web.panel.rules": "Rules",
    "web.panel.sheet": "Score",
    "web.panel.table": "Table",
    "web.replay.back": "A step back",
    "web.replay.close": "Close the replay",
    "web.replay.forth": "A step on",
    "web.replay.pause": "Pause",
    "web.replay.play": "Play",
    "web.replay.step": "The moment of the match",
    "web.say.caught": "Caught you!",
    "web.say.challenged": "Show me!",
    "web.say.jumped_in": "Me!",
    "web.say.passed": "Pass",
    "web.say.skipped": "Skipped",
    "web.seat.away": "away",
    "web.seat.cards": "cards: {n}",
    "web.seat.exposed": "has not called, and can be caught",
    "web.seat.out": "out",
    "web.seat.penalty": "points so far this round: {n}",
    "web.seat.place": "place {n} in this round",
    "web.seat.points": "points: {n}",
    "web.seat.stood_in": "a bot stands in",
    "web.seat.team": "team {name}",
    "web.sheet.attacks": "Attacks",
    "web.sheet.drawn": "Cards drawn",
    "web.sheet.heading": "Round by round",
    "web.sheet.player": "Player",
    "web.sheet.points": "Points",
    "web.sheet.round": "Round",
    "web.sheet.standings": "Standings",
    "web.sheet.won": "Rounds won",
    "web.table.anticlockwise": "Play goes anticlockwise",
    "web.table.clockwise": "Play goes clockwise",
    "web.table.attack": "cards to draw: {n}",
    "web.table.eliminated": "You are out of this match, and can watch the rest.",
    "web.table.forced": "Your only move: {move}",
    "web.table.hand": "Your cards",
    "web.table.hint": "Hint",
    "web.table.keys": (
        "Keys: the arrows go through your cards, and Enter lays one. D draws, P passes, C calls, X"
        " catches or challenges, and H gives a hint."
    ),
    "web.table.no_cards": "You hold no cards.",
    "web.table.no_top": "The pile is empty",
    "web.table.ordered": "Ordered",
    "web.table.playable": "{card}, can be laid",
    "web.table.rematch": "Rematch",
    "web.table.replay": "Replay",
    "web.table.round": "Round {n}",
    "web.table.stock": "Cards in the stock: {n}",
    "web.table.stop": "End the match",
    "web.table.stop_sure": "Yes, end it for everybody",
    "web.table.top": "On the pile: {card}",
    "web.table.turns": "Turns to miss: {n}",
    "web.table.your_turn": "Your turn",
    "web.workshop.apply": "Use these rules",
    "web.workshop.changes": "What differs",
    "web.workshop.for_table": "The rules of your table",
    "web.workshop.form": "Choose",
    "web.workshop.game": "The game",
    "web.workshop.heading": "Play by your own rules",
    "web.workshop.not_text": "{name} is not text in UTF-8. Save it as UTF-8, and try again.",
    "web.workshop.open": "Open a table",
    "web.workshop.own_game": "A game of your own",
    "web.workshop.replaced": "Your rules were replaced.",
    "web.workshop.rulebook": "Rulebook",
    "web.workshop.text": "Write (YAML)",
    "web.workshop.your_tables": "Your tables:",
}
