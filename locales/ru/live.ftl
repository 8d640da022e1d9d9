live-title = Общий стол
live-host-name = Ведущий
live-players = Игроки
live-game = Игра
live-your-name = Ваше имя
live-what-to-play = Во что играем
live-start = Начать игру
live-needs-two = Нужны два игрока. Пригласите гостя или добавьте бота.
live-at-table = Вы за столом
live-host-silent = Устройство ведущего не отвечает. Возможно, страница свёрнута.
live-waiting = Не закрывайте страницу. Игра появится здесь, когда ведущий её начнёт.
live-read-rules = Пока почитать правила
live-close = Закрыть стол
live-close-question = Закрыть стол?
live-leave = Покинуть стол
live-leave-question = Покинуть стол?
live-close-text = Все покинут стол, а приглашение перестанет работать.
live-leave-text = Партию за вас доиграет бот. Если вернётесь, имя и очки сохранятся.
live-leave-yes = Уйти
live-leave-no = Остаться
live-you-hold-deck = Вы ведущий: ваше устройство держит колоду и судит. Каждый игрок получает только свои карты.
live-host-holds-deck = Устройство ведущего ({ $name }) держит колоду и судит. Каждый игрок получает только свои карты.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, матч из { $games ->
                [one] { $games } партии
                [few] { $games } партий
               *[many] { $games } партий
            }
    }
live-lock = Запереть стол: не пускать новых
live-arrived = { $name } за столом.
claim-elsewhere = Ваш стол открыт в другой вкладке
claim-elsewhere-text = Стол может быть только в одной вкладке. Вернитесь туда или перенесите его сюда. Гостям в той же комнате понадобится новое приглашение.
claim-move = Перенести стол сюда
claim-left-open = У вас остался открытый стол
claim-left-open-text = { $rules }. За столом: { $names }.
claim-resume = Вернуться за стол
claim-anew = Закрыть и создать новый
claim-guest = Вы в гостях за другим столом
claim-leave = Уйти и создать новый
live-seats = Места
member-you = вы
member-host = ведущий
member-bot =
    { $level ->
        [easy] лёгкий бот
        [normal] средний бот
        [expert] бот-эксперт
       *[other] бот
    }
member-dropped = нет связи
member-stood-in = играет бот
member-left = не в игре
member-watches = смотрит
member-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
member-move-up = Поднять выше: { $name }
member-remove = Убрать: { $name }
member-remove-question = Убрать игрока { $name }?
member-remove-text = Игрок покинет стол и не сможет вернуться по тому же приглашению из того же браузера.
member-remove-yes = Убрать
member-remove-no = Оставить
member-give-hints = Подсказки: { $name }
member-hints = с подсказками
member-next = играет следующую
member-give-seat = Отдать место: { $name }
live-bot-level = Уровень нового бота
live-level =
    { $level ->
        [easy] Лёгкий
        [expert] Эксперт
       *[normal] Средний
    }
live-add-bot = Ещё бот
invite-online = Позвать онлайн
invite-online-how = Одна ссылка для всех, откуда угодно. Связь идёт через ретранслятор: он видит адреса, время и размеры сообщений, но не имена и не карты.
invite-in-room = Позвать тех, кто рядом
invite-link = Ссылка-приглашение
invite-making = Создаём приглашение…
invite-show = Покажите код одному гостю.
invite-show-how = Гость сканирует его камерой телефона, или вы отправляете ссылку.
invite-take = Примите ответ.
invite-take-how = На телефоне гостя появятся свои код и ссылка. Отсканируйте код, вставьте или откройте ссылку.
invite-again = Ещё раз
invite-connecting = Ответ принят. Соединяем…
invite-joined = { $name } за столом. Выше уже новый код, для следующего гостя.
invite-scan = Считать ответ
invite-stop-scanning = Остановить
invite-camera = Камера: наведите её на код гостя
invite-reply = Ответ гостя
invite-reply-placeholder = Вставьте ссылку-ответ
camera-insecure = Браузер даёт доступ к камере только сайтам на HTTPS.
camera-forbidden = Этой странице запрещён доступ к камере.
camera-missing = На устройстве нет свободной камеры.
camera-no-reader = Не удалось загрузить сканер кодов.
camera-instead = Попросите гостя прислать ссылку-ответ.
reply-is-invitation = Это приглашение. Гость откроет его и получит ответ для вас.
reply-is-other-link = Эта ссылка — не ответ гостя.
reply-other-table = Это ответ для другого стола. Покажите гостю приглашение с этой страницы.
reply-earlier = Это ответ на прежнее приглашение, а каждое действует для одного гостя. Если гостя нет за столом, пусть откроет нынешнее.
join-title = Сесть за общий стол
join-own = Это ваше собственное приглашение. Гость открывает его на своём устройстве.
join-heading = Для вас есть место
join-how = Введите имя и получите ответ, который нужно показать ведущему. Так ваши устройства соединятся.
join-calling = Ищем стол…
join-unanswered = Страница ведущего не отвечает. Возможно, она свёрнута или стол закрыт. Вы получите место, как только она ответит.
join-give-up = Не искать
join-ask-host = Попросите ведущего впустить вас и откройте приглашение снова.
join-retake = Играть с этой страницы
join-leaves-table = Если войти, эта вкладка покинет свой нынешний стол.
join-ends-table = Вы ведёте свой стол. Если сесть за этот, ваш закроется для всех.
join-invites = { $name } приглашает вас в { $game }
face-pick = Выберите аватар
face-name =
    { $face ->
       *[0] Лиса
        [1] Медведь
        [2] Кот
        [3] Лягушка
        [4] Сова
        [5] Заяц
        [6] Свинья
        [7] Пёс
        [8] Мышь
        [9] Пингвин
        [10] Лев
        [11] Овца
    }
join-needs-name = Сначала введите имя, чтобы вас узнали.
join = Войти
join-reply-link = Ссылка-ответ
join-making = Готовим ответ…
join-show = Покажите это ведущему
join-show-how = Ведущий нажимает «Считать ответ» и наводит камеру на этот код. Или отправьте ему ссылку.
join-wait = Не закрывайте страницу. Она продолжит сама, когда ведущий получит ответ.
join-way-back = Чтобы вернуться, попросите у ведущего новое приглашение и откройте его в этом браузере. Если партия ещё идёт, вы получите своё место и карты.
handover-title = Ответ гостя
handover-other-table = Этот ответ не для вашего стола.
handover-looking = Ищем ваше лобби…
handover-done = Лобби получило ответ. Закройте эту вкладку и вернитесь в него.
handover-lost = Лобби в этом браузере не отозвалось. Если вы ведущий, скопируйте ответ и вставьте его в лобби. Если вы гость, отправьте его ведущему.
live-note-watching = Вы зритель
live-who = Кто здесь
live-connections = Соединения
live-game-waits-for-host = Устройство ведущего не отвечает. Игра ждёт его.
live-dropped =
    { $names } { $count ->
        [one] теряет
        [few] теряют
       *[many] теряют
    } связь.
live-dropped-waiting =
    { $names } { $count ->
        [one] теряет
        [few] теряют
       *[many] теряют
    } связь. Игра ждёт.
live-dropped-stood-in =
    { $names } { $count ->
        [one] теряет связь. Пока играет бот.
        [few] теряют связь. Пока играют боты.
       *[many] теряют связь. Пока играют боты.
    }
live-left =
    { $names } { $count ->
        [one] покидает
        [few] покидают
       *[many] покидают
    } стол.
live-left-stood-in =
    { $names } { $count ->
        [one] покидает стол. Дальше играет бот.
        [few] покидают стол. Дальше играют боты.
       *[many] покидают стол. Дальше играют боты.
    }
live-invite-back = Вернуть
live-stand-in = Посадить бота
live-invite-more = Позвать или вернуть игрока
live-end = Прервать игру
live-end-question = Прервать игру?
live-end-text = Недоигранная партия пропадёт у всех. Все вернутся в лобби.
live-end-yes = Прервать
live-end-no = Играть
live-ended-by-host = Партия прервана ведущим.
live-going-on = За вашим общим столом идёт игра.
live-to-table = К столу
live-score = { $name } { $points }
live-change = Сменить игру или места
live-stay = Не уходите: ведущий раздаст новую партию.
live-sit-out = В ней вы будете зрителем.
live-note-next = Вы играете следующую
live-note-hints = С подсказками: { $names }
live-reading = Игра немного подождёт тех, кто читает правила: { $names }.
live-keeps-trying = Страница повторяет попытки и продолжит сама.
live-host-gone = Возможно, ведущий ушёл. Кто-то из вас может продолжить вечер, сохранив все имена и очки.
live-take-over = Стать ведущим
live-offer = { $name } продолжает вечер за новым столом.
live-follow = За стол: { $name }
title-your-turn = Ваш ход · { $title }
title-game-begun = Партия началась · { $title }
evening-points = Очки за вечер: { $scores }
evening-end = Завершить вечер
evening-over =
    { $games ->
        [one] Вечер из { $games } партии
        [few] Вечер из { $games } партий
       *[many] Вечер из { $games } партий
    }
evening-place =
    { $place }. { $name }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
evening-share = Отправить итоги
evening-again = Новый вечер
reactions = Реакции
reactions-mute = Скрыть реакции
settings-reactions = Показывать чужие реакции
reaction-from = { $name }: { $reaction }
reaction-hello = Привет!
reaction-well-played = Красиво!
reaction-wow = Ого!
reaction-oops = Ой!
reaction-thanks = Спасибо!
relays-learn = Игра онлайн идёт через ретранслятор. Он видит адрес каждого устройства, время и размеры сообщений, но не имена и не карты.
relays-about = Кто видит игру онлайн?
relays-other-ways = Как ещё сыграть с друзьями
relays-title = Свои ретрансляторы
relays-text = Подойдёт любой брокер MQTT с поддержкой WebSocket. Если нужен логин, пишите так: wss://USER:PASSWORD@HOST:PORT/PATH. Брокер работает вместе с ретрансляторами сайта и поможет, только если друзья тоже его добавят.
relays-label = Ретрансляторы, по одному в строке
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = Сохранить
relays-test = Проверить эти
relays-test-site = Проверить список сайта
relays-testing = Проверяем…
relays-found-silent = Нет ответа.
relays-found-forgetful = Передаёт сообщения, но ничего не хранит. Для общего стола подойдёт, для игры по ссылкам — нет.
relays-found-well = Всё в порядке.
relays-bad-line = { $line } — не ретранслятор. Пишите так: wss://HOST:PORT/PATH.
relays-too-many =
    Укажите не больше { $most ->
        [one] { $most } ретранслятора
        [few] { $most } ретрансляторов
       *[many] { $most } ретрансляторов
    }.
relays-site-line = Строка файла relays.txt этого сайта не используется: { $cause }
relays-offline = Устройство не в сети.
relays-none = На этом сайте не указан ретранслятор. Его можно добавить в настройках.
relays-no-answer = Ретрансляторы не отвечают.
relays-refused = Ретранслятор отклоняет подключение. Возможно, нужен другой логин или пароль.
relays-subscription-refused = Ретранслятор отказывается передавать сообщения этой странице.
network-same = Все должны быть в одной сети, например в одном Wi-Fi: серверы и третьи стороны не участвуют.
network-servers = Для связи с игроками в других сетях страница обращается к { $servers }.
network-offline = У устройства нет адреса для соединения. Скорее всего, оно не в сети или браузер блокирует WebRTC. Подключитесь к Wi-Fi и повторите.
network-unreachable = Устройства не нашли друг друга. Скорее всего, они в разных сетях или сеть их разделяет, как гостевой Wi-Fi или VPN. Тогда нажмите «Позвать онлайн». Если телефон гостя просто уснул, он подключится, когда его разбудят.
network-host-unreached = Связи с ведущим пока нет. Приглашение действует для одного гостя: если им уже воспользовались, попросите новое. Иначе ведущий либо ещё не принял ваш ответ, либо находится в другой сети.
network-refused = Браузер не открыл соединение. Возможно, выключен WebRTC или неверно указан сервер. ({ $cause })
network-lost = Связь с ведущим потеряна.
network-invitation-closed = Это приглашение закрыто. Каждое действует для одного гостя.
network-not-connected = Страница не подключена к столу.
network-links-instead = Для игры по ссылкам соединение не нужно: ходы отправляют через любой мессенджер.
network-play-by-links = Играть по ссылкам
servers-title = Игра через интернет
servers-text = Проще всего — «Позвать онлайн». Для прямого соединения нужен сервер STUN или TURN, указанный на каждом устройстве. Сервер узнаёт ваш адрес, но карт не видит.
servers-label = Серверы, по одному в строке
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = Сохранить
lines-saved = Сохранено для всех новых соединений.
servers-bad-line = { $line } — не сервер. Пишите так: stun:HOST:PORT или turn:HOST:PORT USER PASSWORD.
servers-too-many =
    Укажите не больше { $most ->
        [one] { $most } сервера
        [few] { $most } серверов
       *[many] { $most } серверов
    }.
servers-site-unused = Файл ice-servers.txt этого сайта не используется: { $cause }
breach-malformed = Сообщение не удалось прочитать, оно пропущено.
breach-too-large = Сообщение слишком велико, оно пропущено.
breach-too-frequent = Сообщения шли слишком часто, часть пропущена.
breach-other-version = На другом устройстве другая версия Stackhouse. Обновите обе страницы, будучи в сети, и пригласите снова.
breach-not-seated = В этой партии у вас нет места.
breach-other-game = Этот ход не из текущей партии.
breach-admitted = По этому приглашению уже вошёл гость.
breach-too-long = Партия достигла предела в 20 000 ходов. Ведущий может начать новую.
farewell-full = Свободных мест нет.
farewell-removed = Ведущий убрал вас из-за стола.
farewell-replaced = На вашем месте теперь играют с другой страницы.
farewell-closed = Стол закрыт ведущим.
farewell-locked = Стол заперт ведущим.
live-save-damaged = Сохранённая партия общего стола повреждена.
live-save-newer = Сохранённой партии общего стола нужна более новая версия Stackhouse.
