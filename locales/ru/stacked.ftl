stacked-over = Партия окончена.
stacked-racing = Перемотка: стоп по касанию.
stacked-rival-draws = { $name } берёт.
stacked-rival-plays = { $name } ходит.
stacked-rival-discards = { $name } сбрасывает.
stacked-draw = Ваш ход: берите.
stacked-draw-or-take = Берите из колоды или подберите и сыграйте { FORM($card, "accusative") }.
stacked-play-owed = Сыграйте { FORM($card, "accusative") } из сброса.
stacked-place = Нажмите на яркий ряд: { $card } ляжет туда.
stacked-build-or-block = Стройте или блокируйте: выберите поднятую карту.
stacked-build = Сыграйте поднятые карты или завершите ход сбросом.
stacked-block = Блокируйте поднятой картой или завершите ход сбросом.
stacked-only-discard =
    Хода нет, сбросьте { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
stacked-discard =
    Сбросьте { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, чтобы завершить ход.
stacked-waiting-nothing = У вас есть чем строить.
stacked-waiting-ace = Вам нужен туз.
stacked-waiting-blocked = Ждёте { FORM($needs, "accusative") } { FORM($suit, "genitive") } или туза.
stacked-waiting-active = Ваши { $suit } ждут { FORM($needs, "accusative") }.
stacked-nothing-to-play = Вам нечем сыграть.
stacked-nothing-to-block = Блок ставят следующей картой активной стопки соперника, пока вы не строили.
stacked-pick-to-play = Сначала выберите карту. Цепочка пойдёт до неё.
stacked-pick-to-discard = Сначала выберите, что сбросить.
stacked-pick-to-pin = Выберите карту и поставьте метку: перемотка её не сбросит.
stacked-pinned = Метка: { $card }.
stacked-unpinned = Метка снята: { $card }.
stacked-hint-on-your-turn = Совет доступен в ваш ход.
stacked-expert-not-loaded = Эксперт ещё загружается. Попробуйте чуть позже.
stacked-objection-too-slow = Можно, но нужную карту придётся долго ждать.
stacked-objection-draw = Так вы упустите ту самую нужную карту.
stacked-objection-discard = Сброс завершит ход, а вам ещё есть чем сыграть.
stacked-objection-other = Так можно, но урок о другом ходе.
stacked-turn =
    { PERSON($name) ->
        [you] { $name } { FORM($deeds, "you") }.
       *[other] { $name } { $deeds }.
    }
stacked-drew =
    { $form ->
        [you] берёте
       *[plain] берёт
    } { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
stacked-took =
    { $form ->
        [you] подбираете
       *[plain] подбирает
    } { FORM($card, "accusative") }
stacked-started =
    { $form ->
        [you] начинаете
       *[plain] начинает
    } { $suit }
stacked-built =
    { $form ->
        [you] строите
       *[plain] строит
    } { $suit } до { FORM($rank, "genitive") }
stacked-killed =
    { $form ->
        [you] сжигаете
       *[plain] сжигает
    } стопку { FORM($suit, "genitive") }
stacked-unblocked =
    { $form ->
        [you] снимаете
       *[plain] снимает
    } блок с { FORM($suit, "genitive") }
stacked-blocked =
    { $form ->
        [you] блокируете
       *[plain] блокирует
    } { FORM($name, "accusative") } { FORM($card, "instrumental") }
stacked-won =
    { $form ->
        [you] побеждаете
       *[plain] побеждает
    }
stacked-discarded =
    { $form ->
        [you] сбрасываете
       *[plain] сбрасывает
    } { FORM($cards, "accusative") }
stacked-reshuffled = Сброс перетасован в новую колоду.
stacked-redealt = За всю колоду никто не сыграл, поэтому карты розданы заново.
stacked-called = За шесть колод никто не сыграл: побеждает самая высокая стопка.
stacked-idle-turns =
    { $count ->
        [one] { $count } пустой ход
        [few] { $count } пустых хода
       *[many] { $count } пустых ходов
    }.
stacked-meanwhile =
    Позади { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
stacked-meanwhile-idle =
    Позади { $count ->
        [one] { $count } пустой ход
        [few] { $count } пустых хода
       *[many] { $count } пустых ходов
    }.
stacked-dealt = Карты розданы.
stacked-log-title = Ходы, новые сверху
stacked-turns = Ходы
stacked-stack-finished = { $suit } до { FORM($rank, "genitive") }, собраны
stacked-stack-blocked = { $suit } до { FORM($rank, "genitive") }, под блоком, ждут { FORM($needs, "accusative") }
stacked-stack-active = { $suit } до { FORM($rank, "genitive") }, ждут { FORM($needs, "accusative") }
stacked-no-stack = стопки пока нет
stacked-seat =
    { $name }, { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }: { $stacks }.
stacked-empty = пусто
stacked-table =
    Колода: { $deck ->
        [one] { $deck } карта
        [few] { $deck } карты
       *[many] { $deck } карт
    }. Сброс: { $discard }. Ваша рука: { $hand }.
stacked-new-cards = Новые карты: { $cards }.
stacked-challenge-won =
    { $name }: победа за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
stacked-challenge-lost =
    { $name }: поражение, в стопке { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }.
stacked-stacks = Стопки
stacked-your-stacks = Ваши стопки
stacked-stacks-of = Стопки: { $name }
stacked-lane-empty = Стопки нет
stacked-piles = Колода, сброс и отбой
stacked-deck = Колода
stacked-discards = Сброс
stacked-out = Отбой
stacked-pile =
    { $pile }, { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
stacked-pile-face-up =
    { $pile }, { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }, сверху { $card }
stacked-within-reach = Доступные карты под верхней картой сброса
stacked-take-card = Подобрать { FORM($card, "accusative") }
stacked-out-title = Отбой
stacked-out-text = Сожжённые стопки и снятые блоки лежат здесь, пока колода не кончится и её не перетасуют.
your-hand = Ваша рука
stacked-hands-hidden = Пока ходят другие, карты скрыты.
stacked-mark-playable = можно сыграть
stacked-mark-spare = лишняя
stacked-mark-pinned = с меткой
stacked-mark-new = новая
stacked-pin = Метка
stacked-fast-forward = Перемотка
stacked-draw-button = Взять
stacked-play-button = Играть
stacked-play-run = Играть { $first }–{ $last }
stacked-restart-button = Заново
stacked-block-button = Блок: { $name }
stacked-discard-button = Сброс
stacked-discard-several = Сброс ({ $count })
stacked-sure = Вы уверены?
stacked-sure-kill = Если начать заново, сгорит ваша стопка до { FORM($card, "genitive") }.
stacked-sure-discard = Вместо этого можно сыграть { FORM($card, "accusative") }.
stacked-kill-it = Сжечь
stacked-discard-it = Сбросить
stacked-keep-it = Оставить
stacked-key-take = Подобрать из сброса
stacked-key-move = Переход по картам руки
stacked-key-pick = Выбрать карту или вернуть её
stacked-key-play = Сыграть выбранную карту или лучшую цепочку
stacked-key-block = Блокировать
stacked-key-lane = Положить выбранную карту на стопки этого игрока
stacked-key-pin = Поставить метку, чтобы сберечь карту
