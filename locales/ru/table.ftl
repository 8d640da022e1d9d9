home = Главная
page-title = { $title } · Stackhouse
announcements = Объявления
go-home = На главный экран
nowhere-title = Здесь пусто
nowhere = По этому адресу в Stackhouse ничего нет.
no-game-title = Партия не найдена
you =
    { $form ->
        [accusative] вас
        [lowercase] вы
       *[plain] Вы
    }
name-and-score = { $name } { $score }
note-match = Партия { $game } из { $games }
note-open-hands = Карты открыты
note-deal = Раздача { $deal }
note-first-to = Игра до { $goal }
note-most-points = Побеждает лучший счёт
note-assisted = с помощью
note-head-start = фора: { $points }
hint = Совет
undo = Назад
pause = Пауза
menu = Меню
menu-rules = Правила
menu-keys = Клавиши
menu-new-game = Новая игра
resign = Сдаться
resign-title = Сдать партию?
resign-text = Она закончится и будет засчитана как поражение.
resign-no = Играть
new-game-title = Начать новую партию?
new-game-match = Начнётся новый матч, с нуля. Этот останется сохранённым.
new-game-friends = Все получат новые карты. Эта партия останется сохранённой.
full-screen = Весь экран
key-help = Этот список
key-hint = Совет
key-undo = Отменить ход
key-pause = Пауза или продолжение
key-read = Зачитать стол
log = Ходы
rejected-paused = Игра на паузе.
rejected-hand-changed = Поздно: ваша рука уже сменилась.
rejected-unanswered = От ведущего нет ответа на ваш ход.
undone = Ход отменён.
undone-assisted = Ход отменён. Теперь это партия «с помощью».
nothing-to-undo = Отменять нечего.
paused = Пауза
resume = Дальше
go = Старт!
curtain = Ширма
curtain-pass-to = Теперь ходит { $name }
curtain-look-away = Остальные, не смотрите.
i-am = Я — { $name }
recap = После вашего хода
recap-close = Сделать ход
what-happened = Что произошло
result = Итог
result-you-win = Вы победили!
result-wins = { $name } побеждает
result-shared =
    { $names } { PERSON($names) ->
        [you] делите
       *[other] делят
    } победу
result-resigned = Вы сдались
result-you-win-match = Вы выиграли матч!
result-wins-match =
    { $count ->
        [1] { $names } выигрывает матч
       *[other] { $names } { PERSON($names) ->
                [you] делите
               *[other] делят
            } победу в матче
    }
match-so-far = После партии { $played } из { $games }: { $totals }.
match-over = Победа в матче: { FORM($names, "lowercase") }. Счёт: { $totals }.
play-again = Ещё раз
result-retry = Та же раздача
next-game = Следующая
result-replay = Повтор
result-see-table = К столу
result-places = Места
result-match-total = всего { $total }
best-first-win = Ваша первая победа на этом уровне
best-quickest-win = Самая быстрая победа: { $length }
best-score = Новый рекорд: { $score }
best-streak =
    Лучшая серия: { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } подряд
try-standard = К полной игре
try-bots =
    { $level ->
        [easy] К лёгким ботам
        [expert] К ботам-экспертам
       *[normal] К средним ботам
    }
try-rival = Далее: { $name }
try-ladder = Выбор соперника
try-friends = Сыграть с друзьями
try-lessons = Пройти уроки
tip-block = Блок! Стопка ждёт, пока владелец не снимет его или не начнёт новую с туза.
tip-fast-forward = Перемотка ходит за вас, когда сыграть нечем. Отключается её кнопкой.
tip-take = Вместо добора можно подобрать карту из сброса, если сразу её сыграть.
tip-sweep = Трубочист сдвигает все руки вправо. Позвать его может любой: не тяните с набором.
tip-replenish = Тупик? Если все за обновление, в квадрат придут две новые карты.
tip-mad-grab = Расхват: все карты в центре. Выберите набор из четырёх раньше соперников.
expert-download = Загрузка эксперта
expert-awaited = Эксперт не загрузился. Пробуем ещё…
expert-stand-in = Взять бота слабее
