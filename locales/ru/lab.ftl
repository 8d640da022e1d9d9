lab-title = Лаборатория
lab-intro = Измените правило, дайте ботам сыграть тысячи партий на этом устройстве и посмотрите, что выйдет.
lab-game = Игра
lab-compare = Сравнить
lab-two-sets = Два варианта
lab-sweep = Значения опции
lab-first-rules = Первый: { $rules }
lab-second-rules = Второй: { $rules }
lab-base-rules = Правила: { $rules }
lab-done = Готово
lab-option = Какую опцию менять
lab-swept = { $option }: { $value }
lab-by-option = Для каждого значения «{ $option }»
lab-seats = Места
lab-bots = Боты
lab-games = Партий на вариант
lab-run = Запустить тест
lab-cancel = Отмена
lab-progress = Сыграно партий
lab-bad-link = Тест в этой ссылке обрезан или изменён. Попросите её снова или настройте тест здесь.
lab-failed = Не удалось запустить тест. Проверьте подключение и повторите.
lab-results = Что выяснили боты
lab-played =
    По каждому варианту правил боты сыграли { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }. У каждой цифры указан случайный разброс — интервал 95%.
lab-cancelled = Тест прерван. Цифры получены по сыгранным партиям.
lab-no-difference = Все различия в пределах случайности.
lab-difference =
    { $figure }: { $direction ->
        [falls] снижение
       *[rises] рост
    } с { $first } ({ $one }) до { $second } ({ $other }).
lab-share = Поделиться тестом
lab-link = Ссылка на тест
lab-link-note = По ней те же партии будут сыграны заново на любом устройстве.
lab-csv = Скачать CSV
lab-try = Убедитесь сами
lab-try-note = Посмотрите одну из сыгранных партий или сядьте за стол.
lab-watch =
    { $example ->
        [shortest] Короткая
        [typical] Обычная
       *[longest] Долгая
    }
lab-watch-game =
    { $example ->
        [shortest] Самая короткая партия, смотреть: { $rules }
        [typical] Обычная партия, смотреть: { $rules }
       *[longest] Самая долгая партия, смотреть: { $rules }
    }
lab-play = Играть
lab-play-rules = Играть по этим правилам: { $rules }
lab-spread =
    { $unit ->
        [rounds] Партии по длине в кругах
       *[minutes] Партии по длине в минутах
    }
lab-column-rules = Правила
lab-column-value = Значение
lab-column-interval = Интервал 95%
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low }–{ $high }
lab-switch =
    { $value ->
        [0] Выкл.
       *[other] Вкл.
    }
question-length = Долго ли играть?
question-length-note = В игре по очереди на каждый добор, розыгрыш, обмен или сброс отводится { $seconds } с. В реальном времени боты играют в темпе «Ровно».
question-waiting = Много ли ждать?
question-waiting-note =
    { $game ->
        [stacked] Ход пустой, если в нём не сыграно ни одной карты. Решение — момент, когда можно подобрать карту, строить или блокировать.
       *[smokestack] Ожидание длится от одного набора до следующего, кто бы их ни собрал.
    }
question-fairness = Честна ли игра?
question-fairness-note = Если есть очерёдность, место 1 ходит первым.
question-judgement = Важно ли умение?
question-judgement-note = Один эксперт играет с ботами послабее, партий вдесятеро меньше. Одна лишь удача дала бы ему { $share }.
question-closeness = Есть ли интрига?
question-closeness-note = Волевая победа — победа игрока, который не лидировал в середине партии.
question-rules = Какие правила в ходу?
question-rules-note = В сумме по всем игрокам.
lab-seat = Победы с места { $number }
figure-median_rounds = Кругов в обычной партии
figure-p10_rounds = Кругов в короткой партии (1 из 10 короче)
figure-p90_rounds = Кругов в долгой партии (1 из 10 дольше)
figure-median_minutes = Минут в обычной партии
figure-p10_minutes = Минут в короткой партии
figure-p90_minutes = Минут в долгой партии
figure-called = Партии, зашедшие в тупик
figure-idle_turns = Пустые ходы
figure-longest_drought = Самая долгая серия пустых ходов игрока за партию
figure-decisions_per_turn = Решений за ход
figure-discards_per_turn = Сбросов за ход
figure-longest_wait = Самое долгое ожидание набора за партию, в секундах
figure-swaps_per_set = Обменов на набор
figure-expert_wins = Доля побед эксперта
figure-wins_from_behind = Волевые победы
figure-lead_changes = Смен лидера за партию
figure-final_margin = Отрыв победителя
figure-blocks = Блоков за партию
figure-unblocks = Снятых блоков за партию
figure-takes = Подобранных карт за партию
figure-kills = Сожжённых стопок за партию
figure-stealth_wins = Тихие победы
figure-smokestacks = Наборов Smokestack за партию
figure-straight_stacks = Стритов за партию
figure-double_smokestacks = Двойных Smokestack за партию
figure-sweeps = Трубочистов за партию
figure-replenishes = Обновлений за партию
figure-grabs = Наборов в Расхвате за партию
