"""Messages in English. The docstring of `Language` explains the templates."""

MESSAGES = {
    # Cards
    "seat": "Seat {seat}",
    "card.of_suit": "{rank} of {suit}",
    "card.of_colour": "{suit} {rank}",
    "cards.any": "any card",
    "cards.none": "no card",
    "cards.suit": "all {suit:suit}",
    "cards.red": "red {ranks}",
    "cards.black": "black {ranks}",
    "cards.but": "{ranks} (except {card})",
    "cards.hidden": "{count:a card|# cards}",
    "cards.shown": "{count:a card|# cards} ({cards})",
    "suit.C": "clubs",
    "suit.D": "diamonds",
    "suit.H": "hearts",
    "suit.S": "spades",
    "suit.hearts": "hearts",
    "suit.bells": "bells",
    "suit.acorns": "acorns",
    "suit.leaves": "leaves",
    "suit.red": "red",
    "suit.yellow": "yellow",
    "suit.green": "green",
    "suit.blue": "blue",
    "rank.J": "jack",
    "rank.Q": "queen",
    "rank.K": "king",
    "rank.A": "ace",
    "rank.unter": "Unter",
    "rank.ober": "Ober",
    "rank.joker": "joker",
    "rank.skip": "Skip",
    "rank.reverse": "Reverse",
    "rank.draw2": "Draw Two",
    "rank.wild": "Wild",
    "rank.wild4": "Wild Draw Four",
    "ranks.0": "zeros",
    "ranks.1": "ones",
    "ranks.2": "twos",
    "ranks.3": "threes",
    "ranks.4": "fours",
    "ranks.5": "fives",
    "ranks.6": "sixes",
    "ranks.7": "sevens",
    "ranks.8": "eights",
    "ranks.9": "nines",
    "ranks.10": "tens",
    "ranks.J": "jacks",
    "ranks.Q": "queens",
    "ranks.K": "kings",
    "ranks.A": "aces",
    "ranks.unter": "Unters",
    "ranks.ober": "Obers",
    "ranks.joker": "jokers",
    "ranks.skip": "Skips",
    "ranks.reverse": "Reverses",
    "ranks.draw2": "Draw Twos",
    "ranks.wild": "Wilds",
    "ranks.wild4": "Wild Draw Fours",
    # Actions
    "action.play": "Play {card}",
    "action.choose": "Choose {option}",
    "action.choose_nothing": "Order nothing",
    "action.draw": "Draw a card",
    "action.pass": "Pass",
    "action.accept": "Take the attack",
    "action.call": "Make the call",
    "action.catch": "Catch {seat}",
    "action.deal": "Deal",
    "action.unknown": "Move: {text}",
    # Events
    "attack.cards": "draw {cards:# card|# cards}",
    "attack.turns": "miss {turns:a turn|# turns}",
    "attack.both": "draw {cards:# card|# cards} and miss {turns:a turn|# turns}",
    "attack.none": "nothing to draw, and no turn to miss",
    "round.winner": "{seat} wins it.",
    "round.hand": "{seat} holds {cards}.",
    "event.unknown": "Something happens: {kind}.",
    "event.round_started": "Round {round} begins. {dealer} deals.",
    "event.drew": "{seat} takes {what}.",
    "event.drew.deal": "{seat} is dealt {what}.",
    "event.drew.turn": "{seat} draws {what}.",
    "event.drew.attack": "{seat} draws {what} for the attack.",
    "event.drew.call": "{seat} draws {what} for a missed call.",
    "event.drew.finish": "{seat} may not go out on that card, and draws {what}.",
    "event.drew.effect": "{seat} has to draw {what}.",
    "event.turned_up": "The card turned up is {card}.",
    "event.buried": "{card} may not open, and goes back into the stock.",
    "event.bottom_shown": "The stock's bottom card is {card}.",
    "event.played": "{seat} plays {card}.",
    "event.declared": "{seat} declares the card to be {card}.",
    "event.passed": "{seat} passes.",
    "event.reshuffled": "The pile is shuffled into a new stock of {count:# card|# cards}.",
    "event.reshuffled.turned_over": (
        "The pile is turned over to make a stock of {count:# card|# cards}."
    ),
    "event.attacked": "{seat} attacks {victim}: {attack}.",
    "event.cancelled": "{seat} cancels the attack.",
    "event.skipped": "{seat} misses a turn.",
    "event.benched": "{seat} has {turns:# more turn|# more turns} to miss.",
    "event.reversed": "Play now goes clockwise.",
    "event.reversed.anticlockwise": "Play now goes anticlockwise.",
    "event.ordered": "{seat} orders nothing.",
    "event.ordered.suit": "{seat} orders {suit:suit}.",
    "event.ordered.rank": "{seat} orders a rank: {rank:rank}.",
    "event.order_ended": "The order no longer holds.",
    "event.bound": "{seat} must next lay one of these: {cards}.",
    "event.acted": "{card} takes effect.",
    "event.chose": "{seat} chooses {option}.",
    "event.chose.suit": "{seat} chooses {option:suit}.",
    "event.chose.rank": "{seat} chooses a rank: {option:rank}.",
    "event.chose.card": "{seat} chooses a card.",
    "event.took_back": "{seat} takes back {card}.",
    "event.gave": "{seat} gives {what} to {to}.",
    "event.penalised": "{seat} is marked {points:+} {points:point|points} for the count.",
    "event.noted": "The note “{name}” is now {value}.",
    "event.noted.gone": "The note “{name}” is gone.",
    "event.noted.of.win_run": (
        "{seat} {wins:=has one win towards a run|is on a run of # win|is on a run of # wins}."
    ),
    "event.noted.of.win_run.empty": "Nobody is on a winning run.",
    "event.called": "{seat} calls “{word}”.",
    "event.exposed": "{seat} misses the call.",
    "event.exposure_ended": "{seat} can no longer be caught.",
    "event.caught": "{by} catches {seat} without a call.",
    "event.went_out": "{seat} goes out, in place {place}.",
    "event.went_out.first": "{seat} goes out.",
    "event.round_ended": "The round ends.",
    "event.round_ended.out": "The round is over.",
    "event.round_ended.blocked": "Nobody can move, so the round ends.",
    "event.round_ended.endless": "The round is stopped for going on too long.",
    "event.round_ended.called": "The call ends the round.",
    "event.round_ended.short": "There are too few cards to draw, so the round ends.",
    "event.round_ended.forfeit": "Only one player is left, so there is no count.",
    "event.scored": "{seat}: {points:+} by the rule “{rule}”, total {total}.",
    "event.scored.hand": "{seat}: {points:+} for the cards in hand, total {total}.",
    "event.scored.penalty": "{seat}: {points:+} for cards laid in the round, total {total}.",
    "event.scored.reset": "{seat}: {points:+} for hitting the exact score, total {total}.",
    "event.scored.reset.zero": "{seat}: {points:+} as the points are wiped out, total {total}.",
    "event.scored.holding_only": (
        "{seat}: {points:+} for holding nothing but those cards, total {total}."
    ),
    "event.scored.to_winner": "{seat}: {points:+} as the hands go to the winner, total {total}.",
    "event.scored.finish_on": "{seat}: {points:+} for the round's last card, total {total}.",
    "event.scored.win_run": "{seat}: {points:+} for a run of wins, total {total}.",
    "event.scored.multiply": "{seat}: {points:+} as the points are multiplied, total {total}.",
    "event.eliminated": "{seat} is out of the match.",
    "event.resigned": "{seat} leaves the game; {count:# card goes|# cards go} back into the stock.",
    "event.resigned.empty": "{seat} leaves the game.",
    "event.match_ended": "The game is over. The win is shared by {winners}.",
    "event.match_ended.one": "The game is over. {winners} wins.",
    "event.match_ended.nobody": "The game is over. Nobody wins.",
    "event.waiting": "{seat} is to decide.",
    "event.waiting.turn": "{seat} is to move.",
    "event.waiting.drawn": "{seat} is still to move, after drawing {drawn:a card|# cards}.",
    "event.waiting.answer": "{seat} must answer the attack or take it: {attack}.",
    "event.waiting.answer.drawn": (
        "{seat} may answer with the card just drawn, or take {more:# more card|# more cards}."
    ),
    "event.waiting.answer.all_drawn": (
        "{seat} may answer with the card just drawn, or keep it and take the attack."
    ),
    "event.waiting.cover": "{seat} must cover the card.",
    "event.waiting.demand": "{seat} must lay one of the cards demanded.",
    "event.waiting.more": "{seat} may add another card, or pass.",
    "event.waiting.choice": "{seat} is to choose.",
    "event.waiting.choice.suit": "{seat} is to choose a suit.",
    "event.waiting.choice.rank": "{seat} is to choose a rank.",
    "event.waiting.choice.card": "{seat} is to choose a card.",
    "event.waiting.choice.seat": "{seat} is to choose a player.",
    "event.waiting.catch": "{seat} may catch the missed call, or pass.",
    "event.waiting.stop": "{seat} may end the round with a call, or pass.",
    "event.waiting.deal": "{seat} is to deal the next round.",
    # The terminal game
    "play.you": "Player",
    "play.bot": "Bot {n}",
    "play.welcome": "{variant}. Type a move's number or a card; or help, rules, score, quit.",
    "play.help": (
        "Type a move's number, a card (7H, queen of spades) or a move (draw, pass).\n"
        "If you hold a seven, 7 plays it, so no move in the list has the number 7.\n"
        "Call before the card, or on one line with it: call 7H. Bots forget too: catch them.\n"
        "Enter makes your only move. The other commands are rules, score and quit."
    ),
    "play.unclear": "“{text}” was not understood. Type a number from the list, a card, or help.",
    "play.did_you_mean": "“{text}” was not understood. Did you mean “{meant}”?",
    "play.top": "Top card: {card}",
    "play.lead": "Lead any card",
    "play.declared": "stands for {card}",
    "play.suit": "ordered: {suit:suit}",
    "play.rank": "ordered: {rank:rank}",
    "play.stock": "stock: {n}",
    "play.holds": "{seat}: {n:# card|# cards}",
    "play.holds.total": "{seat}: {n:# card|# cards}, {total:# point|# points}",
    "play.own_total": "you have {total:# point|# points}",
    "play.score": "{seat}: {total:# point|# points}",
    "play.hand": "Your hand: {cards}",
    "play.call": "Call “{word}”",
    "play.call_first": "Call “{word}”, then play",
    "play.out_of_turn": "Catch the missed call, or press Enter to let it go.",
    "play.may_act": "You may act out of turn, or press Enter to let it go.",
    "play.round": "Round",
    "play.total": "Total",
    "play.out": "out",
    "play.next_round": "Press Enter for the next round.",
    "play.eliminated": "You are out of the match.",
    # Refusals
    "refusal.game_over": "The game is over.",
    "refusal.not_in_game": "You are no longer in the game.",
    "refusal.cannot_call": "You have nothing to call now.",
    "refusal.cannot_catch": "You cannot catch that player now.",
    "refusal.not_your_turn": "It is not your turn.",
    "refusal.must_deal": "The round is over: deal the next one.",
    "refusal.round_in_play": "You cannot deal while the round is in play.",
    "refusal.not_an_option": "That is not one of the choices.",
    "refusal.must_choose": "You must make your choice first.",
    "refusal.nothing_to_choose": "There is nothing to choose now.",
    "refusal.catch_or_pass": "Catch the missed call, or pass.",
    "refusal.call_or_pass": "End the round with the call, or pass.",
    "refusal.must_answer": "You are under attack: answer it or accept it.",
    "refusal.no_attack": "There is no attack to accept.",
    "refusal.must_draw": "You cannot pass while you may still draw.",
    "refusal.must_play": "You have a card to play, and must play.",
    "refusal.no_more_draws": "You may not draw any more on this turn.",
    "refusal.nothing_to_draw": "There is nothing left to draw.",
    "refusal.not_in_hand": "You do not hold {card}.",
    "refusal.not_in_set": "{card} cannot be added to the cards that you have just laid.",
    "refusal.only_drawn_card": "You may lay only the card that you have just drawn, not {card}.",
    "refusal.drawn_for_attack": (
        "You drew {card} for the attack, so you may not lay it in this turn."
    ),
    "refusal.vetoed": "The rules for {card} do not let you lay it now.",
    "refusal.forbidden": "The rules do not allow that now.",
    "refusal.cannot_finish": "You may not go out on {card}.",
    "refusal.answer_must_fit": "{card} answers only where it fits, and it does not fit {top}.",
    "refusal.not_an_answer": "{card} does not answer this attack.",
    "refusal.not_demanded": "{card} is not one of the cards that you must lay.",
    "refusal.suit_ordered": "{card} does not fit: the suit ordered is {suit:suit}.",
    "refusal.rank_ordered": "{card} does not fit: the rank ordered is {rank:rank}.",
    "refusal.does_not_fit": "{card} does not fit on {top}: match its suit or its rank.",
    "refusal.unreadable": (
        "“{text}” is not a move. Moves look like this: play QS, choose H, draw, pass, accept, "
        "call, catch 2, deal."
    ),
    "refusal.unknown_card": "“{text}” is not a card of this deck.",
    "refusal.spectator": "A spectator cannot make a move.",
    "refusal.no_such_seat": "There is no seat {seat} at this table.",
    "refusal.stale": (
        "The game has moved on: this move is for step {at}, and it is now step {step}."
    ),
    "refusal.nothing_to_undo": "There is no move to undo.",
    "refusal.no_history": "This game keeps no history, so no move can be undone.",
    "refusal.history_broken": "The saved moves no longer replay, so none can be undone.",
    # Effects
    "who.next": "The next player",
    "who.previous": "The previous player",
    "effect.draw": "{who} draws {cards:# card|# cards}.",
    "effect.skip": "{who} loses {turns:the turn|# turns}.",
    "effect.draw_skip": "{who} draws {cards:# card|# cards} and loses {turns:the turn|# turns}.",
    "effect.skip.if_next": (
        "The previous player loses a turn only if the next turn is theirs, as with two players."
    ),
    "effect.skip.if_next.more": (
        "If the next turn is theirs, as with two players, they lose that one too."
    ),
    "effect.skip.adds_up": "The lost turns add up.",
    "effect.answer": "The attack can be answered with one of these, if it fits: {cards}.",
    "effect.answer.any": (
        "The attack can be answered with one of these, even if it does not fit: {cards}."
    ),
    "effect.cancel": (
        "As an answer or in a set, ends the attack if no other card of the set goes on top: nobody"
        " pays."
    ),
    "effect.cancel.at_once": (
        "As an answer or in a set, ends the attack as soon as it is laid: nobody pays."
    ),
    "effect.wild": "Can be laid on any card (wild).",
    "effect.wild.not_over_orders": (
        "Can be laid on any card (wild), unless a suit or rank is ordered."
    ),
    "effect.open": "Any card may be laid next, unless a suit or rank is ordered.",
    "effect.not_on": "Can never be laid on these: {cards}.",
    "effect.ban": "It may not be laid.",
    "effect.last_resort": "Can be laid only if you hold no other card of the suit to follow.",
    "effect.declare": "Can stand for whichever card you name, if that one could be laid.",
    "effect.cover": "Must be covered: draw until you can.",
    "effect.cover.limit": (
        "Must be covered. If you cannot, draw {draws:# card|up to # cards}; if you still cannot, "
        "pass."
    ),
    "effect.cover.no_draw": "Must be covered if you can; if not, pass without drawing.",
    "effect.again": "You take another turn.",
    "effect.lay_on.suit": "You may go on laying cards of its suit, in the same turn.",
    "effect.lay_on.rank": "You may go on laying cards of its rank, in the same turn.",
    "effect.reverse": "The direction of play changes.",
    "effect.reverse.skips": (
        "The direction of play changes; with two players, the opponent loses the turn."
    ),
    "effect.order_suit.self": "You order a suit.",
    "effect.order_suit.next": "The next player orders a suit.",
    "effect.order_suit.stock": "The suit of the stock's bottom card is ordered.",
    "effect.order_rank.self": "You order a rank.",
    "effect.order_rank.next": "The next player orders a rank.",
    "effect.order_rank.stock": "The rank of the stock's bottom card is ordered.",
    "effect.order_rank.among": "It must be one of these: {cards:ranks}.",
    "effect.order.optional": "Ordering nothing is allowed.",
    "effect.order.lasts.card": "The order holds until a card is laid.",
    "effect.order.lasts.lap": "The order holds for one turn of every player, you included.",
    "effect.order.replaced_by": (
        "Until somebody obeys it, one of these may be laid instead, which lifts it: {cards}."
    ),
    "effect.penalty.always": "Each time that you lay such a card, {who} {change} at the count.",
    "effect.penalty.last_card": "If you go out on such a card, {who} {change} at the count.",
    "effect.penalty.to.self": "you score",
    "effect.penalty.to.next": "the next player scores",
    "effect.penalty.to.previous": "the previous player scores",
    "effect.penalty.to.others": "every other player scores",
    "effect.take_back": (
        "The previous player takes back the card underneath, if they laid it and it is of another "
        "rank."
    ),
    "effect.take_back.same_rank": (
        "The previous player takes back the card underneath, whatever its rank, if they laid it."
    ),
    # Conditions
    "if": "If {when}",
    "if.unless": "Unless {unless}",
    "if.both": "If {when}, unless {unless}",
    "if.besides": "On top of that, {text}",
    "if.and": " and ",
    "if.answering": "you lay it against an attack",
    "if.going_out": "it is your last card",
    "if.onto": "it goes on one of these ({cards})",
    "if.holding": "you also hold one of these ({cards})",
    "if.laid": "it is card number {n} of your turn",
    "if.hand": "your other cards number {n}",
    "if.pending": "the cards already owed number {n}",
    "if.players": "the players still in the round number {n}",
    "numbers.or": " or ",
    "numbers.from": "{n} or more",
    # Score rules
    "part.change": "{n:+} {n:point|points}",
    "part.points": "{cards} {n}",
    "part.changes": "{cards} {n:+}",
    "part.factor": "{cards} ×{n}",
    "score.holding_only": (
        "In a hand of nothing but these cards, each counts differently: {values}."
    ),
    "score.holding_only.one": (
        "One of these cards, left alone in a hand, counts differently: {values}."
    ),
    "score.holding_only.limit": (
        "In a hand of at most {n:# card|# cards}, all from among these, each counts differently: "
        "{values}."
    ),
    "score.to_winner.nothing": (
        "The round's winner scores all those points, and the others score nothing. With no "
        "winner, nobody scores."
    ),
    "score.to_winner.difference": (
        "The round's winner scores all those points, and the others score nothing. With no "
        "winner, the lowest hand scores its lead over each other hand; on a tie, nobody scores."
    ),
    "score.finish_on.self": (
        "A winner who goes out on these cards scores, for each one: {values:changes}."
    ),
    "score.finish_on.others": (
        "If the winner goes out on these cards, every other player scores, "
        "for each one: {values:changes}."
    ),
    "score.win_run": (
        "Winning {wins:# round|# rounds} in a row scores {change}, and the run starts again."
    ),
    "score.win_run.broken_by": "Going out on one of these breaks the run: {cards}.",
    "score.multiply.finish_on": (
        "If the winner goes out on one of these cards, everybody's points for the round are "
        "multiplied: {values:factor}."
    ),
    "score.multiply.per_reshuffle": (
        "Everybody's points for the round are multiplied by {once} if the stock is rebuilt once, "
        "by {twice} if twice, and so on."
    ),
    "score.multiply.never": "The points are not multiplied.",
    # The rulebook
    "title.setup": "Players and cards",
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
    "title.table": "With {sizes} {last:player|players}",
    "book.changes": "Played like {parent}, with these changes.",
    "book.no_changes": "Played exactly like {parent}.",
    "book.gone": "No longer holds: {rule}",
    "book.plain.cards": "No longer special.",
    "book.plain.opening": "No longer any different as the first card.",
    "book.as_usual": "There are no longer any exceptions for this many players.",
    "rule.players": "For {min} to {max} players.",
    "rule.players.fixed": "For exactly {max} players.",
    "rule.aim": "The aim of a round is to be the first to get rid of your cards.",
    "rule.deck": "The deck has {size:# card|# cards}.",
    "rule.deck.packs": (
        "The deck has {size:# card|# cards}: {packs:# pack|# packs} shuffled together."
    ),
    "rule.ranks": "Ranks: {ranks}.",
    "rule.suits": "Suits: {suits}.",
    "rule.left_out": "Left out of the deck: {cards}.",
    "rule.copies": "Copies of each card: {parts}.",
    "part.copies": "{cards} ×{copies}",
    "rule.jokers": "Cards with no suit: {parts}.",
    "part.jokers": "{card} ×{copies}",
    "rule.first_dealer": "The first dealer is chosen by lot.",
    "rule.deal": (
        "Each player is dealt {cards:# card|# cards}; the rest lie face down as the stock."
    ),
    "rule.opening.stock": (
        "The stock's top card is turned up to start the pile. It acts as if the dealer had laid it."
    ),
    "rule.opening.dealer": (
        "The dealer's own last card is turned up to start the pile. That is the dealer's move, "
        "and the card has its full effect."
    ),
    "rule.opening.lead": (
        "Nothing is turned up: the dealer starts the pile with any card, which has its full effect."
    ),
    "rule.reject": (
        "These may not be the first card: {cards}. Such a card {fate}, and another is turned up."
    ),
    "part.rejects_go.pile": "stays on the pile",
    "part.rejects_go.bottom": "goes under the stock",
    "part.rejects_go.middle": "goes into the middle of the stock",
    "part.rejects_go.shuffled": "is shuffled back into the stock",
    "rule.opener": (
        "When such a card opens the round, it does only this, “you” being the dealer. {effects}"
    ),
    "rule.opener.plain": "No effect as the first card.",
    "rule.turn": (
        "Play starts clockwise. On your turn, lay a card that fits on the pile, or draw from the "
        "stock."
    ),
    "rule.fits": "A card fits if it has the top card's suit or rank.",
    "rule.together": "Several of one rank may be laid in one turn, of these cards only: {cards}.",
    "rule.together.any": "Several cards of one rank may be laid in one turn.",
    "rule.sets": (
        "Of cards laid in one turn only the first must fit, but no card may go where it is banned."
        " Each card changes the direction or adds its cards to draw, if it does that. Lost turns "
        "do not add up unless the card says so, and the top card decides what happens next."
    ),
    "rule.voluntary.yes": "You may draw even if you could play.",
    "rule.voluntary.no": "If you can play, you must: draw only when you cannot.",
    "rule.draw_limit": (
        "You draw one card at a time, up to {cards:# card|# cards} a turn, and may not pass "
        "before that."
    ),
    "rule.draw_limit.one": "You draw only one card a turn.",
    "rule.draw_limit.none": "You go on drawing, one card at a time, until you lay a card.",
    "rule.then_lay.any": "After drawing you may lay any card that fits.",
    "rule.then_lay.drawn": "After drawing you may lay only the card just drawn, if it fits.",
    "rule.then_lay.nothing": "After drawing you lay nothing: your turn is over.",
    "rule.may_keep.yes": "Once you may draw no more, you may pass, even if you could play.",
    "rule.may_keep.no": "Once you may draw no more, you must play if you can, and otherwise pass.",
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
    "rule.shortage.forgive": "Whoever must draw more cards than there are takes what there is.",
    "rule.shortage.end_round": (
        "Whoever must draw more cards than there are takes what there is, and the round ends."
    ),
    "rule.plain": "All other cards are plain.",
    "rule.plain.all": "There are none: all cards are plain.",
    "rule.attack.none": (
        "A card that makes somebody draw or lose a turn is an attack. It lands at once, and "
        "cannot be answered."
    ),
    "rule.attack.some": (
        "A card that makes somebody draw or lose a turn is an attack. If no answers are listed "
        "for the card, it lands at once. Otherwise the victim may answer it or take it."
    ),
    "rule.attack.all": (
        "A card that makes somebody draw or lose a turn is an attack. The victim may answer it or "
        "take it."
    ),
    "rule.answers": (
        "Only the cards listed answer, and nobody has to answer. An answer passes the attack on, "
        "and any cards to draw add up. The last card laid decides who the victim is and what "
        "answers next."
    ),
    "rule.turns_do_not_add": "Lost turns do not add up, unless the card says so.",
    "rule.first_card_saves": (
        "The first card saves: a victim who takes an attack that can be answered draws one card "
        "first, and may lay it if it answers. Otherwise they draw the rest."
    ),
    "rule.keeps_turn": "A victim who only has to draw then takes an ordinary turn.",
    "rule.keeps_turn.no_draw": (
        "A victim who only has to draw may then lay a card or pass, but not draw again."
    ),
    "rule.lay_drawn": "The cards drawn for an attack may not be laid in that same turn.",
    "rule.backward": (
        "After an attack on the previous player, play goes on with the player after whoever laid "
        "the card. So the victim misses that turn only if they would move next."
    ),
    "rule.spent": "Once an attack has landed, its card is just a card to match.",
    "rule.cover": (
        "To cover a card, you move again and lay any card that fits on it, which has its own "
        "effect. If you hold such a card, you must lay one; with none and nothing to draw, you "
        "pass."
    ),
    "rule.order": (
        "While a suit or rank is ordered, only cards of that suit or rank fit, and wild cards "
        "unless they say otherwise. Drawing or passing does not lift the order early."
    ),
    "rule.call.last_card": "Call “{word}” before the play that leaves you one card.",
    "rule.call.going_out": "Call “{word}” before you lay your last card.",
    "rule.call.caught": "If you forget and another player catches you, draw {n:# card|# cards}.",
    "rule.call.automatic": "If you forget, draw {n:# card|# cards} at once.",
    "rule.call.late": "Until you are caught, you may still call.",
    "rule.call.not_late": "Once the card is laid, it is too late to call.",
    "rule.catching": (
        "Anybody may catch, in or out of turn, until another player moves. Calling and catching "
        "use up nobody's turn."
    ),
    "rule.stop": (
        "If your card makes {n:# card|# cards} of one rank in a row, you may call “{word}”. The "
        "round then ends, and everybody counts their hand."
    ),
    "rule.stop_not_on": "That call may not be made on these cards: {cards}.",
    "rule.out": (
        "The first player with no cards left goes out and wins the round, which ends there."
    ),
    "rule.out.play_on": (
        "The first player with no cards left goes out and wins the round. The others play on for "
        "places, until only one holds cards."
    ),
    "rule.out_not_on": "These may not be laid as your last card: {cards}.",
    "rule.out_not_on.draw": (
        "If your last card is one of these, you draw {n:# card|# cards} on laying it, and play "
        "on: {cards}."
    ),
    "rule.last_card": "A last card has its effect, but nothing is chosen once the round is over.",
    "rule.last_card.idle": "A last card has no effect, and an attack that it answers lapses.",
    "rule.last_card.idle.but": (
        "A card that you go out on has no effect, and an attack that it answers lapses. These do "
        "not let you out, and so do have their effect: {cards}."
    ),
    "rule.last_attack": (
        "If the card that ends the round attacks, its victim still draws, and cannot answer."
    ),
    "rule.last_cover": (
        "A last card that needs covering does not let you out while you still owe the cover."
    ),
    "rule.blocked.counted": (
        "If every player in turn does nothing but pass, the round is blocked: it ends, and the "
        "hands are counted as they are."
    ),
    "rule.blocked.fewest": (
        "If every player in turn does nothing but pass, the round is blocked and ends. If nobody "
        "has gone out, the fewest cards win."
    ),
    "rule.values": "Each player adds up the cards left in their hand: {values}.",
    "rule.values.and_numbers": (
        "Each player adds up the cards left in their hand: {values}. The rest count their number."
    ),
    "rule.values.numbers": "Each player adds up the numbers of the cards left in their hand.",
    "rule.penalties": "The points that special cards gave during the round are added.",
    "rule.reset": "A total of exactly {at} becomes {to}.",
    "rule.reset.zero": "A total of exactly {at} goes back to 0.",
    "rule.totals": "Points add up from round to round.",
    "rule.limit.none": "One round is the whole game: whoever wins it wins.",
    "rule.limit.out": (
        "A player with {limit:# point|# points} or more is out, and the last one left wins. If "
        "all who are left get there at once, the lowest total wins."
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
        "fewer win."
    ),
    "rule.next_dealer.winner": (
        "The winner of a round deals the next. With no winner, the same dealer deals again."
    ),
    "rule.next_dealer.next": "The deal passes clockwise after each round.",
    "rule.next_dealer.lot": "Each round's dealer is chosen by lot.",
}
