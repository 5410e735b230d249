"""Messages in English. The docstring of `Language` explains the templates."""

MESSAGES = {
    # Cards
    "seat": "Seat {seat}",
    "you": "you",
    "card.of_suit": "{rank} of {suit}",
    "card.of_colour": "{suit} {rank}",
    "card.red": "red {rank}",
    "card.black": "black {rank}",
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
    "rank.J": "jack",
    "rank.Q": "queen",
    "rank.K": "king",
    "rank.A": "ace",
    "rank.unter": "Unter",
    "rank.ober": "Ober",
    "rank.joker": "joker",
    "rank.whot": "Whot",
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
    "ranks.11": "elevens",
    "ranks.12": "twelves",
    "ranks.13": "thirteens",
    "ranks.14": "fourteens",
    "ranks.J": "jacks",
    "ranks.Q": "queens",
    "ranks.K": "kings",
    "ranks.A": "aces",
    "ranks.unter": "Unters",
    "ranks.ober": "Obers",
    "ranks.joker": "jokers",
    "ranks.whot": "Whots",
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
    "attack.until": "draw until one of these comes ({until})",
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
    "event.turned_up": "The card turned up is {card}.",
    "event.buried": "{card} may not open, and goes back into the stock.",
    "event.bottom_shown": "The stock's bottom card is {card}.",
    "event.played": "{seat:# plays/You play} {card}.",
    "event.declared": "{seat:# declares/You declare} the card to be {card}.",
    "event.followed": "Play goes on from {card}.",
    "event.jumped_in": "{seat:# jumps/You jump} in.",
    "event.passed": "{seat:# passes/You pass}.",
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
    "event.ordered.rank": "{seat:# orders/You order} a rank: {rank:rank}.",
    "event.ordered.card": "{seat:# orders/You order} one card: {card}.",
    "event.order_ended": "The order no longer holds.",
    "event.bound": "{seat:# must/You must} next lay one of these: {cards}.",
    "event.acted": "{card} takes effect.",
    "event.chose": "{seat:# chooses/You choose} {option}.",
    "event.chose.suit": "{seat:# chooses/You choose} {option:suit}.",
    "event.chose.rank": "{seat:# chooses/You choose} a rank: {option:rank}.",
    "event.chose.card": "{seat:# chooses/You choose} a card.",
    "event.took_back": "{seat:# takes/You take} back {card}.",
    "event.gave": "{seat:# gives/You give} {what} to {to:#/you}.",
    "event.put_back": "{seat:# shuffles/You shuffle} {what} into the stock.",
    "event.put_back.bottom": "{seat:# puts/You put} {what} under the stock.",
    "event.showed": "{seat:# shows everybody their/You show everybody your} hand: {cards}.",
    "event.showed.one": "{to:# sees/You see} {seat:the hand of #/your hand}: {cards}.",
    "event.showed.hidden": "{to:# sees/You see} {seat:the hand of #/your hand}.",
    "event.penalised": "{seat:# is/You are} marked {points:+} {points:point|points} for the count.",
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
    "event.secured": "{seat:# is/You are} out for good, in place {place}.",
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
    "event.eliminated": "{seat:# is/You are} out of the match.",
    "event.resigned": (
        "{seat:# leaves/You leave} the game; {count:# card goes|# cards go} back into the stock."
    ),
    "event.resigned.empty": "{seat:# leaves/You leave} the game.",
    "event.joined": "{seat:# joins/You join} the game.",
    "event.joined.total": "{seat:# joins/You join} the game, on {score:# point|# points}.",
    "event.timed_out": "{seat:# is/You are} out of time.",
    "event.match_ended": "The game is over. The win is shared by {winners}.",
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
    "event.waiting.more": "{seat:# may/You may} add another card, or pass.",
    "event.waiting.choice": "{seat:# is/You are} to choose.",
    "event.waiting.choice.suit": "{seat:# is to choose/Choose} a suit.",
    "event.waiting.choice.rank": "{seat:# is to choose/Choose} a rank.",
    "event.waiting.choice.card": "{seat:# is to choose/Choose} a card.",
    "event.waiting.choice.seat": "{seat:# is to choose/Choose} a player.",
    "event.waiting.catch": "{seat:# may/You may} catch the missed call, or pass.",
    "event.waiting.stop": "{seat:# may/You may} end the round with a call, or pass.",
    "event.waiting.deal": "{seat:# is/You are} to deal the next round.",
    # The terminal game
    "play.you": "Player",
    "play.bot": "Bot {n}",
    "play.welcome": (
        "{variant}. Type a move's number or a card; or help, hint, undo, save, rules, score, quit."
    ),
    "play.help": (
        "Type a move's number, a card (7H, queen of spades) or a move (draw, pass).\nIf you hold a "
        "seven, 7 plays it, so no move in the list has the number 7.\nCall before the card, or on "
        "one line with it: call 7H. Bots forget too: catch them.\nEnter makes your only move. "
        "Also: hint, undo, save [FILE], rules, score, quit."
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
    # Refusals
    "refusal.game_over": "The game is over.",
    "refusal.not_in_game": "You are no longer in the game.",
    "refusal.table_full": "The table is full.",
    "refusal.seat_has_left": "That player is no longer in the game.",
    "refusal.seat_not_playing": "That player is not in this round.",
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
    "refusal.not_in_hand": "You do not hold {card}.",
    "refusal.not_in_set": "{card} cannot be added to the cards that you have just laid.",
    "refusal.set_size": "That would leave a number of cards that may not be laid together.",
    "refusal.only_drawn_card": "You may lay only the card that you have just drawn, not {card}.",
    "refusal.drawn_for_attack": (
        "You drew {card} for the attack, so you may not lay it in this turn."
    ),
    "refusal.vetoed": "The rules for {card} do not let you lay it now.",
    "refusal.forbidden": "The rules do not allow that now.",
    "refusal.cannot_finish": "You may not go out on {card}.",
    "refusal.not_called": "You have missed the call, so you may not go out.",
    "refusal.answer_must_fit": "{card} answers only where it fits, and it does not fit {top}.",
    "refusal.not_an_answer": "{card} does not answer this attack.",
    "refusal.attack_too_large": "{card} would raise the attack past its limit.",
    "refusal.not_demanded": "{card} is not one of the cards that you must lay.",
    "refusal.suit_ordered": "{card} does not fit: the suit ordered is {suit:suit}.",
    "refusal.rank_ordered": "{card} does not fit: the rank ordered is {rank:rank}.",
    "refusal.card_ordered": "{card} does not fit: the card ordered is {rank:rank}, {suit:suit}.",
    "refusal.does_not_follow": "{card} may not follow {top}.",
    "refusal.does_not_fit": "{card} does not fit on {top}: match its suit or its rank.",
    "refusal.unreadable": (
        "“{text}” is not a move. Moves look like this: play QS, choose H, draw, pass, accept, "
        "challenge, call, catch 2, deal."
    ),
    "refusal.unknown_card": "“{text}” is not a card of this deck.",
    "refusal.spectator": "A spectator cannot make a move.",
    "refusal.no_such_seat": "There is no seat {seat} at this table.",
    "refusal.stale": (
        "The game has moved on: this move is for step {at}, and it is now step {step}."
    ),
    "refusal.nothing_to_undo": "There is no move to undo.",
    "refusal.no_history": "This game keeps no record of its moves.",
    "refusal.history_broken": "The saved moves no longer replay, so none can be undone.",
    # Effects
    "who.next": "The next player",
    "who.previous": "The previous player",
    "who.others": "Every other player",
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
    "part.until.cards": "until one of these comes ({until})",
    "part.until.fitting": "until a card comes that fits",
    "part.until.suit": "until a card of the suit to follow comes",
    "effect.draw": "{who} draws {what}.",
    "effect.skip": "{who} loses {turns:the turn|# turns}.",
    "effect.draw_skip": "{who} draws {what} and loses {turns:the turn|# turns}.",
    "effect.draw.self": "You draw {what}.",
    "effect.skip.self": "You lose your next {turns:turn|# turns}.",
    "effect.at_once": "That is no attack: it cannot be answered, and play simply goes on.",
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
    "effect.skip.adds_up": "The lost turns add up.",
    "effect.skip.players": (
        "{n:=The player after them loses|The # player after them loses|The # players after them "
        "lose} {turns:the turn|# turns} too."
    ),
    "effect.skip.spreads": "Each further such card skips {n:one more player|# more players}.",
    "effect.skip.wraps": "That goes on round the table, and can skip you too.",
    "effect.skip.stops": "That stops before it comes round to you.",
    "effect.answer": "The attack can be answered with one of these, if it fits: {cards}.",
    "effect.answer.any": (
        "The attack can be answered with one of these, even if it does not fit: {cards}."
    ),
    "effect.answer.suit": (
        "The attack can be answered with one of these, if it has the suit to follow: {cards}."
    ),
    "effect.answer.rank": (
        "The attack can be answered with one of these, if it has this card's rank: {cards}."
    ),
    "effect.answer.colour": (
        "The attack can be answered with one of these, if it has the colour to follow: {cards}."
    ),
    "effect.answer.up_to": "No answer may raise it past {n:# card|# cards}.",
    "effect.answer.must": "A victim who can answer must.",
    "effect.pass_on": "As an answer, hands the attack on, and the same cards answer it as before.",
    "effect.pass_on.times": (
        "As an answer, multiplies the cards to draw by {n} and hands the attack on; the same cards "
        "answer it as before."
    ),
    "effect.pass_on.back": (
        "As the direction changes, an attack from the player before you goes back to them."
    ),
    "effect.challenge": (
        "The victim may challenge you, and then sees your hand. If you held a card of the suit "
        "that was to be followed, you draw the cards instead, and the victim moves."
    ),
    "effect.challenge.price": "If not, they take the attack with {n:# more card|# more cards}.",
    "effect.challenge.free": "If not, they take the attack as it is.",
    "effect.bring_back.next": (
        "If a player who has gone out, but is not yet safe, sits between you and the next player, "
        "the nearest such player is back in the round."
    ),
    "effect.bring_back.latest": (
        "If any player has gone out but is not yet safe, the latest to go out is back in the round."
    ),
    "effect.bring_back.all": (
        "In place of any other victim, they at once draw all that is owed, or else one card."
    ),
    "effect.bring_back.own": (
        "In place of any other victim, they at once draw what the cards of this play cost, or else "
        "one card; what was owed before is dropped."
    ),
    "effect.bring_back.at_least": "They never draw fewer than {n:# card|# cards}.",
    "effect.bring_back.skips": "They also lose any turn that the attack costs.",
    "effect.bring_back.plays": "They lose no turn, and play goes on with the player after you.",
    "effect.cancel": (
        "Ends an attack that it answers or joins, unless more cards of the play go on top: nobody "
        "pays."
    ),
    "effect.cancel.at_once": (
        "As an answer or in a set, ends the attack as soon as it is laid: nobody pays."
    ),
    "effect.wild": "Can be laid on any card (wild).",
    "effect.wild.not_over_orders": (
        "Can be laid on any card (wild), unless a suit or rank is ordered."
    ),
    "effect.open": "Any card may be laid next, unless a suit or rank is ordered.",
    "effect.follow.under": (
        "Play goes on from the card beneath it: whatever fitted on that one fits on this."
    ),
    "effect.follow.suit_under": (
        "Only the suit that was to be followed before it fits on it, and wild cards."
    ),
    "effect.follow.colour": "Any card of its colour or its rank fits on it.",
    "effect.follow.suit": "Only its suit fits on it, and wild cards.",
    "effect.follow.rank": "Only its rank fits on it, and wild cards.",
    "effect.follow.keeps_order": "It does not lift an order.",
    "effect.follow.lifts_order": "It lifts an order as any card would.",
    "effect.follow.keeps_cards": (
        "When the stock is rebuilt, the cards down to the one followed stay on the pile."
    ),
    "effect.repeat": (
        "Stands for the card beneath it, and has that card's effect in place of its own."
    ),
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
    "effect.cover.or_draw": "Cover it, or else draw {draws:# card|# cards}, which ends your turn.",
    "effect.cover.with": "Only these cover it: {cards}.",
    "effect.cover.suit": "The cover must have its suit.",
    "effect.cover.rank": "The cover must have its rank.",
    "effect.cover.colour": "The cover must have its colour.",
    "effect.cover.not_wild": "A wild card does not cover it.",
    "effect.cover.alone": "The cover is one card alone.",
    "effect.demand": "{who} must lay one of these on their next turn: {cards}. {terms}",
    "effect.demand.self": "You must lay one of these on your next turn: {cards}. {terms}",
    "part.if_fits": "It must also fit.",
    "part.fit_or_not": "It need not fit, but must obey any order.",
    "effect.demand.limit": (
        "Whoever has none draws {draws:# card|up to # cards}, and passes if that does not help."
    ),
    "effect.demand.no_limit": "Whoever has none draws until they can lay a card.",
    "effect.demand.no_draw": "Whoever has none passes without drawing.",
    "effect.demand.or_drawn": "Any card just drawn will do too, if it fits.",
    "effect.swap.chosen": "You exchange hands with a player of your choice.",
    "effect.swap.next": "You exchange hands with the next player.",
    "effect.swap.previous": "You exchange hands with the previous player.",
    "effect.swap.last": "An empty hand is not exchanged.",
    "effect.rotate": "Everybody who has cards passes their whole hand to {whom} who has some.",
    "effect.give": "You pick {n:# card|# cards} from your hand to give to {whom}.",
    "effect.give.stock": "You pick {n:# card|# cards} from your hand to shuffle into the stock.",
    "effect.give.bottom": "You pick {n:# card|# cards} from your hand to put under the stock.",
    "effect.give.optional": "You may pass instead.",
    "effect.show": "{who} shows their hand to {whom}.",
    "effect.show.self": "You show your hand to {whom}.",
    "effect.again": "You take another turn.",
    "effect.lay_on": "In the same turn you may go on laying cards on it, each {link}.",
    "effect.lay_on.up_to": (
        "In the same turn you may lay {n:one more card|up to # more cards, each} {link}."
    ),
    "effect.lay_on.last": "You may also end with one of these: {cards}.",
    "effect.end_turn": "No further card may be laid together with it.",
    "part.link.rank": "of the last one's rank",
    "part.link.suit": "of the last one's suit",
    "part.link.colour": "of the last one's colour",
    "part.link.card": "the very same card as the last one",
    "part.link.run": "one step up or down from the last one in its suit",
    "part.link.run_up": "one step up from the last one in its suit",
    "part.link.run_down": "one step down from the last one in its suit",
    "part.link.step": "one step up or down from the last one in any suit",
    "part.link.any": "of any rank and suit",
    "effect.reverse": "The direction of play changes.",
    "effect.reverse.skips": (
        "The direction of play changes; with two players, the opponent loses the turn."
    ),
    "effect.order_suit.self": "You order a suit.",
    "effect.order_suit.next": "The next player orders a suit.",
    "effect.order_suit.previous": "The previous player orders a suit.",
    "effect.order_suit.stock": "The suit of the stock's bottom card is ordered.",
    "effect.order_suit.among": "It must be one of these: {cards:suits}.",
    "effect.order_rank.self": "You order a rank.",
    "effect.order_rank.next": "The next player orders a rank.",
    "effect.order_rank.previous": "The previous player orders a rank.",
    "effect.order_rank.stock": "The rank of the stock's bottom card is ordered.",
    "effect.order_rank.among": "It must be one of these: {cards:ranks}.",
    "effect.order_card.self": "You order one exact card.",
    "effect.order_card.next": "The next player orders one exact card.",
    "effect.order_card.previous": "The previous player orders one exact card.",
    "effect.order_card.stock": "The stock's bottom card is ordered.",
    "effect.order_card.among": "It must be one of these: {cards}.",
    "effect.order_card.lifted": "Laying that card lifts it at once.",
    "effect.order.optional": "Ordering nothing is allowed.",
    "effect.order.lasts.card": "The order holds until a card is laid.",
    "effect.order.lasts.turn": (
        "The order binds only the next player to move, and ends with that turn."
    ),
    "effect.order.lasts.lap": "The order holds for one turn of every player, you included.",
    "effect.order.lasts.obeyed": "The order holds until you have obeyed it yourself, or are out.",
    "effect.order.replaced_by": (
        "Until somebody obeys it, one of these may be laid instead, which lifts it: {cards}."
    ),
    "effect.penalty.always": "Each time that you lay such a card, {who} {change} at the count.",
    "effect.penalty.last_card": "If you go out on such a card, {who} {change} at the count.",
    "effect.penalty.to.self": "you score",
    "effect.penalty.to.next": "the next player scores",
    "effect.penalty.to.previous": "the previous player scores",
    "effect.penalty.to.others": "every other player scores",
    "effect.penalty.to.all": "every player scores",
    "effect.penalty.to.chosen": "a player of your choice scores",
    "effect.penalty.to.after_next": "the player after the next scores",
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
    "if.ordered": "an order is in force",
    "if.matching.suit": "it has the suit to follow",
    "if.matching.rank": "it goes on a card of its own rank",
    "if.matching.colour": "it has the colour to follow",
    "if.onto": "it goes on one of these ({cards})",
    "if.holding": "you also hold one of these ({cards})",
    "if.holding.suit": "you also hold a card of its suit among these ({cards})",
    "if.holding.rank": "you also hold a card of its rank among these ({cards})",
    "if.holding.colour": "you also hold a card of its colour among these ({cards})",
    "if.round": "it is round {n}",
    "if.laid": "it is card number {n} of your turn",
    "if.of_rank": "the cards of its rank that you have laid in a row in this turn number {n}",
    "if.next_hand": "the next player's cards number {n}",
    "if.stock": "the cards in the stock number {n}",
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
    "score.finish_on.self.everybody": (
        "Everybody who goes out on these cards scores, for each one: {values:changes}."
    ),
    "score.finish_on.others.everybody": (
        "Whenever a player goes out on these cards, every opponent scores, for each one: "
        "{values:changes}."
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
    "score.win_run.broken_by": "Going out on one of these breaks the run: {cards}.",
    "part.multiplied.round.all": "everybody's points for the round",
    "part.multiplied.round.self": "the winner's points for the round",
    "part.multiplied.round.others": "the losers' points for the round",
    "part.multiplied.totals.all": "everybody's totals",
    "part.multiplied.totals.self": "all of the winner's points so far",
    "part.multiplied.totals.others": "the losers' totals",
    "score.multiply.by": "In every round, {what} are multiplied by {n}.",
    "score.multiply.finish_on": (
        "If the winner goes out on one of these cards, {what} are multiplied: {values:factor}."
    ),
    "score.multiply.per_reshuffle": (
        "If the stock is rebuilt once, {what} are multiplied by {once}; if twice, by {twice}; and "
        "so on."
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
    "rule.players": "For {min} to {max} players.",
    "rule.players.fixed": "For exactly {max} players.",
    "rule.aim": "The aim of a round is to be the first to get rid of your cards.",
    "rule.teams": (
        "There are {n} teams, if the players divide evenly into them; otherwise everybody plays "
        "alone. Partners sit apart, win together and share one total. When a player wins by going "
        "out, their partners' cards do not count."
    ),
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
        "The stock's top card is turned up to start the pile, and has no effect. The player after "
        "the dealer has the first turn."
    ),
    "rule.opening.plain.dealer": (
        "The stock's top card is turned up to start the pile, and has no effect. The dealer has "
        "the first turn."
    ),
    "rule.opening.bare": (
        "The stock's top card is turned up to start the pile. The player after the dealer has the "
        "first turn."
    ),
    "rule.opening.bare.dealer": (
        "The stock's top card is turned up to start the pile. The dealer has the first turn."
    ),
    "rule.opening.dealer": (
        "The dealer's own last card is turned up to start the pile. That is the dealer's move, "
        "and the card has its full effect."
    ),
    "rule.opening.lead": (
        "Nothing is turned up: the dealer starts the pile with any card, which has its full effect."
    ),
    "rule.opening.lead.next": (
        "Nothing is turned up: the player after the dealer starts the pile with any card, which "
        "has its full effect."
    ),
    "rule.lead_with": (
        "But only these may start the pile, and whoever has none draws as usual: {cards}."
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
    "rule.opener.before_dealer": (
        "When such a card opens the round, it does only this, “you” being the player before the "
        "dealer. {effects}"
    ),
    "rule.opener.plain": "No effect as the first card.",
    "rule.opener.rest": "Any other first card has no effect.",
    "rule.opener.none": "The first card has no effect.",
    "rule.turn": (
        "Play starts {way}. On your turn, lay a card that fits on the pile, or draw from the stock."
    ),
    "part.clockwise": "clockwise",
    "part.anticlockwise": "anticlockwise",
    "rule.fits": "A card fits if it has the top card's suit or rank.",
    "rule.fits_on_jokers": (
        "Any card fits on a card with no suit, unless that card or an order says otherwise."
    ),
    "rule.together": "Several cards of one rank may be laid in one turn, but only these: {cards}.",
    "rule.together.any": "Several cards of one rank may be laid in one turn.",
    "rule.linked": "Several cards may be laid in one turn, each {links}; but only these: {cards}.",
    "rule.linked.any": "Several cards may be laid in one turn, each {links}.",
    "rule.linked.wrap": "The highest rank and the lowest are one step apart.",
    "rule.linked.unmixed": "All the cards of one turn must be linked in the same way.",
    "rule.set_sizes": (
        "The number of such cards laid in one turn must be {n}; you may not begin what your hand "
        "cannot finish."
    ),
    "rule.in_answers": "Against an attack, each further card must be {links}.",
    "rule.in_answers.none": "An attack is answered with one card alone.",
    "rule.sets": (
        "Of cards laid in one turn only the first must fit, but no card may go where it is banned."
    ),
    "rule.sets.all": (
        "Each card changes the direction or adds its cards to draw, if it does that. Lost turns do "
        "not add up unless the card says so, and the top card decides what happens next."
    ),
    "rule.sets.top": "Only the last of them has its effect.",
    "rule.sets.rank": (
        "Only the last of them has its effect, with any of its rank laid directly before it. Each "
        "of those changes the direction or adds its cards to draw, if it does that; lost turns add "
        "up only if the card says so, and the top card decides what happens next."
    ),
    "rule.jump_in.same_card": (
        "Whoever holds the very same card as the top one may lay it out of turn, and play goes on "
        "from them."
    ),
    "rule.jump_in.same_rank": (
        "Whoever holds a card of the top card's rank may lay it out of turn, and play goes on from "
        "them."
    ),
    "rule.jump_in.cards": "That holds for these cards only: {cards}.",
    "rule.jump_in.when": (
        "You may do so once a play is complete, whatever is ordered, and until the next player "
        "moves; nobody waits for you. You may not while a player has to cover their own card, and "
        "during an attack only with a card that answers it."
    ),
    "rule.voluntary.yes": "You may draw even if you could play.",
    "rule.voluntary.no": "If you can play, you must: draw only when you cannot.",
    "rule.voluntary.or_pass": "You may draw only when you cannot play.",
    "rule.may_pass": "You may always pass instead of playing or drawing.",
    "rule.draw_limit": (
        "You draw one card at a time, up to {cards:# card|# cards} a turn, and may not pass "
        "before that."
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
    "rule.nothing_to_draw.may_pass": "With nothing to draw, you may pass, even if you could play.",
    "rule.pass_ends_round": "Such a pass, in place of a draw, ends the round.",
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
        "free place, and those cards are counted. If only one is left, that player wins it."
    ),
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
        "Only the cards listed answer, and nobody has to answer{but}. An answer passes the attack "
        "on, and any cards to draw add up. The last card laid decides who the victim is and what "
        "answers next."
    ),
    "part.unless_it_says": ", unless the card says so",
    "rule.turns_do_not_add": "Lost turns do not add up, unless the card says so.",
    "rule.challenge": (
        "An attack that can be challenged waits for the victim too, even if nothing answers it."
    ),
    "rule.benched": (
        "An attack passes over a player who still has turns to miss, and that uses up one of them."
    ),
    "rule.first_card_saves": (
        "The first card saves: a victim who takes an attack that can be answered draws one card "
        "first, and may lay it if it answers. Otherwise they draw the rest."
    ),
    "rule.drawn_saves": (
        "A victim who takes an attack draws one card at a time. On drawing one of these, they may "
        "lay it at once if it answers, and draw no more: {cards}."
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
        "To cover a card, you move again and lay a card that fits on it, which has its own effect. "
        "If you hold a cover, you must lay one{but}; with none and nothing to draw, you pass."
    ),
    "part.unless_draw": ", unless the card lets you draw instead",
    "rule.order": (
        "While something is ordered, only the cards ordered fit, and wild cards unless they say "
        "otherwise. Drawing or passing does not lift the order early."
    ),
    "rule.call.last_card": "Call “{word}” before the play that leaves you one card.",
    "rule.call.two_cards": "Call “{word}” before the play that leaves you two cards.",
    "rule.call.going_out": "Call “{word}” before you lay your last card.",
    "rule.call.at": "Call “{word}” before any play that leaves you with this many cards: {n}.",
    "part.price.draw": "draw {n:# card|# cards}",
    "part.price.points": "score {n:+} {n:point|points}",
    "part.price.turns": "lose {n:a turn|# turns}",
    "rule.call.caught": "If you forget and another player catches you, {price}.",
    "rule.call.automatic": "If you forget, {price} at once.",
    "rule.call.free": "Forgetting costs nothing.",
    "rule.call.voids": (
        "If you forget and then lay your last card, {price}, and stay in. Going out in one play "
        "with more cards needs no such call."
    ),
    "rule.call.bars": "If you forget, you may not lay your last card until you have had to draw.",
    "rule.call.until": "You can be caught {until}.",
    "part.lasts.move": "until another player moves",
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
        "Anybody may catch, in or out of turn. Calling and catching use up nobody's turn."
    ),
    "rule.stop": (
        "If your card makes {n:# card|# cards} of one rank in a row, you may call “{word}”. The "
        "round then ends, and everybody counts their hand."
    ),
    "rule.stop_not_on": "That call may not be made on these cards: {cards}.",
    "part.first_out": "The first player with no cards left goes out and wins the round",
    "part.first_out.safe": "The first player to be safely out wins the round",
    "rule.out": "{first}, which ends there.",
    "rule.out.play_on": "{first}. The others play on for places, until only one holds cards.",
    "rule.out.until": (
        "{first}. The others play on for places, until {n:# player is|# players are} out or only "
        "one holds cards."
    ),
    "rule.out.finish_lap": (
        "When a player has no cards left, the lap is finished: the round ends when the turn comes "
        "round to that seat. All who are out by then share the win."
    ),
    "rule.safe_after.lap": (
        "A player with no cards is safely out only when the turn, or an attack, comes round to "
        "their seat once more. Until then they take no turn, and the others play on, even one "
        "alone."
    ),
    "rule.safe_after.attack": (
        "If a last card attacks, that can be answered as usual, and its player is safely out only "
        "once the attack has landed elsewhere or is cancelled. If it comes back, they take it and "
        "play on."
    ),
    "rule.lap_ends": "If the round ends as an attack comes to such a seat, the attack lapses.",
    "rule.out.teams": "The round also ends when only partners hold cards.",
    "rule.out_not_on": "These may not be laid as your last card: {cards}.",
    "rule.out_not_on.draw": (
        "If your last card is one of these, you draw {n:# card|# cards} on laying it, and play "
        "on: {cards}."
    ),
    "rule.last_card": "A last card has its effect, but nothing is ordered once the round is over.",
    "rule.last_card.acts": "A last card has its effect.",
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
    "rule.blocked.ends": (
        "If every player in turn does nothing but pass, the round is blocked and ends."
    ),
    "rule.blocked_winner.fewest_cards": (
        "If a round ends with nobody out, the fewest cards win it; equal hands share."
    ),
    "rule.blocked_winner.lowest_count": (
        "If a round ends with nobody out, the hand that counts least wins it; equal hands share."
    ),
    "rule.blocked_winner.nobody": "If a round ends with nobody out, nobody wins it.",
    "rule.places.lowest_count": (
        "Those who are left with cards are placed by what their hands count, the lowest first."
    ),
    "rule.places.fewest_cards": (
        "Those who are left with cards are placed by how many they hold, the fewest first."
    ),
    "rule.values": "Each player adds up the cards left in their hand: {values}.",
    "rule.values.and_numbers": (
        "Each player adds up the cards left in their hand: {values}. The rest count their number."
    ),
    "rule.values.numbers": "Each player adds up the numbers of the cards left in their hand.",
    "rule.penalties": "The points that special cards gave during the round are added.",
    "rule.reset": "A total of exactly {at} becomes {to}.",
    "rule.reset.zero": "A total of exactly {at} goes back to 0.",
    "rule.floor": "A total below {n} becomes {n}.",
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
        "The winner of a round deals the next. With no winner, the same dealer deals again."
    ),
    "rule.next_dealer.next": "The deal passes {way} after each round.",
    "rule.next_dealer.lot": "Each round's dealer is chosen by lot.",
    "rule.next_dealer.loser": (
        "The player with the worst hand deals the next round; of several, the first after the "
        "dealer."
    ),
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
}
