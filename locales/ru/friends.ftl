friends-title = Игра с друзьями
friends-online-text = Отправьте в чат одну ссылку. Все подключаются откуда угодно и играют одновременно.
friends-online-open = Создать стол онлайн
friends-room-open = Создать стол в комнате
friends-device = На этом устройстве
friends-device-game = { $game } на этом устройстве
