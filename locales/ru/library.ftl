games-title = Мои игры
games-none = Партий пока нет. Каждая начатая партия сохраняется здесь после каждого хода.
games-choose = Выберите игру
games-in-progress = Идут
games-finished = Сыграны
games-unreadable = Не открываются
games-partial = Браузер не даёт Stackhouse доступа к базе данных, поэтому партий помещается мало, а старые могут быть недоступны.
games-show-more = Ещё
games-delete-finished = Удалить сыгранные
games-resume = Играть
games-resume-or-share = Играть или отправить
games-open = К игре
games-replay = Повтор
games-replay-of = Повтор партии { $number }
games-export = Экспорт
games-delete = Удалить
games-undo = Вернуть
games-close-message = Закрыть сообщение
games-deleted = Удалено партий: { $count }.
games-by-id = Партия { $id }
games-rescue = Экспортируйте всё, чтобы сохранить её копию.
games-today = Сегодня
games-yesterday = Вчера
games-tag-daily = игра дня
games-tag-tabletop = на столе
games-tag-link = по ссылке
games-tag-live = общий стол
games-tag-match = матч
games-tag-copy = копия
games-tag-watched = партия друга
standing-resigned = Вы сдались
standing-you-won = Вы победили
standing-won = Победа: { FORM($names, "lowercase") }
standing-you-won-match = Вы выиграли матч
standing-won-match = Победа в матче: { FORM($names, "lowercase") }
standing-your-turn = Ваш ход
standing-turn = Ходит { $name }
standing-not-finished = Не доиграна
standing-paused = На паузе
standing-in-match = Партия { $number } из { $games } · { $standing }
transfer-title = Резервная копия
transfer-intro = Партии и статистика хранятся только в этом браузере, а он может их стереть: Safari делает это после недели без посещений. Файл сохранит их и перенесёт на другое устройство. При импорте файл объединяется с тем, что есть, и ни один ход не теряется.
transfer-export = Экспорт всего
transfer-import = Импорт файла
transfer-no-files = Если сохранять или открывать файлы нельзя:
transfer-send = Отправить копию
transfer-send-text = Чтобы восстановить её, откройте там «Мои игры» и импортируйте файл или вставьте текст.
transfer-too-large = Копия больше 5 МБ, и скопировать её не выйдет. Отправьте её или экспортируйте в файл.
transfer-paste = Вставить копию
transfer-backup = Текст копии
transfer-take = Импорт
transfer-shared-title = Импортировать файл?
transfer-shared-text = В Stackhouse что-то передали. Если это резервная копия или партия, она добавится к тому, что уже есть.
transfer-shared-no = Не надо
kept-apart =
    { $place ->
        [app] Это встроенный браузер другого приложения: он хранит партии отдельно от обычного и может их потерять. Перенести их можно в разделе «Мои игры».
        [home-screen] Приложение на экране «Домой» хранит партии отдельно от Safari. Перенести их можно в разделе «Мои игры».
       *[frame] Партии в этом фрейме могут храниться отдельно от сыгранных на сайте самой игры.
    }
transfer-exporting = Экспорт…
transfer-importing = Импорт…
transfer-deleting = Удаление…
transfer-restoring = Возврат…
transfer-export-failed = Браузер не смог создать файл. Освободите место и повторите.
statistics-title = Статистика
statistics-opponents = Соперники
statistics-all = Все
statistics-level =
    { $level ->
        [easy] Лёгкий
        [normal] Средний
        [expert] Эксперт
       *[friends] Друзья
    }
statistics-custom = Свои правила
statistics-earlier = Старые партии
statistics-none = Результатов пока нет. Учитываются партии с ботами и за общим столом.
statistics-played = Партий
statistics-won = Побед
statistics-won-share = { $won } ({ $percent }%)
statistics-streak = Побед подряд
statistics-best-streak = Лучшая серия
statistics-best =
    { $game ->
        [stacked] Лучшая стопка
       *[other] Лучший счёт
    }
statistics-quickest = Быстрейшая победа
statistics-no-best = пока нет
statistics-assisted =
    С подсказками или отменой хода: { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }. В рекорды и серии такие партии не идут.
statistics-score-won = { $score } (победа)
statistics-accuracy = Точность в последних партиях
statistics-habit =
    { $kind ->
        [wins] Дороже всего вам обходятся упущенные победы.
        [blockable] Дороже всего вам обходятся ранние стопки, которые можно заблокировать.
        [frees] Дороже всего вам обходятся блоки, которые освобождают соперника.
        [feeds] Дороже всего вам обходится сброс карт, нужных сопернику.
       *[irreplaceable] Дороже всего вам обходится потеря карт, которые нечем заменить.
    }
statistics-try =
    Переиграть { $count ->
        [one] { $count } позицию
        [few] { $count } позиции
       *[many] { $count } позиций
    }
statistics-chart =
    { $game ->
        [stacked] Ваша лучшая стопка за { $count ->
                [one] { $count } последнюю партию
                [few] { $count } последние партии
               *[many] { $count } последних партий
            }, от старых к новым. Точка — победа, линия — среднее по пяти.
       *[other] Ваши очки за { $count ->
                [one] { $count } последнюю партию
                [few] { $count } последние партии
               *[many] { $count } последних партий
            }, от старых к новым. Точка — победа, линия — среднее по пяти.
    }
statistics-clear = Стереть статистику
statistics-clear-title = Стереть статистику?
statistics-clear-text = Все результаты, рейтинги, решённые задачи и серии на этом устройстве будут стёрты. Сохранённые партии останутся.
statistics-clear-yes = Стереть
statistics-clear-no = Оставить
outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] нет стопки
               *[other] { FORM($rank, "digit") }
            }
       *[other] { $score ->
                [one] { $score } очко
                [few] { $score } очка
               *[many] { $score } очков
            }
    }
outcome-length =
    { $game ->
        [stacked] { $length ->
                [one] { $length } ход
                [few] { $length } хода
               *[many] { $length } ходов
            }
       *[other] { $length } с
    }
daily-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
daily-counted =
    Игра дня: { $date } · Ваша серия — { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }.
daily-not-counted = Игра дня: { $date } · В зачёт идёт только первая попытка.
daily-late = Игра дня за { $date }, сыграна позже.
daily-not-kept = Партия дня, { $date }. Серию продолжает только партия, вовремя доигранная вами до конца.
daily-result = Итог дня
daily-share-title = Ваш итог дня
daily-share-label = Текст для отправки
daily-share = Отправить
daily-copy = Копировать
daily-copied = Скопировано.
daily-copy-by-hand = Текст выделен: скопируйте его из поля.
daily-no-spoilers = Карты он не раскрывает.
daily-par = Сравнение: с вашими картами итог хуже у { $count } из 8 соперников.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name }: победа
        [won-assisted] { $name }: победа, с помощью
       *[lost] { $name }: сыграно
        [lost-assisted] { $name }: сыграно, с помощью
    }
day-text-par = { $picture } Позади { $count } из 8 соперников
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Решена с первой попытки
        [hinted] 🧩🟨 Решена с подсказкой
       *[missed] 🧩🟥 Оказалась не по зубам
    }
day-text-streak =
    Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
settings-title = Настройки
settings-name = Ваше имя
settings-language-note = Переводы сделаны языковой моделью. Носители языка их не проверяли.
settings-language-not-loaded = Не удалось загрузить язык. Проверьте подключение и повторите.
settings-bot-speed = Темп ботов в STACKED!
settings-bot-slow = Низкий
settings-bot-normal = Средний
settings-bot-fast = Высокий
settings-auto-play = Пустые ходы против ботов идут сами
settings-smokestack-speed = Темп Smokestack
settings-speed =
    { $speed ->
        [slow] Вяло
        [laid-back] Не спеша
       *[steady] Ровно
        [quick] Быстро
        [frantic] Бешено
    }
settings-smokestack-aid = Помощь в Smokestack: называть мой набор и отмечать нужные обмены
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-felt = Стол
settings-felt-green = Зелёный
settings-felt-blue = Синий
settings-felt-claret = Бордо
settings-felt-slate = Серый
settings-back = Рубашка
settings-back-brick = Кирпич
settings-back-stars = Звёзды
settings-back-lattice = Сетка
settings-back-rays = Лучи
settings-four-colour = Колода в четыре цвета
settings-sound = Звук
settings-sound-note = Беззвучный режим телефона тоже его отключает.
settings-vibration = Вибрация
settings-shortcuts = Горячие клавиши
