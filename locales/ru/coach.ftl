advice-draw = Возьмите из колоды.
advice-take = Подберите карту из сброса.
advice-take-card = Подберите { FORM($card, "accusative") }.
advice-play = Сыграйте { FORM($card, "accusative") }.
advice-restart = Начните { $suit } заново с туза.
advice-unblock = Снимите блок { FORM($rank, "instrumental") } и { FORM($card, "instrumental") }.
advice-unblock-one = Снимите блок { FORM($card, "instrumental") }.
advice-block = Блокируйте { $name } { FORM($card, "instrumental") }.
advice-discard = Сбросьте { FORM($card, "accusative") }.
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
