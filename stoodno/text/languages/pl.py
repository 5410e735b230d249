"""Polish, model-written. Players' names stand only where they need no declining."""

from stoodno.text.languages import colour_forms

PLURAL = {
    "one": "i = 1 and v = 0",
    "few": "v = 0 and i % 10 = 2..4 and i % 100 != 12..14",
    "many": (
        "v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9"
        " or v = 0 and i % 100 = 12..14"
    ),
}
CASES = ("nom", "gen", "acc", "ins")
GENDERS = {"f": r"^[^|]*a(\||$)", "i": r"^([^|]+)\|[^|]+\|\1(\||$)", "m": ""}

# Masculine and animate, masculine and inanimate, feminine, neuter, and plural.
_HARD = {
    "m": "y ego ego ym",
    "i": "y ego y ym",
    "f": "a ej ą ą",
    "n": "e ego e ym",
    "p": "e ych e ymi",
}
_SOFT = {
    "m": "i iego iego im",
    "i": "i iego i im",
    "f": "a iej ą ą",
    "n": "ie iego ie im",
    "p": "ie ich ie imi",
}

CARDS = {
    "card.of_suit": "{rank} {suit}",
    "card.of_other_suit": "{rank} ({suit})",
    "card.of_colour": "{colour} {rank}",
    "this": "f:ta karta|tej karty|tę kartę|tą kartą",
    "any": "f:dowolna karta|dowolnej karty|dowolną kartę|dowolną kartą",
    "all": "p:wszystkie karty|wszystkich kart|wszystkie karty|wszystkimi kartami",
    "card": "f:karta|karty|kartę|kartą",
    "cards": "p:karty|kart|karty|kartami",
    "other.rank": "f:karta „{name}”|karty „{name}”|kartę „{name}”|kartą „{name}”",
    "other.ranks": "p:karty „{name}”|kart „{name}”|karty „{name}”|kartami „{name}”",
    "rank.0": "n:zero|zera|zero|zerem",
    "ranks.0": "p:zera|zer|zera|zerami",
    "rank.1": "f:jedynka|jedynki|jedynkę|jedynką",
    "ranks.1": "p:jedynki|jedynek|jedynki|jedynkami",
    "rank.2": "f:dwójka|dwójki|dwójkę|dwójką",
    "ranks.2": "p:dwójki|dwójek|dwójki|dwójkami",
    "rank.3": "f:trójka|trójki|trójkę|trójką",
    "ranks.3": "p:trójki|trójek|trójki|trójkami",
    "rank.4": "f:czwórka|czwórki|czwórkę|czwórką",
    "ranks.4": "p:czwórki|czwórek|czwórki|czwórkami",
    "rank.5": "f:piątka|piątki|piątkę|piątką",
    "ranks.5": "p:piątki|piątek|piątki|piątkami",
    "rank.6": "f:szóstka|szóstki|szóstkę|szóstką",
    "ranks.6": "p:szóstki|szóstek|szóstki|szóstkami",
    "rank.7": "f:siódemka|siódemki|siódemkę|siódemką",
    "ranks.7": "p:siódemki|siódemek|siódemki|siódemkami",
    "rank.8": "f:ósemka|ósemki|ósemkę|ósemką",
    "ranks.8": "p:ósemki|ósemek|ósemki|ósemkami",
    "rank.9": "f:dziewiątka|dziewiątki|dziewiątkę|dziewiątką",
    "ranks.9": "p:dziewiątki|dziewiątek|dziewiątki|dziewiątkami",
    "rank.10": "f:dziesiątka|dziesiątki|dziesiątkę|dziesiątką",
    "ranks.10": "p:dziesiątki|dziesiątek|dziesiątki|dziesiątkami",
    "rank.11": "f:jedenastka|jedenastki|jedenastkę|jedenastką",
    "ranks.11": "p:jedenastki|jedenastek|jedenastki|jedenastkami",
    "rank.12": "f:dwunastka|dwunastki|dwunastkę|dwunastką",
    "ranks.12": "p:dwunastki|dwunastek|dwunastki|dwunastkami",
    "rank.13": "f:trzynastka|trzynastki|trzynastkę|trzynastką",
    "ranks.13": "p:trzynastki|trzynastek|trzynastki|trzynastkami",
    "rank.14": "f:czternastka|czternastki|czternastkę|czternastką",
    "ranks.14": "p:czternastki|czternastek|czternastki|czternastkami",
    "rank.Q": "f:dama|damy|damę|damą",
    "ranks.Q": "p:damy|dam|damy|damami",
    "rank.K": "m:król|króla|króla|królem",
    "ranks.K": "p:króle|króli|króle|królami",
    "rank.J": "m:walet|waleta|waleta|waletem",
    "ranks.J": "p:walety|waletów|walety|waletami",
    "rank.A": "m:as|asa|asa|asem",
    "ranks.A": "p:asy|asów|asy|asami",
    "rank.unter": "m:niżnik|niżnika|niżnika|niżnikiem",
    "ranks.unter": "p:niżniki|niżników|niżniki|niżnikami",
    "rank.ober": "m:wyżnik|wyżnika|wyżnika|wyżnikiem",
    "ranks.ober": "p:wyżniki|wyżników|wyżniki|wyżnikami",
    "rank.joker": "m:joker|jokera|jokera|jokerem",
    "ranks.joker": "p:jokery|jokerów|jokery|jokerami",
    "rank.whot": "f:„Whot”",
    "ranks.whot": "p:„Whot”",
    "rank.skip": "i:„Postój”|„Postoju”|„Postój”|„Postojem”",
    "ranks.skip": "p:„Postoje”|„Postojów”|„Postoje”|„Postojami”",
    "rank.reverse": "f:„Zmiana kierunku”|„Zmiany kierunku”|„Zmianę kierunku”|„Zmianą kierunku”",
    "ranks.reverse": "p:„Zmiany kierunku”|„Zmian kierunku”|„Zmiany kierunku”|„Zmianami kierunku”",
    "rank.draw2": "f:„Weź dwie”",
    "ranks.draw2": "p:„Weź dwie”",
    "rank.wild": "f:„Wybierz kolor”",
    "ranks.wild": "p:„Wybierz kolor”",
    "rank.wild4": "f:„Weź cztery”",
    "ranks.wild4": "p:„Weź cztery”",
    "suit.C": "trefl|trefla|trefl|treflem",
    "of.C": "trefl",
    "suit.D": "karo|kara|karo|karem",
    "of.D": "karo",
    "suit.H": "kier|kiera|kier|kierem",
    "of.H": "kier",
    "suit.S": "pik|pika|pik|pikiem",
    "of.S": "pik",
    "suit.hearts": "czerwień|czerwieni|czerwień|czerwienią",
    "of.hearts": "czerwieni",
    "suit.bells": "dzwonek|dzwonka|dzwonek|dzwonkiem",
    "of.bells": "dzwonków",
    "suit.acorns": "żołądź|żołędzi|żołądź|żołędzią",
    "of.acorns": "żołędzi",
    "suit.leaves": "wino|wina|wino|winem",
    "of.leaves": "wina",
    "suit.roses": "róża|róży|różę|różą",
    "of.roses": "róż",
    "suit.shields": "tarcza|tarczy|tarczę|tarczą",
    "of.shields": "tarcz",
    "suit.circles": "koło|koła|koło|kołem",
    "of.circles": "kół",
    "suit.triangles": "trójkąt|trójkąta|trójkąt|trójkątem",
    "of.triangles": "trójkątów",
    "suit.crosses": "krzyż|krzyża|krzyż|krzyżem",
    "of.crosses": "krzyży",
    "suit.squares": "kwadrat|kwadratu|kwadrat|kwadratem",
    "of.squares": "kwadratów",
    "suit.stars": "gwiazda|gwiazdy|gwiazdę|gwiazdą",
    "of.stars": "gwiazd",
    "suit.red": "czerwony|czerwonego|czerwony|czerwonym",
    "suit.yellow": "żółty|żółtego|żółty|żółtym",
    "suit.green": "zielony|zielonego|zielony|zielonym",
    "suit.blue": "niebieski|niebieskiego|niebieski|niebieskim",
    **colour_forms("red", "czerwon", _HARD),
    **colour_forms("black", "czarn", _HARD),
    **colour_forms("yellow", "żółt", _HARD),
    **colour_forms("green", "zielon", _HARD),
    **colour_forms("blue", "niebiesk", _SOFT),
}

WORDS = {
    "rank.10": "dycha, dychę, dychy, dyszka, dyszkę, dych",
    "rank.J": "jopek, jopka, jopkiem, jopki, jopków, dupek, dupka, dupkiem, dupki, dupków",
    "rank.Q": "D, królowa, królową, damka, damkę",
    "rank.joker": "dżokera, dżokerem",
    "rank.skip": "blokada, blokadę, stop",
    "rank.draw2": "plus dwa, plus dwie",
    "rank.wild": "zmiana koloru, zmianę koloru",
    "rank.wild4": "plus cztery",
    "suit.C": (
        "trefli, treflów, żołądź, żołędzie, żołędzi, treflowy, treflowa, treflowego, krzyż, krzyże"
    ),
    "suit.D": "dzwonek, dzwonki, dzwonka, dzwonków, karowy, karowa, karowego",
    "suit.H": (
        "kierów, czerwo, czerwień, czerwieni, serce, serca, serc, kierowy, kierowa, kierowego, "
        "czerwone serce, czerwone serca"
    ),
    "suit.S": "pików, wino, wina, pikowy, pikowa, pikowego, czarne serce, czarne serca",
    "suit.hearts": "czerwienny, czerwienna, czerwiennego",
    "suit.bells": "dzwonkowy, dzwonkowa, dzwonkowego",
    "suit.acorns": "żołędny, żołędna, żołędnego",
    "suit.leaves": "winny, winna, winnego",
    "suit.roses": "róże",
    "suit.shields": "tarcze",
    "suit.triangles": "trójkąty",
    "suit.crosses": "krzyże",
    "suit.squares": "kwadraty",
    "initial.C": "t",
    "initial.S": "p",
    "any": "każda, każdy, dowolna, dowolny, wszystkie",
    "filler": "karta, karty, kartę, kart, kartami",
    "sort": "kolor, koloru, wartość, wartości, figurę, figury",
    "nothing": "nic, niczego",
    "call": "makao, makał, po makale, i po makale, uno, ostatnia, makao i po makale",
    "move.play": "zagrywam, gram, kładę, połóż, rzucam, daję, przebijam, przykrywam",
    "move.choose": "wybieram, żądaj, żądam, zażądaj, zamawiam, zmieniam na, zmiana na, chcę",
    "move.nothing": "bez żądania, bez zmiany, nie żądam, nic nie żądam, niczego nie żądam",
    "move.take": "dobierz, dobieram, dobrać, biorę, weź, ciągnę",
    "move.accept": "przyjmij, przyjmuję, przyjmuję karę, biorę karę",
    "move.pass": (
        "pas, pasuję, spasuj, spasować, dalej, koniec tury, koniec ruchu, koniec kolejki, kończę"
    ),
    "move.challenge": "sprawdzam, blef",
    "move.call": "zgłoś, zgłaszam, zawołaj, powiedz, mówię",
    "move.catch": "złap, łapię, mam cię, stop, a makao, a uno",
    "move.deal": "rozdaj, rozdaję",
    "move.wait": "czekam, stoję",
    "command.help": "pomoc",
    "command.rules": "zasady",
    "command.crib": "ściąga, ściągawka",
    "command.score": "wynik",
    "command.hint": "podpowiedź",
    "command.undo": "cofnij",
    "command.save": "zapisz",
    "command.quit": "koniec, wyjdź",
    "yes": "tak, t",
    "no": "nie, n",
    "little": "a, w",
    "joiner": "i, potem, jako, za",
    "count": "jedną, dwie, trzy, cztery, pięć, sześć",
    "key.draw": "dobierz, weź, kara",
    "key.skip": "postój, stop, czekaj",
    "key.order_suit": "żądanie, żądanie koloru, zmiana koloru",
    "key.cover": "przykryj",
    "key.answer": "przebij, odpowiedź",
    "key.reverse": "zmiana kierunku",
    "key.cards": "karty",
    "key.deck": "talia",
    "key.players": "gracze",
}

MESSAGES = {
    # Words that other messages are made of
    "seat": "Gracz {seat}",
    "you": "ty",
    "list.and": " i ",
    "list.or": " lub ",
    "number.minus": "-",
    "number.thousands": " ",
    "seat.numbered": "{name} ({seat})",
    "this.laid": "Gdy kładziesz {this:acc}, ",
    "cards.none": "żadna karta",
    "cards.any": "dowolna karta",
    "cards.suit": "cały kolor {suit:suit}",
    "cards.but": "{ranks} (oprócz {card:gen})",
    "cards.but.several": "{ranks} (oprócz {cards:gen})",
    "cards.but.in_words": "{ranks} (oprócz {card:or.gen})",
    "cards.hidden": "{count:kartę|# karty|# kart}",
    "cards.shown": "{count:kartę|# karty|# kart} ({cards})",
    # Actions
    "action.play": "Zagraj {card:acc}",
    "action.choose": "Wybierz: {option}",
    "action.choose_nothing": "Niczego nie żądaj",
    "action.draw": "Dobierz kartę",
    "action.pass": "Pas",
    "action.end_set": "Gotowe",
    "action.accept": "Przyjmij karę",
    "action.challenge": "Sprawdź",
    "action.call": "Powiedz hasło",
    "action.catch": "Przyłap: {seat}",
    "action.deal": "Rozdaj karty",
    "action.unknown": "Ruch: {text}",
    # Events
    "attack.cards": "dobrać {cards:# kartę|# karty|# kart}",
    "attack.turns": "odczekać {turns:# kolejkę|# kolejki|# kolejek}",
    "attack.both": (
        "dobrać {cards:# kartę|# karty|# kart} i odczekać {turns:# kolejkę|# kolejki|# kolejek}"
    ),
    "attack.none": "bez dobierania i czekania",
    "attack.until": "dobierać, aż trafi się {until:or}",
    "attack.then": "{first} oraz {then}",
    "round.winner": "{seat:Wygrywa je #/Wygrywasz je}.",
    "round.hand": "{seat:# zostaje/Zostajesz} z kartami: {cards}.",
    "event.unknown": "Zdarzenie: {kind}.",
    "event.round_started": "Zaczyna się rozdanie {round}. {dealer:Rozdaje #/Rozdajesz}.",
    "event.drew": "{seat:# bierze/Bierzesz} {what}.",
    "event.drew.deal": "{seat:# dostaje/Dostajesz} {what}.",
    "event.drew.turn": "{seat:# dobiera/Dobierasz} {what}.",
    "event.drew.attack": "{seat:# dobiera/Dobierasz} za karę {what}.",
    "event.drew.call": "{seat:# dobiera/Dobierasz} {what} za milczenie.",
    "event.drew.false_call": "{seat:# dobiera/Dobierasz} {what} za hasło bez powodu.",
    "event.drew.until": "{seat:# dobiera/Dobierasz} {what}, szukając właściwej.",
    "event.drew.finish": (
        "{seat:# nie może/Nie możesz} skończyć tą kartą i {seat:dobiera/dobierasz} {what}."
    ),
    "event.drew.effect": "{seat:# musi/Musisz} dobrać {what}.",
    "event.drew.host": "{seat:# dobiera/Dobierasz} {what} z decyzji gospodarza.",
    "event.turned_up": "Odkryta karta: {card}.",
    "event.buried": "{card!u} nie może zacząć gry i wraca do talii.",
    "event.bottom_shown": "Karta na spodzie talii: {card}.",
    "event.announced": "Zasady zgłaszają: „{name}”.",
    "event.played": "{seat:# zagrywa/Zagrywasz} {card:acc}.",
    "event.declared": "{seat:# ogłasza/Ogłaszasz}, że to {card}.",
    "event.followed": "Gra toczy się dalej od {card:gen}.",
    "event.jumped_in": "{seat:# wtrąca/Wtrącasz} się poza kolejką.",
    "event.passed": "{seat:# pasuje/Pasujesz}.",
    "event.passed.more": "{seat:# nie dokłada/Nie dokładasz} więcej kart.",
    "event.reshuffled": "Stos zostaje przetasowany: nowa talia ma {count:# kartę|# karty|# kart}.",
    "event.reshuffled.turned_over": (
        "Stos zostaje odwrócony: nowa talia ma {count:# kartę|# karty|# kart}."
    ),
    "event.attacked": "{seat:# atakuje/Atakujesz}, celem {victim:jest #/jesteś ty}: {attack}.",
    "event.challenged": "{by:# sprawdza/Sprawdzasz}, a {seat:# gra/ty grasz} uczciwie.",
    "event.challenged.bluffed": (
        "{by:# sprawdza/Sprawdzasz}, a {seat:# wpada/ty wpadasz} na blefie."
    ),
    "event.cancelled": "{seat:# znosi/Znosisz} atak.",
    "event.skipped": "{seat:# traci/Tracisz} kolejkę.",
    "event.benched": "{seat:# czeka/Czekasz} jeszcze {turns:# kolejkę|# kolejki|# kolejek}.",
    "event.reversed": "Gra toczy się teraz zgodnie z ruchem wskazówek zegara.",
    "event.reversed.anticlockwise": "Gra toczy się teraz przeciwnie do ruchu wskazówek zegara.",
    "event.ordered": "{seat:# niczego nie żąda/Niczego nie żądasz}.",
    "event.ordered.suit": "{seat:# żąda/Żądasz} {suit:suit.gen}.",
    "event.ordered.rank": "{seat:# żąda/Żądasz} {rank:rank.gen}.",
    "event.ordered.card": "{seat:# żąda/Żądasz} {card:or.gen}.",
    "event.order_ended": "Żądanie przestaje obowiązywać.",
    "event.bound": "{seat:# musi/Musisz} w następnej kolejce położyć {cards:or.acc}.",
    "event.acted": "Działa {card}.",
    "event.chose": "{seat:# wybiera/Wybierasz}: {option}.",
    "event.chose.suit": "{seat:# wybiera/Wybierasz} {option:suit.acc}.",
    "event.chose.rank": "{seat:# wybiera/Wybierasz} {option:rank.acc}.",
    "event.chose.card": "{seat:# wybiera/Wybierasz} kartę.",
    "event.took_back": "{seat:# zabiera/Zabierasz} z powrotem {card:acc}.",
    "event.gave": "{seat:# oddaje/Oddajesz} {what}, {to:odbiera #/odbierasz ty}.",
    "event.put_back": "{seat:# wtasowuje/Wtasowujesz} {what} do talii.",
    "event.put_back.bottom": "{seat:# wkłada/Wkładasz} {what} pod talię.",
    "event.showed": "{seat:# pokazuje/Pokazujesz} wszystkim swoje karty: {cards}.",
    "event.showed.one": "{seat:# pokazuje/Pokazujesz}, a {to:# ogląda/ty oglądasz}: {cards}.",
    "event.showed.hidden": (
        "{seat:# pokazuje/Pokazujesz} swoje karty, a {to:# je ogląda/ty je oglądasz}."
    ),
    "event.penalised": (
        "{seat:# dostaje/Dostajesz} {points:+} {points:punkt|punkty|punktów} przy podliczaniu."
    ),
    "event.noted": "Notatka „{name}”: {value}.",
    "event.noted.gone": "Notatka „{name}” znika.",
    "event.noted.of.win_run": (
        "{seat:# ma/Masz} {wins:=pierwszą wygraną na poczet serii|serię: # wygrana|serię: # "
        "wygrane|serię: # wygranych}."
    ),
    "event.noted.of.win_run.empty": "Nikt nie ma serii wygranych.",
    "event.called": "{seat:# mówi/Mówisz}: „{word}”.",
    "event.exposed": "{seat:# zapomina/Zapominasz} powiedzieć hasło.",
    "event.exposure_ended": "{seat:# nie ryzykuje/Nie ryzykujesz} już przyłapania.",
    "event.caught": "{seat:# daje/Dajesz} się przyłapać na milczeniu: {by:łapie #/łapiesz ty}.",
    "event.went_out": "{seat:# kończy/Kończysz} na {place}. miejscu.",
    "event.went_out.first": "{seat:# pozbywa/Pozbywasz} się kart.",
    "event.went_out.unsafe": "{seat:# nie ma/Nie masz} już kart, ale okrążenie jeszcze trwa.",
    "event.became_safe": "{seat:# kończy/Kończysz} ostatecznie, miejsce: {place}.",
    "event.brought_back": "{seat:# wraca/Wracasz} do rozdania.",
    "event.dropped_out": "{seat:# odpada/Odpadasz} z rozdania.",
    "event.round_ended": "Rozdanie się kończy.",
    "event.round_ended.out": "Rozdanie jest skończone.",
    "event.round_ended.blocked": "Nikt nie ma ruchu, więc rozdanie się kończy.",
    "event.round_ended.endless": "Rozdanie trwa zbyt długo i zostaje przerwane.",
    "event.round_ended.called": "Hasło kończy rozdanie.",
    "event.round_ended.short": "Brakuje kart do dobrania, więc rozdanie się kończy.",
    "event.round_ended.forfeit": "W rozdaniu zostaje jeden gracz, więc punktów się nie liczy.",
    "event.round_ended.host": "Gospodarz kończy rozdanie.",
    "event.round_ended.abandoned": "Nikt nie gra, więc punktów się nie liczy.",
    "event.scored": "{seat:#/Ty}: {points:+} według zasady „{rule}”, razem {total}.",
    "event.scored.hand": "{seat:#/Ty}: {points:+} za karty w ręce, razem {total}.",
    "event.scored.penalty": "{seat:#/Ty}: {points:+} zapisane w trakcie rozdania, razem {total}.",
    "event.scored.reset": "{seat:#/Ty}: {points:+} za trafienie w dokładny wynik, razem {total}.",
    "event.scored.reset.zero": "{seat:#/Ty}: punkty się zerują ({points:+}), razem {total}.",
    "event.scored.floor": "{seat:#/Ty}: {points:+}, bo wynik nie spada niżej, razem {total}.",
    "event.scored.host": "{seat:#/Ty}: {points:+} od gospodarza, razem {total}.",
    "event.scored.holding_only": (
        "{seat:#/Ty}: {points:+} za same takie karty w ręce, razem {total}."
    ),
    "event.scored.to_winner": (
        "{seat:#/Ty}: {points:+} przy przekazaniu punktów zwycięzcy, razem {total}."
    ),
    "event.scored.finish_on": "{seat:#/Ty}: {points:+} za ostatnią kartę rozdania, razem {total}.",
    "event.scored.by_place": "{seat:#/Ty}: {points:+} za miejsce, razem {total}.",
    "event.scored.dropped_out": "{seat:#/Ty}: {points:+} za odpadnięcie z rozdania, razem {total}.",
    "event.scored.win_run": "{seat:#/Ty}: {points:+} za serię wygranych, razem {total}.",
    "event.scored.multiply": "{seat:#/Ty}: {points:+} z pomnożenia punktów, razem {total}.",
    "event.counted": "{seat:#/Ty}: {points:+} do wartości ręki według zasady „{rule}”.",
    "event.counted.hand": "{seat:#/Ty}: karty w ręce są warte {points}.",
    "event.counted.holding_only": (
        "{seat:#/Ty}: {points:+} do wartości ręki za to, że są w niej tylko takie karty."
    ),
    "event.counted.dropped_out": "{seat:#/Ty}: {points:+} do wartości ręki za odpadnięcie.",
    "event.eliminated": "{seat:# odpada/Odpadasz} z gry.",
    "event.resigned": (
        "{seat:# opuszcza/Opuszczasz} grę i {seat:oddaje/oddajesz} do talii {count:# kartę|# "
        "karty|# kart}."
    ),
    "event.resigned.empty": "{seat:# opuszcza/Opuszczasz} grę.",
    "event.joined": "{seat:# dołącza/Dołączasz} do gry.",
    "event.joined.total": (
        "{seat:# dołącza/Dołączasz} do gry, mając {score:# punkt|# punkty|# punktów}."
    ),
    "event.timed_out": "{seat:# nie zdąża z ruchem/Twój czas minął}.",
    "event.match_ended": "Koniec gry. Wspólna wygrana: {winners:and}.",
    "event.match_ended.one": "Koniec gry. {winners:Wygrywa #/Wygrywasz}.",
    "event.match_ended.nobody": "Koniec gry. Nikt nie wygrywa.",
    "event.match_ended.abandoned": "Gra przerwana: nikt nie gra.",
    "event.waiting": "{seat:Decyduje #/Decydujesz}.",
    "event.waiting.turn": "{seat:Ruch ma #/Twój ruch}.",
    "event.waiting.drawn": (
        "{seat:# nadal ma/Nadal masz} ruch po dobraniu {drawn:karty|# kart|# kart}."
    ),
    "event.waiting.answer": (
        "{seat:# odpowiada na atak albo przyjmuje/Odpowiedz na atak albo przyjmij} karę: {attack}."
    ),
    "event.waiting.answer.drawn": (
        "{seat:# może/Możesz} odpowiedzieć właśnie dobraną kartą albo dobrać jeszcze {more:# "
        "kartę|# karty|# kart}."
    ),
    "event.waiting.answer.all_drawn": (
        "{seat:# może/Możesz} odpowiedzieć właśnie dobraną kartą albo ją zatrzymać i przyjąć karę."
    ),
    "event.waiting.cover": "{seat:# musi/Musisz} przykryć swoją kartę.",
    "event.waiting.demand": "{seat:# musi/Musisz} położyć jedną z żądanych kart.",
    "event.waiting.more": "{seat:# może/Możesz} dołożyć jeszcze kartę.",
    "event.waiting.choice": "{seat:# dokonuje/Dokonujesz} wyboru.",
    "event.waiting.choice.suit": "{seat:# ma wybrać/Wybierz} kolor.",
    "event.waiting.choice.rank": "{seat:# ma wybrać/Wybierz} wartość.",
    "event.waiting.choice.card": "{seat:# ma wybrać/Wybierz} kartę.",
    "event.waiting.choice.seat": "{seat:# ma wybrać/Wybierz} gracza.",
    "event.waiting.catch": "{seat:# może/Możesz} przyłapać milczącego albo spasować.",
    "event.waiting.stop": "{seat:# może/Możesz} zakończyć rozdanie hasłem albo spasować.",
    "event.waiting.deal": "Teraz {seat:rozdaje #/ty rozdajesz}.",
    # The terminal game
    "play.you": "Gracz",
    "play.bot": "Bot {n}",
    "play.no_points": "W tej grze nie ma punktów.",
    "play.welcome": (
        "{variant}. Wpisz numer ruchu lub kartę; albo: pomoc, podpowiedź, cofnij, zapisz, zasady, "
        "ściąga, wynik, koniec."
    ),
    "play.help": (
        "Wpisz numer ruchu, kartę ({short}, {card:or}) lub ruch (dobierz, pas).\nJeśli masz "
        "siódemkę, 7 oznacza tę kartę, więc na liście nie ma ruchu numer 7.\nHasło mów przed kartą "
        "lub razem z nią: makao {short}. Boty też zapominają: łap je.\nEnter wykonuje jedyny ruch. "
        "Także: podpowiedź, cofnij, zapisz [PLIK], zasady, ściąga, wynik, koniec."
    ),
    "play.unclear": "Nie rozumiem „{text}”. Wpisz numer, kartę lub „pomoc”.",
    "play.did_you_mean": "Nie rozumiem „{text}”. Czy chodzi o „{meant}”?",
    "play.top": "Na wierzchu: {card}",
    "play.lead": "Wyjście dowolną kartą",
    "play.declared": "zastępuje {card:acc}",
    "play.suit": "żądanie: {suit:suit}",
    "play.rank": "żądanie: {rank:rank}",
    "play.partner": "{seat} (partner)",
    "play.stock": "w talii: {n}",
    "play.holds": "{seat}: {n:# karta|# karty|# kart}",
    "play.holds.total": "{seat}: {n:# karta|# karty|# kart}, {total:# punkt|# punkty|# punktów}",
    "play.own_total": "masz {total:# punkt|# punkty|# punktów}",
    "play.score": "{seat}: {total:# punkt|# punkty|# punktów}",
    "play.hand": "Twoje karty: {cards}",
    "play.no_hand": "Karty dostaniesz w następnym rozdaniu.",
    "play.too_late": "W talii zabrakło już dla ciebie kart.",
    "play.sits_out": "{seat}: jeszcze bez rozdanych kart",
    "play.exposed": "{seat:# zapomina/Zapominasz} powiedzieć hasło.",
    "play.skipped_numbers": "{n:Numer|Numery|Numery} {keys} zajmują twoje karty.",
    "play.hint": "Spróbuj tak: {move}",
    "play.no_hint": "Teraz nie ma o czym decydować.",
    "play.hint_wait": "Lepiej odpuścić: naciśnij Enter.",
    "play.undone": "Twój ostatni ruch został cofnięty.",
    "play.saved": "Zapisano. Aby grać dalej:",
    "play.not_saved": "Nie można zapisać {file}: {reason}",
    "play.not_a_save": (
        "Plik {file} już istnieje i nie jest zapisem tej gry, więc zostaje bez zmian. Podaj inną "
        "nazwę."
    ),
    "play.save_first": (
        "Zapisać grę w {file}? Wpisz „tak”, „nie” albo „zapisz PLIK”; Enter wraca do gry."
    ),
    "play.call": "Powiedz „{word}”",
    "play.call_first": "Powiedz „{word}” i zagraj",
    "play.out_of_turn": "Przyłap milczącego albo naciśnij Enter, by darować.",
    "play.may_act": "Możesz zagrać poza kolejką albo nacisnąć Enter, by odpuścić.",
    "play.round": "Rozdanie",
    "play.total": "Razem",
    "play.out": "poza grą",
    "play.next_round": "Naciśnij Enter, by zacząć następne rozdanie.",
    "play.eliminated": "Odpadasz z gry.",
    "check.ok": "{source}: wszystko w porządku",
    # Refusals
    "refusal.game_over": "Gra jest skończona.",
    "refusal.not_in_game": "Nie bierzesz już udziału w grze.",
    "refusal.table_full": "Przy stole nie ma już miejsc.",
    "refusal.seat_not_in_game": "Tego gracza nie ma już w grze.",
    "refusal.seat_not_in_round": "Ten gracz nie bierze udziału w tym rozdaniu.",
    "refusal.cannot_call": "Nie trzeba teraz mówić żadnego hasła.",
    "refusal.cannot_catch": "Nie możesz teraz przyłapać tego gracza.",
    "refusal.cannot_challenge": "Nie masz teraz czego sprawdzać.",
    "refusal.not_your_turn": "To nie twoja kolej.",
    "refusal.must_deal": "Rozdanie jest skończone: rozdaj karty.",
    "refusal.round_in_play": "Nie można rozdawać, dopóki trwa rozdanie.",
    "refusal.not_an_option": "Nie ma takiej możliwości do wyboru.",
    "refusal.must_choose": "Najpierw dokonaj wyboru.",
    "refusal.nothing_to_choose": "Nie ma teraz czego wybierać.",
    "refusal.catch_or_pass": "Przyłap milczącego albo spasuj.",
    "refusal.call_or_pass": "Zakończ rozdanie hasłem albo spasuj.",
    "refusal.must_answer": "Trwa atak na ciebie: odpowiedz albo przyjmij karę.",
    "refusal.cover_or_draw": "Przykryj kartę albo dobierz.",
    "refusal.no_attack": "Nikt cię nie atakuje.",
    "refusal.must_draw": "Nie możesz spasować, dopóki możesz dobrać kartę.",
    "refusal.must_play": "Masz pasującą kartę i musisz zagrać.",
    "refusal.no_more_draws": "W tej kolejce nie możesz już dobierać.",
    "refusal.nothing_to_draw": "Nie ma już czego dobrać.",
    "refusal.hand_full": "Masz już najwięcej kart, ile wolno, więc nie dobierasz.",
    "refusal.not_in_hand": "Nie masz {card:gen}.",
    "refusal.not_in_hand.group": "Nie masz {cards:and.gen}.",
    "refusal.not_in_set": "{card!u:gen} nie można dołożyć do właśnie zagranych kart.",
    "refusal.set_size": "Wyszłaby wtedy liczba kart, której nie wolno położyć naraz.",
    "refusal.only_drawn_card": "Możesz położyć tylko właśnie dobraną kartę, a nie {card:acc}.",
    "refusal.drawn_for_attack": (
        "{card!u} to karta dobrana za atak, więc nie wolno jej położyć w tym ruchu."
    ),
    "refusal.vetoed": "Zasady nie pozwalają teraz położyć {card:gen}.",
    "refusal.vetoed.by_rule": "Nie możesz teraz położyć {card:gen}. {rule}",
    "refusal.forbidden": "Zasady teraz na to nie pozwalają.",
    "refusal.cannot_finish": "Nie można skończyć {card:ins}.",
    "refusal.not_called": "Hasło nie padło, więc nie możesz skończyć.",
    "refusal.answer_must_fit": (
        "Odpowiadać można tylko pasującą kartą, a {card} nie pasuje do {top:gen}."
    ),
    "refusal.not_an_answer": "{card!u:ins} nie można odpowiedzieć na ten atak.",
    "refusal.attack_too_large": "Z {card:ins} atak przekroczyłby limit.",
    "refusal.not_demanded": "{card!u} nie należy do żądanych kart.",
    "refusal.suit_ordered": "{card!u} nie pasuje: żądany kolor to {suit:suit}.",
    "refusal.rank_ordered": "{card!u} nie pasuje: trwa żądanie {rank:rank.gen}.",
    "refusal.card_ordered": (
        "{card!u} nie pasuje, żądana jest inna karta: {rank:rank}, {suit:suit}."
    ),
    "refusal.does_not_follow": "{card!u:gen} nie wolno położyć na {top:acc}.",
    "refusal.does_not_fit": (
        "{card!u} nie pasuje do {top:gen}: potrzebny jest ten sam kolor lub ta sama wartość."
    ),
    "refusal.does_not_fit.lead": "Nie wolno zacząć {card:ins}.",
    "refusal.unreadable": (
        "„{text}” to nie jest ruch. Podaj kartę albo wpisz ruch: dobieram, pas, żądam…, mówię, "
        "łapię."
    ),
    "refusal.unreadable.which": "„{text}” może oznaczać: {moves:or}. O co chodzi?",
    "refusal.unreadable.several": "To kilka ruchów ({moves}): wykonaj je po kolei.",
    "refusal.unknown_card": "W tej talii nie ma karty „{text}”.",
    "refusal.spectator": "Widz nie może wykonywać ruchów.",
    "refusal.no_such_seat": "Przy tym stole nie ma miejsca {seat}.",
    "refusal.stale": "Gra poszła dalej: ten ruch dotyczy kroku {at}, a teraz jest krok {step}.",
    "refusal.nothing_to_undo": "Nie ma ruchu do cofnięcia.",
    "refusal.no_history": "Ta gra nie prowadzi zapisu ruchów.",
    "refusal.history_broken": (
        "Zapisanych ruchów nie da się już odtworzyć, więc nie można cofnąć ruchu."
    ),
    "refusal.history_broken.time_out": (
        "Ruchy z tamtego przekroczenia czasu nie składają się na tę kolejkę."
    ),
    # Effects
    "who.next": "Następny gracz",
    "who.previous": "Poprzedni gracz",
    "who.others": "Każdy z pozostałych, począwszy od następnego,",
    "who.all": "Każdy gracz, łącznie z tobą,",
    "who.chosen": "Wybrany przez ciebie gracz",
    "who.after_next": "Gracz po następnym (w grze we dwoje przeciwnik)",
    "who.aside": "Zaatakowany",
    "whom.self": "tobie",
    "whom.next": "następnemu graczowi",
    "whom.previous": "poprzedniemu graczowi",
    "whom.others": "każdemu z pozostałych graczy",
    "whom.all": "wszystkim",
    "whom.chosen": "wybranemu przez ciebie graczowi",
    "whom.after_next": "graczowi po następnym",
    "part.draws.cards": "{cards:# kartę|# karty|# kart}",
    "part.draws.until": "karty {until}",
    "part.draws.both": "{cards:# kartę|# karty|# kart}, a potem dalej {until}",
    "part.until.cards": "tak długo, aż trafi się {until:or}",
    "part.until.fitting": "aż do pierwszej pasującej",
    "part.until.suit": "aż do pierwszej w wymaganym kolorze",
    "effect.draw": "{laid}{who} dobiera {what}.",
    "effect.skip": "{laid}{who} traci {turns:kolejkę|# kolejki|# kolejek}.",
    "effect.draw_skip": "{laid}{who} dobiera {what} i traci {turns:kolejkę|# kolejki|# kolejek}.",
    "effect.draw.self": "{laid}Dobierasz {what}.",
    "effect.skip.self": "{laid}Tracisz {turns:następną kolejkę|# kolejki|# kolejek}.",
    "effect.at_once": (
        "To nie jest atak: dzieje się to od razu, przed wszystkim innym, i nie można na to "
        "odpowiedzieć."
    ),
    "effect.attack.chosen": "Potem ruch ma gracz następny po tobie.",
    "effect.draw.spreads": (
        "Każda kolejna taka karta robi to samo jeszcze jednemu graczowi, zamiast dodawać karę "
        "pierwszemu."
    ),
    "effect.draw.first_alone": "Wszystkie karty dobiera pierwszy z nich.",
    "effect.skip.if_next": (
        "Poprzedni gracz traci kolejkę tylko wtedy, gdy następny ruch jest jego, jak w grze we "
        "dwoje."
    ),
    "effect.skip.if_next.more": "Jeśli następny ruch jest jego, jak w grze we dwoje, traci i ten.",
    "effect.skip.adds_up": "Stracone kolejki się sumują i spadają na jednego gracza.",
    "effect.skip.players": (
        "Jeszcze {n:jeden gracz po nim traci|# graczy po nim traci|# graczy po nim traci} "
        "{turns:kolejkę|# kolejki|# kolejek}."
    ),
    "effect.skip.spreads": (
        "Każda kolejna taka karta pomija jeszcze {n:jednego gracza|# graczy|# graczy}."
    ),
    "effect.skip.wraps": "Liczy się dookoła stołu, więc może wypaść i na ciebie.",
    "effect.skip.stops": "Ciebie to nigdy nie dotyczy.",
    "effect.answer": "Na atak można odpowiedzieć {cards:or.ins}, o ile ta karta pasuje.",
    "effect.answer.any": (
        "Na atak można odpowiedzieć {cards:or.ins}, nawet jeśli ta karta nie pasuje."
    ),
    "effect.answer.suit": (
        "Na atak można odpowiedzieć {cards:or.ins}, o ile ta karta jest w wymaganym kolorze."
    ),
    "effect.answer.rank": (
        "Na atak można odpowiedzieć {cards:or.ins}, o ile ta karta ma tę samą wartość."
    ),
    "effect.answer.colour": (
        "Na atak można odpowiedzieć {cards:or.ins}, o ile ta karta ma tę samą barwę."
    ),
    "effect.answer.up_to": "Odpowiedź nie może podnieść kary powyżej {n:# karty|# kart|# kart}.",
    "effect.answer.must": "Kto może odpowiedzieć, musi to zrobić.",
    "effect.pass_on": (
        "W odpowiedzi {this} przekazuje atak dalej, a odpowiada się na niego tymi samymi kartami "
        "co wcześniej."
    ),
    "effect.pass_on.times": (
        "W odpowiedzi {this} mnoży karę przez {n} i przekazuje atak dalej; odpowiada się na niego "
        "tymi samymi kartami co wcześniej."
    ),
    "effect.pass_on.back": "Kierunek się zmienia, więc atak poprzedniego gracza wraca do niego.",
    "effect.challenge": (
        "Zaatakowany może cię sprawdzić i obejrzeć twoje karty. Jeśli była wśród nich karta w "
        "wymaganym kolorze, karę dobierasz ty, a on ma ruch."
    ),
    "effect.challenge.price": (
        "Jeśli nie, przyjmuje atak i dobiera jeszcze {n:# kartę|# karty|# kart}."
    ),
    "effect.challenge.free": "Jeśli nie, po prostu przyjmuje atak.",
    "effect.bring_back.next": (
        "Jeśli między tobą a następnym graczem z kartami siedzą gracze, którzy skończyli, ale "
        "jeszcze nie ostatecznie, najbliższy z nich wraca do rozdania. Gdy nikt inny nie ma kart, "
        "liczy się cały stół."
    ),
    "effect.bring_back.latest": (
        "Jeśli któryś z rywali skończył, ale jeszcze nie ostatecznie, do rozdania wraca ten, który "
        "skończył ostatni."
    ),
    "effect.bring_back.all": (
        "To na niego spada atak: od razu dobiera wszystkie karne karty, co najmniej jedną."
    ),
    "effect.bring_back.own": (
        "To na niego spada atak: od razu dobiera karne karty za ten ruch, co najmniej jedną; "
        "wcześniejsza kara przepada."
    ),
    "effect.bring_back.at_least": "Zawsze dobiera co najmniej {n:# kartę|# karty|# kart}.",
    "effect.bring_back.skips": "Jeśli atak odbiera kolejkę, traci ją.",
    "effect.bring_back.plays": "Nie traci kolejki, a ruch ma gracz następny po tobie.",
    "effect.cancel": (
        "{this!u} znosi atak, jeśli pada w odpowiedzi albo razem z atakującymi kartami i zostaje "
        "na wierzchu: nikt nie ponosi kary."
    ),
    "effect.cancel.at_once": (
        "{this!u} od razu znosi atak, jeśli pada w odpowiedzi albo razem z atakującymi kartami: "
        "nikt nie ponosi kary."
    ),
    "effect.wild": "{this!u} pasuje na każdą kartę.",
    "effect.wild.sometimes": "{this!u:acc} można położyć, nawet gdy nie pasuje.",
    "effect.wild.not_over_orders": "{this!u} pasuje na każdą kartę, o ile nie trwa żądanie.",
    "effect.wild.not_over_orders.sometimes": (
        "Gdy nie trwa żądanie, {this:acc} można położyć, nawet gdy nie pasuje."
    ),
    "effect.open": "Na {this:acc} można położyć każdą kartę, o ile nie trwa żądanie.",
    "effect.follow.under": (
        "Po położeniu {this:gen} gra toczy się dalej od karty pod spodem: pasuje wszystko, co "
        "pasowało do niej."
    ),
    "effect.follow.suit_under": (
        "Na {this:acc} pasuje tylko kolor wymagany wcześniej oraz karty, które pasują na każdą."
    ),
    "effect.follow.colour": (
        "Na {this:acc} pasują tylko karty tej samej barwy lub wartości oraz te, które pasują na "
        "każdą."
    ),
    "effect.follow.suit": (
        "Na {this:acc} pasuje tylko ten sam kolor oraz karty, które pasują na każdą."
    ),
    "effect.follow.rank": (
        "Na {this:acc} pasuje tylko ta sama wartość oraz karty, które pasują na każdą."
    ),
    "effect.follow.keeps_order": "Żądanie trwa wtedy dalej.",
    "effect.follow.lifts_order": "Żądanie kończy się wtedy jak po każdej karcie.",
    "effect.follow.keeps_cards": (
        "Gdy odnawia się talię, karty aż do tej, od której toczy się gra, zostają na stosie."
    ),
    "effect.repeat": "{this!u} powtarza kartę pod spodem i działa tak jak ona, a nie po swojemu.",
    "effect.not_on": "{this!u:gen} nie wolno kłaść na {cards:or.acc}.",
    "effect.ban": "{this!u:gen} nie wolno położyć.",
    "effect.last_resort": (
        "{this!u:acc} wolno kłaść tylko wtedy, gdy nie masz innej karty w wymaganym kolorze."
    ),
    "effect.declare": (
        "{this!u} zastępuje dowolną wskazaną kartę, którą wolno teraz położyć, i działa tak jak "
        "ona."
    ),
    "effect.cover": "{this!u:acc} trzeba przykryć; jeśli nie masz czym, dobierasz do skutku.",
    "effect.cover.limit": (
        "{this!u:acc} trzeba przykryć; jeśli nie masz czym, dobierasz {draws:jedną kartę|do # "
        "kart|do # kart}, a gdy to nie pomoże, pasujesz."
    ),
    "effect.cover.no_draw": (
        "{this!u:acc} trzeba przykryć; jeśli nie masz czym, pasujesz bez dobierania."
    ),
    "effect.cover.or_draw": (
        "Przykryj {this:acc} albo dobierz {draws:# kartę|# karty|# kart}, co kończy twoją kolejkę."
    ),
    "effect.cover.with": "Przykryć można tylko {cards:or.ins}.",
    "effect.cover.suit": "Przykryć trzeba tym samym kolorem.",
    "effect.cover.rank": "Przykryć trzeba tą samą wartością.",
    "effect.cover.colour": "Przykryć trzeba tą samą barwą.",
    "effect.cover.not_wild": "Nie można przykryć kartą, która pasuje na każdą.",
    "effect.cover.alone": "Przykrywa się tylko jedną kartą.",
    "effect.demand": "{laid}{who} musi w swojej następnej kolejce położyć {cards:or.acc}. {terms}",
    "effect.demand.self": "{laid}W następnej kolejce musisz położyć {cards:or.acc}. {terms}",
    "part.if_fits": "Ta karta musi pasować.",
    "part.fit_or_not": "Ta karta nie musi pasować, ale musi spełniać ewentualne żądanie.",
    "effect.demand.limit": (
        "Kto takiej nie ma, dobiera {draws:jedną kartę|do # kart|do # kart}, a gdy to nie pomoże, "
        "pasuje."
    ),
    "effect.demand.no_limit": "Kto takiej nie ma, dobiera, aż będzie mógł zagrać.",
    "effect.demand.no_draw": "Kto takiej nie ma, pasuje bez dobierania.",
    "effect.demand.or_drawn": "Wystarczy też dowolna właśnie dobrana karta, jeśli pasuje.",
    "effect.swap.chosen": "{laid}Zamieniasz się wszystkimi kartami z wybranym graczem.",
    "effect.swap.next": "{laid}Zamieniasz się wszystkimi kartami z następnym graczem.",
    "effect.swap.previous": "{laid}Zamieniasz się wszystkimi kartami z poprzednim graczem.",
    "effect.swap.last": "Pustej ręki się nie zamienia.",
    "effect.rotate": "{laid}Każdy, kto ma karty, przekazuje je wszystkie {whom} z kartami.",
    "effect.give": (
        "{laid}Oddajesz {whom} {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych swoich "
        "kart}."
    ),
    "effect.give.stock": (
        "{laid}Wtasowujesz do talii {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych "
        "swoich kart}."
    ),
    "effect.give.bottom": (
        "{laid}Wkładasz pod talię {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych "
        "swoich kart}."
    ),
    "effect.give.optional": "Możesz z tego zrezygnować.",
    "effect.show": "{laid}{who} pokazuje swoje karty {whom}.",
    "effect.show.self": "{laid}Pokazujesz swoje karty {whom}.",
    "effect.again": "{laid}Masz jeszcze jeden ruch.",
    "effect.lay_on": "{laid}W tym samym ruchu możesz dokładać karty, każda – {link}.",
    "effect.lay_on.up_to": (
        "{laid}W tym samym ruchu możesz dołożyć {n:jedną kartę|do # kart, każda|do # kart, każda} "
        "– {link}."
    ),
    "effect.lay_on.last": "Zakończyć można też {cards:or.ins}.",
    "effect.end_play": "Na {this:acc} niczego się już w tym ruchu nie dokłada.",
    "part.link.rank": "tej samej wartości",
    "part.link.suit": "w tym samym kolorze co poprzednia",
    "part.link.colour": "tej samej barwy co poprzednia",
    "part.link.card": "dokładnie taka sama jak poprzednia",
    "part.link.run": "o jeden wyższa lub niższa od poprzedniej w tym samym kolorze",
    "part.link.run_up": "o jeden wyższa od poprzedniej w tym samym kolorze",
    "part.link.run_down": "o jeden niższa od poprzedniej w tym samym kolorze",
    "part.link.step": "o jeden wyższa lub niższa od poprzedniej w dowolnym kolorze",
    "part.link.any": "dowolnej wartości i koloru",
    "effect.reverse": "{this!u} zmienia kierunek gry.",
    "effect.reverse.first": "Jeśli kierunek się zmienia, to przed pozostałymi działaniami karty.",
    "effect.reverse.skips": (
        "{this!u} zmienia kierunek gry; w grze we dwoje przeciwnik traci kolejkę."
    ),
    "effect.order_suit.self": "{laid}Żądasz koloru.",
    "effect.order_suit.next": "{laid}Następny gracz żąda koloru.",
    "effect.order_suit.previous": "{laid}Poprzedni gracz żąda koloru.",
    "effect.order_suit.stock": "{laid}Żądany jest kolor karty ze spodu talii.",
    "effect.order_suit.among": "Żądać można tylko {cards:suits.or.gen}.",
    "effect.order_rank.self": "{laid}Żądasz wartości.",
    "effect.order_rank.next": "{laid}Następny gracz żąda wartości.",
    "effect.order_rank.previous": "{laid}Poprzedni gracz żąda wartości.",
    "effect.order_rank.stock": "{laid}Żądana jest wartość karty ze spodu talii.",
    "effect.order_rank.among": "Żądać można tylko {cards:ranks.or.gen}.",
    "effect.order_card.self": "{laid}Żądasz konkretnej karty.",
    "effect.order_card.next": "{laid}Następny gracz żąda konkretnej karty.",
    "effect.order_card.previous": "{laid}Poprzedni gracz żąda konkretnej karty.",
    "effect.order_card.stock": "{laid}Żądana jest karta ze spodu talii.",
    "effect.order_card.among": "Żądać można tylko {cards:or.gen}.",
    "effect.order_card.lifted": "Położenie tej karty od razu je znosi.",
    "effect.order.optional": "Można niczego nie żądać.",
    "effect.order.lasts.card": "Żądanie trwa, aż ktoś położy kartę.",
    "effect.order.lasts.turn": (
        "Żądanie dotyczy tylko gracza, który ma następny ruch, i kończy się wraz z jego kolejką."
    ),
    "effect.order.lasts.lap": (
        "Żądanie trwa do końca twojej następnej kolejki, a jeśli nie masz już kart – aż kolejka "
        "minie twoje miejsce."
    ),
    "effect.order.lasts.obeyed": (
        "Żądanie trwa, dopóki go osobiście nie spełnisz albo nie skończysz."
    ),
    "effect.order.replaced_by": "Dopóki nikt go nie spełni, można je przebić {cards:or.ins}.",
    "effect.penalty.always": (
        "Za każdym razem, gdy kładziesz {this:acc}, {who} {change} przy podliczaniu."
    ),
    "effect.penalty.last_card": "Jeśli kończysz {this:ins}, {who} {change} przy podliczaniu.",
    "effect.penalty.to.self": "dostajesz",
    "effect.penalty.to.next": "następny gracz dostaje",
    "effect.penalty.to.previous": "poprzedni gracz dostaje",
    "effect.penalty.to.others": "każdy z pozostałych graczy dostaje",
    "effect.penalty.to.all": "każdy gracz dostaje",
    "effect.penalty.to.chosen": "wybrany przez ciebie gracz dostaje",
    "effect.penalty.to.after_next": "gracz po następnym dostaje",
    "effect.take_back": (
        "{laid}Poprzedni gracz zabiera przykrytą kartę, jeśli to jego karta i ma inną wartość."
    ),
    "effect.take_back.same_rank": (
        "{laid}Poprzedni gracz zabiera przykrytą kartę, jeśli to jego karta, bez względu na jej "
        "wartość."
    ),
    # Conditions
    "if": "Jeśli {when}",
    "if.unless": "Poza sytuacją, gdy {unless}",
    "if.both": "Jeśli {when}, z wyjątkiem sytuacji, gdy {unless}",
    "if.after": ", jeśli {when}",
    "if.after.unless": ", chyba że {unless}",
    "if.after.both": ", jeśli {when}, chyba że {unless}",
    "if.besides": "Ponadto, {text}",
    "if.answering": "kładziesz {this:acc} w odpowiedzi na atak",
    "if.going_out": "to twoja ostatnia karta",
    "if.ordered": "trwa żądanie",
    "if.matching.suit": "karta jest w wymaganym kolorze",
    "if.matching.rank": "karta trafia na swoją wartość",
    "if.matching.colour": "karta ma wymaganą barwę",
    "if.onto": "karta trafia na {cards:or.acc}",
    "if.holding": "zostaje ci {cards:or}",
    "if.holding.suit": "zostaje ci {cards:or} w tym samym kolorze",
    "if.holding.rank": "zostaje ci {cards:or} tej samej wartości",
    "if.holding.colour": "zostaje ci {cards:or} tej samej barwy",
    "if.round": "trwa rozdanie numer {n}",
    "if.laid": "kart w tym ruchu kładziesz {n}",
    "if.of_rank": "takich kart z rzędu kładziesz w tym ruchu {n}",
    "if.next_hand": "liczba kart następnego gracza to {n}",
    "if.next_hand.before_reverse": (
        "liczba kart gracza, który był następny przed zmianą kierunku, to {n}"
    ),
    "if.stock": "liczba kart w talii to {n}",
    "if.hand": "liczba twoich pozostałych kart to {n}",
    "if.pending": "liczba zebranych już karnych kart to {n}",
    "if.players": "graczy, licząc ciebie, zostało {n}",
    "numbers.from": "{n} lub więcej",
    # Score rules
    "part.change": "{n:+} {n:punkt|punkty|punktów}",
    "part.points": "{cards} – {n}",
    "part.changes": "{cards} {n:+}",
    "part.factor": "{cards} ×{n}",
    "part.counts": "{cards:each} – {n}",
    "score.holding_only": (
        "Jeśli w ręce nie ma nic oprócz {cards:and.gen}, każda taka karta liczy się inaczej: "
        "{values:counts}."
    ),
    "score.holding_only.alike": (
        "Jeśli w ręce nie ma nic oprócz {cards:and.gen}, każda taka karta liczy się za {n:# "
        "punkt|# punkty|# punktów}."
    ),
    "score.holding_only.one": (
        "Jeśli jedyną kartą w ręce jest {cards:or}, liczy się za {n:# punkt|# punkty|# punktów}."
    ),
    "score.holding_only.limit": (
        "Jeśli masz w ręce najwyżej {n:# kartę|# karty|# kart} i nic oprócz {cards:and.gen}, każda "
        "liczy się inaczej: {values:counts}."
    ),
    "score.to_winner.nothing": (
        "Wszystkie te punkty dostaje zwycięzca rozdania, a pozostali nic. Gdy nie ma zwycięzcy, "
        "nikt nie punktuje."
    ),
    "score.to_winner.difference": (
        "Wszystkie te punkty dostaje zwycięzca rozdania, a pozostali nic. Gdy nie ma zwycięzcy, "
        "gracz z najniższą sumą dostaje różnicę względem każdego rywala; przy remisie nikt nie "
        "punktuje."
    ),
    "score.finish_on.self": (
        "Zwycięzca, który kończy {cards:or.ins}, dostaje {change} za każdą taką kartę."
    ),
    "score.finish_on.others": (
        "Jeśli zwycięzca kończy {cards:or.ins}, każdy jego rywal dostaje {change} za każdą taką "
        "kartę."
    ),
    "score.finish_on.self.everybody": (
        "Każdy, kto kończy {cards:or.ins}, dostaje {change} za każdą taką kartę."
    ),
    "score.finish_on.others.everybody": (
        "Gdy ktoś kończy {cards:or.ins}, każdy jego rywal dostaje {change} za każdą taką kartę."
    ),
    "score.by_place": (
        "Punkty za miejsca, od pierwszego, nawet gdy nikt nie wygrał: {points}. Gracze dzielący "
        "miejsce dostają za nie pełne punkty."
    ),
    "score.by_place.last": "Za ostatnie miejsce dostaje się {change}.",
    "score.by_place.winner": "Za wygranie rozdania dostaje się {change}.",
    "score.dropped_out": "Karty gracza, który odpadł z rozdania, liczą się zamiast tego za {n}.",
    "score.win_run": (
        "Za {wins:# wygraną|# wygrane|# wygranych} z rzędu gracz dostaje {change}, a seria liczy "
        "się od nowa."
    ),
    "score.win_run.broken_by": (
        "Rozdanie skończone {cards:or.ins} nie liczy się do serii i ją przerywa."
    ),
    "part.multiplied.round.all": "punkty wszystkich za rozdanie",
    "part.multiplied.round.self": "punkty zwycięzcy za rozdanie",
    "part.multiplied.round.others": "punkty przegranych za rozdanie",
    "part.multiplied.totals.all": "łączne wyniki wszystkich",
    "part.multiplied.totals.self": "wszystkie dotychczasowe punkty zwycięzcy",
    "part.multiplied.totals.others": "łączne wyniki przegranych",
    "score.multiply.by": "W każdym rozdaniu {what} mnoży się przez {n}.",
    "score.multiply.finish_on": (
        "Jeśli zwycięzca kończy {cards:or.ins}, {what} mnoży się przez {n}."
    ),
    "score.multiply.per_reshuffle": (
        "Po jednym odnowieniu talii {what} mnoży się przez {once}, po dwóch przez {twice} i tak "
        "dalej."
    ),
    "score.multiply.never": "Punktów się nie mnoży.",
    # The rulebook
    "title.setup": "Gra i rozdawanie",
    "title.opening": "Pierwsza karta",
    "title.turn": "Twoja kolej",
    "title.stock": "Talia",
    "title.cards": "Karty funkcyjne",
    "title.attacks": "Ataki",
    "title.duties": "Co trzeba położyć",
    "title.calls": "Hasła",
    "title.table_rules": "Inne zasady stołu",
    "title.going_out": "Koniec rozdania",
    "title.count": "Liczenie punktów",
    "title.match": "Zwycięstwo",
    "title.rare": "Rzadkie przypadki",
    "title.sizes": "Wyjątki",
    "book.title": "{title} ({name})",
    "book.see_rare": "Wyjątki opisano na końcu, w rzadkich przypadkach.",
    "title.table": "Przy {sizes} {last:graczu|graczach|graczach}",
    "book.changes": "Gra się tak jak w {parent}, z tymi zmianami.",
    "book.no_changes": "Gra się dokładnie tak jak w {parent}.",
    "book.gone": "Już nie obowiązuje: {rule}",
    "book.plain.cards": "Już bez specjalnego działania.",
    "book.plain.opening": "Już bez osobnej zasady dla pierwszej karty.",
    "book.as_usual": "Nie ma już wyjątków dla tej liczby graczy.",
    "book.house_rule": "{title} ({name})",
    "book.house_rule.overridden": "{title} ({name}), ale tu zmieniono: {keys}",
    "title.house_rules": "Wybrane zasady domowe",
    "versus": "{one} i {other}",
    "versus.numbered": "{name} (stół {n})",
    "versus.differ": "Przy obu stołach gra się tak samo, z tymi wyjątkami.",
    "versus.same": "Przy obu stołach gra się dokładnie tak samo.",
    "versus.both": "Przy obu stołach",
    "versus.no_rule": "Nie ma takiej zasady.",
    "versus.no_card": "Nie ma w talii.",
    "versus.plain.cards": "Bez specjalnego działania.",
    "versus.plain.opening": "Jako pierwsza karta działa jak zwykle.",
    "setting.players.min": "Najmniej graczy",
    "setting.players.max": "Najwięcej graczy",
    "setting.hand_size": "Kart dla każdego w rozdaniu",
    "setting.match.limit": "Limit punktów",
    "setting.match.rounds": "Rozdań w partii",
    "list.none": "Nie ma zasad domowych do wyboru.",
    "list.conflicts": "nie razem z {names}",
    "list.overridden": "zmienione w pliku: {keys}",
    "list.how": "Włącz je opcją --use a,b albo w pliku wierszem use: [a, b]",
    "rule.players": "Gra jest dla {min}–{max} osób.",
    "rule.players.fixed": "Gra się dokładnie w {max:# osobę|# osoby|# osób}.",
    "rule.aim": "Celem rozdania jest jak najszybsze pozbycie się kart.",
    "rule.goal.lowest": "Rozdań jest kilka, a im mniej masz punktów, tym lepiej.",
    "rule.goal.highest": "Rozdań jest kilka, a im więcej masz punktów, tym lepiej.",
    "rule.teams": (
        "Gra się w {n:# drużynę|# drużyny|# drużyn}, jeśli gracze dzielą się na nie po równo; "
        "inaczej każdy gra sam. Partnerzy siedzą na przemian z rywalami, wygrywają razem i mają "
        "wspólny wynik. Gdy gracz kończy i wygrywa, kart jego partnerów się nie liczy."
    ),
    "rule.deck": "Talia liczy {size:# kartę|# karty|# kart}.",
    "rule.deck.packs": (
        "Talia liczy {size:# kartę|# karty|# kart}: to {packs:# komplet|# komplety|# kompletów} "
        "razem."
    ),
    "rule.ranks": "Wartości kart to {ranks:and}.",
    "rule.ranks.usual": "Karty idą od {low:rank.gen} do {high:rank.gen}.",
    "rule.suits": "Kolory to {suits:and}.",
    "rule.left_out": "W talii nie ma {cards:and.gen}.",
    "rule.left_out.by_suit": "Niektórych kart w talii nie ma: {parts:and}.",
    "part.left_out": "{cards:ranks} ({suit:suit})",
    "rule.copies": "Każdej karty jest po {n}.",
    "rule.copies.but": (
        "Każda karta jest w {n:# egzemplarzu|# egzemplarzach|# egzemplarzach}, oprócz {parts:and}."
    ),
    "part.copies": "{cards:and.gen} (po {n})",
    "rule.jokers": "W talii są też karty bez koloru: {parts:and}.",
    "part.jokers": "{card:and} ({n} szt.)",
    "part.jokers.one": "{card:or}",
    "rule.first_dealer": "Pierwszego rozdającego wybiera się losowo.",
    "rule.deal": (
        "Każdy dostaje {cards:# kartę|# karty|# kart}; reszta leży zakryta jako talia do "
        "dobierania."
    ),
    "rule.deal.by_round": (
        "W kolejnych rozdaniach, a potem znów od początku, każdy dostaje tyle kart: {cards}. "
        "Reszta leży zakryta jako talia do dobierania."
    ),
    "rule.cards_per_point.more": (
        "Za każdy zebrany punkt gracz dostaje o {n:# kartę|# karty|# kart} więcej, ale nie ponad "
        "równą część talii."
    ),
    "rule.cards_per_point.fewer": (
        "Za każdy zebrany punkt gracz dostaje o {n:# kartę|# karty|# kart} mniej, ale zawsze co "
        "najmniej jedną."
    ),
    "rule.opening.stock": (
        "Wierzchnią kartę talii odkrywa się na początek stosu. Działa tak, jakby położył ją "
        "rozdający."
    ),
    "rule.opening.stock.dealer": (
        "Wierzchnią kartę talii odkrywa się na początek stosu. Pierwszy ruch ma rozdający, a karta "
        "działa tak, jakby położył ją gracz przed nim."
    ),
    "rule.opening.plain": (
        "Wierzchnią kartę talii odkrywa się na początek stosu; jakakolwiek by była, liczy się jak "
        "zwykła. Pierwszy ruch ma gracz następny po rozdającym."
    ),
    "rule.opening.plain.dealer": (
        "Wierzchnią kartę talii odkrywa się na początek stosu; jakakolwiek by była, liczy się jak "
        "zwykła. Pierwszy ruch ma rozdający."
    ),
    "rule.opening.bare": (
        "Wierzchnią kartę talii odkrywa się na początek stosu. Pierwszy ruch ma gracz następny po "
        "rozdającym."
    ),
    "rule.opening.bare.dealer": (
        "Wierzchnią kartę talii odkrywa się na początek stosu. Pierwszy ruch ma rozdający."
    ),
    "rule.opening.dealer": (
        "Swoją ostatnią kartę rozdający odkrywa na początek stosu. To jego ruch, a karta działa "
        "normalnie."
    ),
    "rule.opening.lead": (
        "Niczego się nie odkrywa: rozdający zaczyna stos dowolną kartą, która działa normalnie."
    ),
    "rule.opening.lead.but": "Niczego się nie odkrywa: rozdający zaczyna stos dowolną kartą.",
    "rule.opening.lead.but.next": (
        "Niczego się nie odkrywa: gracz po rozdającym zaczyna stos dowolną kartą."
    ),
    "rule.opening.lead.next": (
        "Niczego się nie odkrywa: gracz następny po rozdającym zaczyna stos dowolną kartą, która "
        "działa normalnie."
    ),
    "rule.lead_with": (
        "Zacząć można jednak tylko {cards:or.ins}, a kto takiej karty nie ma, dobiera jak zwykle."
    ),
    "rule.reject": "Jeśli pierwszą kartą jest {cards:or}, {fate} i odkrywa następną.",
    "part.rejects_go.pile": "zostawia się ją na stosie",
    "part.rejects_go.bottom": "wkłada się ją pod talię",
    "part.rejects_go.middle": "wkłada się ją do środka talii",
    "part.rejects_go.shuffled": "wtasowuje się ją do talii",
    "rule.opener": (
        "Jeśli pierwszą kartą jest {this}, zamiast zwykłego działania dzieje się to („ty” to tutaj "
        "rozdający). {effects}"
    ),
    "rule.opener.lead": (
        "Jeśli pierwszą położoną kartą jest {this}, zamiast zwykłego działania dzieje się to. "
        "{effects}"
    ),
    "rule.opener.before_dealer": (
        "Jeśli pierwszą kartą jest {this}, zamiast zwykłego działania dzieje się to („ty” to tutaj "
        "gracz przed rozdającym). {effects}"
    ),
    "rule.opener.plain": "Jako pierwsza karta {this} liczy się jak zwykła.",
    "rule.opener.rest": "Każda inna pierwsza karta liczy się jak zwykła.",
    "rule.opener.none": "Pierwsza karta liczy się jak zwykła.",
    "rule.turn": (
        "Gra toczy się {way}. W swojej kolejce kładziesz na stos pasującą kartę albo dobierasz z "
        "talii."
    ),
    "part.clockwise": "zgodnie z ruchem wskazówek zegara",
    "part.anticlockwise": "przeciwnie do ruchu wskazówek zegara",
    "rule.fits": "Karta pasuje, jeśli ma ten sam kolor lub tę samą wartość co wierzchnia.",
    "rule.fits_on_jokers": "Na {cards:or.acc} pasuje każda karta.",
    "rule.fits_on_jokers.but": (
        "Na {cards:or.acc} pasuje każda karta, chyba że niżej podano inaczej."
    ),
    "rule.jokers_unordered": "Jeśli nie trwa żądanie, na {cards:or.acc} pasuje każda karta.",
    "rule.together": (
        "W jednej kolejce można położyć kilka kart tej samej wartości, ale tylko jeśli są to "
        "{cards:and}."
    ),
    "rule.together.any": "W jednej kolejce można położyć kilka kart tej samej wartości.",
    "rule.linked": (
        "W jednej kolejce można położyć kilka kart, każda – {links}; ale tylko jeśli są to "
        "{cards:and}."
    ),
    "rule.linked.any": "W jednej kolejce można położyć kilka kart. Każda kolejna musi być {links}.",
    "rule.linked.wrap": "Najwyższa i najniższa wartość sąsiadują ze sobą.",
    "rule.linked.unmixed": "Wszystkie karty jednego ruchu muszą łączyć się w ten sam sposób.",
    "rule.set_sizes": (
        "Liczba takich kart w jednym ruchu musi wynosić {n}; nie wolno zaczynać tego, czego nie ma "
        "czym skończyć."
    ),
    "rule.in_answers": "W odpowiedzi na atak każda kolejna karta musi być {links}.",
    "rule.in_answers.none": "Na atak odpowiada się tylko jedną kartą.",
    "rule.sets": (
        "Z kart położonych w jednym ruchu tylko pierwsza musi pasować do stosu, ale zakazy "
        "kładzenia jednej karty na drugą dotyczą każdej."
    ),
    "rule.sets.all": (
        "Działa każda z nich, więc karne karty się sumują; stracone kolejki tylko wtedy, gdy karta "
        "tak mówi. Ale o żądaniu, przykryciu, dodatkowym ruchu i o tym, czym można odpowiedzieć, "
        "decyduje tylko wierzchnia."
    ),
    "rule.sets.top": "Działa tylko ostatnia z nich.",
    "rule.sets_at_once": (
        "Karta, która od razu kończy atak, robi to bez względu na swoje miejsce wśród nich."
    ),
    "rule.sets.rank": (
        "Działa tylko ostatnia z nich razem z kartami jej wartości położonymi tuż przed nią. Ich "
        "karne karty się sumują; stracone kolejki tylko wtedy, gdy karta tak mówi. Ale o żądaniu, "
        "przykryciu, dodatkowym ruchu i o tym, czym można odpowiedzieć, decyduje tylko wierzchnia."
    ),
    "rule.jump_in.same_card": (
        "Kto ma dokładnie taką samą kartę jak wierzchnia, może położyć ją poza kolejką, a gra "
        "toczy się dalej od niego."
    ),
    "rule.jump_in.same_rank": (
        "Kto ma kartę tej samej wartości co wierzchnia, może położyć ją poza kolejką, a gra toczy "
        "się dalej od niego."
    ),
    "rule.jump_in.cards": "Można to zrobić tylko {cards:or.ins}.",
    "rule.jump_in.when": (
        "Wtrącić się można bez względu na żądanie, po zakończeniu ruchu i dopóki następny gracz "
        "nie wykona swojego; nikt nie czeka. Nie wolno, gdy gracz musi przykryć swoją kartę, a w "
        "trakcie ataku wolno tylko kartą, która na niego odpowiada."
    ),
    "rule.voluntary.yes": "Wolno dobrać, nawet mając pasującą kartę.",
    "rule.voluntary.no": "Dobrać wolno tylko wtedy, gdy nie masz czym zagrać.",
    "rule.voluntary.or_pass": "Mając czym zagrać, nie wolno dobierać.",
    "rule.may_pass": "Zamiast zagrać lub dobrać zawsze wolno spasować.",
    "rule.draw_limit": (
        "Dobierasz po jednej karcie, do {cards:# karty|# kart|# kart} w kolejce; wcześniej nie "
        "wolno spasować."
    ),
    "rule.draw_limit.one": "W kolejce dobierasz tylko jedną kartę.",
    "rule.draw_limit.none": "Dobierasz po jednej karcie, aż którąś położysz.",
    "rule.draw_limit.free": (
        "Dobierasz po jednej karcie, do {cards:# karty|# kart|# kart} w kolejce."
    ),
    "rule.draw_limit.any": "Dobierasz po jednej karcie, bez ograniczeń.",
    "rule.draw_limit.several": (
        "W kolejce dobierasz tylko raz, od razu {cards:# kartę|# karty|# kart}."
    ),
    "rule.until_fits": "Dobiera się tylko do pierwszej karty, którą można położyć.",
    "rule.then_lay.any": "Po dobraniu możesz położyć dowolną pasującą kartę.",
    "rule.then_lay.drawn": "Po dobraniu możesz położyć tylko dobraną kartę, jeśli pasuje.",
    "rule.then_lay.nothing": "Po dobraniu niczego nie kładziesz: twoja kolejka się kończy.",
    "rule.drawing_for_cover": (
        "Inaczej jest przy dobieraniu na przykrycie: dobraną kartę, która przykrywa, trzeba "
        "położyć."
    ),
    "rule.drawing_for_demand": (
        "Bez względu na zasady zwykłej kolejki dobraną kartę, której się od ciebie wymaga, trzeba "
        "położyć."
    ),
    "rule.may_keep.yes": "Gdy nie wolno już dobierać, możesz spasować, nawet mając czym zagrać.",
    "rule.may_keep.no": (
        "Gdy nie wolno już dobierać, musisz zagrać, a jeśli nie masz czym, pasujesz."
    ),
    "rule.may_keep.yes.one": "Nie musisz wtedy niczego kłaść: po dobraniu wolno spasować.",
    "rule.may_keep.no.one": "Jeśli masz wtedy czym zagrać, musisz to zrobić; inaczej pasujesz.",
    "rule.refill.shuffle": (
        "Gdy trzeba dobrać, a talia jest pusta, cały stos poza wierzchnią kartą tasuje się na nową "
        "talię."
    ),
    "rule.refill.turn_over": (
        "Gdy trzeba dobrać, a talia jest pusta, cały stos poza wierzchnią kartą odwraca się bez "
        "tasowania jako nową talię."
    ),
    "rule.refill.never": "Gdy talia się skończy, nie odnawia się jej.",
    "rule.nothing_to_draw": (
        "Gdy nie ma czego dobrać, musisz zagrać, a jeśli nie masz czym, pasujesz."
    ),
    "rule.nothing_to_draw.may_pass": (
        "Gdy nie ma czego dobrać, wolno spasować, nawet mając czym zagrać."
    ),
    "rule.pass_ends_round": "Taki pas zamiast dobrania kończy rozdanie.",
    "rule.cardless": (
        "Kto dobiera zamiast wyjść, zostaje w grze, nawet gdy nie ma czego dobrać, i gra dalej bez "
        "kart."
    ),
    "rule.fresh_card.any": (
        "Gdy talia zostaje odnowiona i nikt nic nie jest winien, jej wierzchnią kartę odkrywa się "
        "na stos. Ta karta nie działa, ale żądanie znosi tak jak położona."
    ),
    "rule.fresh_card.plain": (
        "Gdy talia zostaje odnowiona i nikt nic nie jest winien, odkrywa się z niej karty na stos, "
        "aż pokaże się zwykła. Żądanie znosi ona tak jak położona."
    ),
    "rule.refill_points": (
        "Gracz, dla którego trzeba odnowić talię, dostaje {change} przy podliczaniu."
    ),
    "rule.hand_limit.stop": (
        "Gracz, który ma {n:# kartę|# karty|# kart}, nie dobiera już z żadnego powodu i gra tak, "
        "jakby nie było czego dobrać."
    ),
    "rule.hand_limit.out": (
        "Kto zbierze {n:# kartę|# karty|# kart} lub więcej, odpada z rozdania na ostatnie wolne "
        "miejsce i zostaje z tymi kartami do jego końca. Jeśli zostaje jeden gracz, wygrywa "
        "rozdanie."
    ),
    "rule.shortage.forgive": "Jeśli kart nie starcza na karę, gracz bierze tyle, ile jest.",
    "rule.shortage.end_round": (
        "Jeśli trzeba dobrać, a kart nie starcza, gracz bierze tyle, ile jest, i rozdanie się "
        "kończy."
    ),
    "rule.plain": "Pozostałe karty są zwykłe.",
    "rule.plain.all": "Nie ma takich: wszystkie karty są zwykłe.",
    "rule.attack.none": (
        "Karta, która każe dobierać lub tracić kolejkę, to atak. Działa on od razu i nie można na "
        "niego odpowiedzieć."
    ),
    "rule.attack.some": (
        "Karta, która każe dobierać lub tracić kolejkę, to atak. Jeśli przy karcie nie podano "
        "odpowiedzi, atak działa od razu. W przeciwnym razie zaatakowany odpowiada albo przyjmuje "
        "karę."
    ),
    "rule.attack.all": (
        "Karta, która każe dobierać lub tracić kolejkę, to atak. Zaatakowany odpowiada albo "
        "przyjmuje karę."
    ),
    "rule.answers": (
        "Odpowiadać można tylko podanymi wyżej kartami, nawet jeśli inne pasują, i nie jest to "
        "obowiązkowe{but}. Odpowiedź przenosi atak dalej, a karne karty się sumują. O tym, kto "
        "jest celem i czym może odpowiedzieć, decyduje ostatnia karta."
    ),
    "rule.answers_only": "Tą kartą można odpowiedzieć tylko na {cards:or.acc}.",
    "part.unless_it_says": ", chyba że przy karcie podano inaczej",
    "rule.turns_do_not_add": (
        "Stracone kolejki się nie sumują, chyba że przy karcie podano inaczej."
    ),
    "rule.challenge": (
        "Atak, który można sprawdzić, też czeka na decyzję zaatakowanego, nawet jeśli nie ma na "
        "niego odpowiedzi."
    ),
    "rule.benched": (
        "Atak omija gracza, który ma jeszcze kolejki do stracenia, i zużywa jedną z nich. Trafia "
        "wtedy w następnego, nawet jeśli to sam atakujący."
    ),
    "rule.benched.aimed": (
        "Atak na następnego albo poprzedniego gracza omija tego, kto ma jeszcze kolejki do "
        "stracenia, i zużywa jedną z nich. Trafia wtedy w gracza za nim, nawet jeśli to sam "
        "atakujący."
    ),
    "rule.first_card_saves": (
        "Pierwsza karta ratuje: jeśli za atak trzeba dobierać i można na niego odpowiedzieć, gracz "
        "dobiera najpierw jedną kartę i może nią odpowiedzieć. Inaczej dobiera resztę."
    ),
    "rule.drawn_saves": (
        "Przyjmując atak, gracz dobiera po jednej karcie. Jeśli trafi na {cards:or.acc} i może tą "
        "kartą odpowiedzieć, wolno mu od razu położyć ją samą i więcej nie dobierać."
    ),
    "rule.keeps_turn": "Jeśli atak nie odbiera kolejki, gracz dobiera karty i gra normalnie.",
    "rule.keeps_turn.no_draw": (
        "Jeśli atak nie odbiera kolejki, gracz dobiera karty, a potem kładzie kartę albo pasuje, "
        "ale już nie dobiera."
    ),
    "rule.lay_drawn": "Kart dobranych za atak nie wolno położyć w tym samym ruchu.",
    "rule.backward": (
        "Gdy atak na poprzedniego gracza zostaje przyjęty lub zniesiony, ruch ma gracz następny po "
        "atakującym. Zaatakowany traci więc tę kolejkę tylko wtedy, gdy właśnie na niego wypada."
    ),
    "rule.spent": "Po odbyciu kary karta na stosie nikomu już nie grozi.",
    "rule.cover": (
        "Przykryć kartę to od razu wykonać nowy ruch, nawet po wcześniejszym dobraniu, i położyć "
        "na nią pasującą, która działa normalnie. Jeśli masz czym przykryć, musisz to zrobić{but}; "
        "jeśli nie masz i nie ma czego dobrać, pasujesz."
    ),
    "part.unless_draw": ", chyba że karta pozwala zamiast tego dobrać",
    "rule.order": (
        "Dopóki trwa żądanie, pasują tylko żądane karty oraz te, które pasują na każdą (chyba że "
        "podano inaczej). Dobranie ani pas nie kończą żądania przed czasem."
    ),
    "rule.call.last_card": (
        "Tuż przed położeniem karty, po której zostanie ci jedna, powiedz „{word}”."
    ),
    "rule.call.two_cards": "Przed zagraniem, po którym zostaną ci dwie karty, powiedz „{word}”.",
    "rule.call.going_out": "Przed położeniem karty, którą kończysz, powiedz „{word}”.",
    "rule.call.at": "Przed zagraniem, po którym liczba twoich kart wyniesie {n}, powiedz „{word}”.",
    "part.price.draw": "dobierasz {n:# kartę|# karty|# kart}",
    "part.price.points": "dostajesz {n:+} {n:punkt|punkty|punktów}",
    "part.price.turns": "tracisz {n:kolejkę|# kolejki|# kolejek}",
    "rule.call.caught": "Jeśli zapomnisz i ktoś cię przyłapie, {price}.",
    "rule.call.automatic": "Jeśli zapomnisz, od razu {price}.",
    "rule.call.free": "Za zapomnienie nie ma kary.",
    "rule.call.voids": (
        "Jeśli zapomnisz, to zamiast skończyć, {price} i grasz dalej (jeśli za ostatnią kartę i "
        "tak się dobiera, drugiej kary nie ma). Gdy dobierzesz kartę, hasło traci ważność. Do "
        "skończenia kilkoma kartami naraz nie jest ono potrzebne."
    ),
    "rule.call.bars": (
        "Jeśli zapomnisz, nie wolno ci położyć ostatniej karty, dopóki czegoś nie dobierzesz."
    ),
    "rule.call.until": "Przyłapać cię można, {until}.",
    "part.lasts.move": (
        "dopóki inny gracz nie wykona żadnego ruchu: nie położy karty, nie dobierze, nie spasuje, "
        "nie przyjmie ataku, czegoś nie wybierze ani nie powie hasła w swojej kolejce"
    ),
    "part.lasts.turn": "dopóki nie skończy się kolejka następnego gracza",
    "part.lasts.lap": "dopóki znów nie położysz lub nie dobierzesz karty",
    "rule.call.late": "Dopóki nikt cię nie przyłapie, możesz to jeszcze powiedzieć.",
    "rule.call.late.until": "Można to powiedzieć także po położeniu karty, {until}.",
    "rule.call.not_late": "Po położeniu karty jest już na to za późno.",
    "rule.call.false": (
        "Za hasło powiedziane w swojej kolejce bez powodu dobierasz {n:# kartę|# karty|# kart}."
    ),
    "rule.call.false_catch": (
        "Za przyłapanie w swojej kolejce kogoś, kto o niczym nie zapomniał, dobierasz {n:# kartę|# "
        "karty|# kart}."
    ),
    "rule.call.ahead": (
        "Jeśli zamierzasz skończyć w następnej kolejce, na koniec obecnej, zanim inny gracz wykona "
        "ruch, powiedz „{word}”. Kart możesz mieć wtedy dowolnie wiele, a za niespełnioną "
        "zapowiedź nie ma kary."
    ),
    "rule.call.ahead.price": (
        "Jeśli kładziesz ostatnią kartę bez zapowiedzi w poprzedniej kolejce, dobierasz {n:# "
        "kartę|# karty|# kart} i grasz dalej."
    ),
    "rule.catching": (
        "Przyłapać może każdy, także poza kolejką. Ani hasło, ani przyłapanie nie liczy się jako "
        "ruch, a hasło nie zobowiązuje do położenia karty."
    ),
    "rule.calls_on_gifts": "Przy hasłach oddanie karty liczy się jak jej położenie.",
    "rule.catching.out": (
        "Rozdanie czeka, aż pozostali zdecydują, czy przyłapać gracza, który skończył. Kto musi "
        "wtedy dobrać, wraca do gry i nawet za dwa pominięte hasła płaci raz."
    ),
    "rule.stop": (
        "Jeśli twoja karta dopełnia ciąg {n:# karty|# kart|# kart} tej samej wartości, możesz "
        "powiedzieć „{word}”. Rozdanie wtedy się kończy i wszyscy liczą punkty."
    ),
    "rule.stop_not_on": "{cards!u:and} się do tego nie liczą.",
    "part.first_out": "Kto pierwszy pozbędzie się kart, wygrywa rozdanie",
    "part.first_out.safe": "Kto pierwszy skończy ostatecznie, wygrywa rozdanie",
    "rule.out": "{first}, które na tym się kończy.",
    "rule.out.play_on": (
        "{first}. Pozostali grają o kolejne miejsca, pomijając tych, którzy skończyli, aż z "
        "kartami zostanie jeden gracz."
    ),
    "rule.out.until": (
        "{first}. Pozostali grają o kolejne miejsca, aż {n:skończy # gracz|skończy # "
        "graczy|skończy # graczy} albo z kartami zostanie jeden."
    ),
    "rule.out.finish_lap": (
        "Gdy ktoś pozbędzie się kart, okrążenie się dogrywa: rozdanie kończy się, gdy kolejka "
        "wraca do jego miejsca. Wszyscy, którzy do tej pory skończyli, wygrywają wspólnie."
    ),
    "rule.safe_after.lap": (
        "Gracz bez kart kończy ostatecznie i zajmuje miejsce dopiero wtedy, gdy kolejka lub atak "
        "znów do niego dotrze; atak przechodzi wtedy na następnego gracza, który ma karty. Do tej "
        "pory nie ma on ruchu, a pozostali grają, nawet jeśli został tylko jeden."
    ),
    "rule.safe_after.attack": (
        "Jeśli ostatnia karta atakuje, można na nią odpowiedzieć jak zwykle, a gracz kończy "
        "ostatecznie dopiero wtedy, gdy atak przyjmie ktoś inny albo zostanie on zniesiony. Jeśli "
        "atak wraca, gracz go przyjmuje i gra dalej."
    ),
    "rule.lap_ends": (
        "Jeśli atak dociera do takiego miejsca i rozdanie się na tym kończy, atak przepada."
    ),
    "rule.out.teams": "Rozdanie kończy się też wtedy, gdy karty mają już tylko partnerzy.",
    "rule.out_not_on": "Nie wolno skończyć {cards:or.ins}.",
    "rule.out_not_on.draw": (
        "Kładąc jako ostatnią kartę {cards:or.acc}, nie kończysz: dobierasz {n:# kartę|# karty|# "
        "kart} i grasz dalej."
    ),
    "rule.last_card": (
        "Ostatnia karta działa jak zwykle. Jeśli jednak kończy rozdanie, niczego się już nią nie "
        "żąda."
    ),
    "rule.last_card.acts": "Ostatnia karta działa jak zwykle.",
    "rule.last_card.idle": "Ostatnia karta nie działa, a atak, na który odpowiada, przepada.",
    "rule.last_card.idle.but": (
        "Karta, którą kończysz, nie działa, a atak, na który odpowiada, przepada. {cards!u:or.ins} "
        "nie można skończyć, więc taka karta działa."
    ),
    "rule.last_attack": (
        "Jeśli rozdanie kończy się atakiem, karne karty i tak trzeba dobrać, bez prawa odpowiedzi."
    ),
    "rule.last_cover": (
        "Jeśli twoja ostatnia karta wymaga przykrycia, jeszcze nie kończysz: przykrycia szukasz w "
        "talii jak zwykle. Jeśli ten obowiązek wygaśnie, a ty nadal nie masz kart, kończysz."
    ),
    "rule.blocked.counted": (
        "Jeśli wszyscy, którzy mają karty, po kolei spasują bez dobierania, rozdanie jest "
        "zablokowane: kończy się, a karty liczy się tak, jak są."
    ),
    "rule.blocked.ends": (
        "Jeśli wszyscy, którzy mają karty, po kolei spasują bez dobierania, rozdanie jest "
        "zablokowane i się kończy."
    ),
    "rule.blocked_winner.fewest_cards": (
        "Jeśli rozdanie się kończy, a nikt nie pozbył się kart, wygrywa ten, kto ma ich najmniej; "
        "przy remisie wspólnie."
    ),
    "rule.blocked_winner.lowest_count": (
        "Jeśli rozdanie się kończy, a nikt nie pozbył się kart, wygrywa ten, kto ma w ręce "
        "najmniej punktów; przy remisie wspólnie."
    ),
    "rule.blocked_winner.nobody": (
        "Jeśli rozdanie się kończy, a nikt nie pozbył się kart, nikt go nie wygrywa."
    ),
    "rule.places.lowest_count": (
        "Gracze, którym zostały karty, zajmują miejsca według punktów w ręce: im mniej, tym wyżej."
    ),
    "rule.places.fewest_cards": (
        "Gracze, którym zostały karty, zajmują miejsca według ich liczby: im mniej, tym wyżej."
    ),
    "rule.values": "Każdy liczy punkty za karty, które mu zostały: {values:counts}.",
    "rule.values.and_numbers": (
        "Każdy liczy punkty za karty, które mu zostały: {values:counts}. Pozostałe liczą się "
        "według wartości."
    ),
    "rule.values.numbers": "Każdy liczy karty, które zostają mu w ręce, według wartości.",
    "rule.penalties": "Dolicza się punkty przyznane w rozdaniu za karty funkcyjne.",
    "rule.reset": "Wynik równy dokładnie {at} zmienia się na {to}.",
    "rule.reset.zero": "Wynik równy dokładnie {at} się zeruje.",
    "rule.floor": "Wynik niższy niż {n} zmienia się na {n}.",
    "rule.totals": "Punkty z kolejnych rozdań się sumują.",
    "rule.limit.none": "Gra składa się z jednego rozdania: kto je wygrywa, wygrywa całą grę.",
    "rule.limit.out": (
        "Kto ma {limit:# punkt|# punkty|# punktów} lub więcej, odpada; wygrywa ostatni pozostały "
        "gracz. Jeśli wszyscy pozostali osiągną tyle naraz, wygrywa ten, kto ma najmniej punktów; "
        "przy remisie zwycięstwo jest wspólne."
    ),
    "rule.limit.lowest_wins": (
        "Gdy tylko ktoś ma {limit:# punkt|# punkty|# punktów} lub więcej, gra się kończy i wygrywa "
        "ten, kto ma najmniej punktów; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.limit.highest_wins": (
        "Gdy tylko ktoś ma {limit:# punkt|# punkty|# punktów} lub więcej, gra się kończy i wygrywa "
        "ten, kto ma najwięcej punktów; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.limit.others_win": (
        "Kto ma {limit:# punkt|# punkty|# punktów} lub więcej, przegrywa, a wszyscy, którzy mają "
        "mniej, wygrywają. Jeśli takich nie ma, nikt nie wygrywa."
    ),
    "rule.rounds.lowest": (
        "Gra kończy się najpóźniej po {n:# rozdaniu|# rozdaniach|# rozdaniach} i wtedy wygrywa "
        "ten, kto ma najmniej punktów; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.rounds.highest": (
        "Gra kończy się najpóźniej po {n:# rozdaniu|# rozdaniach|# rozdaniach} i wtedy wygrywa "
        "ten, kto ma najwięcej punktów; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.knock_out": (
        "Po każdym rozdaniu z gry odpada gracz z najgorszą ręką oraz każdy z równie złą, chyba że "
        "remisują wszyscy. Wygrywa ostatni pozostały."
    ),
    "rule.worst_hand.count": (
        "Najgorsza ręka to ta, która ma najwięcej punktów, a przy remisie najwięcej kart."
    ),
    "rule.worst_hand.cards": "Najgorsza ręka to ta, która ma najwięcej kart.",
    "rule.next_dealer.winner": (
        "Następnym razem rozdaje zwycięzca rozdania. Gdy go nie ma, rozdaje ten sam gracz, a jeśli "
        "odpadł z gry – następny po nim."
    ),
    "rule.next_dealer.next": "Po każdym rozdaniu rozdaje następny gracz {way}.",
    "rule.next_dealer.lot": "Rozdającego za każdym razem się losuje.",
    "rule.next_dealer.loser": (
        "Następnym razem rozdaje gracz z najgorszą ręką, a spośród kilku pierwszy po rozdającym."
    ),
    # What the crib says in place of the rulebook's sentences
    "brief.effect.wild": "Na każdą kartę.",
    "brief.effect.wild.not_over_orders": "Na każdą kartę, ale nie na żądanie.",
    "brief.effect.open": "Na wierzch – każda.",
    "brief.effect.answer": "Odpowiedź, jeśli pasuje: {cards}.",
    "brief.effect.answer.any": "Odpowiedź: {cards}.",
    "brief.effect.cancel": "Znosi atak.",
    "brief.effect.cancel.at_once": "Od razu znosi atak.",
    "brief.effect.pass_on": "Przekazuje atak dalej.",
    "brief.effect.challenge": "Można sprawdzić.",
    "brief.effect.declare": "Za dowolną wskazaną kartę.",
    "brief.effect.reverse": "Kierunek się zmienia.",
    "brief.effect.order.lasts.lap": "Trwa jedno okrążenie.",
    "brief.effect.skip.adds_up": "Kolejki się sumują.",
    "brief.effect.bring_back.next": "Przywraca gracza, który właśnie skończył.",
    "brief.effect.bring_back.latest": "Przywraca gracza, który skończył ostatni.",
    "brief.effect.order_rank.among": "Spośród {cards:ranks}.",
    "brief.rule.answers_only": "Tylko przeciw: {cards}.",
    "brief.rule.stop": "„{word}” kończy rozdanie, gdy leży z rzędu {n} tej samej wartości.",
    "brief.rule.together": "Można kłaść razem, jeśli tej samej wartości: {cards}.",
    "brief.rule.call.last_card": "„{word}” – zostając z jedną kartą.",
    "brief.rule.call.going_out": "„{word}” – kończąc.",
    "brief.rule.call.caught": "Jeśli cię przyłapią, {price}.",
    "brief.rule.values": "W ręce: {values}.",
    "brief.rule.values.and_numbers": "W ręce: {values}; reszta według wartości.",
    "brief.score.holding_only": "Gdy nie ma innych kart: {values}.",
    "brief.score.finish_on.self": "Skończenie ({cards}): {change}.",
    "brief.rule.limit.out": "Kto ma {limit}, odpada.",
    "brief.rule.limit.lowest_wins": "Gra do {limit}; wygrywa ten, kto ma najmniej.",
    "brief.rule.limit.highest_wins": "Gra do {limit}; wygrywa ten, kto ma najwięcej.",
    # The built-in games
    "game.101-classic.title": "101",
    "game.101-classic.description": "101 po rosyjsku: pozbądź się kart i nie uzbieraj 101 punktów.",
    "game.101-house.title": "101 po domowemu",
    "game.101-house.description": (
        "101, w którym dziesiątka karo odwraca kierunek, siódemka pik kosztuje cztery karty, a "
        "ósemkę trzeba przykryć."
    ),
    "game.101-polish.title": "Czeski dureń",
    "game.101-polish.description": (
        "101 według polskich opisów, z dziewiątką, która cofa kartę rywalowi."
    ),
    "game.101-seven-nine-king.title": "101 z siódemkami, dziewiątkami i królem",
    "game.101-seven-nine-king.description": (
        "101, w którym za siódemkę i króla pik dobiera się karty, a dziewiątkę trzeba przykryć."
    ),
    "game.bridge-125.title": "Brydż podwórkowy",
    "game.bridge-125.description": (
        "Gra do 125 z jednego podwórka: walet żąda koloru, a szóstkę trzeba przykryć."
    ),
    "game.crazy-eights.title": "Szalone ósemki",
    "game.crazy-eights.description": "Prosta amerykańska gra: funkcyjne są tylko ósemki.",
    "game.faraon.title": "Faraon",
    "game.faraon.description": (
        "Słowacka gra: można kłaść po kilka kart, siódemka przywraca gracza, a faraonem jest "
        "niżnik winny."
    ),
    "game.macao-romanian.title": "Makao rumuńskie",
    "game.macao-romanian.description": "Makao z czarnym i czerwonym jokerem, bez punktów.",
    "game.makao.title": "Proste makao",
    "game.makao.description": (
        "Makao z samymi kartami bitnymi. Wygrywa ten, kto pierwszy pozbędzie się kart."
    ),
    "game.makao-full.title": "Makao",
    "game.makao-full.description": (
        "Makao, w jakie zwykle gra się w Polsce, ze wszystkimi kartami funkcyjnymi."
    ),
    "game.mau-mau.title": "Mau-Mau",
    "game.mau-mau.description": (
        "Niemiecka gra na punkty z siódemkami, ósemkami i waletami; dziewiątka odwraca kierunek."
    ),
    "game.pesten.title": "Pesten",
    "game.pesten.description": "Holenderska gra: wygrywa ten, kto pierwszy skończy zwykłą kartą.",
    "game.prsi.title": "Prší",
    "game.prsi.description": "Czeska gra talią niemiecką: przegrywa ten, kto zostanie z kartami.",
    "game.prsi-returning-seven.title": "Prší z przywracającą siódemką",
    "game.prsi-returning-seven.description": (
        "Przez jedno okrążenie siódemka czerwienna przywraca gracza, który skończył."
    ),
    "game.switch.title": "Switch",
    "game.switch.description": (
        "Brytyjska gra: karty można kłaść sekwensami, a czarny walet kosztuje pięć kart."
    ),
    "game.tschau-sepp.title": "Tschau Sepp",
    "game.tschau-sepp.description": (
        "Szwajcarska gra talią do jassa: ósemka zabiera kolejkę, a asa trzeba przykryć."
    ),
    "game.uno-style.title": "Gra w kolory",
    "game.uno-style.description": "Gra talią 108 kart w czterech kolorach, do 500 punktów.",
    "game.whot.title": "Whot",
    "game.whot.description": (
        "Nigeryjska gra własną talią z pięcioma kształtami, na jedno rozdanie."
    ),
    # Errors
    "error.did_you_mean": "; czy chodzi o `{name}`?",
    "error.did_you_mean_any": "; czy chodzi o {names:or}?",
    "error.a_list": "lista",
    "error.a_map": "zestaw kluczy",
    "error.warning": "ostrzeżenie: {cause}",
    "error.no_such_file": "nie ma takiego pliku",
    "error.no_access": "brak dostępu",
    "error.is_folder": "to jest folder",
    "error.cannot_read": "nie można odczytać {name}: {why}",
    "error.folder": "{name} to folder, a nie plik z zasadami",
    "error.no_file": "w `{folder}` nie ma pliku {name}",
    "error.large_file": "plik przekracza limit {n} KB",
    "error.too_deep": "zagnieżdżenie jest za głębokie: limit poziomów to {n}",
    "error.too_many": "wartości jest więcej niż dozwolone {n:,}, licząc każdy alias w całości",
    "error.effort": (
        "wczytanie tych zasad wymaga więcej niż dozwolone {n:,} kroków: potrzeba mniej kart, "
        "różnych wierszy, warunków w wierszu albo wielkości stołu"
    ),
    "error.large_export": "te zasady zapisane w jednym pliku nie dałyby się wczytać: {cause}",
    "error.checking": "sprawdzanie trwa: {doing}",
    "error.checking.gave_up": "to trwałoby zbyt długo i nie zostało sprawdzone do końca: {doing}",
    "error.checking.rules": "zasady domowe",
    "error.checking.play": "gra {tables}",
    "error.checking.rare": "zasady, które nie zadziałały",
    "error.words_not_taken": (
        "{name} proponuje swoje `words`, ale nie ma `take`, które by je wykonało"
    ),
    "error.cannot_name.joker": (
        "{text} nie może być nazwą jokera: użyj jednego prostego słowa, przed którym może stać "
        "`red` albo `black`; to, jak mówią na to gracze, podaj w `deck.names`"
    ),
    "error.is_a_save": (
        "to zapisana partia, a nie zasady: wznów ją poleceniem `stoodno play --resume`"
    ),
    "error.not_yaml": "tego nie da się odczytać jako YAML",
    "error.old_encoding": (
        "ta litera jest w starym kodowaniu, na przykład Windows-1250: zapisz plik jako UTF-8"
    ),
    "error.not_a_character": "znak {code} nie jest tekstem: usuń go albo zapisz plik jako UTF-8",
    "error.indented_with_tab": "ten wiersz ma wcięcie z tabulatora: użyj zwykłych spacji",
    "error.indented_with_space": "ten wiersz ma wcięcie z twardej spacji: użyj zwykłych spacji",
    "error.tag": (
        "znaczniki takie jak `!!bool` nic tu nie znaczą: usuń znacznik albo dodaj cudzysłów"
    ),
    "error.alias": "`*{anchor}` wymaga zakończonego `&{anchor}` powyżej",
    "error.empty_file": "plik jest pusty: zacznij od wiersza takiego jak `extends: makao`",
    "error.second_document": "tu zaczyna się drugi dokument: usuń wiersz `---` powyżej",
    "error.merge": "`<<` wstawia zestaw kluczy, na przykład `<<: *name`",
    "error.backticks": "wiersz z odwrotnych apostrofów pochodzi z czatu lub ze strony: usuń go",
    "error.second_colon": "drugi dwukropek w wierszu wymaga nawiasów: napisz {fixed}",
    "error.open_bracket": "ten nawias nie jest zamknięty albo brakuje w nim przecinka",
    "error.open_quotes": "ten cudzysłów nie jest zamknięty albo zawiera zbędny ukośnik wsteczny",
    "error.tight_colon": "po dwukropku potrzebna jest spacja: napisz {fixed}",
    "error.tight_colon.aside": " (po dwukropku potrzebna jest spacja)",
    "error.colon_in_text": 'tekst z dwukropkiem wymaga cudzysłowu: napisz `{key}: "{rest}"`',
    "error.no_colon": "w tym wierszu po kluczu potrzebny jest dwukropek, jak w `hand_size: 5`",
    "error.indentation": "to nie pasuje do wierszy powyżej: sprawdź wcięcia i nawiasy",
    "error.not_yaml.quote": (
        "tego nie da się odczytać jako YAML: jeśli to tekst, ujmij go w cudzysłów"
    ),
    "error.not_text": "wariant to tekst lub bajty, a nie {kind}",
    "error.huge_number": "liczba jest o wiele za duża",
    "error.odd_type": "wariant zawiera tekst, liczby, listy i zestawy kluczy, a nie {kind}",
    "error.newer_format": "ten plik ma format {version} i wymaga nowszej wersji stoodno",
    "error.not_a_variant": (
        "wariant składa się z wierszy takich jak `extends: makao`, a tu jest {given}"
    ),
    "error.no_variant": "nie ma wbudowanego wariantu {text}{hint}",
    "error.no_variant.there_are": "; są: {names}, a nazwa pliku kończy się na `.yaml`",
    "error.only_built_in": "tu można podać tylko wbudowany wariant, a nie plik {text}",
    "error.extends_circle": "`extends` zatacza koło: {circle}",
    "error.extends_overridden": "`overrides` nie może zmienić `extends`",
    "error.extends_one": "`extends` przyjmuje jedną nazwę lub jedną ścieżkę, a tu jest {given}",
    "error.extends_deep": "łańcuch `extends` jest za długi: limit poziomów to {n}",
    "error.no_setting": "nie ma tu ustawienia {key}{hint}",
    "error.put_under": ": umieść to pod {homes:or}",
    "error.can_write": "; tu można napisać: {choices}",
    "error.can_write_nothing": "; tu niczego się nie pisze",
    "error.odd_key": "klucz to słowo lub karta, a tu jest {given}",
    "error.comma_in_braces": (
        "{text} nie ma wartości, bo przecinek w klamrach zaczyna nowy klucz: pisz liczby bez "
        "przecinków, a kilka kart jako `[J, Q]: ...`"
    ),
    "error.unfinished": "wiersz {text} wygląda na niedokończony: podaj wartość albo napisz {fix}",
    "error.unfinished.card": "`{text}: []`, aby karta była zwykła",
    "error.unfinished.setting": "`null`, aby to wyłączyć",
    "error.twice": "`{key}` występuje dwa razy{lines}: zostaw jedno",
    "error.twice.lines": ", w wierszach {first} i {line}",
    "error.not_a_number": (
        "`{name}` przyjmuje liczbę całkowitą zapisaną cyframi, na przykład 2, a tu jest {given}"
    ),
    "error.too_low": "`{name}` musi wynosić co najmniej {low}, a nie {number}",
    "error.too_high": "`{name}` może wynosić najwyżej {high:,}, a nie {number}",
    "error.not_numbers": (
        "`{name}` przyjmuje liczby takie jak `4`, `2-3` lub `5+`, a tu jest {given}"
    ),
    "error.not_a_switch": "`{name}` to `tak` albo `nie`, a tu jest {given}",
    "error.not_a_text": "`{name}` przyjmuje tekst, a tu jest {given}",
    "error.length": "`{name}` musi mieć od 1 do {n} znaków",
    "error.not_an_option": "`{name}` to jedno ze słów {choices}, a tu jest {given}{hint}",
    "error.zero_or_null": (
        "{given} jest tu niejasne: napisz `{name}: 0` albo, by znieść limit, `null`"
    ),
    "error.write_instead": "napisz {example}; teraz jest tu {given}",
    "error.cards_go_under": "karty podaje się tu pod `{home}`: napisz {fixed}",
    "error.no_value": "`{name}` nie przyjmuje wartości: napisz samo to słowo",
    "error.in_points": (
        "`{name}` podaje się w punktach: napisz {fixed}, a jeśli chodzi o karty, użyj `draw`"
    ),
    "error.named_keys": (
        "`{name}` przyjmuje klucze, jak w `{name}: {{{first}: ...}}`, a tu jest {given}"
    ),
    "error.needs_key": "brakuje tu `{key}`: dodaj `{key}: ...`",
    "error.plugin_needs_key": "`{name}` wymaga `{key}`: napisz `{start}: ...`",
    "error.must.whole": "`{key}` musi być liczbą całkowitą",
    "error.must.number": "`{key}` musi być liczbą",
    "error.must.switch": "`{key}` to `yes` albo `no`",
    "error.must.text": "`{key}` musi być tekstem",
    "error.must.list": "`{key}` musi być listą",
    "error.must.map": "`{key}` musi być zestawem kluczy",
    "error.must.greater_than": "`{key}` musi być większe niż {limit}",
    "error.must.greater_than_equal": "`{key}` musi wynosić co najmniej {limit}",
    "error.must.less_than": "`{key}` musi być mniejsze niż {limit}",
    "error.must.less_than_equal": "`{key}` może wynosić najwyżej {limit}",
    "error.must.multiple_of": "`{key}` musi dzielić się przez {limit}",
    "error.must.string_too_short": "`{key}` musi mieć co najmniej {limit:# znak|# znaki|# znaków}",
    "error.must.string_too_long": "`{key}` może mieć najwyżej {limit:# znak|# znaki|# znaków}",
    "error.must.too_short": (
        "`{key}` musi mieć co najmniej {limit:# element|# elementy|# elementów}"
    ),
    "error.must.too_long": "`{key}` może mieć najwyżej {limit:# element|# elementy|# elementów}",
    "error.must.string_pattern_mismatch": "`{key}` musi pasować do wzorca `{limit}`",
    "error.must.one_of": "`{key}` to {options:or}",
    "error.must.other": "`{key}` nie przyjmuje takiej wartości",
    "error.many_languages": "`{name}` ma więcej języków niż dozwolone {n}",
    "error.not_a_language": "{text} to nie język z tekstem: {how}",
    "error.not_a_language.comma": "tekst z przecinkiem ujmij w cudzysłów",
    "error.not_a_language.code": "napisz `en` lub `pl`",
    "error.not_a_card": "{text} to nie karta{hint}",
    "error.put_commas": ": rozdziel karty przecinkami",
    "error.name_the_cards": (
        ": wymień same karty, na przykład `hearts, diamonds`, `red` albo `5-10`"
    ),
    "error.card_like": ": pisz tak: `król pik`, `10 karo`, `7`, `czerwone króle` albo `pik`",
    "error.card_missing": "brakuje tu karty",
    "error.one_card": "podaj jedną kartę, na przykład `dama pik`, a nie {text}",
    "error.card_not_in_deck": "w tej talii nie ma karty {card}",
    "error.lone_d": "{text} może oznaczać damę albo karo (diamonds): napisz `dama` albo `karo`",
    "error.lone_as": (
        "{text} może oznaczać każdego asa albo asa pik (AS): napisz `asy` albo `as pik`"
    ),
    "error.card_or_groups": (
        "{text} można zrozumieć na dwa sposoby: napisz `{card}` albo `{groups}`"
    ),
    "error.not_in_deck": "w tej talii nie ma kart {name}: usuń to albo zmień `deck`",
    "error.not_cards": "`{name}` przyjmuje karty, na przykład `[7, król pik]`, a tu jest {given}",
    "error.not_one_card": (
        "`{name}` przyjmuje jedną kartę z talii, na przykład `król pik`, a tu jest {given}"
    ),
    "error.not_lines": (
        "`{name}` przyjmuje wiersze zaczynające się od karty i dwukropka, a tu jest {given}"
    ),
    "error.players_like": (
        "`players` zapisuje się jako `4`, `2-6` lub `{{min: 2, max: 6}}`, a tu jest {given}"
    ),
    "error.players_reversed": "w `players` wartość `min` ({low}) jest większa niż `max` ({high})",
    "error.size_like": "podaj liczbę graczy i ustawienia dla niej, jak w `5-8: {{hand_size: 4}}`",
    "error.size_barred": (
        "`players` nie dopuszcza takiej liczby graczy ({text}): zmień jedno z dwojga"
    ),
    "error.size_twice": "`{key}` ustawiono dwa razy dla liczby graczy {n}: zostaw jedno",
    "error.deck_like": (
        "`deck` to jedna z liczb {sizes} albo zestaw kluczy, jak `{{packs: 2, jokers: 2}}`, a tu "
        "jest {given}"
    ),
    "error.not_words": "`{name}` przyjmuje słowa, a tu jest {given}",
    "error.needs_one.rank": "talia potrzebuje co najmniej jednej wartości",
    "error.needs_one.suit": "talia potrzebuje co najmniej jednego koloru",
    "error.cannot_name.rank": (
        "{text} nie może być nazwą wartości: użyj jednego prostego słowa; to, jak mówią na to "
        "gracze, podaj w `deck.names`"
    ),
    "error.cannot_name.suit": (
        "{text} nie może być nazwą koloru: użyj jednego prostego słowa; to, jak mówią na to "
        "gracze, podaj w `deck.names`"
    ),
    "error.large_deck": "liczba kart w tej talii to {size:,}, a limit wynosi {n:,}",
    "error.mixed_jokers": (
        "barwę musi mieć każda karta `{name}` albo żadna: dodaj `{name}: 0` do `jokers`"
    ),
    "error.name_clash": (
        "`{name}` oznaczałoby w tej talii dwie rzeczy: zmień nazwę wartości lub koloru"
    ),
    "error.name_clash.both": (
        "`{name}` oznaczałoby w tej talii dwie rzeczy: {meanings:and}. Wybierz inną nazwę"
    ),
    "error.meaning.rank": "wartość `{name}`",
    "error.meaning.suit": "kolor `{name}`",
    "error.meaning.cards": "karty {names}",
    "error.meaning.word": "słowo, którym gracze wykonują ruch",
    "error.names_like": (
        "`names` zapisuje się jako `{{knight: {{pl: rycerz}}}}`, a kilka przypadków w nawiasach "
        "kwadratowych; tu jest {given}"
    ),
    "error.name_parts": (
        "nazwa ma `name`, `plural` i `of`, ale nie {text}; kilka przypadków podaje się w nawiasach "
        "kwadratowych"
    ),
    "error.name_form": (
        "nazwa to do 40 liter, cyfr i spacji albo lista do 16 takich form, a tu jest {given}"
    ),
    "error.many_forms": (
        "w `{code}` nazwa ma najwyżej cztery formy: mianownik, dopełniacz, biernik i narzędnik, w "
        "tej kolejności"
    ),
    "error.one_form": "w `{code}` nazwa ma jedną formę; dla kilku kart jest `plural`",
    "error.nothing_to_name": "w tej talii nie ma wartości, koloru ani jokera {text}{hint}",
    "error.many_names": "nazw jest więcej niż dozwolone {n:,}",
    "error.not_a.effect": "{text} to nie efekt{hint}",
    "error.not_a.condition": "{text} to nie warunek{hint}",
    "error.not_a.table_rule": "{text} to nie zasada stołu{hint}",
    "error.expected.effect": "tu powinien być efekt, a jest {given}",
    "error.expected.condition": "tu powinien być warunek, a jest {given}",
    "error.there_are": "; są: {names}",
    "error.there_are.effect": "; efekty to: {names}",
    "error.there_are.condition": "; warunki to: {names}",
    "error.how_to_pass": (
        "Własna wtyczka wymaga `--plugin` w wierszu poleceń albo `plugins=` w Pythonie"
    ),
    "error.it_is.effect": ": to efekt, który pisze się w wierszu karty",
    "error.it_is.condition": ": to warunek, który pisze się przy efekcie pod `if` lub `unless`",
    "error.it_is.table_rule": ": to zasada stołu, którą pisze się pod `table_rules`",
    "error.it_is.score_rule": ": to zasada punktacji, którą pisze się pod `scoring`",
    "error.put_inside": ": umieść to w środku, jak w `{name}: {{{inside}{key}: ...}}`",
    "error.cards_need_brackets": ": kilka kart wymaga nawiasów, jak w `{name}: [..., {text}]`",
    "error.goes_under_if": "warunek pisze się pod `if`, jak w `{name}: {{if: {test}}}`",
    "error.needs_test": "`{name}` wymaga warunku, jak w `{name}: going_out`",
    "error.opposite": "aby odwrócić `{key}`, zamień `if` i `unless`",
    "error.effect_twice": "efekt zapisano dwa razy z tymi samymi warunkami: zostaw jeden",
    "error.edit_mixed": (
        "wiersz albo wymienia wszystkie efekty, albo ma tylko `add` i `remove`: kilka efektów "
        "ujmij w nawiasy, jak w `{{add: [draw: 2, skip]}}`"
    ),
    "error.nothing_to_remove": "`{cards}` nie ma efektu `{name}` do usunięcia: {has}",
    "error.nothing_to_remove.has": "ma {names}",
    "error.nothing_to_remove.plain": "to zwykła karta",
    "error.use_remove": "aby usunąć to z wiersza, napisz `remove: {key}`",
    "error.edit_empty": "`{verb}` wymaga efektu, jak w `{verb}: skip`",
    "error.remove_names": (
        "`remove` przyjmuje tylko nazwy efektów; aby zapisać efekt od nowa, użyj obu kluczy: "
        "`{{remove: {name}, add: [{name}: ...]}}`"
    ),
    "error.edit_like": ": zapisz wiersz jako `{{{verb}: [{rest}]}}`",
    "error.declare_alone": (
        "karta z `declare` robi to, co wskazana karta, więc nie ma innych efektów"
    ),
    "error.declare_always": (
        "`declare` nie przyjmuje warunków: dodaj `ban` kartom, których nie wolno wskazać"
    ),
    "error.conditions_overlap": (
        "{error}; te warunki mogą zachodzić naraz, więc daj jednemu efektowi `unless` z warunkami "
        "drugiego"
    ),
    "error.answer_no_attack": (
        "`answer` wymaga ataku: dodaj karcie `draw` lub `skip` na jednego innego gracza i bez "
        "`at_once`"
    ),
    "error.challenge_no_attack": "`challenge` wymaga ataku: dodaj karcie `draw`",
    "error.cover_and_attack": (
        "karta nie może naraz wymagać przykrycia i atakować, bo nie wiadomo, kto gra dalej: dodaj "
        "do `draw` i `skip` klucz `at_once: yes`"
    ),
    "error.cover_and_again": "`cover` i tak daje kolejny ruch: usuń `again`",
    "error.cancel_and_attack": (
        "karta nie może naraz znosić ataku i atakować lub go przekazywać: napisz `cancel: {{if: "
        "answering}}`, a atakowi daj `unless: answering`"
    ),
    "error.one_attack": "karta wykonuje jeden atak na jednego gracza: podaj `to` tylko raz",
    "error.draw_spreads": (
        "`spreads` dotyczy tylko `cards` dla następnego gracza: usuń `to` i `at_once`"
    ),
    "error.draw_until": "`until: {word}` służy do ataku na jednego gracza, bez `at_once`",
    "error.draw_how_many": "nie podano, ile dobrać: napisz `draw: ...` albo `draw: {{until: ...}}`",
    "error.skip_spreads": "`spreads` dotyczy tylko ataku: usuń `at_once`",
    "error.skip_from_next": "`players` i `spreads` liczą od następnego gracza: usuń `to`",
    "error.skip_grows": (
        "kolejne karty odbierają albo więcej kolejek, albo kolejkę kolejnym graczom: `adds_up` lub "
        "`spreads`"
    ),
    "error.cover_draws": "`or_draw` kończy kolejkę, a `draws` szuka przykrycia: zostaw jedno",
    "error.show_to_self": "i `of`, i `to` mają wartość `{to}`: zmień jedno z nich",
    "error.two_orders": "karta żąda koloru albo wartości, ale nie obu naraz",
    "error.nothing_to_order.suit": "nie ma koloru, którego można zażądać",
    "error.nothing_to_order.rank": "nie ma wartości, której można zażądać",
    "error.nothing_to_order.card": "nie ma karty, której można zażądać",
    "error.call_paid_twice": (
        "za milczenie płaci się od razu albo przy kończeniu: `automatic` lub `voids_finish`"
    ),
    "error.calls_coincide": "dwa hasła przypadają na tę samą liczbę kart: zmień `at`",
    "error.call_needs_draw": (
        "milczenie przy ostatniej karcie unieważnia zakończenie przez dobranie: ustaw `draw`"
    ),
    "error.no_teams": (
        "przy takim `players` nie da się utworzyć {n} drużyn po co najmniej dwie osoby: napisz "
        "`players: {players}`"
    ),
    "error.one_draw": (
        "`then_lay: nothing` kończy kolejkę po jednym dobraniu: ustaw `limit: 1`; zob. też `cards`"
    ),
    "error.several_drawn": (
        "aby dobierać kilka kart naraz (`cards`), ustaw `limit: 1` oraz `then_lay: any` lub "
        "`nothing`"
    ),
    "error.until_fits": (
        "`until_fits` wymaga więcej niż jednej karty w kolejce: dodaj `limit: null`"
    ),
    "error.hand_limit": (
        "rozdaje się więcej kart, niż pozwala `hand_limit`: ustaw {least} lub więcej"
    ),
    "error.set_cards": "podaj, które karty można kłaść razem: dodaj `cards: any`",
    "error.set_link": "zagranie kilku kart wymaga `link`, a `sizes` zaczynają się od 1",
    "error.finish_lap": (
        "`finish_lap` kończy rozdanie po tym okrążeniu: napisz `play_on: no` i usuń `until_out`"
    ),
    "error.bring_back": (
        "`bring_back` nie ma kogo przywrócić, bo zakończenie jest ostateczne: dodaj `going_out: "
        "{{safe_after: lap}}`"
    ),
    "error.too_few_cards": (
        "aby rozdać po {n} każdemu z {players} graczy, potrzeba kart: {needed}, a talia ma {size}: "
        "zmniejsz `hand_size` lub `players` albo powiększ `deck`"
    ),
    "error.dealer_wins": (
        "jedyna karta rozdającego zostałaby odkryta i od razu dała wygraną: rozdaj więcej kart "
        "albo napisz `opening: {{card: stock}}`"
    ),
    "error.lead_with": "`lead_with` dotyczy swobodnego wyjścia: dodaj `card: lead`",
    "error.dealer_first": (
        "odkryta karta rozdającego to już pierwszy ruch: usuń `first` albo napisz `card: stock`"
    ),
    "error.no_opener": "żadna karta nie może zacząć rozdania: usuń część kart z `reject`",
    "error.all_declared": "wszystkie karty mają `declare`, więc nie ma czego wskazać",
    "error.all_covered": "każdą kartę trzeba przykryć, więc żaden ruch się nie skończy",
    "error.no_last_card": "nie ma karty, którą można skończyć",
    "error.answer_and_cover": (
        "`{cards}` naraz odpowiada na atak i wymaga przykrycia, więc nie wiadomo, kto gra dalej: "
        "usuń kartę z `answer` albo zabierz jej `cover`"
    ),
    "error.limit_no_scoring": (
        "gra z `limit` wymaga `scoring`: dodaj je albo napisz `match: {{limit: null}}`"
    ),
    "error.no_scoring": (
        "`{key}` wymaga `scoring`: dodaj na przykład `scoring: {{values: {{any: 1}}}}`"
    ),
    "error.no_values": (
        "podaj, ile warta jest każda karta, jak w `scoring: {{values: {{{example}}}}}`"
    ),
    "error.reset_to": "`reset_to` musi być mniejsze niż `limit` gry",
    "error.floor": "`floor` musi być mniejsze niż `limit` gry",
    "error.best": "`best` i `at_limit` nie zgadzają się, który wynik jest lepszy: zmień jedno",
    "error.use_inside": (
        "`use` to nie zasada domowa: przenieś je z `house_rules` do lewego marginesu"
    ),
    "error.many_rules": "zasad domowych jest więcej niż dozwolone {n}",
    "error.many_rule_files": "`house_rules` wymienia więcej plików niż dozwolone {n}",
    "error.rules_like": (
        "w `house_rules` podaje się nazwę każdej zasady i jej ustawienia, jak w `big_hands: "
        "{{hand_size: 7}}`, a tu jest {given}"
    ),
    "error.rules_or_file": (
        "`house_rules` przyjmuje zasady albo plik z nimi, kończący się na `.yaml`; aby włączyć "
        "zasadę, napisz {fixed}"
    ),
    "error.only_house_rules": "tu można podać tylko same zasady, a nie plik {text}",
    "error.rule_file_start": "plik z zasadami domowymi zaczyna się od wiersza `house_rules:`",
    "error.rule_name": (
        "{text} nie może być nazwą zasady domowej: użyj kilku słów, jak w `big_hands`"
    ),
    "error.rule_like": "zasada domowa ma `title` i ustawienia; aby ją włączyć, napisz {fixed}",
    "error.rule_unnamed": (
        "zasada domowa potrzebuje nazwy nad ustawieniami, jak w `ours: {{{name}: ...}}`"
    ),
    "error.not_rule_names": (
        "`{key}` przyjmuje nazwy zasad domowych, jak w `[a, b]`, a tu jest {given}"
    ),
    "error.rule_saved": (
        "`{name}` jest wpisane w te zapisane zasady i nie da się tego wyłączyć ani zmienić: "
        "wczytaj wariant po nazwie lub z pliku"
    ),
    "error.no_rule": "nie ma tu zasady domowej {name}{hint}",
    "error.no_rule.none": ": nie ma tu żadnej",
    "error.is_a_rule": "`{name}` to zasada domowa: aby ją włączyć, napisz `use: [{name}]`",
    "error.rules_differ": (
        "zasady domowe `{one}` i `{other}` różnie ustawiają `{key}`: użyj tylko jednej"
    ),
    "error.rules_clash": "zasady domowe `{one}` i `{other}` się wykluczają: użyj tylko jednej",
    "error.rules_fail_together": (
        "zasady domowe {names:and} się wykluczają, bo dają razem błąd: {cause}"
    ),
    "error.with_rule": "z zasadą domową {name}: {cause}",
    "error.with_rule_at": "w `{key}` zasady domowej {name}: {cause}",
    "error.or_untick": "; albo usuń tę zasadę z `use`",
    "error.example": "przykład {name}",
    "error.example_shuffled": "z `players` karty są tasowane: usuń `{key}`",
    "error.example_hands": (
        "brakuje tu `hands`: dodaj `hands: ...` albo, by rozdać karty, `players: 3`"
    ),
    "error.example_pile": (
        "brakuje tu `pile`: dodaj `pile: ...` albo, by zacząć rozdanie, `dealer: 0`"
    ),
    "error.example_dealer": "z `dealer` rozdanie otwiera się samo: usuń `{key}`",
    "error.example_cards": "`{name}` przyjmuje karty, na przykład `7H 8C`",
    "error.example_move": "ruch zapisuje się jak `play 7H` lub `2: catch 0`, a tu jest {given}",
    "error.move_refused": (
        "ruch {move} jest niemożliwy. {why} Ruch ma gracz {seat}, a może wybrać {legal}"
    ),
    "error.over_after": "ruch {move} jest niemożliwy: gra kończy się po ruchu numer {n}",
    "error.not_as_expected": "w `{key}` oczekiwano {expected}, a wyszło {actual}",
    "error.play_not_over": "; ruch nie jest skończony: gracz {seat} wciąż może wybrać {legal}",
    "error.with_players": "przy liczbie graczy {sizes}",
    "error.to_see_it": "aby to zobaczyć, uruchom: stoodno simulate {arguments} {options}",
    "error.play_fails": "gra się przerywa: {error}",
    "error.play_fails.at": "gra się przerywa {tables}: {error}",
    "error.endless_match": "ostrzeżenie: {tables} gra nie kończy się nawet po {n} rozdaniach",
    "error.endless_round": "ostrzeżenie: {tables} rozdanie trwa aż do limitu {n:,} ruchów",
    "error.fires_most": ", a najczęściej działa `{rule}`",
    "error.never_fires": (
        "ostrzeżenie: `{rule}` nie działa ani w rozegranych rozdaniach ({n:,}), ani w grze "
        "ułożonej specjalnie pod to"
    ),
    "error.never_fires.inherited": (
        "ostrzeżenie: odziedziczone `{rule}` nie działa ani w rozegranych rozdaniach ({n:,}), ani "
        "w grze ułożonej specjalnie pod to"
    ),
    "error.idle": "ostrzeżenie: `{key}` nie ma na co działać, bo {reason}",
    "error.idle.no_answers": "na żaden atak nie można odpowiedzieć",
    "error.idle.one_price": "tę cenę ustala już inne hasło, a jest jedna dla wszystkich",
    "error.idle.free_call": "pominięcie tego hasła nic nie kosztuje",
    "error.idle.few_rounds": "partia ma za mało rozdań",
    "error.idle.one_round": "cała gra to jedno rozdanie",
    "error.idle.cannot_open": "ta karta nigdy nie jest pierwsza",
    "error.idle.no_cards": "nie wymienia żadnej karty tej talii",
    "error.idle.no_orders": "żadna karta niczego nie żąda",
    "error.idle.no_attack": "to działanie nie jest atakiem",
    "error.idle.no_drawing_attack": "żaden atak nie każe dobierać",
    "error.idle.one_link": "jest tylko jeden `link`",
    "error.idle.no_sets": "żadnych kart nie można kłaść razem",
    "error.idle.beside": "przy `{key}` o niczym nie decyduje",
    "error.idle.needs": "wymaga `{key}`",
    "error.idle.never": "przy tych zasadach to, czego dotyczy, nigdy się nie zdarza",
    "error.idle.no_scoring": "nie ma `scoring`",
    "error.idle.no_hand_limit": "nie ma `hand_limit`",
    "error.idle.no_refill": "talii nigdy się nie odnawia",
    "error.idle.no_opener": "nie odkrywa się pierwszej karty",
    "error.idle.no_twins": "w talii nie ma dwóch takich samych kart: napisz `same_rank`",
    "error.left_behind": (
        "ostrzeżenie: odziedziczone `{key}.{name}` dotyczy `{cards}`, a {fate}: podaj tam inne "
        "karty albo wyłącz zasadę wierszem `{key}: null`"
    ),
    "error.now_plain": "te karty są teraz zwykłe",
    "error.now_gone": "tych kart nie ma już w talii",
    "error.idle_rule": "ostrzeżenie: zasada domowa `{name}` niczego nie zmienia, bo {why}",
    "error.idle_rule.overridden": "plik ustawia `{key}` inaczej: {fix} albo usuń zasadę z `use`",
    "error.use_add": "zapisz wiersz karty przez `add`",
    "error.remove_that": "usuń to",
    "error.idle_rule.replaces": (
        "zastępuje w całości odziedziczoną: aby ją tylko poprawić, zapisz ustawienia poza nią"
    ),
    "error.idle_rule.already": (
        "wszystko, co ustawia, już tak jest albo dotyczy kart, których nie ma w talii"
    ),
    "error.hidden_conflict": (
        "ostrzeżenie: zasady domowe `{one}` i `{other}` razem się nie wczytują, a na liście tego "
        "nie widać: dodaj tu `conflicts: {rival}`"
    ),
    "error.not_a_plugin": (
        "wtyczka to podklasa Effect, ScoreRule, Condition lub TableRule, a nie {plugin}"
    ),
    "error.plugin_name": "{name} potrzebuje własnego `name`, na przykład 'swap_hands'",
    "error.plugin_methods": "{name} musi definiować {missing:and}",
    "error.phrase_key": "{place}: kluczem frazy może być {keys:or}",
    "error.phrase_like": "{place} zapisuje się jak {{'en': '...'}}",
    "error.phrase_value": "{place} zawiera {name}, a dostaje tylko: {known}",
    "error.plugins_like": "`plugins` to lista klas, na przykład podklas Effect i ScoreRule",
    "error.plugins_namesakes": "dwie wtyczki mają tę samą nazwę",
    "error.installed_broken": "zainstalowana wtyczka `{name}` się nie wczytuje: {error}",
    "error.installed_misnamed": "zainstalowana wtyczka `{name}` sama nazywa się `{own}`",
    "error.rule_role": "`{name}` nie należy do karty, więc jego rola może używać tylko `always`",
    "error.card_role": "`role.always` nie należy do karty: użyj go w TableRule",
    "error.always_frame": "potrzebny jest obiekt Frame, utworzony jak `Toll(...)`, a nie {frame}",
    "error.frames_namesakes": "dwie klasy Frame mają nazwę `{name}`",
    "error.no_hook": "{kind}.{name} nie jest hookiem; czy chodzi o `{meant}`?",
    "error.hook_of_other": (
        "{name}.{hook} nigdy nie jest wywoływane, bo `{base}` nie ma takiego hooka"
    ),
    "error.never_used": "{name} nie jest nigdzie używane",
    "error.not_a_frame": "potrzebna jest podklasa Frame, a nie {kind}",
    "error.frame_name": "{name} potrzebuje własnego `name`, na przykład 'open_bet'",
    "error.field_name": "nazwa {place} jest już zajęta w każdym Frame: wybierz inną",
    "error.frame_fields": "{name} musi deklarować pola adnotacjami i nie mieć własnego `__init__`",
    "error.frame_stage": (
        "{name}.stage musi być elementem `stoodno.Stage`, na przykład `Stage.ANSWER` albo "
        "`Stage.ANSWER.late`"
    ),
    "error.field_seen": "`SeenBy` przy {place} musi wskazywać jawne pole z graczem albo być None",
    "error.field_type": (
        "typu pola {place} nie da się zapisać; użyj jednego z tych: bool, int, str, Amount, Seat, "
        "Seat | None, CardSet, MoveSet, Literal[...], tuple[int, ...], tuple[str, ...], "
        "tuple[Seat, ...]"
    ),
    "error.not_one_of": "`{name}` to jedno z {options}, a nie {value}",
    "error.rule_topic": (
        "`{name}` opisuje zasadę {key}, a potrzebna jest postać `chapter.topic` z jednym z "
        "rozdziałów {names}"
    ),
    "error.plugin_broken": "wtyczka `{source}` się nie wczytuje: {cause}",
    "error.plugin_absent": "w `{where}` nie ma `{name}`",
    "error.no_plugins": "`{where}` nie definiuje Effect ani innej wtyczki z `name`",
    "error.plugin_file": "Python nie może go zaimportować jako `{name}`: zmień nazwę pliku",
    "error.no_language": "nie ma języka {given}: wybierz spośród {codes}",
    "error.broken_language": "zainstalowany język `{name}` się nie wczytuje: {error}",
    "error.not_whole": "`{name}` musi być liczbą całkowitą, a nie {value}",
    "error.at_least": "`{name}` musi wynosić co najmniej {low}, a nie {number}",
    "error.within": "`{name}` musi wynosić od {low:,} do {high:,}, a nie {number}",
    "error.unchecked_variant": "Variant pochodzi z `load_variant` lub `parse_variant`",
    "error.variant_argument": (
        "potrzebny jest Variant lub nazwa wbudowanego wariantu, a nie {variant}: do ścieżki lub "
        "słownika użyj `load_variant`"
    ),
    "error.copy_variant": "aby zmienić wariant, użyj `load_variant(variant, overrides=...)`",
    "error.players_argument": "`players` to liczba albo lista imion, a każde imię to tekst",
    "error.takes_players": "w {name} gra od {low} do {high} graczy, a nie {count}",
    "error.takes_players.fixed": "w {name} gra dokładnie {low} graczy, a nie {count}",
    "error.not_a_seat": "`{name}` musi być miejscem od 0 do {last}, a nie {seat}",
    "error.no_seat": "nie ma miejsca {seat}: miejsca są od 0 do {last}",
    "error.name_argument": "imię to tekst, a nie {name}",
    "error.cards_argument": "{name}: karty podaje się jako '7H 8C' lub listę, a nie {given}",
    "error.hands_argument": "`hands` to lista z jednym elementem na każde miejsce",
    "error.hand": "ręka {seat}",
    "error.empty_hand": "ręka {seat} jest pusta, więc rozdanie byłoby już skończone",
    "error.named_twice": "kartę {card} podano dwa razy, a w talii jest takich {copies}",
    "error.named_often": (
        "kartę {card} podano {n:raz|# razy|# razy}, a w talii jest takich {copies}"
    ),
    "error.rest_argument": "`rest` to 'stock', 'pile' lub 'out', a nie {rest}",
    "error.rest_under": "`rest='pile'` wymaga wierzchniej karty, pod którą trafi reszta",
    "error.dealer_and_pile": "z `dealer` rozdanie otwiera się z talii: zostaw `pile` puste",
    "error.score_at_limit": "wynik {total} osiągnął już limit {limit}",
    "error.scores_argument": "`scores` wymaga wyniku dla każdego z {players} miejsc",
    "error.partners_scores": "partnerzy mają wspólny wynik, więc ich `scores` muszą być równe",
    "error.partners_score": "partnerzy mają wspólny wynik, więc `score` musi wynosić {total}",
    "error.empty_penalty": "kara wymaga `cards` lub `points`",
    "error.since_argument": "`since` liczy zdarzenia od 0, więc nie może wynosić {since}",
    "error.variant_keyword": "`variant` to Variant, na przykład `game.variant`, a nie {variant}",
    "error.view_keyword": "`view` to View, na przykład `game.view(0)`, a nie {view}",
    "error.against_keyword": "`against` porównuje dwa warianty: weź każdy z `load_variant`",
    "error.one_mode": "podaj tylko jedno z `crib`, `changes` i `against`",
    "error.names_keyword": "`names` to lista imion, po jednym na miejsce",
    "error.cannot_describe": (
        "nie da się opisać wartości typu {kind}: podaj wariant, widok, zdarzenie, ruch, odmowę, "
        "problem, błąd, zasadę domową, kartę, kolor, wartość lub miejsce{hint}"
    ),
    "error.cannot_describe.name": "; aby dostać zasady, podaj `load_variant(name)`",
    "error.no_bot": "nie ma bota {name}{hint}",
    "error.seconds_argument": "`seconds` musi być liczbą większą od 0, a nie {seconds}",
    "error.search_only": "tylko bot 'search' przyjmuje `playouts` i `seconds`, a nie {name}",
    "error.bot_has_no_move": "bot miał wybrać za gracza, który nie ma żadnego ruchu",
    "error.bot_illegal": "bot `{name}` wybrał `{action}` w kroku {step} gry z seed {seed}: {error}",
    "error.bots_argument": "botów musi być od 1 do {seats}, a nie {given}",
    "error.bot_like": "bota podaje się nazwą albo fabryką, która przyjmuje `seed` i zwraca bota",
    "error.bot_like.type": "{wrong}, a nie jako {kind}",
    "error.bot_like.result": "{wrong}, a ta zwraca {kind}",
    "error.progress_argument": "`progress` to funkcja przyjmująca `done` i `total`",
    "error.executor_argument": "`executor` to concurrent.futures.Executor, a nie {kind}",
    "error.no_rules_to_try": "{name} nie ma zasad domowych do wypróbowania",
    "error.each_rule_of_one": "zasady sprawdza się dla jednego wariantu naraz, a podano: {given}",
    "error.no_common_size": "nie ma liczby graczy, która pasuje do wszystkich tych wariantów",
    "error.not_picklable": (
        "z `jobs` boty i wtyczki trzeba definiować na najwyższym poziomie modułu: {error}"
    ),
    "error.worker_died": (
        "proces roboczy padł. Z `jobs` skrypt potrzebuje `if __name__ == '__main__':`, a boty i "
        "wtyczki muszą dać się zaimportować z pliku"
    ),
    "error.max_steps": "`max_steps` to co najmniej 1 albo None, gdy nie ma limitu, a nie {given}",
    "error.episode": "`episode` to 'match' albo 'round', a nie {given}",
    "error.learner_never_moves": (
        "każdy epizod kończy się przed pierwszym ruchem agenta: zwiększ `max_steps`"
    ),
    "error.render_mode": "`render_mode` to 'human', 'ansi' albo None, a nie {given}",
    "error.no_game_yet": "gry jeszcze nie ma: najpierw wywołaj `reset`",
    "error.no_agent": "nie ma agenta {agent}: są {names}",
    "error.plot_suffix": "--plot wymaga pliku o nazwie kończącej się na .png, a nie `{path}`",
    "error.cannot_write": "nie można zapisać `{path}`: {why}",
    "error.output_is_input": (
        "`{path}` jest czytany przez to polecenie i zostałby utracony: zapisz do innego pliku"
    ),
    "error.use_alone": "--use wymaga wariantu, jak w `stoodno list makao --use no_calls`",
    "error.use_replaces": "--use zastępuje `use` z {source}, więc wyłączono: {names}",
    "error.resume_option": "zapisana gra ma własne zasady i graczy: usuń --{option}",
    "error.resume_unrecorded": (
        "tę grę zapisano z `record=False`, więc nie da się pokazać jej przebiegu"
    ),
    "error.missing_extra": (
        "to wymaga {name} z dodatku `{extra}`. W folderze projektu uruchom `pip install "
        '".[{extra}]"`. W innym razie dodaj przez `pip install`, `pipx inject stoodno` albo `uvx '
        "--with` te pakiety: {packages}"
    ),
    # The server and its pages. A page fills in plain `{name}` values alone.
    "web.language": "Polski",
    "web.serving.open": "Otwórz w przeglądarce {url}",
    "web.serving.shared": "Stół może otworzyć każdy, kto ma dostęp do tego adresu.",
    "web.serving.others": "Jeśli inne urządzenie go nie otwiera, spróbuj {urls:or}",
    "web.serving.alone": (
        "Adres działa tylko na tym komputerze. Aby wpuścić znajomych z twojej sieci, dodaj --host "
        "0.0.0.0"
    ),
    "web.serving.proxy": "Serwer pośredniczący ma przekazywać żądania do {url}",
    "web.serving.stop": "Ctrl+C zatrzymuje serwer. Stoły są zapisywane w {path}",
    "web.refused.bad_message": "Serwer nie może odczytać `{key}` w tej wiadomości. Odśwież stronę.",
    "web.refused.rules_too_long": "Zasady są za długie. Limit znaków: {n}.",
    "web.refused.bad_name": "Imię ma od 1 do {n} znaków.",
    "web.refused.no_player": "Tego gracza nie ma już przy stole.",
    "web.refused.not_over": "Powtórka będzie dostępna po końcu partii.",
    "web.refused.too_many_windows": (
        "Twoje miejsce jest otwarte w zbyt wielu oknach ({n}). Zamknij jedno."
    ),
    "web.refused.too_many_watchers": "Przy tym stole nie ma już miejsc dla widzów. Limit: {n}.",
    "web.refused.not_host": "Może to zrobić tylko gospodarz.",
    "web.refused.not_seated": "Najpierw usiądź do stołu.",
    "web.refused.no_match": "Partia jeszcze się nie zaczęła.",
    "web.refused.match_is_on": "To można zrobić dopiero po partii.",
    "web.refused.already_seated": "Masz już miejsce przy stole.",
    "web.refused.locked": "Gospodarz nie przyjmuje nowych graczy, ale możesz oglądać.",
    "web.refused.name_taken": "Imię „{name}” jest już zajęte przy tym stole. Wybierz inne.",
    "web.refused.table_full": "Stół jest pełny. Liczba miejsc w tych zasadach: {n}.",
    "web.refused.table_size": "Potrzeba graczy: od {low} do {high}. Przy stole: {n}.",
    "web.refused.set_in_text": (
        "W pliku `{key}` zapisano tak, że formularz nie może tego zmienić. Zmień to w tekście."
    ),
    "web.refused.bad_rules": "Takie zasady nie zadziałają: {problem}",
    "web.refused.no_parent": (
        "Te zasady nie rozszerzają innej gry, więc nie ma ich z czym porównać."
    ),
    "web.refused.busy": "Serwer jest zajęty. Spróbuj za chwilę.",
    "web.refused.too_slow": "Trwało to ponad {n} s, więc serwer przerwał pracę.",
    "web.refused.failed": "Na serwerze wystąpił błąd. Nic się nie zmieniło.",
    "web.refused.not_stored": "Serwer nie mógł tego zapisać, więc zostało to cofnięte.",
    "web.refused.too_many_tables": "Na serwerze nie ma miejsca na nowe stoły. Limit: {n}.",
    "web.refused.too_many_opened": (
        "Limit nowych stołów z jednego adresu na godzinę: {n}. Spróbuj później."
    ),
    "web.refused.no_table": (
        "Nie ma takiego stołu. Link jest niepełny albo stół zbyt długo stał pusty."
    ),
    "web.refused.cannot_open": (
        "Serwer nie może otworzyć tego stołu. Przyczyna jest w jego dzienniku."
    ),
    "web.refused.too_many_from_you": "Limit otwartych stron z jednego adresu: {n}. Zamknij kilka.",
    "web.refused.too_many_connections": "Serwer jest pełny. Limit połączeń: {n}.",
    "web.refused.too_fast": "Za szybko. Limit wiadomości na sekundę: {n}.",
    "web.refused.bad_host": (
        "Ten serwer nie odpowiada na nazwę `{name}`. Otwórz go przez adres IP albo uruchom z --url"
        " i właściwym adresem."
    ),
    "web.refused.db_busy": (
        "`{path}` jest używany przez inny serwer: zatrzymaj go albo podaj inny --db"
    ),
    "web.refused.backup_exists": (
        "`{path}` już istnieje, a kopia niczego nie nadpisuje: nadaj jej nową nazwę"
    ),
    "web.refused.db_foreign": "`{path}` nie jest bazą stoodno: podaj inny --db",
    "web.refused.db_broken": "nie można otworzyć `{path}`: {why}",
    "web.refused.db_newer": (
        "`{path}` ma wersję {theirs}, a ten stoodno czyta najwyżej {ours}: zaktualizuj stoodno"
    ),
    "web.refused.port_taken": "port {port} jest zajęty: podaj inny w --port",
    "web.refused.cannot_listen": "nie można nasłuchiwać na `{host}`, port {port}: {why}",
    "web.cancel": "Anuluj",
    "web.choose_language": "Język",
    "web.download": "Pobierz",
    "web.upload": "Wczytaj",
    "web.print": "Drukuj",
    "web.undo": "Cofnij",
    "web.loading": "Szukamy stołu…",
    "web.new_table": "Nowy stół",
    "web.offline": "Brak połączenia. Próbujemy ponownie…",
    "web.your_name": "Twoje imię",
    "web.count.heading": "Podliczenie",
    "web.count.next": "Następne rozdanie",
    "web.count.waiting": "Czekamy na resztę…",
    "web.editor.example": "Zasady pojedynczych kart zapisuje się tak:",
    "web.editor.fine": "Bez błędów",
    "web.editor.label": "Zasady w YAML",
    "web.editor.line": "Wiersz {n}",
    "web.form.displaced": "Wyłączono jako sprzeczne: {rules}",
    "web.form.house_rules": "Zasady domowe",
    "web.form.in_use": "{n} z {of}",
    "web.form.mend_first": "W tekście jest błąd. Najpierw go popraw.",
    "web.form.overridden": "Twój plik zmienia to w: {keys}",
    "web.form.range": "{label}: od {low} do {high}",
    "web.form.title": "Nazwa twoich zasad",
    "web.lab.about": "Boty przez około dziesięć sekund grają według obu wersji zasad.",
    "web.lab.alike": "bez wyraźnej różnicy",
    "web.lab.ask": "Co to zmienia?",
    "web.lab.attack": "Największy atak",
    "web.lab.blocked": "Rozdania zablokowane",
    "web.lab.fewer": "mniej",
    "web.lab.hand": "Najwięcej kart w ręce",
    "web.lab.method": (
        "Partii według każdej wersji: {games}. Botów przy stole: {players}. Cienka linia to "
        "przedział 95%."
    ),
    "web.lab.more": "więcej",
    "web.lab.moves": "Ruchów w rozdaniu",
    "web.lab.rounds": "Rozdań w partii",
    "web.lab.running": "Boty grają…",
    "web.lab.yours": "Twoje",
    "web.level.random": "Łatwy",
    "web.level.heuristic": "Zwykły",
    "web.level.search": "Mocny",
    "web.lobby.add_bot": "Dodaj bota",
    "web.lobby.all_rules": "Wszystkie zasady",
    "web.lobby.change_rules": "Zmień zasady",
    "web.lobby.copied": "Link skopiowany.",
    "web.lobby.copy": "Kopiuj link",
    "web.lobby.full": "Stół jest pełny, więc oglądasz.",
    "web.lobby.host": "gospodarz",
    "web.lobby.invite": "Zaproś znajomych",
    "web.lobby.invited": "Podaj imię, aby zagrać, albo po prostu oglądaj.",
    "web.lobby.leave": "Odejdź od stołu",
    "web.lobby.leave_sure": "Tak, zwalniam miejsce",
    "web.lobby.level": "Siła bota",
    "web.lobby.link": "Link do tego stołu",
    "web.lobby.move_up": "Przesuń wyżej: {name}",
    "web.lobby.only_here": (
        "Ten link działa tylko na tym komputerze. Dla znajomych z twojej sieci uruchom serwer tak:"
    ),
    "web.lobby.players": "Gracze",
    "web.lobby.qr": "Link jako kod QR",
    "web.lobby.remove": "Usuń: {name}",
    "web.lobby.removed": "Nie masz już miejsca przy tym stole.",
    "web.lobby.share": "Udostępnij",
    "web.lobby.sit": "Dołącz",
    "web.lobby.start": "Zacznij partię",
    "web.lobby.waiting": "Partię zacznie {name}.",
    "web.lobby.watchers": "Widzów: {n}",
    "web.lobby.you": "ty",
    "web.options.heading": "Przy tym stole",
    "web.options.timer": "Czas na ruch",
    "web.options.no_timer": "Bez limitu",
    "web.options.seconds": "{n} s",
    "web.options.pace": "Tempo botów",
    "web.options.slow": "Wolne",
    "web.options.normal": "Zwykłe",
    "web.options.fast": "Szybkie",
    "web.options.stand_in": "Bot gra za osobę, która straciła połączenie",
    "web.options.locked": "Bez nowych graczy",
    "web.panel.log": "Ruchy",
    "web.panel.rules": "Zasady",
    "web.panel.sheet": "Wynik",
    "web.panel.table": "Stół",
    "web.replay.back": "Krok wstecz",
    "web.replay.close": "Zamknij powtórkę",
    "web.replay.forth": "Krok naprzód",
    "web.replay.pause": "Pauza",
    "web.replay.play": "Odtwórz",
    "web.replay.step": "Moment partii",
    "web.say.caught": "Mam cię!",
    "web.say.challenged": "Sprawdzam!",
    "web.say.jumped_in": "Wtrącam!",
    "web.say.passed": "Pas",
    "web.say.skipped": "Czeka",
    "web.seat.away": "brak połączenia",
    "web.seat.cards": "kart: {n}",
    "web.seat.exposed": "brak zgłoszenia, można złapać",
    "web.seat.out": "poza grą",
    "web.seat.penalty": "punkty w tym rozdaniu: {n}",
    "web.seat.place": "miejsce w tym rozdaniu: {n}",
    "web.seat.points": "punktów: {n}",
    "web.seat.stood_in": "zastępuje bot",
    "web.seat.team": "drużyna {name}",
    "web.sheet.attacks": "Ataki",
    "web.sheet.drawn": "Dobrane karty",
    "web.sheet.heading": "Rozdanie po rozdaniu",
    "web.sheet.player": "Gracz",
    "web.sheet.points": "Punkty",
    "web.sheet.round": "Rozdanie",
    "web.sheet.standings": "Klasyfikacja",
    "web.sheet.won": "Wygrane rozdania",
    "web.table.anticlockwise": "Gra idzie przeciwnie do wskazówek zegara",
    "web.table.clockwise": "Gra idzie zgodnie ze wskazówkami zegara",
    "web.table.attack": "kart do dobrania: {n}",
    "web.table.eliminated": "Nie grasz już w tej partii, ale możesz oglądać.",
    "web.table.forced": "Jedyny ruch: {move}",
    "web.table.hand": "Twoje karty",
    "web.table.hint": "Podpowiedź",
    "web.table.keys": (
        "Klawisze: strzałki wybierają kartę, Enter ją kładzie. D: dobierz, P: pas, C: zgłoś, X: "
        "złap lub sprawdź, H: podpowiedź."
    ),
    "web.table.no_cards": "Nie masz kart.",
    "web.table.no_top": "Stos jest pusty",
    "web.table.ordered": "Żądanie",
    "web.table.playable": "{card}, można zagrać",
    "web.table.rematch": "Rewanż",
    "web.table.replay": "Powtórka",
    "web.table.round": "Rozdanie {n}",
    "web.table.stock": "Kart w talii: {n}",
    "web.table.stop": "Przerwij partię",
    "web.table.stop_sure": "Tak, przerwij wszystkim",
    "web.table.top": "Na stosie: {card}",
    "web.table.turns": "Kolejki czekania: {n}",
    "web.table.your_turn": "Twój ruch",
    "web.workshop.apply": "Graj według tych zasad",
    "web.workshop.changes": "Różnice",
    "web.workshop.for_table": "Zasady twojego stołu",
    "web.workshop.form": "Wybierz",
    "web.workshop.game": "Gra",
    "web.workshop.heading": "Graj według własnych zasad",
    "web.workshop.not_text": (
        "{name} nie jest tekstem w UTF-8. Zapisz plik w UTF-8 i spróbuj ponownie."
    ),
    "web.workshop.open": "Otwórz stół",
    "web.workshop.own_game": "Własna gra",
    "web.workshop.replaced": "Twoje zasady zostały zastąpione.",
    "web.workshop.rulebook": "Zasady",
    "web.workshop.text": "Napisz (YAML)",
    "web.workshop.your_tables": "Twoje stoły:",
}
