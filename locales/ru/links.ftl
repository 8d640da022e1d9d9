paste-title = Открыть ссылку
paste-damaged-title = Ссылка не открывается
paste-label = Вставьте ссылку или всё сообщение
paste-open = Открыть
share = Отправить
share-copy = Копировать
share-copied = Ссылка скопирована.
share-copy-by-hand = Ссылка выделена: скопируйте её вручную.
share-qr = QR-код ссылки
share-result-button = Отправить итог
share-challenge-button = Вызов другу
share-game-button = Поделиться
share-what = Что отправить
share-result = Итог
share-challenge = Вызов
share-replay = Повтор
share-your-name = Ваше имя
share-a-friend = Друг
share-challenge-link = Ссылка на вызов
share-challenge-note = Друг получит ту же раздачу и тех же ботов и попробует побить ваш результат.
share-record-link = Ссылка на запись
share-record-note = По ссылке видны все ходы и все руки.
share-record-partial = По ссылке видны все руки с хода { $first }. Более ранние ходы это устройство видело не все.
share-record-long = Для некоторых мессенджеров ссылка слишком длинная. Ту же партию можно отправить файлом.
share-file = Скачать файл
share-turn-link = Ссылка с ходом
share-turn-note = В ссылке записаны все руки, и при желании друг сможет её расшифровать.
turn-send = Отправьте ссылку: ходит { $name }
turn-is-here = { $name } за этим устройством
mailbox = Доставка
mailbox-once = Ссылка нужна каждому только раз. Дальше ходы приходят сами.
mailbox-sending = Отправляем ваш ход…
mailbox-nudge = Напомнить: { $name }
mailbox-nudge-text = { $name }, в { $game } сейчас ваш ход.
mailbox-by-hand = Отправить вручную
turn-stuck-title = Здесь партию не продолжить
turn-old-title = Старая ссылка
turn-old = На этом устройстве уже есть более поздний ход этой партии.
turn-forked = На этом устройстве партия шла иначе: какой-то ход сыгран дважды.
turn-go-to-saved = К сохранённой партии
turn-play-copy = Играть копию по ссылке
link-game = { $game } { $rules }
link-how-stacked =
    Побеждает тот, кто первым соберёт в стопку { $goal ->
        [one] { $goal } карту
        [few] { $goal } карты
       *[many] { $goal } карт
    } одной масти, от туза и выше.
link-how-smokestack = По очереди меняйте карты и собирайте наборы. Побеждает тот, у кого больше очков.
link-new-how = Вы делаете первый ход и получаете ссылку для друга.
link-new-more = Больше людей, боты или другие правила
link-a-friend = друг
link-asks = { $name } зовёт вас сыграть в { $game }
link-asks-message = { $name } зовёт вас сыграть в { $game }. Игра откроется в браузере.
link-rules = Читать правила
link-through-relay = Ходы идут через ретранслятор, который не видит ни имён, ни карт.
link-do-without = Без ретранслятора
link-by-hand = Каждый ход вы сами отправляете ссылкой.
link-looking = Ищем новые ходы…
link-somebody-else = Вы уже в этой партии?
link-which-seat = Кто из них вы?
link-name-taken = В этой партии уже есть игрок с таким именем.
link-seats-taken = Все места заняты. Продолжайте, только если одно из них ваше.
link-take-free-seat = Никто: занять свободное место
link-skip = Пропустить
link-not-sent = Не отправлен.
link-stored = Сохранён, ждёт доставки.
link-delivered = Доставлен. Ходит { $name }.
link-not-stored = Ни один ретранслятор не сохранил этот ход.
link-send-by-hand = Поэтому отправьте ход вручную. Страница тоже повторяет попытки.
link-tell = Позвать: { $name }
link-reaction-sent = К вашему ходу добавлено: { $reaction }
link-result-sending = Отправляем результат…
link-result-not-sent = Результат не отправлен. Отправьте его ссылкой.
link-result-stored = Результат сохранён, но доставлен ещё не всем.
link-result-delivered = Результат доставлен.
link-score = Победы: { $scores }
link-offers-rematch = { $name } предлагает реванш.
link-rematch-replaced = В тот же момент реванш предложили и вам, поэтому вы играете ту партию.
link-call-turn = Ваш ход. С вами в игре: { $names }
link-call-result = Партия окончена. С вами в игре: { $names }
link-call-rematch = Реванш. С вами в игре: { $names }
link-resign-two = Соперник победит и узнает об этом.
link-resign-more = Вашими картами доиграет бот, а остальные продолжат партию.
link-fork-title = Ход сыгран дважды
link-fork-own = Ваш ход сыгран ещё и в другом браузере, причём иначе. Все продолжают с того хода, поэтому сыгранное здесь не засчитано.
link-fork-other = Кто-то сыграл один ход в двух браузерах. Теперь все продолжают с одного и того же, поэтому стол может выглядеть не так, как раньше.
link-seat-lost-title = Ваше место заняли
link-seat-lost = Кто-то занял его одновременно с вами. Если оставалось свободное место, теперь оно ваше. Если нет, играйте дальше, только если у вашего места стоит ваше имя.
link-go-on = Продолжить
result-friend-resigned =
    Вы победили: { $names } { $count ->
        [one] сдаётся
        [few] сдаются
       *[many] сдаются
    }
title-waiting = Ваш ход ({ $count }) · { $title }
notify = Уведомлять, когда меня ждёт партия
notify-closed = Закрытая страница не узнает о ходе. Оставьте вкладку открытой или попросите друга написать вам.
notify-refused = Браузер не разрешает уведомления с этого сайта.
challenge-title = Вызов
challenge-terms = Та же раздача, те же правила и те же боты. Сыграете лучше?
challenge-fixed-speed = Боты играют в том же темпе, что и с вашим другом.
challenge-assisted = { $result } В той партии были подсказки или отмена хода.
challenge-accept = Принять вызов
challenge-taken = Вы уже приняли этот вызов.
challenge-open = К вашей партии
challenge-beaten = Вы побили результат!
challenge-stands = Результат не побит.
challenge-tied = Ничья.
record-unfinished =
    Недоигранная партия, { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }. Играют { $names }.
record-keep = В «Мои игры»
record-kept = Партия добавлена в «Мои игры».
record-kept-already = Эта партия уже есть в разделе «Мои игры».
