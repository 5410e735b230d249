"""Messages in Polish, model-written. Names and cards stand only where they need no declining."""

MESSAGES = {
    # Cards
    "seat": "Gracz {seat}",
    "you": "ty",
    "card.of_suit": "{rank} ({suit})",
    "card.of_colour": "{rank} ({suit})",
    "card.red": "czerwony {rank}",
    "card.black": "czarny {rank}",
    "cards.any": "dowolna karta",
    "cards.none": "żadna karta",
    "cards.suit": "cały kolor {suit:suit}",
    "cards.red": "czerwone {ranks}",
    "cards.black": "czarne {ranks}",
    "cards.but": "{ranks} (oprócz {card})",
    "cards.hidden": "{count:kartę|# karty|# kart}",
    "cards.shown": "{count:kartę|# karty|# kart} ({cards})",
    "suit.C": "trefl",
    "suit.D": "karo",
    "suit.H": "kier",
    "suit.S": "pik",
    "suit.hearts": "czerwień",
    "suit.bells": "dzwonek",
    "suit.acorns": "żołądź",
    "suit.leaves": "wino",
    "suit.roses": "róża",
    "suit.shields": "tarcza",
    "suit.circles": "koło",
    "suit.triangles": "trójkąt",
    "suit.crosses": "krzyż",
    "suit.squares": "kwadrat",
    "suit.stars": "gwiazda",
    "suit.red": "czerwony",
    "suit.yellow": "żółty",
    "suit.green": "zielony",
    "suit.blue": "niebieski",
    "rank.J": "walet",
    "rank.Q": "dama",
    "rank.K": "król",
    "rank.A": "as",
    "rank.unter": "niżnik",
    "rank.ober": "wyżnik",
    "rank.joker": "joker",
    "rank.whot": "„Whot”",
    "rank.skip": "„Postój”",
    "rank.reverse": "„Zmiana kierunku”",
    "rank.draw2": "„Weź dwie”",
    "rank.wild": "„Wybierz kolor”",
    "rank.wild4": "„Weź cztery”",
    "ranks.0": "zera",
    "ranks.1": "jedynki",
    "ranks.2": "dwójki",
    "ranks.3": "trójki",
    "ranks.4": "czwórki",
    "ranks.5": "piątki",
    "ranks.6": "szóstki",
    "ranks.7": "siódemki",
    "ranks.8": "ósemki",
    "ranks.9": "dziewiątki",
    "ranks.10": "dziesiątki",
    "ranks.11": "jedenastki",
    "ranks.12": "dwunastki",
    "ranks.13": "trzynastki",
    "ranks.14": "czternastki",
    "ranks.J": "walety",
    "ranks.Q": "damy",
    "ranks.K": "króle",
    "ranks.A": "asy",
    "ranks.unter": "niżniki",
    "ranks.ober": "wyżniki",
    "ranks.joker": "jokery",
    "ranks.whot": "„Whot”",
    "ranks.skip": "„Postój”",
    "ranks.reverse": "„Zmiana kierunku”",
    "ranks.draw2": "„Weź dwie”",
    "ranks.wild": "„Wybierz kolor”",
    "ranks.wild4": "„Weź cztery”",
    # Actions
    "action.play": "Zagraj: {card}",
    "action.choose": "Wybierz: {option}",
    "action.choose_nothing": "Niczego nie żądaj",
    "action.draw": "Dobierz kartę",
    "action.pass": "Pas",
    "action.accept": "Przyjmij karę",
    "action.challenge": "Sprawdź",
    "action.call": "Zgłoś",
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
    "attack.until": "dobierać, aż trafi się jedna z tych kart ({until})",
    "attack.then": "{first} oraz {then}",
    "round.winner": "{seat:Wygrywa je #/Wygrywasz je}.",
    "round.hand": "{seat:# zostaje/Zostajesz} z kartami: {cards}.",
    "event.unknown": "Zdarzenie: {kind}.",
    "event.round_started": "Zaczyna się rozdanie {round}. {dealer:Rozdaje #/Rozdajesz}.",
    "event.drew": "{seat:# bierze/Bierzesz} {what}.",
    "event.drew.deal": "{seat:# dostaje/Dostajesz} {what}.",
    "event.drew.turn": "{seat:# dobiera/Dobierasz} {what}.",
    "event.drew.attack": "{seat:# dobiera/Dobierasz} za karę {what}.",
    "event.drew.call": "{seat:# dobiera/Dobierasz} {what} za brak zgłoszenia.",
    "event.drew.false_call": "{seat:# dobiera/Dobierasz} {what} za fałszywe zgłoszenie.",
    "event.drew.until": "{seat:# dobiera/Dobierasz} {what}, szukając właściwej.",
    "event.drew.finish": (
        "{seat:# nie może/Nie możesz} skończyć tą kartą i {seat:dobiera/dobierasz} {what}."
    ),
    "event.drew.effect": "{seat:# musi/Musisz} dobrać {what}.",
    "event.drew.host": "{seat:# dobiera/Dobierasz} {what} z decyzji gospodarza.",
    "event.turned_up": "Odkryta karta: {card}.",
    "event.buried": "Karta {card} nie może zacząć gry i wraca do talii.",
    "event.bottom_shown": "Karta na spodzie talii: {card}.",
    "event.played": "{seat:# zagrywa/Zagrywasz}: {card}.",
    "event.declared": "{seat:# ogłasza/Ogłaszasz}, że to {card}.",
    "event.followed": "Gra toczy się dalej od karty {card}.",
    "event.jumped_in": "{seat:# wtrąca/Wtrącasz} się poza kolejką.",
    "event.passed": "{seat:# pasuje/Pasujesz}.",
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
    "event.ordered.suit": "{seat:# żąda/Żądasz} koloru: {suit:suit}.",
    "event.ordered.rank": "{seat:# żąda/Żądasz} wartości: {rank:rank}.",
    "event.ordered.card": "{seat:# żąda/Żądasz} karty: {card}.",
    "event.order_ended": "Żądanie przestaje obowiązywać.",
    "event.bound": "{seat:# musi/Musisz} w następnej kolejce położyć jedną z kart: {cards}.",
    "event.acted": "Działa {card}.",
    "event.chose": "{seat:# wybiera/Wybierasz}: {option}.",
    "event.chose.suit": "{seat:# wybiera/Wybierasz} kolor: {option:suit}.",
    "event.chose.rank": "{seat:# wybiera/Wybierasz} wartość: {option:rank}.",
    "event.chose.card": "{seat:# wybiera/Wybierasz} kartę.",
    "event.took_back": "{seat:# zabiera/Zabierasz} z powrotem: {card}.",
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
    "event.called": "{seat:# zgłasza/Zgłaszasz}: „{word}”.",
    "event.exposed": "{seat:# zapomina/Zapominasz} zgłosić ostatnią kartę.",
    "event.exposure_ended": "{seat:# nie ryzykuje/Nie ryzykujesz} już przyłapania.",
    "event.caught": "{seat:# daje/Dajesz} się przyłapać: {by:# zauważa/zauważasz} brak zgłoszenia.",
    "event.went_out": "{seat:# kończy/Kończysz} na {place}. miejscu.",
    "event.went_out.first": "{seat:# pozbywa/Pozbywasz} się kart.",
    "event.went_out.unsafe": "{seat:# nie ma/Nie masz} już kart, ale okrążenie jeszcze trwa.",
    "event.secured": "{seat:# kończy/Kończysz} ostatecznie, miejsce: {place}.",
    "event.brought_back": "{seat:# wraca/Wracasz} do rozdania.",
    "event.dropped_out": "{seat:# odpada/Odpadasz} z rozdania.",
    "event.round_ended": "Rozdanie się kończy.",
    "event.round_ended.out": "Rozdanie jest skończone.",
    "event.round_ended.blocked": "Nikt nie ma ruchu, więc rozdanie się kończy.",
    "event.round_ended.endless": "Rozdanie trwa zbyt długo i zostaje przerwane.",
    "event.round_ended.called": "Zgłoszenie kończy rozdanie.",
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
    "event.match_ended": "Koniec gry. Wspólnie wygrywają: {winners}.",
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
    "event.waiting.more": "{seat:# może/Możesz} dołożyć jeszcze kartę albo spasować.",
    "event.waiting.choice": "{seat:# dokonuje/Dokonujesz} wyboru.",
    "event.waiting.choice.suit": "{seat:# ma wybrać/Wybierz} kolor.",
    "event.waiting.choice.rank": "{seat:# ma wybrać/Wybierz} wartość.",
    "event.waiting.choice.card": "{seat:# ma wybrać/Wybierz} kartę.",
    "event.waiting.choice.seat": "{seat:# ma wybrać/Wybierz} gracza.",
    "event.waiting.catch": "{seat:# może/Możesz} wytknąć brak zgłoszenia albo spasować.",
    "event.waiting.stop": "{seat:# może/Możesz} zakończyć rozdanie zgłoszeniem albo spasować.",
    "event.waiting.deal": "Teraz {seat:rozdaje #/ty rozdajesz}.",
    # The terminal game
    "play.you": "Gracz",
    "play.bot": "Bot {n}",
    "play.welcome": (
        "{variant}. Wpisz numer ruchu lub kartę; albo: pomoc, podpowiedź, cofnij, zapisz, zasady, "
        "wynik, koniec."
    ),
    "play.help": (
        "Wpisz numer ruchu, kartę (7H, dama pik) lub ruch (dobierz, pas).\nJeśli masz siódemkę, 7 "
        "oznacza tę kartę, więc na liście nie ma ruchu numer 7.\nZgłaszaj przed kartą lub razem z "
        "nią: zgłoś 7H. Boty też zapominają: łap je.\nEnter wykonuje jedyny ruch. Także: "
        "podpowiedź, cofnij, zapisz [PLIK], zasady, wynik, koniec."
    ),
    "play.unclear": "Nie rozumiem „{text}”. Wpisz numer, kartę lub „pomoc”.",
    "play.did_you_mean": "Nie rozumiem „{text}”. Czy chodzi o „{meant}”?",
    "play.top": "Na wierzchu: {card}",
    "play.lead": "Wyjście dowolną kartą",
    "play.declared": "zastępuje {card}",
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
    "play.exposed": "{seat:# zapomina/Zapominasz} zgłosić ostatnią kartę.",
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
    "play.call": "Zgłoś „{word}”",
    "play.call_first": "Zgłoś „{word}” i zagraj",
    "play.out_of_turn": "Złap za brak zgłoszenia albo naciśnij Enter, by darować.",
    "play.may_act": "Możesz zagrać poza kolejką albo nacisnąć Enter, by odpuścić.",
    "play.round": "Rozdanie",
    "play.total": "Razem",
    "play.out": "poza grą",
    "play.next_round": "Naciśnij Enter, by zacząć następne rozdanie.",
    "play.eliminated": "Odpadasz z gry.",
    # Refusals
    "refusal.game_over": "Gra jest skończona.",
    "refusal.not_in_game": "Nie bierzesz już udziału w grze.",
    "refusal.table_full": "Przy stole nie ma już miejsc.",
    "refusal.seat_has_left": "Tego gracza nie ma już w grze.",
    "refusal.seat_not_playing": "Ten gracz nie bierze udziału w tym rozdaniu.",
    "refusal.cannot_call": "Nie masz teraz czego zgłaszać.",
    "refusal.cannot_catch": "Nie możesz teraz przyłapać tego gracza.",
    "refusal.cannot_challenge": "Nie masz teraz czego sprawdzać.",
    "refusal.not_your_turn": "To nie twoja kolej.",
    "refusal.must_deal": "Rozdanie jest skończone: rozdaj karty.",
    "refusal.round_in_play": "Nie można rozdawać, dopóki trwa rozdanie.",
    "refusal.not_an_option": "Nie ma takiej możliwości do wyboru.",
    "refusal.must_choose": "Najpierw dokonaj wyboru.",
    "refusal.nothing_to_choose": "Nie ma teraz czego wybierać.",
    "refusal.catch_or_pass": "Wytknij brak zgłoszenia albo spasuj.",
    "refusal.call_or_pass": "Zakończ rozdanie zgłoszeniem albo spasuj.",
    "refusal.must_answer": "Trwa atak na ciebie: odpowiedz albo przyjmij karę.",
    "refusal.cover_or_draw": "Przykryj kartę albo dobierz.",
    "refusal.no_attack": "Nikt cię nie atakuje.",
    "refusal.must_draw": "Nie możesz spasować, dopóki możesz dobrać kartę.",
    "refusal.must_play": "Masz pasującą kartę i musisz zagrać.",
    "refusal.no_more_draws": "W tej kolejce nie możesz już dobierać.",
    "refusal.nothing_to_draw": "Nie ma już czego dobrać.",
    "refusal.hand_full": "Masz już najwięcej kart, ile wolno, więc nie dobierasz.",
    "refusal.not_in_hand": "Nie masz karty {card}.",
    "refusal.not_in_set": "Karty {card} nie można dołożyć do właśnie zagranych.",
    "refusal.set_size": "Wyszłaby wtedy liczba kart, której nie wolno położyć naraz.",
    "refusal.only_drawn_card": "Możesz położyć tylko właśnie dobraną kartę, a nie kartę {card}.",
    "refusal.drawn_for_attack": (
        "{card}: ta karta została dobrana za atak i nie wolno jej położyć w tym ruchu."
    ),
    "refusal.vetoed": "Zasady nie pozwalają teraz położyć karty {card}.",
    "refusal.forbidden": "Zasady teraz na to nie pozwalają.",
    "refusal.cannot_finish": "Nie można skończyć kartą {card}.",
    "refusal.not_called": "Nie było zgłoszenia, więc nie możesz skończyć.",
    "refusal.answer_must_fit": "{card} jest odpowiedzią tylko wtedy, gdy pasuje do karty {top}.",
    "refusal.not_an_answer": "Kartą {card} nie można odpowiedzieć na ten atak.",
    "refusal.attack_too_large": "Z kartą {card} atak przekroczyłby limit.",
    "refusal.not_demanded": "Karta {card} nie jest jedną z żądanych.",
    "refusal.suit_ordered": "Karta {card} nie pasuje: żądany kolor to {suit:suit}.",
    "refusal.rank_ordered": "Karta {card} nie pasuje: żądana wartość to {rank:rank}.",
    "refusal.card_ordered": "Karta {card} nie pasuje, żądana jest inna: {rank:rank}, {suit:suit}.",
    "refusal.does_not_follow": "Karty {card} nie wolno położyć po karcie {top}.",
    "refusal.does_not_fit": (
        "Karta {card} nie pasuje do karty {top}: potrzebny jest ten sam kolor lub ta sama wartość."
    ),
    "refusal.unreadable": (
        "„{text}” to nie jest ruch. Ruchy zapisuje się tak: play QS, choose H, draw, pass, accept, "
        "challenge, call, catch 2, deal."
    ),
    "refusal.unknown_card": "W tej talii nie ma karty „{text}”.",
    "refusal.spectator": "Widz nie może wykonywać ruchów.",
    "refusal.no_such_seat": "Przy tym stole nie ma miejsca {seat}.",
    "refusal.stale": "Gra poszła dalej: ten ruch dotyczy kroku {at}, a teraz jest krok {step}.",
    "refusal.nothing_to_undo": "Nie ma ruchu do cofnięcia.",
    "refusal.no_history": "Ta gra nie prowadzi zapisu ruchów.",
    "refusal.history_broken": (
        "Zapisanych ruchów nie da się już odtworzyć, więc nie można cofnąć ruchu."
    ),
    # Effects
    "who.next": "Następny gracz",
    "who.previous": "Poprzedni gracz",
    "who.others": "Każdy z pozostałych graczy",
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
    "part.until.cards": "aż do pierwszej z tych ({until})",
    "part.until.fitting": "aż do pierwszej pasującej",
    "part.until.suit": "aż do pierwszej w wymaganym kolorze",
    "effect.draw": "{who} dobiera {what}.",
    "effect.skip": "{who} traci {turns:kolejkę|# kolejki|# kolejek}.",
    "effect.draw_skip": "{who} dobiera {what} i traci {turns:kolejkę|# kolejki|# kolejek}.",
    "effect.draw.self": "Dobierasz {what}.",
    "effect.skip.self": "Tracisz {turns:następną kolejkę|# kolejki|# kolejek}.",
    "effect.at_once": "To nie jest atak: nie można odpowiedzieć, a gra po prostu toczy się dalej.",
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
    "effect.skip.adds_up": "Stracone kolejki się sumują.",
    "effect.skip.players": (
        "Jeszcze {n:jeden gracz po nim traci|# graczy po nim traci|# graczy po nim traci} "
        "{turns:kolejkę|# kolejki|# kolejek}."
    ),
    "effect.skip.spreads": (
        "Każda kolejna taka karta pomija jeszcze {n:jednego gracza|# graczy|# graczy}."
    ),
    "effect.skip.wraps": "Liczy się dookoła stołu, więc może wypaść i na ciebie.",
    "effect.skip.stops": "Liczenie kończy się na tobie i ciebie to nie dotyczy.",
    "effect.answer": "Można odpowiedzieć pasującą kartą spośród tych: {cards}.",
    "effect.answer.any": "Można odpowiedzieć każdą z tych kart, nawet niepasującą: {cards}.",
    "effect.answer.suit": "Można odpowiedzieć kartą w wymaganym kolorze spośród tych: {cards}.",
    "effect.answer.rank": "Można odpowiedzieć kartą tej samej wartości spośród tych: {cards}.",
    "effect.answer.colour": "Można odpowiedzieć kartą tej samej barwy spośród tych: {cards}.",
    "effect.answer.up_to": "Odpowiedź nie może podnieść kary powyżej {n:# karty|# kart|# kart}.",
    "effect.answer.must": "Kto może odpowiedzieć, musi to zrobić.",
    "effect.pass_on": (
        "W odpowiedzi przekazuje atak dalej, a odpowiada się na niego tymi samymi kartami co "
        "wcześniej."
    ),
    "effect.pass_on.times": (
        "W odpowiedzi mnoży karę przez {n} i przekazuje atak dalej; odpowiada się na niego tymi "
        "samymi kartami co wcześniej."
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
        "Jeśli między tobą a następnym graczem siedzą gracze, którzy skończyli, ale jeszcze nie "
        "ostatecznie, najbliższy z nich wraca do rozdania."
    ),
    "effect.bring_back.latest": (
        "Jeśli są gracze, którzy skończyli, ale jeszcze nie ostatecznie, ostatni z nich wraca do "
        "rozdania."
    ),
    "effect.bring_back.all": (
        "Zamiast zaatakowanego od razu dobiera całą zebraną karę, a gdy jej nie ma, jedną kartę."
    ),
    "effect.bring_back.own": (
        "Zamiast zaatakowanego od razu dobiera karę za karty z tego ruchu, a gdy jej nie ma, jedną "
        "kartę; wcześniejsza kara przepada."
    ),
    "effect.bring_back.at_least": "Zawsze dobiera co najmniej {n:# kartę|# karty|# kart}.",
    "effect.bring_back.skips": "Jeśli atak odbiera kolejkę, traci ją.",
    "effect.bring_back.plays": "Nie traci kolejki, a ruch ma gracz następny po tobie.",
    "effect.cancel": (
        "W odpowiedzi lub wśród kilku kart znosi atak, jeśli zostaje na wierzchu: nikt nie ponosi "
        "kary."
    ),
    "effect.cancel.at_once": (
        "W odpowiedzi lub wśród kilku kart od razu znosi atak: nikt nie ponosi kary."
    ),
    "effect.wild": "Można kłaść na każdą kartę.",
    "effect.wild.not_over_orders": "Można kłaść na każdą kartę, o ile nie trwa żądanie.",
    "effect.open": "Na wierzch można położyć każdą kartę, o ile nie trwa żądanie.",
    "effect.follow.under": (
        "Gra toczy się dalej od karty pod nią: pasuje wszystko, co pasowało do tamtej."
    ),
    "effect.follow.suit_under": (
        "Pasuje na nią tylko kolor wymagany przed nią oraz karty, które kładzie się na każdą."
    ),
    "effect.follow.colour": "Pasuje na nią każda karta tej samej barwy lub wartości.",
    "effect.follow.suit": "Pasuje na nią tylko jej kolor oraz karty, które kładzie się na każdą.",
    "effect.follow.rank": "Pasuje na nią tylko jej wartość oraz karty, które kładzie się na każdą.",
    "effect.follow.keeps_order": "Nie znosi żądania.",
    "effect.follow.lifts_order": "Żądanie znosi tak jak każda karta.",
    "effect.follow.keeps_cards": (
        "Gdy odnawia się talię, karty aż do tej, od której toczy się gra, zostają na stosie."
    ),
    "effect.repeat": "Powtarza kartę pod nią i działa tak jak ona, a nie po swojemu.",
    "effect.not_on": "Nie wolno kłaść na te karty: {cards}.",
    "effect.ban": "Nie wolno jej położyć.",
    "effect.last_resort": "Wolno kłaść tylko wtedy, gdy nie masz innej karty w wymaganym kolorze.",
    "effect.declare": "Można zagrać jako dowolną wskazaną kartę, którą wolno teraz położyć.",
    "effect.cover": "Trzeba przykryć; jeśli nie masz czym, dobierasz do skutku.",
    "effect.cover.limit": (
        "Trzeba przykryć; jeśli nie masz czym, dobierasz {draws:jedną kartę|do # kart|do # kart}, "
        "a gdy to nie pomoże, pasujesz."
    ),
    "effect.cover.no_draw": "Trzeba przykryć; jeśli nie masz czym, pasujesz bez dobierania.",
    "effect.cover.or_draw": (
        "Przykryj ją albo dobierz {draws:# kartę|# karty|# kart}, co kończy twoją kolejkę."
    ),
    "effect.cover.with": "Przykryć można tylko tymi kartami: {cards}.",
    "effect.cover.suit": "Przykryć trzeba tym samym kolorem.",
    "effect.cover.rank": "Przykryć trzeba tą samą wartością.",
    "effect.cover.colour": "Przykryć trzeba tą samą barwą.",
    "effect.cover.not_wild": "Nie można jej przykryć kartą, którą kładzie się na każdą.",
    "effect.cover.alone": "Przykrywa się tylko jedną kartą.",
    "effect.demand": (
        "{who} musi w swojej następnej kolejce położyć jedną z tych kart: {cards}. {terms}"
    ),
    "effect.demand.self": "W następnej kolejce musisz położyć jedną z tych kart: {cards}. {terms}",
    "part.if_fits": "Musi ona pasować.",
    "part.fit_or_not": "Nie musi pasować, ale musi spełniać ewentualne żądanie.",
    "effect.demand.limit": (
        "Kto takiej nie ma, dobiera {draws:jedną kartę|do # kart|do # kart}, a gdy to nie pomoże, "
        "pasuje."
    ),
    "effect.demand.no_limit": "Kto takiej nie ma, dobiera, aż będzie mógł zagrać.",
    "effect.demand.no_draw": "Kto takiej nie ma, pasuje bez dobierania.",
    "effect.demand.or_drawn": "Wystarczy też dowolna właśnie dobrana karta, jeśli pasuje.",
    "effect.swap.chosen": "Zamieniasz się wszystkimi kartami z wybranym graczem.",
    "effect.swap.next": "Zamieniasz się wszystkimi kartami z następnym graczem.",
    "effect.swap.previous": "Zamieniasz się wszystkimi kartami z poprzednim graczem.",
    "effect.swap.last": "Pustej ręki się nie zamienia.",
    "effect.rotate": "Każdy, kto ma karty, przekazuje je wszystkie {whom} z kartami.",
    "effect.give": (
        "Oddajesz {whom} {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych swoich kart}."
    ),
    "effect.give.stock": (
        "Wtasowujesz do talii {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych swoich "
        "kart}."
    ),
    "effect.give.bottom": (
        "Wkładasz pod talię {n:# dowolną swoją kartę|# dowolne swoje karty|# dowolnych swoich "
        "kart}."
    ),
    "effect.give.optional": "Możesz z tego zrezygnować.",
    "effect.show": "{who} pokazuje swoje karty {whom}.",
    "effect.show.self": "Pokazujesz swoje karty {whom}.",
    "effect.again": "Masz jeszcze jeden ruch.",
    "effect.lay_on": "W tym samym ruchu możesz dokładać karty, każda – {link}.",
    "effect.lay_on.up_to": (
        "W tym samym ruchu możesz dołożyć {n:jedną kartę|do # kart, każda|do # kart, każda} – "
        "{link}."
    ),
    "effect.lay_on.last": "Zakończyć można też jedną z tych kart: {cards}.",
    "effect.end_turn": "Po niej niczego się już w tym ruchu nie dokłada.",
    "part.link.rank": "tej samej wartości co poprzednia",
    "part.link.suit": "w tym samym kolorze co poprzednia",
    "part.link.colour": "tej samej barwy co poprzednia",
    "part.link.card": "dokładnie taka sama jak poprzednia",
    "part.link.run": "o jeden wyższa lub niższa od poprzedniej w tym samym kolorze",
    "part.link.run_up": "o jeden wyższa od poprzedniej w tym samym kolorze",
    "part.link.run_down": "o jeden niższa od poprzedniej w tym samym kolorze",
    "part.link.step": "o jeden wyższa lub niższa od poprzedniej w dowolnym kolorze",
    "part.link.any": "dowolnej wartości i koloru",
    "effect.reverse": "Kierunek gry się zmienia.",
    "effect.reverse.skips": "Kierunek gry się zmienia; w grze we dwoje przeciwnik traci kolejkę.",
    "effect.order_suit.self": "Żądasz koloru.",
    "effect.order_suit.next": "Następny gracz żąda koloru.",
    "effect.order_suit.previous": "Poprzedni gracz żąda koloru.",
    "effect.order_suit.stock": "Żądany jest kolor karty ze spodu talii.",
    "effect.order_suit.among": "Do wyboru są: {cards:suits}.",
    "effect.order_rank.self": "Żądasz wartości.",
    "effect.order_rank.next": "Następny gracz żąda wartości.",
    "effect.order_rank.previous": "Poprzedni gracz żąda wartości.",
    "effect.order_rank.stock": "Żądana jest wartość karty ze spodu talii.",
    "effect.order_rank.among": "Do wyboru są: {cards:ranks}.",
    "effect.order_card.self": "Żądasz konkretnej karty.",
    "effect.order_card.next": "Następny gracz żąda konkretnej karty.",
    "effect.order_card.previous": "Poprzedni gracz żąda konkretnej karty.",
    "effect.order_card.stock": "Żądana jest karta ze spodu talii.",
    "effect.order_card.among": "Do wyboru są: {cards}.",
    "effect.order_card.lifted": "Położenie tej karty od razu je znosi.",
    "effect.order.optional": "Można niczego nie żądać.",
    "effect.order.lasts.card": "Żądanie trwa, aż ktoś położy kartę.",
    "effect.order.lasts.turn": (
        "Żądanie dotyczy tylko gracza, który ma następny ruch, i kończy się wraz z jego kolejką."
    ),
    "effect.order.lasts.lap": "Żądanie trwa jedno okrążenie, łącznie z twoją kolejką.",
    "effect.order.lasts.obeyed": (
        "Żądanie trwa, dopóki go osobiście nie spełnisz albo nie skończysz."
    ),
    "effect.order.replaced_by": (
        "Dopóki nikt go nie spełni, można je przebić tymi kartami: {cards}."
    ),
    "effect.penalty.always": (
        "Za każdym razem, gdy kładziesz taką kartę, {who} {change} przy podliczaniu."
    ),
    "effect.penalty.last_card": "Jeśli kończysz taką kartą, {who} {change} przy podliczaniu.",
    "effect.penalty.to.self": "dostajesz",
    "effect.penalty.to.next": "następny gracz dostaje",
    "effect.penalty.to.previous": "poprzedni gracz dostaje",
    "effect.penalty.to.others": "każdy z pozostałych graczy dostaje",
    "effect.penalty.to.all": "każdy gracz dostaje",
    "effect.penalty.to.chosen": "wybrany przez ciebie gracz dostaje",
    "effect.penalty.to.after_next": "gracz po następnym dostaje",
    "effect.take_back": (
        "Poprzedni gracz zabiera przykrytą kartę, jeśli to jego karta i ma inną wartość."
    ),
    "effect.take_back.same_rank": (
        "Poprzedni gracz zabiera przykrytą kartę, jeśli to jego karta, bez względu na jej wartość."
    ),
    # Conditions
    "if": "Jeśli {when}",
    "if.unless": "Z wyjątkiem sytuacji, gdy {unless}",
    "if.both": "Jeśli {when}, z wyjątkiem sytuacji, gdy {unless}",
    "if.besides": "Ponadto, {text}",
    "if.and": " i ",
    "if.answering": "kładziesz ją w odpowiedzi na atak",
    "if.going_out": "to twoja ostatnia karta",
    "if.ordered": "trwa żądanie",
    "if.matching.suit": "jest w wymaganym kolorze",
    "if.matching.rank": "trafia na kartę swojej wartości",
    "if.matching.colour": "ma wymaganą barwę",
    "if.onto": "trafia na jedną z tych kart ({cards})",
    "if.holding": "zostaje ci jedna z tych kart ({cards})",
    "if.holding.suit": "zostaje ci karta w jej kolorze spośród tych ({cards})",
    "if.holding.rank": "zostaje ci karta jej wartości spośród tych ({cards})",
    "if.holding.colour": "zostaje ci karta jej barwy spośród tych ({cards})",
    "if.round": "trwa rozdanie numer {n}",
    "if.laid": "w twoim ruchu jest kartą numer {n}",
    "if.of_rank": "liczba kart jej wartości położonych z rzędu w tym ruchu to {n}",
    "if.next_hand": "liczba kart następnego gracza to {n}",
    "if.stock": "liczba kart w talii to {n}",
    "if.hand": "liczba twoich pozostałych kart to {n}",
    "if.pending": "liczba zebranych już karnych kart to {n}",
    "if.players": "liczba graczy w rozdaniu to {n}",
    "numbers.or": " lub ",
    "numbers.from": "{n} lub więcej",
    # Score rules
    "part.change": "{n:+} {n:punkt|punkty|punktów}",
    "part.points": "{cards} – {n}",
    "part.changes": "{cards} {n:+}",
    "part.factor": "{cards} ×{n}",
    "score.holding_only": (
        "Jeśli w ręce zostają wyłącznie takie karty, każda liczy się inaczej: {values}."
    ),
    "score.holding_only.one": (
        "Jeśli taka karta zostaje w ręce jako jedyna, liczy się inaczej: {values}."
    ),
    "score.holding_only.limit": (
        "Jeśli masz w ręce najwyżej {n:# kartę|# karty|# kart} i wyłącznie takie, każda liczy się "
        "inaczej: {values}."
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
        "Zwycięzca, który kończy takimi kartami, dostaje punkty za każdą z nich: {values:changes}."
    ),
    "score.finish_on.others": (
        "Jeśli zwycięzca kończy takimi kartami, wszyscy pozostali dostają punkty za każdą z nich: "
        "{values:changes}."
    ),
    "score.finish_on.self.everybody": (
        "Każdy, kto kończy takimi kartami, dostaje punkty za każdą z nich: {values:changes}."
    ),
    "score.finish_on.others.everybody": (
        "Gdy ktoś kończy takimi kartami, każdy jego rywal dostaje punkty za każdą z nich: "
        "{values:changes}."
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
    "score.win_run.broken_by": "Serię przerywa skończenie jedną z tych kart: {cards}.",
    "part.multiplied.round.all": "punkty wszystkich za rozdanie",
    "part.multiplied.round.self": "punkty zwycięzcy za rozdanie",
    "part.multiplied.round.others": "punkty przegranych za rozdanie",
    "part.multiplied.totals.all": "łączne wyniki wszystkich",
    "part.multiplied.totals.self": "wszystkie dotychczasowe punkty zwycięzcy",
    "part.multiplied.totals.others": "łączne wyniki przegranych",
    "score.multiply.by": "W każdym rozdaniu {what} mnoży się przez {n}.",
    "score.multiply.finish_on": (
        "Jeśli zwycięzca kończy taką kartą, {what} mnoży się: {values:factor}."
    ),
    "score.multiply.per_reshuffle": (
        "Po jednym odnowieniu talii {what} mnoży się przez {once}, po dwóch przez {twice} i tak "
        "dalej."
    ),
    "score.multiply.never": "Punktów się nie mnoży.",
    # The rulebook
    "title.setup": "Gracze i karty",
    "title.opening": "Pierwsza karta",
    "title.turn": "Twoja kolej",
    "title.stock": "Talia",
    "title.cards": "Karty funkcyjne",
    "title.attacks": "Ataki",
    "title.duties": "Co trzeba położyć",
    "title.calls": "Zgłoszenia",
    "title.table_rules": "Inne zasady stołu",
    "title.going_out": "Koniec rozdania",
    "title.count": "Liczenie punktów",
    "title.match": "Zwycięstwo",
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
    "rule.players": "Liczba graczy: od {min} do {max}.",
    "rule.players.fixed": "Liczba graczy: dokładnie {max}.",
    "rule.aim": "Celem rozdania jest jak najszybsze pozbycie się kart.",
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
    "rule.ranks": "Wartości: {ranks}.",
    "rule.suits": "Kolory: {suits}.",
    "rule.left_out": "Z talii usuwa się: {cards}.",
    "rule.copies": "Liczba egzemplarzy każdej karty: {parts}.",
    "part.copies": "{cards} – po {copies}",
    "rule.jokers": "Karty bez koloru: {parts}.",
    "part.jokers": "{card} ×{copies}",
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
        "Wierzchnią kartę talii odkrywa się na początek stosu; nie działa ona. Pierwszy ruch ma "
        "gracz następny po rozdającym."
    ),
    "rule.opening.plain.dealer": (
        "Wierzchnią kartę talii odkrywa się na początek stosu; nie działa ona. Pierwszy ruch ma "
        "rozdający."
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
    "rule.opening.lead.next": (
        "Niczego się nie odkrywa: gracz następny po rozdającym zaczyna stos dowolną kartą, która "
        "działa normalnie."
    ),
    "rule.lead_with": (
        "Zacząć można jednak tylko tymi kartami, a kto ich nie ma, dobiera jak zwykle: {cards}."
    ),
    "rule.reject": (
        "Pierwszą kartą nie mogą być: {cards}. Taka karta {fate} i odkrywa się następną."
    ),
    "part.rejects_go.pile": "zostaje na stosie",
    "part.rejects_go.bottom": "trafia na spód talii",
    "part.rejects_go.middle": "trafia do środka talii",
    "part.rejects_go.shuffled": "zostaje wtasowana do talii",
    "rule.opener": (
        "Gdy taka karta zaczyna rozdanie, działa tylko tak („ty” to rozdający). {effects}"
    ),
    "rule.opener.before_dealer": (
        "Gdy taka karta zaczyna rozdanie, działa tylko tak („ty” to gracz przed rozdającym). "
        "{effects}"
    ),
    "rule.opener.plain": "Gdy taka karta zaczyna rozdanie, nie działa.",
    "rule.opener.rest": "Każda inna pierwsza karta nie działa.",
    "rule.opener.none": "Pierwsza karta nie działa.",
    "rule.turn": (
        "Gra zaczyna się {way}. W swojej kolejce kładziesz na stos pasującą kartę albo dobierasz z "
        "talii."
    ),
    "part.clockwise": "zgodnie z ruchem wskazówek zegara",
    "part.anticlockwise": "przeciwnie do ruchu wskazówek zegara",
    "rule.fits": "Karta pasuje, jeśli ma ten sam kolor lub tę samą wartość co wierzchnia.",
    "rule.fits_on_jokers": (
        "Na kartę bez koloru pasuje każda, chyba że ta karta lub żądanie mówi inaczej."
    ),
    "rule.together": (
        "W jednej kolejce można położyć kilka kart tej samej wartości, ale tylko takich: {cards}."
    ),
    "rule.together.any": "W jednej kolejce można położyć kilka kart tej samej wartości.",
    "rule.linked": (
        "W jednej kolejce można położyć kilka kart, każda – {links}; ale tylko takich: {cards}."
    ),
    "rule.linked.any": "W jednej kolejce można położyć kilka kart, każda – {links}.",
    "rule.linked.wrap": "Najwyższa i najniższa wartość sąsiadują ze sobą.",
    "rule.linked.unmixed": "Wszystkie karty jednego ruchu muszą łączyć się w ten sam sposób.",
    "rule.set_sizes": (
        "Liczba takich kart w jednym ruchu musi wynosić {n}; nie wolno zaczynać tego, czego nie ma "
        "czym skończyć."
    ),
    "rule.in_answers": "W odpowiedzi na atak każda kolejna karta musi być {links}.",
    "rule.in_answers.none": "Na atak odpowiada się tylko jedną kartą.",
    "rule.sets": (
        "Z kart położonych w jednym ruchu tylko pierwsza musi pasować do stosu, ale zakazy dotyczą "
        "każdej."
    ),
    "rule.sets.all": (
        "Każda karta zmienia kierunek lub dodaje karne karty, jeśli tak działa. Stracone kolejki "
        "się nie sumują, chyba że karta mówi inaczej, a o tym, co dalej, decyduje wierzchnia."
    ),
    "rule.sets.top": "Działa tylko ostatnia z nich.",
    "rule.sets.rank": (
        "Działa tylko ostatnia z nich oraz karty jej wartości położone tuż przed nią. Każda z tych "
        "kart zmienia kierunek lub dodaje karne karty, jeśli tak działa; stracone kolejki sumują "
        "się tylko wtedy, gdy karta tak mówi, a o tym, co dalej, decyduje wierzchnia."
    ),
    "rule.jump_in.same_card": (
        "Kto ma dokładnie taką samą kartę jak wierzchnia, może położyć ją poza kolejką, a gra "
        "toczy się dalej od niego."
    ),
    "rule.jump_in.same_rank": (
        "Kto ma kartę tej samej wartości co wierzchnia, może położyć ją poza kolejką, a gra toczy "
        "się dalej od niego."
    ),
    "rule.jump_in.cards": "Dotyczy to tylko tych kart: {cards}.",
    "rule.jump_in.when": (
        "Wtrącić się można bez względu na żądanie, po zakończeniu ruchu i dopóki następny gracz "
        "nie wykona swojego; nikt nie czeka. Nie wolno, gdy gracz musi przykryć swoją kartę, a w "
        "trakcie ataku wolno tylko kartą, która na niego odpowiada."
    ),
    "rule.voluntary.yes": "Wolno dobrać, nawet mając pasującą kartę.",
    "rule.voluntary.no": "Kto może zagrać, musi to zrobić; dobiera się tylko bez pasującej karty.",
    "rule.voluntary.or_pass": "Dobrać wolno tylko wtedy, gdy nie masz czym zagrać.",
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
    "rule.may_keep.yes": "Gdy nie wolno już dobierać, możesz spasować, nawet mając czym zagrać.",
    "rule.may_keep.no": (
        "Gdy nie wolno już dobierać, musisz zagrać, a jeśli nie masz czym, pasujesz."
    ),
    "rule.refill.shuffle": (
        "Gdy trzeba dobrać, a talia jest pusta, cały stos poza wierzchnią kartą tasuje się na "
        "nową talię."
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
        "miejsce, a te karty mu się liczy. Jeśli zostaje jeden gracz, wygrywa rozdanie."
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
        "Odpowiadać można tylko podanymi kartami i nie jest to obowiązkowe{but}. Odpowiedź "
        "przenosi atak dalej, a karne karty się sumują. O tym, kto jest celem i czym może "
        "odpowiedzieć, decyduje ostatnia karta."
    ),
    "part.unless_it_says": ", chyba że przy karcie podano inaczej",
    "rule.turns_do_not_add": (
        "Stracone kolejki się nie sumują, chyba że przy karcie podano inaczej."
    ),
    "rule.challenge": (
        "Atak, który można sprawdzić, też czeka na decyzję zaatakowanego, nawet jeśli nie ma na "
        "niego odpowiedzi."
    ),
    "rule.benched": (
        "Atak omija gracza, który ma jeszcze kolejki do stracenia, i zużywa jedną z nich."
    ),
    "rule.first_card_saves": (
        "Pierwsza karta ratuje: jeśli na atak można odpowiedzieć, gracz dobiera najpierw jedną "
        "kartę i może nią odpowiedzieć. Inaczej dobiera resztę."
    ),
    "rule.drawn_saves": (
        "Przyjmując atak, gracz dobiera po jednej karcie. Jeśli trafi na jedną z tych kart i może "
        "nią odpowiedzieć, wolno mu ją od razu położyć i więcej nie dobierać: {cards}."
    ),
    "rule.keeps_turn": "Jeśli atak nie odbiera kolejki, gracz dobiera karty i gra normalnie.",
    "rule.keeps_turn.no_draw": (
        "Jeśli atak nie odbiera kolejki, gracz dobiera karty, a potem kładzie kartę albo pasuje, "
        "ale już nie dobiera."
    ),
    "rule.lay_drawn": "Kart dobranych za atak nie wolno położyć w tym samym ruchu.",
    "rule.backward": (
        "Po ataku na poprzedniego gracza ruch ma gracz następny po tym, kto położył kartę. "
        "Zaatakowany traci więc tę kolejkę tylko wtedy, gdy właśnie na niego wypada."
    ),
    "rule.spent": "Po wykonaniu kary karta na stosie nikomu już nie grozi.",
    "rule.cover": (
        "Przykryć kartę to od razu położyć na nią pasującą, która działa normalnie. Jeśli masz "
        "czym przykryć, musisz to zrobić{but}; jeśli nie masz i nie ma czego dobrać, pasujesz."
    ),
    "part.unless_draw": ", chyba że karta pozwala zamiast tego dobrać",
    "rule.order": (
        "Dopóki trwa żądanie, pasują tylko żądane karty oraz te, które kładzie się na każdą (chyba "
        "że podano inaczej). Dobranie ani pas nie kończą żądania przed czasem."
    ),
    "rule.call.last_card": "Przed zagraniem, po którym zostanie ci jedna karta, zgłoś: „{word}”.",
    "rule.call.two_cards": "Przed zagraniem, po którym zostaną ci dwie karty, zgłoś: „{word}”.",
    "rule.call.going_out": "Przed położeniem ostatniej karty zgłoś: „{word}”.",
    "rule.call.at": "Przed zagraniem, po którym liczba twoich kart wyniesie {n}, zgłoś: „{word}”.",
    "part.price.draw": "dobierasz {n:# kartę|# karty|# kart}",
    "part.price.points": "dostajesz {n:+} {n:punkt|punkty|punktów}",
    "part.price.turns": "tracisz {n:kolejkę|# kolejki|# kolejek}",
    "rule.call.caught": "Jeśli zapomnisz i ktoś cię przyłapie, {price}.",
    "rule.call.automatic": "Jeśli zapomnisz, od razu {price}.",
    "rule.call.free": "Za zapomnienie nie ma kary.",
    "rule.call.voids": (
        "Jeśli zapomnisz, a potem położysz ostatnią kartę, {price} i grasz dalej. Do skończenia "
        "jednym ruchem z większą liczbą kart to zgłoszenie nie jest potrzebne."
    ),
    "rule.call.bars": (
        "Jeśli zapomnisz, nie wolno ci położyć ostatniej karty, dopóki czegoś nie dobierzesz."
    ),
    "rule.call.until": "Przyłapać cię można, {until}.",
    "part.lasts.move": "dopóki inny gracz nie wykona ruchu",
    "part.lasts.turn": "dopóki nie skończy się kolejka następnego gracza",
    "part.lasts.lap": "dopóki znów nie położysz lub nie dobierzesz karty",
    "rule.call.late": "Dopóki nikt cię nie przyłapie, możesz jeszcze zgłosić.",
    "rule.call.late.until": "Zgłosić można też po położeniu karty, {until}.",
    "rule.call.not_late": "Po położeniu karty jest już za późno na zgłoszenie.",
    "rule.call.false": (
        "Za zgłoszenie w swojej kolejce bez powodu dobierasz {n:# kartę|# karty|# kart}."
    ),
    "rule.call.false_catch": (
        "Za przyłapanie w swojej kolejce kogoś, kto o niczym nie zapomniał, dobierasz {n:# kartę|# "
        "karty|# kart}."
    ),
    "rule.call.ahead": (
        "Jeśli zamierzasz skończyć w następnej kolejce, na koniec obecnej, zanim inny gracz wykona "
        "ruch, zgłoś: „{word}”. Kart możesz mieć wtedy dowolnie wiele, a za niespełnione "
        "zgłoszenie nie ma kary."
    ),
    "rule.call.ahead.price": (
        "Jeśli kładziesz ostatnią kartę bez zgłoszenia w poprzedniej kolejce, dobierasz {n:# "
        "kartę|# karty|# kart} i grasz dalej."
    ),
    "rule.catching": (
        "Przyłapać może każdy, także poza kolejką. Zgłoszenie ani przyłapanie nie zużywają kolejki."
    ),
    "rule.stop": (
        "Jeśli twoja karta dopełnia ciąg {n:# karty|# kart|# kart} tej samej wartości, możesz "
        "zgłosić: „{word}”. Rozdanie wtedy się kończy i wszyscy liczą punkty."
    ),
    "rule.stop_not_on": "Tego zgłoszenia nie dają: {cards}.",
    "part.first_out": "Kto pierwszy pozbędzie się kart, wygrywa rozdanie",
    "part.first_out.safe": "Kto pierwszy skończy ostatecznie, wygrywa rozdanie",
    "rule.out": "{first}, które na tym się kończy.",
    "rule.out.play_on": (
        "{first}. Pozostali grają o kolejne miejsca, aż z kartami zostanie jeden gracz."
    ),
    "rule.out.until": (
        "{first}. Pozostali grają o kolejne miejsca, aż liczba tych, którzy skończyli, wyniesie "
        "{n} albo z kartami zostanie jeden gracz."
    ),
    "rule.out.finish_lap": (
        "Gdy ktoś pozbędzie się kart, okrążenie się dogrywa: rozdanie kończy się, gdy kolejka "
        "wraca do jego miejsca. Wszyscy, którzy do tej pory skończyli, wygrywają wspólnie."
    ),
    "rule.safe_after.lap": (
        "Gracz bez kart kończy ostatecznie dopiero wtedy, gdy kolejka lub atak znów dotrze do jego "
        "miejsca. Do tej pory nie ma ruchu, a pozostali grają, nawet jeśli został tylko jeden."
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
    "rule.out_not_on": "Ostatnią kartą nie mogą być: {cards}.",
    "rule.out_not_on.draw": (
        "Kładąc jako ostatnią jedną z tych kart, dobierasz {n:# kartę|# karty|# kart} i grasz "
        "dalej: {cards}."
    ),
    "rule.last_card": "Ostatnia karta działa, ale po końcu rozdania niczego się już nie żąda.",
    "rule.last_card.acts": "Ostatnia karta działa.",
    "rule.last_card.idle": "Ostatnia karta nie działa, a atak, na który odpowiada, przepada.",
    "rule.last_card.idle.but": (
        "Karta, którą kończysz, nie działa, a atak, na który odpowiada, przepada. Tymi kartami nie"
        " można skończyć, więc one działają: {cards}."
    ),
    "rule.last_attack": (
        "Jeśli rozdanie kończy się atakiem, karne karty i tak trzeba dobrać, bez prawa odpowiedzi."
    ),
    "rule.last_cover": (
        "Jeśli ostatnią kartę trzeba przykryć, nie kończysz, dopóki ten obowiązek trwa."
    ),
    "rule.blocked.counted": (
        "Jeśli wszyscy po kolei tylko pasują, rozdanie jest zablokowane: kończy się, a karty "
        "liczy się tak, jak są."
    ),
    "rule.blocked.fewest": (
        "Jeśli wszyscy po kolei tylko pasują, rozdanie jest zablokowane i się kończy. Gdy nikt "
        "nie pozbył się kart, wygrywa ten, kto ma ich najmniej."
    ),
    "rule.blocked.ends": (
        "Jeśli wszyscy po kolei tylko pasują, rozdanie jest zablokowane i się kończy."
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
    "rule.values": "Każdy liczy karty, które zostają mu w ręce: {values}.",
    "rule.values.and_numbers": (
        "Każdy liczy karty, które zostają mu w ręce: {values}. Pozostałe liczą się według wartości."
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
        "gracz. Jeśli wszyscy pozostali osiągną tyle naraz, wygrywa najniższy wynik."
    ),
    "rule.limit.lowest_wins": (
        "Gdy tylko ktoś ma {limit:# punkt|# punkty|# punktów} lub więcej, gra się kończy i "
        "wygrywa najniższy wynik; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.limit.highest_wins": (
        "Gdy tylko ktoś ma {limit:# punkt|# punkty|# punktów} lub więcej, gra się kończy i "
        "wygrywa najwyższy wynik; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.limit.others_win": (
        "Kto ma {limit:# punkt|# punkty|# punktów} lub więcej, przegrywa, a wszyscy, którzy mają "
        "mniej, wygrywają."
    ),
    "rule.rounds.lowest": (
        "Gra kończy się najpóźniej po {n:# rozdaniu|# rozdaniach|# rozdaniach} i wtedy wygrywa "
        "najniższy wynik; przy remisie zwycięstwo jest wspólne."
    ),
    "rule.rounds.highest": (
        "Gra kończy się najpóźniej po {n:# rozdaniu|# rozdaniach|# rozdaniach} i wtedy wygrywa "
        "najwyższy wynik; przy remisie zwycięstwo jest wspólne."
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
        "Następnym razem rozdaje zwycięzca rozdania, a gdy go nie ma, ten sam rozdający."
    ),
    "rule.next_dealer.next": "Po każdym rozdaniu rozdaje następny gracz {way}.",
    "rule.next_dealer.lot": "Rozdającego za każdym razem się losuje.",
    "rule.next_dealer.loser": (
        "Następnym razem rozdaje gracz z najgorszą ręką, a spośród kilku pierwszy po rozdającym."
    ),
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
}
