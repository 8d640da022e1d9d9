set-smokestack = Smokestack
set-straight =
    { $form ->
        [lowercase] стрит
       *[plain] Стрит
    }
set-double = Двойной Smokestack
smokestack-rival-plays = Ходит { $name }.
smokestack-call-it = У вас { FORM($set, "lowercase") }. Объявляйте!
smokestack-grab = Расхват! Выберите набор из четырёх карт.
smokestack-no-hand = Раздавать нечего. Готовьтесь к Расхвату.
smokestack-call-or-pass = Объявите набор или пасуйте.
smokestack-pick-take = Выберите, что взять.
smokestack-pick-give = Выберите, что отдать.
smokestack-your-turn = Ваш ход: обмен, Трубочист или пас.
smokestack-deck-spent = Раздавать нечего. Стихнут обмены — объявите Расхват.
smokestack-you-voted = Голос учтён. Нужны все, у кого есть карты.
smokestack-others-stuck = Остальные за обновление. Голосуйте или меняйте.
smokestack-collect-ranks = Соберите четыре карты одного ранга.
smokestack-collect-suits = Соберите четыре карты одной масти.
smokestack-collect = Соберите 4 карты одной масти, одного ранга или подряд.
smokestack-taken =
    Поздно: { $name } { PERSON($name) ->
        [you] забираете
       *[other] забирает
    } { FORM($card, "accusative") }.
smokestack-gone = Поздно: { FORM($card, "genitive") } уже нет.
smokestack-hand-moved-on = Поздно: ваша рука ушла дальше.
smokestack-whose-tap-square = Кто нажал? Тяните или выберите свою карту, затем ту, что под ней.
smokestack-whose-tap-pile = Кто нажал? Тяните карты к себе или нажмите «Я беру».
smokestack-picking = Сейчас выбирает { $name }. Тяните карты к своему краю.
smokestack-nothing-to-do = Пока остаётся только смотреть.
smokestack-objection-grab = Эти четыре — не набор.
smokestack-objection-call = Набора у вас пока нет.
smokestack-objection-swap = Этот обмен не даст набора.
smokestack-objection-less = Это одно очко, а можно взять два.
smokestack-objection-other = Так можно, но здесь не нужно.
smokestack-swapped =
    { $name } { PERSON($name) ->
        [you] меняете
       *[other] меняет
    } { FORM($give, "accusative") } на { FORM($take, "accusative") }.
smokestack-called =
    { $name } { PERSON($name) ->
        [you] объявляете
       *[other] объявляет
    } { FORM($set, "lowercase") }: { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }.
smokestack-grabbed =
    { $name } { PERSON($name) ->
        [you] хватаете
       *[other] хватает
    } { FORM($set, "lowercase") }: { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }.
smokestack-locked-out =
    { $name } { PERSON($name) ->
        [you] ошибаетесь с набором и ждёте
       *[other] ошибается с набором и ждёт
    }.
smokestack-swept =
    { $name } { PERSON($name) ->
        [you] зовёте
       *[other] зовёт
    } Трубочиста: все руки уходят вправо.
smokestack-voted =
    { $name } { PERSON($name) ->
        [you] голосуете
       *[other] голосует
    } за обновление.
smokestack-passed =
    { $name } { PERSON($name) ->
        [you] пасуете
       *[other] пасует
    }.
smokestack-replenished = Квадрат обновлён: { $cards }.
smokestack-mad-grab-called =
    { $name } { PERSON($name) ->
        [you] объявляете
       *[other] объявляет
    } Расхват.
smokestack-mad-grab-began = Начинается Расхват.
smokestack-missed-card =
    { $name } не { PERSON($name) ->
        [you] успеваете
       *[other] успевает
    } взять { FORM($card, "accusative") }.
smokestack-missed-set =
    { $name } не { PERSON($name) ->
        [you] успеваете
       *[other] успевает
    } схватить набор.
smokestack-log-empty = Пока ничего не произошло.
smokestack-no-cards = пусто
smokestack-table =
    Ваша рука: { $hand }. Квадрат: { $square }. Колода: { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }. Очки: { $scores }.
smokestack-table-pile = Куча: { $pile }. Очки: { $scores }.
smokestack-challenge-won =
    { $name }: победа, { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }.
smokestack-challenge-lost =
    { $name }: поражение, { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }.
smokestack-rivals = Соперники
smokestack-square = Большой Smokestack
smokestack-deck =
    Колода: { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
smokestack-pile = Куча
smokestack-seconds = { $count } с
smokestack-sets-won = Наборы
smokestack-barren-pile = В куче Расхвата не было наборов.
smokestack-hand-of = Рука: { $name }
smokestack-makes-a-set = даёт набор
smokestack-plate =
    { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }, { $count ->
        [one] { $count } набор
        [few] { $count } набора
       *[many] { $count } наборов
    }
smokestack-plate-voted = { smokestack-plate }, голос за обновление
smokestack-call-button = Есть!
smokestack-sweep-button = Метла
smokestack-replenish-button = Обновить
smokestack-mad-grab-button = Расхват
smokestack-pass-button = Пас
smokestack-by-rank = По рангу
smokestack-by-suit = По масти
smokestack-my-pick = Я беру
sign-too-late = Поздно
sign-no-set = Мимо
sign-sweep = Метла!
sign-grab = Хвать!
sign-pass = Пас
sign-set = { $set }!
smokestack-key-hand = Выбрать карту в руке
smokestack-key-square = Выбрать карту в квадрате
smokestack-key-call = Объявить набор
smokestack-key-sweep = Позвать Трубочиста с метлой
smokestack-key-replenish = Голосовать за обновление
smokestack-key-mad-grab = Объявить Расхват
smokestack-key-pile = В Расхвате выбрать карту по рангу и масти: T — десятка, X 1 и X 2 — джокеры
smokestack-key-sort = Разложить кучу по рангу или масти
smokestack-key-move = Переход между картами, Enter — выбор
smokestack-key-put-back = Вернуть выбранные карты
smokestack-key-pass = В игре по очереди: пас
smokestack-key-second = Второй игрок: рука
smokestack-key-second-square = Второй игрок: квадрат
smokestack-key-second-calls = Второй игрок: набор, Трубочист, голос и Расхват
smokestack-key-claim = Два игрока, в Расхвате: перехватить клавиши
