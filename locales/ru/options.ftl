options-title = Новая партия { $game }
options-rules = Правила
options-players = Игроки
options-more = Эта партия
options-way = Как будете играть?
options-way-bots = С ботами
options-way-bots-note = Боты видят только то, что видел бы человек на их месте.
options-way-pass = Из рук в руки
options-way-pass-note = Вы ходите по очереди, а ширма скрывает карты, пока устройство не передадут игроку.
options-way-links = По ссылкам
options-way-links-note = Вы ходите по очереди, каждый на своём устройстве и когда удобно. Партия передаётся ссылкой в любом мессенджере.
options-mailbox = После первой ссылки доставлять ходы автоматически
options-way-tabletop = На столе
options-way-tabletop-note = От двух до четырёх человек вокруг планшета или двое за клавиатурой, все разом. Карты открыты.
options-seat-name = Имя игрока { $number }
options-seat-kind = Игрок { $number } —
options-seat-person = Человек
options-seat-easy = Лёгкий
options-seat-normal = Средний
options-seat-expert = Эксперт
options-unnamed =
    { $form ->
        [accusative] Игрока { $number }
       *[plain] Игрок { $number }
    }
options-add-player = Ещё игрок
options-remove-player = Убрать игрока
options-match = Партий в матче
options-deal = Номер раздачи, чтобы её повторить
options-deal-any = Любой
options-start = Начать игру
options-no-person = Хотя бы одно место должен занять человек.
options-same-name = У двух игроков одно имя. Измените одно из них, чтобы было ясно, чей ход.
options-tabletop-full = У стола четыре края: людей не больше четырёх.
options-bad-deal = Номер раздачи — целое число от 0 до 9007199254740991.
options-bad-link = По правилам из этой ссылки играть нельзя, поэтому ваши не изменились. { $cause }
custom-rules = Свои правила
custom-rules-preset = Режим
custom-rules-more = Ещё режимы
custom-rules-in-use = Ваши правила: { $changes }.
custom-rules-name = Название правил
custom-rules-keep = Сохранить
custom-rules-forget = Забыть
custom-rules-needs-name = Сначала назовите правила.
custom-rules-name-taken = Это название уже занято. Выберите другое.
custom-rules-kept = Ваши правила
custom-rules-link = Ссылка на правила
custom-rules-copy = Копировать
custom-rules-share = Отправить
custom-rules-copied = Ссылка скопирована.
custom-rules-copy-by-hand = Ссылка выделена: скопируйте её вручную.
preset-classic = Классика
preset-classic-length = 2–4 игрока, ≈ 25 мин
preset-classic-note = Игра, какой её задумал автор.
preset-classic-game = STACKED! Классика
preset-brisk = Экспресс
preset-brisk-length = 2–4 игрока, ≈ 14 мин
preset-brisk-note = То же, но быстрее: { $changes }.
preset-brisk-game = STACKED! Экспресс
preset-sprint = Спринт
preset-sprint-length = 2–4 игрока, ≈ 3 мин
preset-sprint-note = Быстрая гонка до семёрки.
preset-sprint-game = STACKED! Спринт
preset-lively = Драйв
preset-lively-length = 2–4 игрока, ≈ 12 мин
preset-lively-note = До короля, но ждать меньше: { $changes }.
preset-lively-game = STACKED! Драйв
preset-duel = Дуэль
preset-duel-length = 2 игрока, ≈ 4 мин
preset-duel-note = Один на один, до девятки.
preset-duel-game = STACKED! Дуэль
preset-original = Оригинал
preset-original-length = ≈ 1 минута
preset-original-note = Авторская игра: очки за масти, стриты и ранги.
preset-original-game = Smokestack
preset-easy = Простой
preset-easy-length = ≈ 1,5 минуты
preset-easy-note = Набор только один: четыре карты одной масти.
preset-easy-game = Smokestack, только масти
preset-ranks = Ранги
preset-ranks-length = ≈ 5 минут
preset-ranks-note = Набор только один: четыре карты одного ранга. Сложный вариант автора.
preset-ranks-game = Smokestack, только ранги
preset-party = Вечеринка
preset-party-length = ≈ 1 минута
preset-party-note = Джокеры и Расхват, который начинается сам. Не для игры по очереди.
preset-party-game = Smokestack Вечеринка
setup-custom = { $game } ({ $changes })
setup-in-turns = { $setup }, по очереди
option-draw = Карт в доборе
option-draw-change = добор по { $value }
option-goal = Победная карта
option-goal-value = { FORM($rank, "digit") }
option-goal-change = игра до { FORM($rank, "genitive") }
option-decks = Колоды
option-decks-change =
    { $value ->
        [one] { $value } колода
        [few] { $value } колоды
       *[many] { $value } колод
    }
option-hand = Карт в руке
option-hand-change =
    { $value ->
        [one] { $value } карта
        [few] { $value } карты
       *[many] { $value } карт
    } в руке
option-reach = Доступно карт сброса
option-reach-value =
    { $value ->
        [200] Все
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] доступ ко всему сбросу
       *[other] доступ к { $value ->
                [one] { $value } карте
                [few] { $value } картам
               *[many] { $value } картам
            } сброса
    }
option-unblock = Карт для снятия блока
option-unblock-change = снятие блока одной картой
option-jokers = Два джокера
option-jokers-change = джокеры
option-ranks_only = Только ранги: сложный вариант автора
option-ranks_only-change = только ранги
option-sweep_rest_ms = Отдых Трубочиста: пауза между вызовами одного игрока
option-sweep_rest_ms-value =
    { $value ->
        [0] Нет
       *[other] { $seconds } с
    }
option-sweep_rest_ms-change = отдых Трубочиста { $seconds } с
option-turns = По очереди, без часов
option-suits_only = Только масти: самый простой вариант автора
option-suits_only-change = только масти
option-sudden_grab = Внезапный Расхват: начинается, как только кончится колода
option-sudden_grab-change = внезапный Расхват
option-head_start = Фора
option-head_start-change = фора { $value } игроку { $player }
handicap-text = Фора в очках уравняет шансы ребёнка и взрослого. Начните с разницы в счёте их последней партии.
handicap-of = Фора: { $name }
