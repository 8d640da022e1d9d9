friends-title = Jouer entre amis
friends-online-text = Envoyez un seul lien à votre groupe. Chacun vous rejoint d’où il veut, et tout le monde joue en même temps.
friends-online-open = Ouvrir une table en ligne
friends-room-open = Ouvrir une table sur place
friends-device = Sur cet appareil
friends-device-game = { $game } sur cet appareil
