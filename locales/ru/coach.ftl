advice-draw = Возьмите из колоды.
advice-take = Подберите карту из сброса.
advice-take-card = Подберите { FORM($card, "accusative") }.
advice-play = Сыграйте { FORM($card, "accusative") }.
advice-restart = Начните { $suit } заново с туза.
advice-unblock = Снимите блок { FORM($rank, "instrumental") } и { FORM($card, "instrumental") }.
advice-unblock-one = Снимите блок { FORM($card, "instrumental") }.
advice-block = Блокируйте { $name } { FORM($card, "instrumental") }.
advice-discard = Сбросьте { FORM($card, "accusative") }.
reason-wins = Вы можете победить в этот ход.
reason-nothing-to-take = Из сброса нечего подобрать.
reason-better-than-taking =
    Карту из сброса придётся сразу сыграть, а добор даст { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    } без условий.
reason-builds = Так { $suit } могут дойти до { FORM($rank, "genitive") }.
reason-builds-safely = Так { $suit } могут дойти до { FORM($rank, "genitive") }, а блока для них у соперников нет.
reason-blocks-win = { $name } уже на { FORM($rank, "prepositional") }. Победить другой такой картой ещё можно, но { $card } из вашей руки не попадёт в сброс.
reason-blocks-pair = Чтобы продолжить { $suit }, { $name } будет ждать сразу { FORM($rank, "accusative") } и { FORM($second, "accusative") }.
reason-blocks = Чтобы продолжить { $suit }, { $name } будет снова ждать { FORM($rank, "accusative") }.
reason-duplicate = У вас есть ещё одна такая.
reason-already-built = В вашей стопке { FORM($suit, "genitive") } такая уже есть.
reason-suit-lacks = До перетасовки эту масть не собрать: { FORM($card, "genitive") } больше нет.
reason-other-suit = Пока нет блока, вы строите только { $suit }.
reason-gaps =
    До неё не хватает { $count ->
        [one] { $count } карты
        [few] { $count } карт
       *[many] { $count } карт
    }.
reason-suit-is-short =
    В этой масти не хватает ещё { $count ->
        [one] { $count } карты
        [few] { $count } карт
       *[many] { $count } карт
    }.
reason-denies-for-good = Придержите { FORM($card, "accusative") }: остальные на столе, а без этой карты { $name } не достроит стопку.
reason-denies =
    Придержите { FORM($card, "accusative") }: вы видели { $decks ->
        [2] обе такие карты
        [4] все четыре
       *[3] все три
    }, и без вашей { $name } не достроит стопку до перетасовки.
reason-would-feed = Придержите { FORM($card, "accusative") }: { $name } ходит после вас и ждёт эту карту.
reason-holds-build = С { FORM($card, "instrumental") } можно подождать: карту в руке не заблокируют.
reason-holds-block = Можно блокировать { $name } { FORM($card, "instrumental") }, но в руке эта карта полезнее.
tracker = Учёт карт
tracker-held = в руке
tracker-stacked = в стопке
tracker-discarded = в сбросе
tracker-out = в отбое
tracker-unseen = не видно
tracker-copies = { $count } { $place }.
stalled = { $name }: { $suit } ждут { FORM($rank, "accusative") }, но до перетасовки такой карты не будет.
stalled-held-back = { $name }: { $suit } ждут { FORM($rank, "accusative") }, но до перетасовки такая карта есть только у вас.
stalled-yours = Ваши { $suit } ждут { FORM($rank, "accusative") }, но до перетасовки такой карты не будет.
stalled-none = Ни одна стопка не ждёт вышедшую карту.
review = Разбор
review-method = Эксперт оценивает каждый ход человека, зная только то, что мог знать сам игрок.
review-progress = Разобрано ходов
review-none = Эксперт не нашёл ходов заметно сильнее.
review-count =
    Стоит пересмотреть { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[many] { $count } решений
    }. Выберите ход, чтобы увидеть стол.
review-finding = { $played } Лучше так: { $better } Шанс на победу: { $if_better }% вместо { $as_played }%.
advice-swap = Меняйте { FORM($give, "accusative") } на { FORM($take, "accusative") }
advice-grab = Хватайте { FORM($cards, "accusative") }
advice-call = Объявляйте
advice-sweep = Позовите Трубочиста
advice-replenish = Голосуйте за обновление
advice-mad-grab = Объявите Расхват
advice-pass = Пасуйте
because-makes =
    { $advice }: это { FORM($set, "lowercase") }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
because-sets-up = { $advice }: тогда { $card } завершит набор.
because-outs = { $advice }: карт, дающих набор, станет { $after } вместо { $before }.
because-closer = { $advice }: новая лучше подходит к трём остальным.
because-no-swap = { $advice }: ни один обмен не даёт набора.
