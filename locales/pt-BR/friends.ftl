friends-title = Jogar com amigos
friends-online-text = Mande um link no grupo. Cada um entra de onde estiver, e todos jogam juntos.
friends-online-open = Abrir mesa online
friends-room-open = Abrir mesa neste local
friends-device = Neste aparelho
friends-device-game = { $game } neste aparelho
