puzzles-title = Задачи
puzzles-loading = Загружаем задачи…
puzzles-not-loaded = Не удалось загрузить задачи. Проверьте подключение и повторите.
puzzles-daily = Задача дня
puzzles-daily-note = Одна на всех
puzzles-daily-mark =
    { $mark ->
        [solved] Сегодня решена
        [hinted] Сегодня решена с подсказкой
       *[missed] Сегодня не решена
    }
puzzles-run = Решать дальше
puzzles-run-note = Одна за другой, по вашему уровню
puzzles-rush = Блиц
puzzles-rush-note = Сколько успеете за три минуты
puzzles-rush-best = Три минуты. Ваш рекорд — { $solved }.
puzzles-games = Задачи из игры
puzzles-both = Обе
puzzles-rating = Рейтинг задач
puzzles-solved = Решено задач: { $solved } из { $tried }.
puzzles-none-tried = Решите задачу без подсказки, и рейтинг начнёт меняться.
puzzle = Задача
puzzle-heading = Задача { $number } · { $grade ->
        [first-steps] Азы
        [easy] Лёгкая
        [medium] Средняя
       *[hard] Трудная
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Задача: { $date }
puzzle-missing-title = Такой задачи нет
puzzle-missing = В этой версии нет задачи { $number }. Если её прислал друг, обновите страницу, чтобы получить новую версию.
puzzle-too-early = На этом устройстве тот день ещё не настал. Задача откроется { $date }
puzzle-goal-win = Победите за этот ход.
puzzle-goal-height = Достройте стопку до { FORM($rank, "genitive") } за этот ход.
puzzle-goal-stop = { $name } победит следующим ходом. Найдите, как помешать.
puzzle-goal-starve = { $name } строит { $suit }. Пусть к концу хода все копии одной из нужных карт будут в стопках или у вас.
puzzle-goal-grab =
    Наберите в Расхвате { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }. { $name } только смотрит.
puzzle-goal-swaps =
    { $swaps ->
        [0] Наберите { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[many] { $points } очков
            }. Обменов больше нет.
       *[other] Наберите { $points ->
                [one] { $points } очко
                [few] { $points } очка
               *[many] { $points } очков
            } за { $swaps ->
                [one] { $swaps } обмен
                [few] { $swaps } обмена
               *[many] { $swaps } обменов
            }. Объявив набор, вы берёте 4 карты.
    }
puzzle-goal-improve = Здесь вы ошиблись. Найдите ход лучше.
puzzle-deck = Колода, сверху
puzzle-rivals-hand = { $name } держит
puzzle-cards = { $label }: { $cards }.
puzzle-solved = Решено!
puzzle-failed =
    { $kind ->
        [win] Так за этот ход не победить.
        [height] Стопка ниже, чем нужно.
        [stop] { $name } всё равно побеждает.
        [starve] { $name } ещё может получить все карты.
        [grab] Наборов больше нет, а очков мало.
        [swaps] Обмены кончились, а очков мало.
       *[other] Эксперт видит ход лучше.
    }
puzzle-showing = Смотрите решение.
puzzle-shown = Вот и всё решение.
puzzle-dead-end = Отсюда к цели не прийти. Начните заново.
puzzle-barred = В этой задаче так ходить нельзя.
puzzle-retry = Ещё раз
puzzle-restart = Сначала
puzzle-solution = Решение
puzzle-show-solution = Показать решение
puzzle-give-up-title = Отказаться от попытки?
puzzle-give-up-text = Считается только первая попытка, и она будет засчитана как ошибка.
puzzle-give-up-no = Решать дальше
puzzle-next = Далее
puzzle-more = Ещё задачи
puzzle-share = Отправить задачу
puzzle-link = Ссылка на задачу
puzzle-link-note = Задача откроется нерешённой.
puzzle-key-restart = Начать задачу сначала
rush-title = Блиц
rush-rules = Решите как можно больше задач за три минуты. Они всё сложнее, подсказок нет, а три ошибки завершают блиц.
rush-start = Начать блиц
rush-heading = { $time } · Решено: { $solved } · Ошибки: { $missed } из { $lives }
rush-result =
    Вы решили { $solved ->
        [one] { $solved } задачу
        [few] { $solved } задачи
       *[many] { $solved } задач
    }
rush-best = Ваш лучший блиц
rush-best-so-far = Ваш рекорд — { $solved }.
rush-again = Ещё блиц
rush-tried = { $number }: { $mark ->
        [solved] решена
       *[missed] не решена
    }
rush-tried-title = Задачи блица
lapses-offer = Переиграть
lapses-heading = Второй шанс: { $number } из { $count }
lapses-back = Назад к повтору
lapses-missing = В этой партии нет ходов, которые стоит переиграть.
