"""Messages in Russian, model-written. Names and cards stand only where they need no declining."""

MESSAGES = {
    # Cards
    "seat": "Игрок {seat}",
    "you": "вы",
    "card.of_suit": "{rank} ({suit})",
    "card.of_colour": "{rank} ({suit})",
    "card.red": "красный {rank}",
    "card.black": "чёрный {rank}",
    "cards.any": "любая карта",
    "cards.none": "ни одна карта",
    "cards.suit": "вся масть «{suit:suit}»",
    "cards.red": "красные {ranks}",
    "cards.black": "чёрные {ranks}",
    "cards.but": "{ranks} (кроме {card})",
    "cards.hidden": "{count:=карту|# карту|# карты|# карт}",
    "cards.shown": "{count:=карту|# карту|# карты|# карт} ({cards})",
    "suit.C": "трефы",
    "suit.D": "бубны",
    "suit.H": "червы",
    "suit.S": "пики",
    "suit.hearts": "сердца",
    "suit.bells": "бубенцы",
    "suit.acorns": "жёлуди",
    "suit.leaves": "листья",
    "suit.roses": "розы",
    "suit.shields": "щиты",
    "suit.circles": "круги",
    "suit.triangles": "треугольники",
    "suit.crosses": "кресты",
    "suit.squares": "квадраты",
    "suit.stars": "звёзды",
    "suit.red": "красный",
    "suit.yellow": "жёлтый",
    "suit.green": "зелёный",
    "suit.blue": "синий",
    "rank.J": "валет",
    "rank.Q": "дама",
    "rank.K": "король",
    "rank.A": "туз",
    "rank.unter": "унтер",
    "rank.ober": "обер",
    "rank.joker": "джокер",
    "rank.whot": "«Whot»",
    "rank.skip": "«Пропуск хода»",
    "rank.reverse": "«Разворот»",
    "rank.draw2": "«Возьми две»",
    "rank.wild": "«Закажи цвет»",
    "rank.wild4": "«Возьми четыре»",
    "ranks.0": "нули",
    "ranks.1": "единицы",
    "ranks.2": "двойки",
    "ranks.3": "тройки",
    "ranks.4": "четвёрки",
    "ranks.5": "пятёрки",
    "ranks.6": "шестёрки",
    "ranks.7": "семёрки",
    "ranks.8": "восьмёрки",
    "ranks.9": "девятки",
    "ranks.10": "десятки",
    "ranks.11": "карты 11",
    "ranks.12": "карты 12",
    "ranks.13": "карты 13",
    "ranks.14": "карты 14",
    "ranks.J": "валеты",
    "ranks.Q": "дамы",
    "ranks.K": "короли",
    "ranks.A": "тузы",
    "ranks.unter": "унтеры",
    "ranks.ober": "оберы",
    "ranks.joker": "джокеры",
    "ranks.whot": "«Whot»",
    "ranks.skip": "«Пропуск хода»",
    "ranks.reverse": "«Разворот»",
    "ranks.draw2": "«Возьми две»",
    "ranks.wild": "«Закажи цвет»",
    "ranks.wild4": "«Возьми четыре»",
    # Actions
    "action.play": "Сыграть: {card}",
    "action.choose": "Выбрать: {option}",
    "action.choose_nothing": "Ничего не заказывать",
    "action.draw": "Взять карту",
    "action.pass": "Пас",
    "action.accept": "Принять атаку",
    "action.challenge": "Проверить",
    "action.call": "Объявить",
    "action.catch": "Поймать: {seat}",
    "action.deal": "Сдать карты",
    "action.unknown": "Ход: {text}",
    # Events
    "attack.cards": "взять {cards:# карту|# карты|# карт}",
    "attack.turns": "пропустить {turns:=ход|# ход|# хода|# ходов}",
    "attack.both": (
        "взять {cards:# карту|# карты|# карт} и пропустить {turns:=ход|# ход|# хода|# ходов}"
    ),
    "attack.none": "ничего брать и пропускать не нужно",
    "attack.until": "брать, пока не придёт одна из таких карт ({until})",
    "attack.then": "{first}, а также {then}",
    "round.winner": "Победитель — {seat:#/вы}.",
    "round.hand": "{seat:# остаётся/Вы остаётесь} с картами: {cards}.",
    "event.unknown": "Происходит событие: {kind}.",
    "event.round_started": "Начинается кон {round}. {dealer:Сдаёт #/Сдаёте вы}.",
    "event.drew": "{seat:# берёт/Вы берёте} {what}.",
    "event.drew.deal": "{seat:# получает/Вы получаете} {what}.",
    "event.drew.turn": "{seat:# берёт/Вы берёте} из колоды {what}.",
    "event.drew.attack": "{seat:# принимает/Вы принимаете} атаку и {seat:берёт/берёте} {what}.",
    "event.drew.call": "{seat:# берёт/Вы берёте} {what} за пропущенное объявление.",
    "event.drew.false_call": "{seat:# берёт/Вы берёте} {what} за ложное объявление.",
    "event.drew.until": "{seat:# берёт/Вы берёте} {what} в поисках нужной.",
    "event.drew.finish": (
        "{seat:# не может/Вы не можете} выйти этой картой и {seat:берёт/берёте} {what}."
    ),
    "event.drew.effect": "{seat:# берёт/Вы берёте} {what} по действию карты.",
    "event.drew.host": "{seat:# берёт/Вы берёте} в наказание {what}.",
    "event.turned_up": "Открывается карта: {card}.",
    "event.buried": "Карта {card} не может открыть кон и возвращается в колоду.",
    "event.bottom_shown": "Нижняя карта колоды: {card}.",
    "event.played": "{seat:# кладёт/Вы кладёте} карту {card}.",
    "event.declared": "{seat:# объявляет/Вы объявляете}, что это {card}.",
    "event.followed": "Игра продолжается с карты {card}.",
    "event.jumped_in": "{seat:# перехватывает/Вы перехватываете} ход.",
    "event.passed": "{seat:# пасует/Вы пасуете}.",
    "event.reshuffled": "Карты со стола тасуются: в новой колоде {count:# карта|# карты|# карт}.",
    "event.reshuffled.turned_over": (
        "Стопка со стола переворачивается: в новой колоде {count:# карта|# карты|# карт}."
    ),
    "event.attacked": "{seat:# атакует/Вы атакуете}, под ударом {victim:#/вы}: {attack}.",
    "event.challenged": "{by:# проверяет/Вы проверяете}, и {seat:# играет/вы играете} честно.",
    "event.challenged.bluffed": (
        "{by:# проверяет/Вы проверяете}, и {seat:# попадается/вы попадаетесь} на блефе."
    ),
    "event.cancelled": "{seat:# отбивает/Вы отбиваете} атаку.",
    "event.skipped": "{seat:# пропускает/Вы пропускаете} ход.",
    "event.benched": "{seat:# пропускает/Вы пропускаете} ещё {turns:# ход|# хода|# ходов}.",
    "event.reversed": "Теперь игра идёт по часовой стрелке.",
    "event.reversed.anticlockwise": "Теперь игра идёт против часовой стрелки.",
    "event.ordered": "{seat:# ничего не заказывает/Вы ничего не заказываете}.",
    "event.ordered.suit": "{seat:# заказывает/Вы заказываете} масть: {suit:suit}.",
    "event.ordered.rank": "{seat:# заказывает/Вы заказываете} достоинство: {rank:rank}.",
    "event.ordered.card": "{seat:# заказывает/Вы заказываете} карту: {card}.",
    "event.order_ended": "Заказ больше не действует.",
    "event.bound": (
        "{seat:# следующим ходом кладёт/Вы следующим ходом кладёте} только такие карты: {cards}."
    ),
    "event.acted": "Срабатывает {card}.",
    "event.chose": "{seat:# выбирает/Вы выбираете}: {option}.",
    "event.chose.suit": "{seat:# выбирает/Вы выбираете} масть: {option:suit}.",
    "event.chose.rank": "{seat:# выбирает/Вы выбираете} достоинство: {option:rank}.",
    "event.chose.card": "{seat:# выбирает/Вы выбираете} карту.",
    "event.took_back": "{seat:# забирает/Вы забираете} обратно карту {card}.",
    "event.gave": "{seat:# отдаёт/Вы отдаёте} {what}, {to:получает #/получаете вы}.",
    "event.put_back": "{seat:# замешивает/Вы замешиваете} {what} в колоду.",
    "event.put_back.bottom": "{seat:# кладёт/Вы кладёте} {what} под колоду.",
    "event.showed": "{seat:# показывает/Вы показываете} всем свои карты: {cards}.",
    "event.showed.one": (
        "{seat:# показывает/Вы показываете}, а {to:# смотрит/вы смотрите}: {cards}."
    ),
    "event.showed.hidden": (
        "{seat:# показывает/Вы показываете} свои карты, а {to:# смотрит/вы смотрите}."
    ),
    "event.penalised": (
        "{seat:# получает/Вы получаете} {points:+} {points:очко|очка|очков} при подсчёте."
    ),
    "event.noted": "Запись «{name}»: {value}.",
    "event.noted.gone": "Запись «{name}» стирается.",
    "event.noted.of.win_run": (
        "{seat:#/Вы}: {wins:=первая победа в зачёт серии|# победа подряд|# победы подряд|# побед "
        "подряд}."
    ),
    "event.noted.of.win_run.empty": "Серии побед ни у кого нет.",
    "event.called": "{seat:# объявляет/Вы объявляете}: «{word}».",
    "event.exposed": "{seat:# забывает/Вы забываете} объявить.",
    "event.exposure_ended": "{seat:# больше не рискует/Вы больше не рискуете} попасться.",
    "event.caught": "{seat:# попадается/Вы попадаетесь} без объявления: {by:ловит #/ловите вы}.",
    "event.went_out": "{seat:# выходит/Вы выходите} и {seat:занимает/занимаете} {place}-е место.",
    "event.went_out.first": "{seat:# выходит/Вы выходите}.",
    "event.went_out.unsafe": "{seat:# остаётся/Вы остаётесь} без карт, но круг ещё не пройден.",
    "event.secured": "{seat:# выходит/Вы выходите} окончательно, место: {place}.",
    "event.brought_back": "{seat:# возвращается/Вы возвращаетесь} в кон.",
    "event.dropped_out": "{seat:# выбывает/Вы выбываете} из кона.",
    "event.round_ended": "Кон заканчивается.",
    "event.round_ended.out": "Кон окончен.",
    "event.round_ended.blocked": "Никто не может сходить, и кон заканчивается.",
    "event.round_ended.endless": "Кон идёт слишком долго и прерывается.",
    "event.round_ended.called": "Объявление заканчивает кон.",
    "event.round_ended.short": "В колоде не хватает карт, и кон заканчивается.",
    "event.round_ended.forfeit": "В коне остаётся один игрок, и очки не считают.",
    "event.round_ended.host": "Ведущий заканчивает кон.",
    "event.round_ended.abandoned": "Никто не играет, и очки не считают.",
    "event.scored": "{seat:#/Вы}: {points:+} по правилу «{rule}», всего {total}.",
    "event.scored.hand": "{seat:#/Вы}: {points:+} за карты на руках, всего {total}.",
    "event.scored.penalty": "{seat:#/Вы}: {points:+} за записанное в течение кона, всего {total}.",
    "event.scored.reset": "{seat:#/Вы}: {points:+} за точное попадание в счёт, всего {total}.",
    "event.scored.reset.zero": "{seat:#/Вы}: очки сгорают ({points:+}), всего {total}.",
    "event.scored.floor": (
        "{seat:#/Вы}: {points:+}, так как ниже счёт не опускается, всего {total}."
    ),
    "event.scored.host": "{seat:#/Вы}: {points:+} от ведущего, всего {total}.",
    "event.scored.holding_only": (
        "{seat:#/Вы}: {points:+} за то, что на руках только такие карты, всего {total}."
    ),
    "event.scored.to_winner": (
        "{seat:#/Вы}: {points:+} при передаче очков победителю, всего {total}."
    ),
    "event.scored.finish_on": "{seat:#/Вы}: {points:+} за последнюю карту кона, всего {total}.",
    "event.scored.by_place": "{seat:#/Вы}: {points:+} за место, всего {total}.",
    "event.scored.dropped_out": "{seat:#/Вы}: {points:+} за выбывание из кона, всего {total}.",
    "event.scored.win_run": "{seat:#/Вы}: {points:+} за серию побед, всего {total}.",
    "event.scored.multiply": "{seat:#/Вы}: {points:+} от умножения очков, всего {total}.",
    "event.eliminated": "{seat:# выбывает/Вы выбываете} из партии.",
    "event.resigned": (
        "{seat:# покидает/Вы покидаете} игру и {seat:возвращает/возвращаете} в колоду {count:# "
        "карту|# карты|# карт}."
    ),
    "event.resigned.empty": "{seat:# покидает/Вы покидаете} игру.",
    "event.joined": "{seat:# вступает/Вы вступаете} в игру.",
    "event.joined.total": (
        "{seat:# вступает/Вы вступаете} в игру, на счету {score:# очко|# очка|# очков}."
    ),
    "event.timed_out": "{seat:# не успевает/Вы не успеваете} сделать ход.",
    "event.match_ended": "Игра окончена. Победу делят: {winners}.",
    "event.match_ended.one": "Игра окончена. {winners:Побеждает #/Вы побеждаете}.",
    "event.match_ended.nobody": "Игра окончена. Победителя нет.",
    "event.match_ended.abandoned": "Партия прервана: никто не ходит.",
    "event.waiting": "{seat:Решает #/Решаете вы}.",
    "event.waiting.turn": "{seat:Ходит #/Ваш ход}.",
    "event.waiting.drawn": (
        "{seat:# продолжает/Вы продолжаете} ход, взяв {drawn:=карту|# карту|# карты|# карт}."
    ),
    "event.waiting.answer": (
        "{seat:# переводит или принимает/Переведите или примите} атаку: {attack}."
    ),
    "event.waiting.answer.drawn": (
        "{seat:# может/Вы можете} перевести атаку только что взятой картой или взять ещё {more:# "
        "карту|# карты|# карт}."
    ),
    "event.waiting.answer.all_drawn": (
        "{seat:# может/Вы можете} перевести атаку только что взятой картой или оставить карту себе "
        "и принять атаку."
    ),
    "event.waiting.cover": "{seat:# кроет/Покройте} свою карту.",
    "event.waiting.demand": "{seat:# ходит/Ходите} одной из требуемых карт.",
    "event.waiting.more": "{seat:# может/Вы можете} доложить ещё карту или спасовать.",
    "event.waiting.choice": "{seat:# делает/Вы делаете} выбор.",
    "event.waiting.choice.suit": "{seat:# сейчас выбирает/Выберите} масть.",
    "event.waiting.choice.rank": "{seat:# сейчас выбирает/Выберите} достоинство.",
    "event.waiting.choice.card": "{seat:# сейчас выбирает/Выберите} карту.",
    "event.waiting.choice.seat": "{seat:# сейчас выбирает/Выберите} игрока.",
    "event.waiting.catch": "{seat:# может/Вы можете} поймать забывшего объявить или спасовать.",
    "event.waiting.stop": "{seat:# может/Вы можете} закончить кон объявлением или спасовать.",
    "event.waiting.deal": "Следующий кон {seat:сдаёт #/сдаёте вы}.",
    # The terminal game
    "play.you": "Игрок",
    "play.bot": "Бот {n}",
    "play.welcome": (
        "{variant}. Введите номер хода или карту; либо: помощь, подсказка, назад, сохранить, "
        "правила, счёт, выход."
    ),
    "play.help": (
        "Введите номер хода, карту (7ч, Дп, дама пик) или ход (беру, пас).\nЕсли у вас есть "
        "семёрка, 7 означает её, поэтому хода с номером 7 в списке нет.\nОбъявляйте до хода или "
        "вместе с ним: объявить 7ч. Боты тоже забывают: ловите их.\nEnter делает единственный ход. "
        "Ещё: подсказка, назад, сохранить [ФАЙЛ], правила, счёт, выход."
    ),
    "play.unclear": "Не удалось понять «{text}». Введите номер, карту или «помощь».",
    "play.did_you_mean": "Не удалось понять «{text}». Может быть, «{meant}»?",
    "play.top": "Верхняя карта: {card}",
    "play.lead": "Ход с любой карты",
    "play.declared": "заменяет {card}",
    "play.suit": "заказ: {suit:suit}",
    "play.rank": "заказ: {rank:rank}",
    "play.partner": "{seat} (напарник)",
    "play.stock": "в колоде: {n}",
    "play.holds": "{seat}: {n:# карта|# карты|# карт}",
    "play.holds.total": "{seat}: {n:# карта|# карты|# карт}, {total:# очко|# очка|# очков}",
    "play.own_total": "у вас {total:# очко|# очка|# очков}",
    "play.score": "{seat}: {total:# очко|# очка|# очков}",
    "play.hand": "Ваши карты: {cards}",
    "play.no_hand": "Карты вам сдадут в следующем коне.",
    "play.too_late": "Карт в колоде на вас уже не хватило.",
    "play.sits_out": "{seat}: карты ещё не сданы",
    "play.exposed": "{seat:# забывает/Вы забываете} объявить последнюю карту.",
    "play.skipped_numbers": (
        "{n:Номер|Номера|Номера} {keys} {n:занят|заняты|заняты} вашими картами."
    ),
    "play.hint": "Попробуйте так: {move}",
    "play.no_hint": "Сейчас решать нечего.",
    "play.hint_wait": "Лучше пропустить: нажмите Enter.",
    "play.undone": "Ваш последний ход отменён.",
    "play.saved": "Сохранено. Чтобы продолжить:",
    "play.not_saved": "Не удалось записать {file}: {reason}",
    "play.not_a_save": (
        "Файл {file} уже есть, и это не сохранение этой партии, поэтому он не тронут. Укажите "
        "другое имя."
    ),
    "play.save_first": (
        "Сохранить партию в {file}? Введите «да», «нет» или «сохранить ФАЙЛ»; Enter вернёт в игру."
    ),
    "play.call": "Объявить «{word}»",
    "play.call_first": "Объявить «{word}» и ходить",
    "play.out_of_turn": "Поймайте за молчание или нажмите Enter, чтобы простить.",
    "play.may_act": "Можно сходить вне очереди или нажать Enter, чтобы пропустить.",
    "play.round": "Кон",
    "play.total": "Всего",
    "play.out": "вне игры",
    "play.next_round": "Нажмите Enter, чтобы начать следующий кон.",
    "play.eliminated": "Вы выбываете из игры.",
    # Refusals
    "refusal.game_over": "Игра окончена.",
    "refusal.not_in_game": "Вы больше не в игре.",
    "refusal.table_full": "За столом больше нет мест.",
    "refusal.seat_has_left": "Этого игрока уже нет в игре.",
    "refusal.seat_not_playing": "Этот игрок не участвует в коне.",
    "refusal.cannot_call": "Сейчас вам нечего объявлять.",
    "refusal.cannot_catch": "Сейчас этого игрока поймать нельзя.",
    "refusal.cannot_challenge": "Сейчас вам нечего проверять.",
    "refusal.not_your_turn": "Сейчас не ваш ход.",
    "refusal.must_deal": "Кон окончен: сдайте карты.",
    "refusal.round_in_play": "Нельзя сдавать, пока идёт кон.",
    "refusal.not_an_option": "Такого варианта нет.",
    "refusal.must_choose": "Сначала сделайте выбор.",
    "refusal.nothing_to_choose": "Сейчас нечего выбирать.",
    "refusal.catch_or_pass": "Поймайте забывшего объявить или спасуйте.",
    "refusal.call_or_pass": "Закончите кон объявлением или спасуйте.",
    "refusal.must_answer": "Вас атакуют: переведите или примите атаку.",
    "refusal.cover_or_draw": "Покройте карту или возьмите из колоды.",
    "refusal.no_attack": "Вас никто не атакует.",
    "refusal.must_draw": "Нельзя пасовать, пока можно взять карту.",
    "refusal.must_play": "У вас есть подходящая карта: нужно ходить.",
    "refusal.no_more_draws": "В этот ход больше брать нельзя.",
    "refusal.nothing_to_draw": "Брать больше нечего.",
    "refusal.hand_full": "У вас уже предельное число карт, больше брать нельзя.",
    "refusal.not_in_hand": "У вас нет карты {card}.",
    "refusal.not_in_set": "Карту {card} нельзя доложить к только что сыгранным.",
    "refusal.set_size": "Тогда выйдет число карт, которое нельзя положить за один ход.",
    "refusal.only_drawn_card": "Можно положить только что взятую карту, но не карту {card}.",
    "refusal.drawn_for_attack": "{card}: эта карта взята за атаку, и этим ходом её класть нельзя.",
    "refusal.vetoed": "Правила не позволяют сейчас положить карту {card}.",
    "refusal.forbidden": "Правила сейчас этого не позволяют.",
    "refusal.cannot_finish": "Картой {card} выходить нельзя.",
    "refusal.not_called": "Вы не сделали объявления, поэтому выйти нельзя.",
    "refusal.answer_must_fit": "{card} переводит атаку, только если подходит к карте {top}.",
    "refusal.not_an_answer": "Картой {card} эту атаку не перевести.",
    "refusal.attack_too_large": "С картой {card} атака превысит предел.",
    "refusal.not_demanded": "Карта {card} не из тех, что от вас требуются.",
    "refusal.suit_ordered": "Карта {card} не подходит: заказана масть {suit:suit}.",
    "refusal.rank_ordered": "Карта {card} не подходит: заказано достоинство {rank:rank}.",
    "refusal.card_ordered": "Карта {card} не подходит, заказана другая: {rank:rank}, {suit:suit}.",
    "refusal.does_not_follow": "Карту {card} нельзя положить вслед за картой {top}.",
    "refusal.does_not_fit": (
        "Карта {card} не подходит к карте {top}: нужна та же масть или то же достоинство."
    ),
    "refusal.unreadable": (
        "«{text}» — это не ход. Ходы пишутся так: play QS, choose H, draw, pass, accept, "
        "challenge, call, catch 2, deal."
    ),
    "refusal.unknown_card": "В этой колоде нет карты «{text}».",
    "refusal.spectator": "Зритель не может ходить.",
    "refusal.no_such_seat": "За этим столом нет места {seat}.",
    "refusal.stale": "Игра ушла вперёд: этот ход для шага {at}, а сейчас шаг {step}.",
    "refusal.nothing_to_undo": "Отменять нечего.",
    "refusal.no_history": "Эта игра не ведёт запись ходов.",
    "refusal.history_broken": (
        "Сохранённые ходы больше не воспроизводятся, поэтому отменить ход нельзя."
    ),
    # Effects
    "who.next": "Следующий игрок",
    "who.previous": "Предыдущий игрок",
    "who.others": "Каждый из остальных игроков",
    "who.all": "Каждый игрок, включая вас,",
    "who.chosen": "Игрок по вашему выбору",
    "who.after_next": "Игрок через одного (при игре вдвоём — соперник)",
    "who.aside": "Атакованный",
    "whom.self": "вам",
    "whom.next": "следующему игроку",
    "whom.previous": "предыдущему игроку",
    "whom.others": "каждому из остальных игроков",
    "whom.all": "всем",
    "whom.chosen": "игроку по вашему выбору",
    "whom.after_next": "игроку через одного",
    "part.draws.cards": "{cards:# карту|# карты|# карт}",
    "part.draws.until": "карты {until}",
    "part.draws.both": "{cards:# карту|# карты|# карт}, а затем ещё {until}",
    "part.until.cards": "до первой из таких ({until})",
    "part.until.fitting": "до первой подходящей",
    "part.until.suit": "до первой карты нужной масти",
    "effect.draw": "{who} берёт {what}.",
    "effect.skip": "{who} пропускает {turns:=ход|# ход|# хода|# ходов}.",
    "effect.draw_skip": "{who} берёт {what} и пропускает {turns:=ход|# ход|# хода|# ходов}.",
    "effect.draw.self": "Вы берёте {what}.",
    "effect.skip.self": "Вы пропускаете {turns:=свой следующий ход|# ход|# хода|# ходов}.",
    "effect.at_once": "Это не атака: перевести нельзя, и игра просто идёт дальше.",
    "effect.attack.chosen": "Затем ходит тот, кто сидит за вами.",
    "effect.draw.spreads": (
        "Каждая следующая такая карта делает то же ещё с одним игроком, а не добавляет штраф "
        "первому."
    ),
    "effect.draw.first_alone": "Все карты берёт первый из них.",
    "effect.skip.if_next": (
        "Предыдущий игрок пропускает ход, только если следующий ход — его, как при игре вдвоём."
    ),
    "effect.skip.if_next.more": (
        "Если следующий ход — его, как при игре вдвоём, он пропускает и его."
    ),
    "effect.skip.adds_up": "Пропуски ходов складываются.",
    "effect.skip.players": (
        "Ещё {n:=один игрок за ним пропускает|# игрок за ним пропускает|# игрока за ним "
        "пропускают|# игроков за ним пропускают} {turns:=ход|# ход|# хода|# ходов}."
    ),
    "effect.skip.spreads": (
        "С каждой следующей такой картой ход пропускает ещё {n:=один игрок|# игрок|# игрока|# "
        "игроков}."
    ),
    "effect.skip.wraps": "Счёт идёт по кругу и может дойти до вас.",
    "effect.skip.stops": "На вас счёт останавливается, и вас это не касается.",
    "effect.answer": "Перевести можно подходящей картой из таких: {cards}.",
    "effect.answer.any": "Перевести можно любой из таких карт, даже неподходящей: {cards}.",
    "effect.answer.suit": "Перевести можно картой нужной масти из таких: {cards}.",
    "effect.answer.rank": "Перевести можно картой того же достоинства из таких: {cards}.",
    "effect.answer.colour": "Перевести можно картой того же цвета из таких: {cards}.",
    "effect.answer.up_to": "Переводом нельзя поднять штраф выше {n:# карты|# карт|# карт}.",
    "effect.answer.must": "Кто может перевести, тот обязан.",
    "effect.pass_on": (
        "В ответе передаёт атаку дальше, и переводят её теми же картами, что и раньше."
    ),
    "effect.pass_on.times": (
        "В ответе умножает штраф на {n} и передаёт атаку дальше; переводят её теми же картами, что "
        "и раньше."
    ),
    "effect.pass_on.back": (
        "Направление меняется, так что атака предыдущего игрока возвращается к нему."
    ),
    "effect.challenge": (
        "Атакованный может вас проверить и посмотреть ваши карты. Если у вас была карта нужной "
        "масти, штраф берёте вы, а он ходит."
    ),
    "effect.challenge.price": (
        "Если нет, он принимает атаку и берёт ещё {n:# карту|# карты|# карт}."
    ),
    "effect.challenge.free": "Если нет, он просто принимает атаку.",
    "effect.bring_back.next": (
        "Если между вами и следующим игроком сидят вышедшие, чей выход ещё не окончателен, "
        "ближайший из них возвращается в кон."
    ),
    "effect.bring_back.latest": (
        "Если есть вышедшие, чей выход ещё не окончателен, последний из них возвращается в кон."
    ),
    "effect.bring_back.all": (
        "Вместо атакованного он сразу берёт весь набравшийся штраф, а если его нет — одну карту."
    ),
    "effect.bring_back.own": (
        "Вместо атакованного он сразу берёт штраф за карты этого хода, а если его нет — одну "
        "карту; прежний штраф сгорает."
    ),
    "effect.bring_back.at_least": "В любом случае он берёт не меньше {n:# карты|# карт|# карт}.",
    "effect.bring_back.skips": "Если атака отнимает ход, он его пропускает.",
    "effect.bring_back.plays": "Хода он не теряет, а ходит тот, кто сидит за вами.",
    "effect.cancel": (
        "В ответе или среди нескольких карт гасит атаку, если осталась верхней: никто не берёт и "
        "не пропускает."
    ),
    "effect.cancel.at_once": (
        "В ответе или среди нескольких карт сразу гасит атаку: никто не берёт и не пропускает."
    ),
    "effect.wild": "Можно класть на любую карту.",
    "effect.wild.not_over_orders": "Можно класть на любую карту, если нет заказа.",
    "effect.open": "Сверху можно класть любую карту, если нет заказа.",
    "effect.follow.under": "Игра продолжается с карты под ней: подходит всё, что подходило к той.",
    "effect.follow.suit_under": (
        "На неё подходит только масть, которая была нужна до неё, и карты, которые кладутся на "
        "любую."
    ),
    "effect.follow.colour": "На неё подходит любая карта того же цвета или достоинства.",
    "effect.follow.suit": "На неё подходит только её масть и карты, которые кладутся на любую.",
    "effect.follow.rank": (
        "На неё подходит только её достоинство и карты, которые кладутся на любую."
    ),
    "effect.follow.keeps_order": "Заказа она не снимает.",
    "effect.follow.lifts_order": "Заказ она снимает, как любая карта.",
    "effect.follow.keeps_cards": (
        "Когда собирают новую колоду, карты до той, с которой идёт игра, остаются на столе."
    ),
    "effect.repeat": "Повторяет карту под ней и действует как она, а не по-своему.",
    "effect.not_on": "Нельзя класть на такие карты: {cards}.",
    "effect.ban": "Класть её нельзя.",
    "effect.last_resort": "Класть можно, только если на руках нет других карт нужной масти.",
    "effect.declare": "Можно выдать за любую карту, которую сейчас разрешено положить.",
    "effect.cover": "Нужно покрыть; если нечем, берите из колоды, пока не покроете.",
    "effect.cover.limit": (
        "Нужно покрыть; если нечем, возьмите {draws:=одну карту|до # карты|до # карт|до # карт}, а "
        "если и тогда нечем, пасуйте."
    ),
    "effect.cover.no_draw": "Нужно покрыть; если нечем, пасуйте, не беря карт.",
    "effect.cover.or_draw": (
        "Покройте её или возьмите {draws:# карту|# карты|# карт}, и на этом ваш ход кончается."
    ),
    "effect.cover.with": "Крыть можно только такими картами: {cards}.",
    "effect.cover.suit": "Крыть нужно той же мастью.",
    "effect.cover.rank": "Крыть нужно тем же достоинством.",
    "effect.cover.colour": "Крыть нужно тем же цветом.",
    "effect.cover.not_wild": "Картой, которая кладётся на любую, крыть нельзя.",
    "effect.cover.alone": "Кроют только одной картой.",
    "effect.demand": (
        "{who} в свой следующий ход обязан положить одну из таких карт: {cards}. {terms}"
    ),
    "effect.demand.self": (
        "В свой следующий ход вы обязаны положить одну из таких карт: {cards}. {terms}"
    ),
    "part.if_fits": "Она должна подходить.",
    "part.fit_or_not": "Подходить она не обязана, но заказ соблюдать нужно.",
    "effect.demand.limit": (
        "У кого такой нет, берёт {draws:=одну карту|до # карты|до # карт|до # карт} и, если это не "
        "помогло, пасует."
    ),
    "effect.demand.no_limit": "У кого такой нет, берёт из колоды, пока не сможет сходить.",
    "effect.demand.no_draw": "У кого такой нет, пасует, не беря карт.",
    "effect.demand.or_drawn": "Годится и любая только что взятая карта, если она подходит.",
    "effect.swap.chosen": "Вы меняетесь всеми картами с игроком по вашему выбору.",
    "effect.swap.next": "Вы меняетесь всеми картами со следующим игроком.",
    "effect.swap.previous": "Вы меняетесь всеми картами с предыдущим игроком.",
    "effect.swap.last": "Пустой рукой не меняются.",
    "effect.rotate": "Каждый, у кого есть карты, передаёт их все {whom} с картами.",
    "effect.give": "Вы отдаёте любые свои карты {whom}: {n:# штуку|# штуки|# штук}.",
    "effect.give.stock": (
        "Вы замешиваете в колоду {n:# свою карту|# свои карты|# своих карт} на выбор."
    ),
    "effect.give.bottom": (
        "Вы кладёте под колоду {n:# свою карту|# свои карты|# своих карт} на выбор."
    ),
    "effect.give.optional": "Можно и отказаться.",
    "effect.show": "{who} показывает свои карты {whom}.",
    "effect.show.self": "Вы показываете свои карты {whom}.",
    "effect.again": "Вы ходите ещё раз.",
    "effect.lay_on": "Тем же ходом можно докладывать карты, каждая — {link}.",
    "effect.lay_on.up_to": (
        "Тем же ходом можно доложить {n:=одну карту|до # карты, каждая|до # карт, каждая|до # "
        "карт, каждая} — {link}."
    ),
    "effect.lay_on.last": "Закончить можно и одной из таких карт: {cards}.",
    "effect.end_turn": "После неё в том же ходе ничего не докладывают.",
    "part.link.rank": "того же достоинства, что и предыдущая",
    "part.link.suit": "той же масти, что и предыдущая",
    "part.link.colour": "того же цвета, что и предыдущая",
    "part.link.card": "точно такая же, как предыдущая",
    "part.link.run": "на одну старше или младше предыдущей в той же масти",
    "part.link.run_up": "на одну старше предыдущей в той же масти",
    "part.link.run_down": "на одну младше предыдущей в той же масти",
    "part.link.step": "на одну старше или младше предыдущей в любой масти",
    "part.link.any": "любой масти и достоинства",
    "effect.reverse": "Направление игры меняется.",
    "effect.reverse.skips": "Направление игры меняется; при игре вдвоём соперник пропускает ход.",
    "effect.order_suit.self": "Вы заказываете масть.",
    "effect.order_suit.next": "Следующий игрок заказывает масть.",
    "effect.order_suit.previous": "Предыдущий игрок заказывает масть.",
    "effect.order_suit.stock": "Заказанной считается масть нижней карты колоды.",
    "effect.order_suit.among": "Только из таких: {cards:suits}.",
    "effect.order_rank.self": "Вы заказываете достоинство.",
    "effect.order_rank.next": "Следующий игрок заказывает достоинство.",
    "effect.order_rank.previous": "Предыдущий игрок заказывает достоинство.",
    "effect.order_rank.stock": "Заказанным считается достоинство нижней карты колоды.",
    "effect.order_rank.among": "Только из таких: {cards:ranks}.",
    "effect.order_card.self": "Вы заказываете конкретную карту.",
    "effect.order_card.next": "Следующий игрок заказывает конкретную карту.",
    "effect.order_card.previous": "Предыдущий игрок заказывает конкретную карту.",
    "effect.order_card.stock": "Заказанной считается нижняя карта колоды.",
    "effect.order_card.among": "Только из таких: {cards}.",
    "effect.order_card.lifted": "Как только эту карту положат, заказ снимается.",
    "effect.order.optional": "Можно ничего не заказывать.",
    "effect.order.lasts.card": "Заказ действует, пока не положат карту.",
    "effect.order.lasts.turn": (
        "Заказ действует только на того, кто ходит следующим, и кончается с его ходом."
    ),
    "effect.order.lasts.lap": "Заказ действует один круг, включая ваш ход.",
    "effect.order.lasts.obeyed": "Заказ действует, пока вы сами его не выполните или не выйдете.",
    "effect.order.replaced_by": (
        "Пока заказ никто не выполнил, его можно перебить такими картами: {cards}."
    ),
    "effect.penalty.always": (
        "Каждый раз, когда вы кладёте такую карту, {who} {change} при подсчёте."
    ),
    "effect.penalty.last_card": "Если вы выходите такой картой, {who} {change} при подсчёте.",
    "effect.penalty.to.self": "вы получаете",
    "effect.penalty.to.next": "следующий игрок получает",
    "effect.penalty.to.previous": "предыдущий игрок получает",
    "effect.penalty.to.others": "каждый соперник получает",
    "effect.penalty.to.all": "каждый игрок получает",
    "effect.penalty.to.chosen": "игрок по вашему выбору получает",
    "effect.penalty.to.after_next": "игрок через одного получает",
    "effect.take_back": (
        "Предыдущий игрок забирает накрытую карту, если это его карта и она другого достоинства."
    ),
    "effect.take_back.same_rank": (
        "Предыдущий игрок забирает накрытую карту, если это его карта, какого бы достоинства она "
        "ни была."
    ),
    # Conditions
    "if": "Если {when}",
    "if.unless": "Кроме случая, когда {unless}",
    "if.both": "Если {when}, кроме случая, когда {unless}",
    "if.besides": "Вдобавок, {text}",
    "if.and": " и ",
    "if.answering": "вы кладёте её в ответ на атаку",
    "if.going_out": "это ваша последняя карта",
    "if.ordered": "действует заказ",
    "if.matching.suit": "она нужной масти",
    "if.matching.rank": "она ложится на карту своего достоинства",
    "if.matching.colour": "она нужного цвета",
    "if.onto": "она ложится на одну из этих карт ({cards})",
    "if.holding": "у вас остаётся одна из этих карт ({cards})",
    "if.holding.suit": "у вас остаётся карта её масти из таких ({cards})",
    "if.holding.rank": "у вас остаётся карта её достоинства из таких ({cards})",
    "if.holding.colour": "у вас остаётся карта её цвета из таких ({cards})",
    "if.round": "идёт кон номер {n}",
    "if.laid": "в вашем ходе она идёт под номером {n}",
    "if.of_rank": "карт её достоинства вы положили этим ходом подряд {n}",
    "if.next_hand": "карт у следующего игрока {n}",
    "if.stock": "карт в колоде {n}",
    "if.hand": "других карт у вас {n}",
    "if.pending": "штрафных карт уже набралось {n}",
    "if.players": "игроков в кону осталось {n}",
    "numbers.or": " или ",
    "numbers.from": "{n} или больше",
    # Score rules
    "part.change": "{n:+} {n:очко|очка|очков}",
    "part.points": "{cards} — {n}",
    "part.changes": "{cards} {n:+}",
    "part.factor": "{cards} ×{n}",
    "score.holding_only": "Если на руках только такие карты, каждая считается иначе: {values}.",
    "score.holding_only.one": (
        "Если такая карта остаётся на руках одна, она считается иначе: {values}."
    ),
    "score.holding_only.limit": (
        "Если на руках не больше {n:# карты|# карт|# карт} и все они такие, каждая считается "
        "иначе: {values}."
    ),
    "score.to_winner.nothing": (
        "Все эти очки получает победитель кона, а остальные — ничего. Если победителя нет, очков "
        "не получает никто."
    ),
    "score.to_winner.difference": (
        "Все эти очки получает победитель кона, а остальные — ничего. Если победителя нет, игрок "
        "с наименьшей суммой получает разницу с каждым соперником; при равенстве очков не "
        "получает никто."
    ),
    "score.finish_on.self": (
        "Победитель, выходящий такими картами, получает очки за каждую из них: {values:changes}."
    ),
    "score.finish_on.others": (
        "Если победитель выходит такими картами, все остальные получают очки за каждую из них: "
        "{values:changes}."
    ),
    "score.finish_on.self.everybody": (
        "Каждый, кто выходит такими картами, получает очки за каждую из них: {values:changes}."
    ),
    "score.finish_on.others.everybody": (
        "Когда кто-то выходит такими картами, каждый его соперник получает очки за каждую из них: "
        "{values:changes}."
    ),
    "score.by_place": (
        "Очки за места, начиная с первого, даже если никто не выиграл: {points}. Разделившие место "
        "получают его очки полностью."
    ),
    "score.by_place.last": "За последнее место начисляется {change}.",
    "score.by_place.winner": "За победу в кону начисляется {change}.",
    "score.dropped_out": "Карты выбывшего из кона вместо этого считаются за {n}.",
    "score.win_run": (
        "За {wins:# победу|# победы|# побед} подряд игрок получает {change}, и серия начинается "
        "заново."
    ),
    "score.win_run.broken_by": "Серию прерывает выход такими картами: {cards}.",
    "part.multiplied.round.all": "очки всех игроков за кон",
    "part.multiplied.round.self": "очки победителя за кон",
    "part.multiplied.round.others": "очки проигравших за кон",
    "part.multiplied.totals.all": "общие суммы всех игроков",
    "part.multiplied.totals.self": "все набранные победителем очки",
    "part.multiplied.totals.others": "общие суммы проигравших",
    "score.multiply.by": "В каждом кону {what} умножаются на {n}.",
    "score.multiply.finish_on": (
        "Если победитель выходит такой картой, {what} умножаются: {values:factor}."
    ),
    "score.multiply.per_reshuffle": (
        "После одного обновления колоды {what} умножаются на {once}, после двух — на {twice} и так "
        "далее."
    ),
    "score.multiply.never": "Очки не умножаются.",
    # The rulebook
    "title.setup": "Игроки и карты",
    "title.opening": "Первая карта",
    "title.turn": "Ход",
    "title.stock": "Колода",
    "title.cards": "Особые карты",
    "title.attacks": "Атаки",
    "title.duties": "Что класть дальше",
    "title.calls": "Объявления",
    "title.table_rules": "Другие правила стола",
    "title.going_out": "Конец кона",
    "title.count": "Подсчёт очков",
    "title.match": "Победа",
    "title.table": "Если за столом {sizes} {last:игрок|игрока|игроков}",
    "book.changes": "Играется как {parent}, но с такими отличиями.",
    "book.no_changes": "Играется точно так же, как {parent}.",
    "book.gone": "Отменено: {rule}",
    "book.plain.cards": "Особого действия больше нет.",
    "book.plain.opening": "Особого правила для первой карты больше нет.",
    "book.as_usual": "Исключений для такого числа игроков больше нет.",
    "book.house_rule": "{title} ({name})",
    "book.house_rule.overridden": "{title} ({name}), но здесь изменено: {keys}",
    "title.house_rules": "Выбранные домашние правила",
    "versus": "{one} и {other}",
    "versus.numbered": "{name} (стол {n})",
    "versus.differ": "За обоими столами играют одинаково, кроме следующего.",
    "versus.same": "За обоими столами играют совершенно одинаково.",
    "versus.both": "За обоими столами",
    "versus.no_rule": "Такого правила нет.",
    "versus.no_card": "В колоде нет.",
    "versus.plain.cards": "Особого действия нет.",
    "versus.plain.opening": "Первой картой действует как обычно.",
    "setting.players.min": "Игроков не меньше",
    "setting.players.max": "Игроков не больше",
    "setting.hand_size": "Карт каждому при сдаче",
    "setting.match.limit": "Предел очков",
    "setting.match.rounds": "Конов в партии",
    "list.none": "Домашних правил на выбор нет.",
    "list.conflicts": "нельзя вместе с {names}",
    "list.overridden": "в файле изменено: {keys}",
    "list.how": "Чтобы включить, добавьте --use a,b или строку use: [a, b] в файл.",
    "rule.players": "Число игроков: от {min} до {max}.",
    "rule.players.fixed": "Число игроков: ровно {max}.",
    "rule.aim": "Цель кона — раньше всех избавиться от своих карт.",
    "rule.teams": (
        "Играют {n:# команда|# команды|# команд}, если игроки делятся на них поровну; иначе каждый "
        "сам за себя. Напарники сидят через соперников, побеждают вместе и ведут общий счёт. Когда "
        "игрок выходит и побеждает, карты его напарников не считаются."
    ),
    "rule.deck": "В колоде {size:# карта|# карты|# карт}.",
    "rule.deck.packs": (
        "В игре {size:# карта|# карты|# карт}: {packs:# колода|# колоды|# колод} вместе."
    ),
    "rule.ranks": "Достоинства: {ranks}.",
    "rule.suits": "Масти: {suits}.",
    "rule.left_out": "Из колоды убираются: {cards}.",
    "rule.copies": "Сколько экземпляров каждой карты: {parts}.",
    "part.copies": "{cards} — по {copies}",
    "rule.jokers": "Карты без масти: {parts}.",
    "part.jokers": "{card} ×{copies}",
    "rule.first_dealer": "Первого сдающего выбирает жребий.",
    "rule.deal": (
        "Каждый получает {cards:# карту|# карты|# карт}; остальные лежат закрытой колодой."
    ),
    "rule.deal.by_round": (
        "Кон за коном, а затем снова с начала, каждый получает столько карт: {cards}. Остальные "
        "лежат закрытой колодой."
    ),
    "rule.cards_per_point.more": (
        "За каждое набранное очко игроку сдают на {n:# карту|# карты|# карт} больше, но не больше "
        "равной доли колоды."
    ),
    "rule.cards_per_point.fewer": (
        "За каждое набранное очко игроку сдают на {n:# карту|# карты|# карт} меньше, но хотя бы "
        "одну."
    ),
    "rule.opening.stock": (
        "Верхняя карта колоды открывается и кладётся на стол. Она действует так, будто её положил "
        "сдающий."
    ),
    "rule.opening.stock.dealer": (
        "Верхняя карта колоды открывается и кладётся на стол. Первым ходит сдающий, а карта "
        "действует так, будто её положил игрок перед ним."
    ),
    "rule.opening.plain": (
        "Верхняя карта колоды открывается и кладётся на стол; она не действует. Первым ходит "
        "игрок, сидящий за сдающим."
    ),
    "rule.opening.plain.dealer": (
        "Верхняя карта колоды открывается и кладётся на стол; она не действует. Первым ходит "
        "сдающий."
    ),
    "rule.opening.bare": (
        "Верхняя карта колоды открывается и кладётся на стол. Первым ходит игрок, сидящий за "
        "сдающим."
    ),
    "rule.opening.bare.dealer": (
        "Верхняя карта колоды открывается и кладётся на стол. Первым ходит сдающий."
    ),
    "rule.opening.dealer": (
        "Свою последнюю карту сдающий открывает и кладёт на стол. Это его ход, и карта действует "
        "в полную силу."
    ),
    "rule.opening.lead": (
        "Карта не открывается: сдающий ходит с любой карты, и она действует в полную силу."
    ),
    "rule.opening.lead.next": (
        "Карта не открывается: игрок, сидящий за сдающим, ходит с любой карты, и она действует в "
        "полную силу."
    ),
    "rule.lead_with": (
        "Но начать можно только с таких карт, а у кого их нет, берёт как обычно: {cards}."
    ),
    "rule.reject": (
        "Первой картой не могут быть: {cards}. Такая карта {fate}, и открывается следующая."
    ),
    "part.rejects_go.pile": "остаётся на столе",
    "part.rejects_go.bottom": "уходит под колоду",
    "part.rejects_go.middle": "уходит в середину колоды",
    "part.rejects_go.shuffled": "замешивается обратно в колоду",
    "rule.opener": (
        "Если с такой карты начинается кон, действует только следующее («вы» — это сдающий). "
        "{effects}"
    ),
    "rule.opener.before_dealer": (
        "Если с такой карты начинается кон, действует только следующее («вы» — это игрок перед "
        "сдающим). {effects}"
    ),
    "rule.opener.plain": "Если с такой карты начинается кон, она не действует.",
    "rule.opener.rest": "Любая другая первая карта не действует.",
    "rule.opener.none": "Первая карта не действует.",
    "rule.turn": (
        "Игра начинается {way}. В свой ход положите на стол подходящую карту или возьмите карту из "
        "колоды."
    ),
    "part.clockwise": "по часовой стрелке",
    "part.anticlockwise": "против часовой стрелки",
    "rule.fits": "Карта подходит, если совпадает с верхней по масти или по достоинству.",
    "rule.fits_on_jokers": (
        "На карту без масти подходит любая, если у неё не сказано иное и нет заказа."
    ),
    "rule.together": (
        "За один ход можно положить несколько карт одного достоинства, но только такие: {cards}."
    ),
    "rule.together.any": "За один ход можно положить несколько карт одного достоинства.",
    "rule.linked": (
        "За один ход можно положить несколько карт, каждая — {links}; но только такие: {cards}."
    ),
    "rule.linked.any": "За один ход можно положить несколько карт, каждая — {links}.",
    "rule.linked.wrap": "Самое старшее и самое младшее достоинства считаются соседними.",
    "rule.linked.unmixed": "Все карты одного хода должны быть связаны одинаково.",
    "rule.set_sizes": (
        "Таких карт за один ход должно быть {n}; нельзя начинать то, что нечем закончить."
    ),
    "rule.in_answers": "В ответ на атаку каждая следующая карта — только {links}.",
    "rule.in_answers.none": "На атаку отвечают только одной картой.",
    "rule.sets": (
        "Из карт, положенных одним ходом, подходить должна только первая, но запреты действуют для "
        "каждой."
    ),
    "rule.sets.all": (
        "Каждая карта меняет направление или добавляет штрафные карты, если она это делает. "
        "Пропуски ходов не складываются, если у карты не сказано иного, а что будет дальше, решает "
        "верхняя."
    ),
    "rule.sets.top": "Действует только последняя из них.",
    "rule.sets.rank": (
        "Действует только последняя из них и карты её достоинства, положенные прямо перед ней. "
        "Каждая из этих карт меняет направление или добавляет штраф, если она это делает; пропуски "
        "складываются, только если так сказано у карты, а что будет дальше, решает верхняя."
    ),
    "rule.jump_in.same_card": (
        "У кого есть точно такая же карта, как верхняя, тот может положить её вне очереди, и игра "
        "продолжается от него."
    ),
    "rule.jump_in.same_rank": (
        "У кого есть карта того же достоинства, что и верхняя, тот может положить её вне очереди, "
        "и игра продолжается от него."
    ),
    "rule.jump_in.cards": "Это можно только с такими картами: {cards}.",
    "rule.jump_in.when": (
        "Перехватить можно при любом заказе, когда ход закончен и пока не сходил следующий игрок; "
        "никто не ждёт. Пока игрок обязан покрыть свою карту, перехватывать нельзя, а во время "
        "атаки — только картой, которая её переводит."
    ),
    "rule.voluntary.yes": "Брать из колоды можно, даже если есть чем ходить.",
    "rule.voluntary.no": "Если есть чем ходить, ходить обязательно; иначе берите из колоды.",
    "rule.voluntary.or_pass": "Брать из колоды можно, только если нечем ходить.",
    "rule.may_pass": "Вместо хода или взятия карты всегда можно спасовать.",
    "rule.draw_limit": (
        "Карты берутся по одной, до {cards:# карты|# карт|# карт} за ход; пасовать раньше нельзя."
    ),
    "rule.draw_limit.one": "За ход берётся только одна карта.",
    "rule.draw_limit.none": "Карты берутся по одной, пока вы не сходите.",
    "rule.draw_limit.free": "Карты берутся по одной, до {cards:# карты|# карт|# карт} за ход.",
    "rule.draw_limit.any": "Карты берутся по одной, без ограничения.",
    "rule.draw_limit.several": "За ход берут один раз, сразу {cards:# карту|# карты|# карт}.",
    "rule.until_fits": "Брать продолжают только до первой карты, которую можно положить.",
    "rule.then_lay.any": "Взяв карту, можно положить любую подходящую.",
    "rule.then_lay.drawn": "Взяв карту, можно положить только её, если она подходит.",
    "rule.then_lay.nothing": "Взяв карту, класть ничего нельзя: ход переходит дальше.",
    "rule.may_keep.yes": "Когда брать больше нельзя, можно спасовать, даже если есть чем ходить.",
    "rule.may_keep.no": "Когда брать больше нельзя, нужно ходить, а если нечем — пасовать.",
    "rule.refill.shuffle": (
        "Если нужна карта, а колода пуста, все карты со стола, кроме верхней, тасуются и "
        "становятся колодой."
    ),
    "rule.refill.turn_over": (
        "Если нужна карта, а колода пуста, стопка со стола без верхней карты переворачивается и "
        "становится колодой; её не тасуют."
    ),
    "rule.refill.never": "Когда колода кончается, новую не собирают.",
    "rule.nothing_to_draw": "Если брать нечего, нужно ходить, а если нечем — пасовать.",
    "rule.nothing_to_draw.may_pass": (
        "Если брать нечего, можно спасовать, даже если есть чем ходить."
    ),
    "rule.pass_ends_round": "Такой пас вместо взятия карты заканчивает кон.",
    "rule.fresh_card.any": (
        "Когда собрана новая колода и никто ничего не должен, её верхняя карта открывается и "
        "кладётся на стол. Эта карта не действует, но заказ снимает, как положенная."
    ),
    "rule.fresh_card.plain": (
        "Когда собрана новая колода и никто ничего не должен, из неё открывают карты на стол, пока "
        "не выйдет простая. Заказ она снимает, как положенная."
    ),
    "rule.refill_points": (
        "Игрок, для которого пришлось собрать новую колоду, получает {change} при подсчёте."
    ),
    "rule.hand_limit.stop": (
        "Игрок, у которого {n:# карта|# карты|# карт}, больше не берёт ни по какой причине и "
        "играет так, будто брать нечего."
    ),
    "rule.hand_limit.out": (
        "Кто набирает {n:# карту|# карты|# карт} или больше, тот выбывает из кона на последнее "
        "свободное место, и эти карты ему засчитываются. Если остаётся один игрок, он выигрывает "
        "кон."
    ),
    "rule.shortage.forgive": "Если карт для штрафа не хватает, игрок берёт сколько есть.",
    "rule.shortage.end_round": (
        "Если нужно брать, а карт не хватает, игрок берёт сколько есть, и кон заканчивается."
    ),
    "rule.plain": "Остальные карты простые.",
    "rule.plain.all": "Их нет: все карты простые.",
    "rule.attack.none": (
        "Карта, которая заставляет брать карты или пропускать ход, — это атака. Она действует "
        "сразу, перевести её нельзя."
    ),
    "rule.attack.some": (
        "Карта, которая заставляет брать карты или пропускать ход, — это атака. Если у карты не "
        "указано, чем переводить, атака действует сразу. Иначе игрок выбирает: перевести или "
        "принять её."
    ),
    "rule.attack.all": (
        "Карта, которая заставляет брать карты или пропускать ход, — это атака. Атакованный "
        "выбирает: перевести или принять её."
    ),
    "rule.answers": (
        "Переводить можно только указанными картами, и это не обязательно{but}. Атака идёт дальше, "
        "а штрафные карты складываются. Кто под ударом и чем ему переводить, решает последняя "
        "карта."
    ),
    "part.unless_it_says": ", если у карты не сказано иное",
    "rule.turns_do_not_add": "Пропуски ходов не складываются, если у карты не сказано иное.",
    "rule.challenge": (
        "Атака, которую можно проверить, тоже ждёт решения атакованного, даже если переводить её "
        "нечем."
    ),
    "rule.benched": (
        "Игрока, который ещё пропускает ходы, атака минует, и один пропуск при этом сгорает."
    ),
    "rule.first_card_saves": (
        "Первая карта спасает: если атаку можно перевести, игрок сначала берёт одну карту и может "
        "перевести ею. Иначе он добирает остальные."
    ),
    "rule.drawn_saves": (
        "Принимая атаку, игрок берёт карты по одной. Если приходит одна из таких карт и ею можно "
        "перевести, её можно сразу положить и больше не брать: {cards}."
    ),
    "rule.keeps_turn": "Если атака не отнимает ход, игрок берёт карты и ходит как обычно.",
    "rule.keeps_turn.no_draw": (
        "Если атака не отнимает ход, игрок берёт карты, а затем кладёт карту или пасует, но "
        "больше не берёт."
    ),
    "rule.lay_drawn": "Карты, взятые за атаку, тем же ходом класть нельзя.",
    "rule.backward": (
        "После атаки на предыдущего игрока ходит тот, кто сидит за положившим карту. Поэтому "
        "атакованный теряет этот ход, только если очередь как раз его."
    ),
    "rule.spent": "Когда атака принята, её карта на столе больше никому не грозит.",
    "rule.cover": (
        "Покрыть карту — значит сразу положить на неё подходящую; та действует как обычно. Если "
        "есть чем крыть, крыть обязательно{but}; если нечем и брать нечего, вы пасуете."
    ),
    "part.unless_draw": ", если карта не позволяет вместо этого взять",
    "rule.order": (
        "Пока действует заказ, подходят только заказанные карты и те, что кладутся на любую (если "
        "у них не сказано иное). Взятие карты или пас досрочно заказ не снимают."
    ),
    "rule.call.last_card": (
        "Перед ходом, после которого у вас останется одна карта, объявите: «{word}»."
    ),
    "rule.call.two_cards": (
        "Перед ходом, после которого у вас останутся две карты, объявите: «{word}»."
    ),
    "rule.call.going_out": "Перед тем как положить последнюю карту, объявите: «{word}».",
    "rule.call.at": "Перед ходом, после которого карт у вас останется {n}, объявите: «{word}».",
    "part.price.draw": "возьмите {n:# карту|# карты|# карт}",
    "part.price.points": "запишите себе {n:+} {n:очко|очка|очков}",
    "part.price.turns": "пропустите {n:=ход|# ход|# хода|# ходов}",
    "rule.call.caught": "Если вы забудете и вас поймают, {price}.",
    "rule.call.automatic": "Если забудете, сразу {price}.",
    "rule.call.free": "Если забудете, штрафа нет.",
    "rule.call.voids": (
        "Если вы забудете, а потом положите последнюю карту, {price} и играйте дальше. Чтобы выйти "
        "одним ходом с большим числом карт, это объявление не нужно."
    ),
    "rule.call.bars": "Если забудете, положить последнюю карту нельзя, пока вы не возьмёте ещё.",
    "rule.call.until": "Поймать вас можно, {until}.",
    "part.lasts.move": "пока не сходит другой игрок",
    "part.lasts.turn": "пока не закончится ход следующего игрока",
    "part.lasts.lap": "пока вы снова не положите или не возьмёте карту",
    "rule.call.late": "Пока вас не поймали, объявить не поздно.",
    "rule.call.late.until": "Объявить можно и после карты, {until}.",
    "rule.call.not_late": "Когда карта положена, объявлять поздно.",
    "rule.call.false": "За объявление в свой ход без повода вы берёте {n:# карту|# карты|# карт}.",
    "rule.call.false_catch": (
        "Если в свой ход вы ловите того, кто ничего не забыл, вы берёте {n:# карту|# карты|# карт}."
    ),
    "rule.call.ahead": (
        "Если вы собираетесь выйти следующим ходом, в конце этого хода, пока не сходил другой "
        "игрок, объявите: «{word}». Карт при этом может быть сколько угодно, и за напрасное "
        "объявление штрафа нет."
    ),
    "rule.call.ahead.price": (
        "Если вы кладёте последнюю карту, не объявив об этом в прошлый ход, возьмите {n:# карту|# "
        "карты|# карт} и играйте дальше."
    ),
    "rule.catching": (
        "Ловить может любой, даже не в свой ход. Ни объявление, ни поимка хода не отнимают."
    ),
    "rule.stop": (
        "Если с вашей картой на столе оказывается подряд {n:# карта|# карты|# карт} одного "
        "достоинства, можно объявить: «{word}». Тогда кон заканчивается, и все считают очки."
    ),
    "rule.stop_not_on": "Для этого объявления не годятся: {cards}.",
    "part.first_out": "Кто первым остаётся без карт, тот выходит и выигрывает кон",
    "part.first_out.safe": "Кто первым выходит окончательно, тот выигрывает кон",
    "rule.out": "{first}; на этом кон заканчивается.",
    "rule.out.play_on": "{first}. Остальные доигрывают за места, пока с картами не останется один.",
    "rule.out.until": (
        "{first}. Остальные доигрывают за места, пока вышедших не станет {n} или с картами не "
        "останется один."
    ),
    "rule.out.finish_lap": (
        "Когда кто-то остаётся без карт, круг доигрывается: кон заканчивается, когда очередь снова "
        "доходит до его места. Все, кто к тому времени вышел, делят победу."
    ),
    "rule.safe_after.lap": (
        "Выход без карт окончателен, только когда очередь или атака снова доходит до места этого "
        "игрока. До тех пор он не ходит, а остальные играют, даже если остался один."
    ),
    "rule.safe_after.attack": (
        "Если последняя карта атакует, её можно перевести как обычно, и выход окончателен, только "
        "когда атаку примет другой игрок или её погасят. Если атака возвращается, игрок принимает "
        "её и играет дальше."
    ),
    "rule.lap_ends": "Если атака доходит до такого места и кон на этом заканчивается, она сгорает.",
    "rule.out.teams": "Кон заканчивается и тогда, когда с картами остаются только напарники.",
    "rule.out_not_on": "Последней картой не могут быть: {cards}.",
    "rule.out_not_on.draw": (
        "Положив последней одну из таких карт, вы берёте {n:# карту|# карты|# карт} и играете "
        "дальше: {cards}."
    ),
    "rule.last_card": "Последняя карта действует, но после конца кона уже ничего не заказывают.",
    "rule.last_card.acts": "Последняя карта действует.",
    "rule.last_card.idle": "Последняя карта не действует, а атака, которую ею переводят, сгорает.",
    "rule.last_card.idle.but": (
        "Карта, которой вы выходите, не действует, а атака, которую ею переводят, сгорает. Этими "
        "картами выйти нельзя, поэтому они действуют: {cards}."
    ),
    "rule.last_attack": (
        "Если кон заканчивается атакой, штрафные карты всё равно берутся, и перевести её нельзя."
    ),
    "rule.last_cover": "Если последнюю карту нужно покрыть, вы не выходите, пока обязаны её крыть.",
    "rule.blocked.counted": (
        "Если все по кругу только пасуют, кон заходит в тупик: он заканчивается, и карты "
        "считаются как есть."
    ),
    "rule.blocked.fewest": (
        "Если все по кругу только пасуют, кон заходит в тупик и заканчивается. Если никто не "
        "вышел, побеждает тот, у кого меньше карт."
    ),
    "rule.blocked.ends": "Если все по кругу только пасуют, кон заходит в тупик и заканчивается.",
    "rule.blocked_winner.fewest_cards": (
        "Если кон кончается, а никто не вышел, его выигрывает тот, у кого меньше карт; при "
        "равенстве победа общая."
    ),
    "rule.blocked_winner.lowest_count": (
        "Если кон кончается, а никто не вышел, его выигрывает тот, у кого на руках меньше очков; "
        "при равенстве победа общая."
    ),
    "rule.blocked_winner.nobody": "Если кон кончается, а никто не вышел, его никто не выигрывает.",
    "rule.places.lowest_count": (
        "Оставшиеся с картами занимают места по очкам на руках: чем меньше, тем выше."
    ),
    "rule.places.fewest_cards": (
        "Оставшиеся с картами занимают места по числу карт: чем меньше, тем выше."
    ),
    "rule.values": "Каждый считает оставшиеся на руках карты: {values}.",
    "rule.values.and_numbers": (
        "Каждый считает оставшиеся на руках карты: {values}. Остальные — по номиналу."
    ),
    "rule.values.numbers": "Каждый считает оставшиеся на руках карты по номиналу.",
    "rule.penalties": "Добавляются очки, начисленные за особые карты в течение кона.",
    "rule.reset": "Если в сумме выходит ровно {at}, счёт превращается в {to}.",
    "rule.reset.zero": "Если в сумме выходит ровно {at}, очки сгорают.",
    "rule.floor": "Сумма ниже {n} становится равной {n}.",
    "rule.totals": "Очки копятся от кона к кону.",
    "rule.limit.none": "Игра состоит из одного кона: кто выигрывает его, тот и побеждает.",
    "rule.limit.out": (
        "Кто набирает {limit:# очко|# очка|# очков} или больше, тот выбывает; побеждает последний "
        "оставшийся. Если все оставшиеся набирают столько разом, побеждает наименьшая сумма."
    ),
    "rule.limit.lowest_wins": (
        "Как только кто-то набирает {limit:# очко|# очка|# очков} или больше, партия "
        "заканчивается и побеждает наименьшая сумма; при равенстве победа общая."
    ),
    "rule.limit.highest_wins": (
        "Как только кто-то набирает {limit:# очко|# очка|# очков} или больше, партия "
        "заканчивается и побеждает наибольшая сумма; при равенстве победа общая."
    ),
    "rule.limit.others_win": (
        "Кто набирает {limit:# очко|# очка|# очков} или больше, тот проигрывает партию, а все, у "
        "кого меньше, побеждают."
    ),
    "rule.rounds.lowest": (
        "Партия заканчивается не позже чем через {n:# кон|# кона|# конов}, и тогда побеждает "
        "наименьшая сумма; при равенстве победа общая."
    ),
    "rule.rounds.highest": (
        "Партия заканчивается не позже чем через {n:# кон|# кона|# конов}, и тогда побеждает "
        "наибольшая сумма; при равенстве победа общая."
    ),
    "rule.knock_out": (
        "После каждого кона из партии выбывает игрок с худшей рукой и все, у кого такая же, если "
        "только не у всех поровну. Побеждает последний оставшийся."
    ),
    "rule.worst_hand.count": "Худшая рука — та, где больше очков, а при равенстве — больше карт.",
    "rule.worst_hand.cards": "Худшая рука — та, где больше карт.",
    "rule.next_dealer.winner": (
        "Следующий кон сдаёт победитель предыдущего, а если его нет — прежний сдающий."
    ),
    "rule.next_dealer.next": "После каждого кона сдача переходит {way}.",
    "rule.next_dealer.lot": "Сдающего каждый раз выбирает жребий.",
    "rule.next_dealer.loser": (
        "Следующий кон сдаёт игрок с худшей рукой, а из нескольких — первый после сдающего."
    ),
    # The built-in games
    "game.101-classic.title": "Сто одно",
    "game.101-classic.description": (
        "Сто одно, или «чешский дурак»: избавьтесь от карт и не наберите 101 очко."
    ),
    "game.101-house.title": "Сто одно по-домашнему",
    "game.101-house.description": (
        "Сто одно, где десятка бубен меняет направление игры, за семёрку пик берут четыре карты, а "
        "восьмёрку кроют."
    ),
    "game.101-polish.title": "Сто одно по-польски",
    "game.101-polish.description": (
        "Сто одно, как его описывают в Польше: девятка возвращает карту сопернику."
    ),
    "game.101-seven-nine-king.title": "Сто одно с семёрками, девятками и королём",
    "game.101-seven-nine-king.description": (
        "Сто одно, где за семёрку и короля пик берут карты, а девятку кроют."
    ),
    "game.bridge-125.title": "Дворовый бридж",
    "game.bridge-125.description": (
        "Игра до 125, как в одном дворе: валет заказывает масть, шестёрку кроют."
    ),
    "game.crazy-eights.title": "Восьмёрки",
    "game.crazy-eights.description": "Простая американская игра: особые карты только восьмёрки.",
    "game.faraon.title": "Фараон",
    "game.faraon.description": (
        "Словацкая игра: можно класть по нескольку карт, семёрка возвращает вышедшего, а унтер "
        "листьев — фараон."
    ),
    "game.macao-romanian.title": "Румынское макао",
    "game.macao-romanian.description": "Макао с чёрным и красным джокерами, без очков.",
    "game.makao.title": "Простое макао",
    "game.makao.description": (
        "Польское макао с одними боевыми картами. Побеждает тот, кто вышел первым."
    ),
    "game.makao-full.title": "Макао",
    "game.makao-full.description": (
        "Макао, как в него обычно играют в Польше, со всеми особыми картами."
    ),
    "game.mau-mau.title": "Мау-мау",
    "game.mau-mau.description": (
        "Немецкая игра на очки с семёрками, восьмёрками и валетами; девятка меняет направление "
        "игры."
    ),
    "game.pesten.title": "Пестен",
    "game.pesten.description": "Голландская игра: побеждает тот, кто первым выйдет простой картой.",
    "game.prsi.title": "Прши",
    "game.prsi.description": (
        "Чешская игра немецкой колодой: проигрывает тот, кто остался с картами."
    ),
    "game.prsi-returning-seven.title": "Прши с возвращающей семёркой",
    "game.prsi-returning-seven.description": (
        "В течение круга семёрка червей возвращает в игру того, кто вышел."
    ),
    "game.switch.title": "Свитч",
    "game.switch.description": (
        "Британская игра: карты можно класть по порядку, а за чёрного валета берут пять."
    ),
    "game.tschau-sepp.title": "Чау Зепп",
    "game.tschau-sepp.description": (
        "Швейцарская игра колодой для ясса: восьмёрка лишает хода, туза кроют."
    ),
    "game.uno-style.title": "Цветная игра",
    "game.uno-style.description": "Игра колодой из 108 карт четырёх цветов, до 500 очков.",
    "game.whot.title": "Уот",
    "game.whot.description": "Нигерийская игра в один кон, своей колодой с пятью мастями-фигурами.",
}
