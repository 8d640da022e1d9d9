advice-draw = Возьмите из колоды.
advice-take = Подберите карту из сброса.
advice-take-card = Подберите { FORM($card, "accusative") }.
advice-play = Сыграйте { FORM($card, "accusative") }.
advice-run = Продолжайте до { FORM($card, "genitive") }.
advice-restart = Начните { $suit } заново с туза.
advice-unblock = Снимите блок { FORM($rank, "instrumental") } и { FORM($card, "instrumental") }.
advice-unblock-one = Снимите блок { FORM($card, "instrumental") }.
advice-block = Блокируйте { $name } { FORM($card, "instrumental") }.
advice-discard = Сбросьте { FORM($card, "accusative") }.
move-draw = Взять
move-take = Подбор
move-block = Блок
move-discard = Сброс
move-play = Играть
chance = Шанс на победу: { $percent }%.
reason-wins = Карты для победы в этот ход уже есть.
reason-irreplaceable = Придержите { FORM($card, "accusative") }: эта карта нужна лучшей масти, а второй в руке нет.
reason-blockable = Придержите { $suit }: стопку можно заблокировать, а руку — нет.
reason-frees =
    Не блокируйте: после блока { PERSON($name) ->
        [you] вы сможете
       *[other] { $name } сможет
    } начать масть получше.
reason-feeds =
    Придержите { FORM($card, "accusative") }: из сброса эту карту { PERSON($name) ->
        [you] подберёте вы
       *[other] подберёт { $name }
    }.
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
review-working = Идёт разбор…
review-of = { $name }: { $text }
review-accuracy = Точность { $accuracy } из 100: примерно как { $name }.
review-luck =
    { $luck ->
        [kind] С добором везло.
        [unkind] С добором не везло.
       *[even] Везения и невезения поровну.
    }
review-lapses =
    { $count ->
        [0] Явных ошибок не было.
        [one] { $count } ход явно ухудшил положение.
        [few] { $count } хода явно ухудшили положение.
       *[many] { $count } ходов явно ухудшили положение.
    }
review-turn =
    { $cause ->
        [choice] Всё решил выбор: { $place }
        [draw] Всё решил добор: { $place }
       *[other] Перелом: { $place }
    }
review-lapse = Ошибка: шанс на победу ниже на { $points }%.
review-find = Находка: шанс на победу на { $points }% выше, чем при очевидном ходе.
review-draw = Этот добор изменил шанс на победу с { $before }% до { $after }%.
review-swing = С прошлого хода шанс на победу изменился с { $before }% до { $after }%.
review-moves = Ходы на пробу
review-played = Сыграно.
review-trying = Как могло бы быть. Выберите следующий ход.
review-return = Назад к партии
review-openings = Собрано наборов, до которых был один обмен: { $made } из { $count }. Таких шансов у каждого соперника: примерно { $theirs }.
review-pace = Обмен занимал { $own } с, у соперников — { $theirs } с.
review-missed = До этого набора был один обмен.
review-missed-for = До этого набора был один обмен в течение { $seconds } с.
review-passed = Этот набор на два очка упущен ради одного очка.
review-lead = С этим набором лидер сменился в последний раз.
review-grab = Карт в Расхвате: { $cards }. Взято очков: { $points }, из них этим игроком — { $own }.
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
