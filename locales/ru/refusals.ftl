refused-stacked-over = Партия окончена.
refused-stacked-not-your-turn = Сейчас не ваш ход.
refused-stacked-draw-first = Сначала возьмите карту из колоды или из сброса.
refused-stacked-already-drawn = В этот ход вы уже брали.
refused-stacked-short-hand = Если карт меньше 5, берите из колоды.
refused-stacked-nothing-to-take = Сброс пуст.
refused-stacked-on-top = Сверху в сбросе и так { $card }: это обычный подбор.
refused-stacked-out-of-reach = Среди доступных карт сброса нет { FORM($card, "genitive") }.
refused-stacked-cannot-use = Подобрать { FORM($card, "accusative") } можно, только чтобы сразу сыграть.
refused-stacked-not-held = У вас нет { FORM($card, "genitive") }.
refused-stacked-play-is-over = В этот ход вы уже сыграли: { FORM($card, "accusative") } можно лишь сбросить.
refused-stacked-owed = Сначала сыграйте то, что подобрали: { FORM($card, "accusative") }.
refused-stacked-not-next = Ваши { $suit } ждут { FORM($rank, "accusative") }.
refused-stacked-stay-on = Пока нет блока, вы строите только { $suit }.
refused-stacked-needs-ace = Стопка { FORM($suit, "genitive") } начинается с туза.
refused-stacked-needs-pair = Ваши { $suit } ждут сразу { FORM($rank, "accusative") } и { FORM($second, "accusative") }.
refused-stacked-needs-unblock = Сначала снимите блок с { FORM($suit, "genitive") }, только { FORM($rank, "instrumental") }.
refused-stacked-needs-goal = Ваши { $suit } под блоком ждут только { FORM($rank, "accusative") }.
refused-stacked-would-kill = Стопка { FORM($suit, "genitive") } у вас уже есть. Туз может лишь сжечь её и начать заново.
refused-stacked-not-blocked = У вас нет стопки { FORM($suit, "genitive") } под блоком.
refused-stacked-built-already = В этот ход вы уже строили: блокировать { FORM($card, "instrumental") } нельзя.
refused-stacked-no-rival = Блокировать { FORM($card, "instrumental") } можно лишь соперника за столом.
refused-stacked-nothing-to-block = У игрока нет активной стопки для блока { FORM($card, "instrumental") }.
refused-stacked-wrong-blocker = Эту стопку блокирует только { $card }.
refused-smokestack-over = Партия окончена.
refused-smokestack-earlier = Этот ход по времени раньше предыдущего ({ $ms } мс).
refused-smokestack-no-seat = За этим столом нет места { $seat }.
refused-smokestack-locked-out = Это не набор. Штраф: ждите ещё { $seconds } с.
refused-smokestack-no-hand = До Расхвата у вас нет карт.
refused-smokestack-not-held = У вас нет { FORM($card, "genitive") }.
refused-smokestack-not-in-square = В квадрате нет { FORM($card, "genitive") }.
refused-smokestack-nobody-to-sweep = Трубочисту нужны два игрока с картами.
refused-smokestack-resting = Трубочист вернётся через { $seconds } с.
refused-smokestack-deck-too-small = Для обновления нужны две карты в колоде.
refused-smokestack-voted-already = Вы уже голосовали за обновление.
refused-smokestack-deck-not-spent = Для Расхвата в колоде должно быть меньше 4 карт, а их { $count }.
refused-smokestack-still-trading = Обмены ещё идут. Расхват возможен через { $seconds } с.
refused-smokestack-no-mad-grab-yet = Расхват ещё не начался.
refused-smokestack-only-grabs = Идёт Расхват: выберите набор из кучи.
refused-smokestack-time-is-up = Время Расхвата вышло.
refused-smokestack-not-in-pile = В куче нет { FORM($card, "genitive") }.
refused-smokestack-repeated-card = Нужны четыре разные карты.
refused-smokestack-not-your-turn = Сейчас не ваш ход.
refused-smokestack-no-turns = В реальном времени не пасуют.
refused-smokestack-no-clock = В игре по очереди нет часов: время каждого хода — 0, и никто не ждёт.
refused-smokestack-automatic = В игре по очереди это происходит само, когда все пасуют.
refused-smokestack-traded-already = В этот ход уже был обмен или Трубочист.
refused-smokestack-no-set = Эти четыре карты — не набор.
impossible-seat-count = В { $game } игроков может быть от 2 до { $most }, а не { $seats }.
impossible-unknown-option = В правилах есть опция, которой эта версия Stackhouse не знает. Обновитесь или попросите правила снова.
impossible-no-value = После "{ $key }" в правилах нужно целое число.
impossible-out-of-range = Значение "{ $key }" в правилах должно быть целым числом от { $min } до { $max }.
impossible-too-few-cards =
    С такими руками на { $seats ->
        [one] { $seats } игрока
        [few] { $seats } игроков
       *[many] { $seats } игроков
    } нужно карт: { $needed }, а есть { $cards }. Добавьте колод, повысьте цель или раздавайте меньше.
impossible-suits-and-ranks-only = Нельзя включить сразу «только масти» и «только ранги». Выключите что-то одно.
impossible-sudden-grab-in-turns = Внезапный Расхват не подходит для игры по очереди. Выключите что-то одно.
impossible-copies = Копий { FORM($card, "genitive") } в позиции { $found }, а в этой игре их { $wanted }.
impossible-turn = Место { $seat } не участвует в игре и не может ходить.
impossible-stack-lists = Списков стопок в позиции должно быть столько же, сколько рук.
impossible-quiet = Число перетасовок без сыгранных карт должно быть от 0 до 5.
impossible-hand-over-limit =
    Место { $seat } не может держать { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }: в начале хода их не больше { $limit }.
impossible-stack-too-tall = У места { $seat } есть стопка, верхняя карта которой не в пределах от туза до { FORM($rank, "genitive") }.
impossible-two-stacks-of-suit = У места { $seat } две стопки одной масти.
impossible-two-active-stacks = У места { $seat } больше одной активной стопки.
impossible-won-lists = Списков собранных наборов в позиции должно быть столько же, сколько рук.
impossible-hand-not-four =
    Место { $seat } не может держать { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }: в руке их 4 или ни одной, когда в колоде меньше 4.
impossible-no-holder = Хотя бы у одного места должны быть карты.
impossible-square-not-four = В квадрате должно быть четыре карты.
impossible-pile-in-real-time = Куча должна быть пустой: партия начинается до Расхвата.
impossible-cards-outside-pile = В Расхвате руки, квадрат и колода целиком лежат в куче.
impossible-pile-without-set = В куче нет наборов, значит, партия окончена.
impossible-turn-without-turns = Очередь хода указывается в позиции тогда и только тогда, когда играют по очереди.
impossible-too-many-idle-turns = Слишком много ходов прошло впустую.
impossible-won-no-set = У места { $seat } отложены карты, которые не составляют набор.
