"""The rules of each game of the family, by name. Every one has a worked case or a test."""

RULES = {
    "bridge-125": "deal, opening, fitting, drawing, six, covers, seven, eight, ace, no answers, "
    "jack, sets, reshuffle, going out, last attack, Bridge, shortage, values, jack values, jack "
    "finish, multiplier, reset, limit",
    "crazy-eights": "packs, deal, opening, first player, fitting, eight, named suit, forced "
    "draws, free draws, no passing, no reshuffle, empty stock, no specials, going out, winner's "
    "score, values, block, tied block, next dealer, target",
    "faraon": "pack, deal, first player, fitting, sets, four of a rank, seven, answers, "
    "cancelling, drawn pharaoh, ace, Ober, pharaoh, last card, bringing back, who returns, "
    "dropped penalty, last ace, shortage, places",
    "macao-romanian": "deal, opening, order of play, fitting, drawn card, sets, two and three, "
    "jokers, answers, cancelling, paying, plain four, paid joker, ace, waiting, seven, call, last"
    " card, shortage, places",
    "makao-full": "deal, opening, fitting, drawn card, sets, battle cards, answers, plain kings, "
    "first card, after a backward attack, four, waiting, jack, rank demand, ace, queen, joker, "
    "spent cards, calls, catching, last card, shortage, places",
    "mau-mau": "deal, order of play, opening, fitting, drawn card, seven, answers, eight, nine, "
    "jack, plain cards, Mau, Mau-Mau, last card, reshuffle, shortage, going out, values, jack "
    "finish, limit",
    "pesten": "deal, opening, first player, fitting, drawn card, attacks, answers, after paying, "
    "paid joker, seven, king, eight, ace, jack, call, catching, last pest card, its effect, "
    "shortage, winning",
    "prsi": "pack, deal, opening, fitting, drawing, seven, answers, ace, Ober, named suit, spent "
    "cards, last card, turning the pile, shortage, places, loser",
    "prsi-returning-seven": "pack, deal, opening, fitting, drawing, seven, answers, ace, Ober, "
    "named suit, spent cards, last card, unsafe finish, bringing back, its penalty, safe finish, "
    "turning the pile, shortage, places, loser",
    "switch": "deal, opening, order of play, fitting, drawn card, runs, ace in a run, end of a "
    "run, attacks, answers, red jack, paying, eight, king, ace, queen, call, going out with a "
    "run, last power card, shortage, winning",
    "tschau-sepp": "packs, cards, deal, opening, fitting, drawn card, Under, seven, after paying,"
    " eight, ace, covers, last ace or eight, Tschau, Sepp, last seven, reshuffle, shortage, "
    "values, limit",
    "uno-style": "pack, deal, turned action card, turned wild card, fitting, drawing, Skip, "
    "Reverse, Draw Two, Wild, Wild Draw Four, call, reshuffle, shortage, going out, score, "
    "target, stacking",
    "whot": "circles and triangles, other shapes, Whot cards, deal, opening, fitting, drawing, "
    "Hold On, Pick Two, Pick Three, Suspension, General Market, Whot, Whot under attack, call, "
    "last one or fourteen, last card, shortage, values, places",
    "kadi": "deal, starter, first player, fitting, sets, questions, chained questions, jack, "
    "king, attacks, answers, cancelling, paying, ace, Niko Kadi, last play, cardless, no win "
    "beside the cardless, shortage, winning",
    "crazy-eights-countdown": "pack, deal, opening, order of play, fitting, drawing, own wild "
    "rank, wild card, named suit, others' wild rank, two, queen of spades, jack, wild twos, last "
    "card, new hand, level at laying, no call, shortage, winning",
}


def covers(*rules):
    def mark(test):
        test.covers = rules
        return test

    return mark


def covered(cases, tests):
    """A case's name starts with its rules, as in `seven, answers: ...`."""
    by_cases = {rule for case in cases for rule in case["name"].partition(":")[0].split(", ")}
    return by_cases.union(*(getattr(test, "covers", ()) for test in tests))
