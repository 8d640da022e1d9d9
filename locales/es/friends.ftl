friends-title = Jugar con amigos
friends-online-text = Pon un enlace en tu chat. Cada cual entra desde donde esté, y todos juegan a la vez.
friends-online-open = Abrir mesa en línea
friends-room-open = Abrir mesa en persona
friends-device = En este dispositivo
friends-device-game = { $game } aquí mismo
