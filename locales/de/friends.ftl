friends-title = Mit Freunden spielen
friends-online-text = Poste einen Link in euren Chat. Alle kommen von überall dazu, und ihr spielt zur selben Zeit.
friends-online-open = Online-Tisch öffnen
friends-room-open = Tisch im Raum öffnen
friends-device = An diesem Gerät
friends-device-game = { $game } an diesem Gerät
