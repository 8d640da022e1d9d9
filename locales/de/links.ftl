paste-title = Link öffnen
paste-damaged-title = Dieser Link geht nicht
paste-label = Füg einen Link oder eine ganze Nachricht ein
paste-open = Öffnen

share = Teilen
share-copy = Kopieren
share-copied = Link kopiert.
share-copy-by-hand = Der Link ist markiert: Kopiere ihn selbst.
share-qr = QR-Code des Links
share-result-button = Ergebnis senden
share-challenge-button = Herausfordern
share-game-button = Partie teilen
share-what = Was teilen?
share-result = Ergebnis
share-challenge = Challenge
share-replay = Replay
share-your-name = Dein Name
share-a-friend = Jemand
share-challenge-link = Challenge-Link
share-challenge-note = Wer ihn öffnet, bekommt diese Karten und diese Bots und muss dein Ergebnis schlagen.
share-record-link = Link zur Aufzeichnung
share-record-note = Der Link zeigt jeden Zug und jede Hand.
share-record-partial = Der Link zeigt jede Hand ab Aktion { $first }. Davor hat dieses Gerät nicht alles gesehen.
share-record-long = Für manche Chat-Apps ist dieser Link zu lang. Eine Datei enthält dieselbe Partie.
share-file = Datei speichern
share-turn-link = Zug-Link
share-turn-note = Der Link enthält jede Hand. Wer es darauf anlegt, könnte ihn entschlüsseln.

turn-send = Schick diesen Link an { $name }
turn-is-here = { $name } ist an diesem Gerät
mailbox = Zustellung
mailbox-once = Alle brauchen den Link nur einmal. Danach kommen die Züge von selbst an.
mailbox-sending = Dein Zug wird gesendet…
mailbox-nudge = { $name } erinnern
mailbox-nudge-text = Du bist bei { $game } dran, { $name }.
mailbox-by-hand = Link selbst senden
turn-stuck-title = Diese Partie geht hier nicht weiter
turn-old-title = Ein alter Link
turn-old = Dieses Gerät kennt schon einen späteren Zug dieser Partie.
turn-forked = Dieses Gerät kennt einen anderen Verlauf dieser Partie. Ein Zug wurde also zweimal gespielt.
turn-go-to-saved = Zur gespeicherten Partie
turn-play-copy = Ab diesem Link als Kopie spielen

challenge-title = Eine Challenge
challenge-terms = Du bekommst dieselben Karten, Optionen und Bots. Schaffst du es besser?
challenge-fixed-speed = Die Bots spielen im selben Tempo wie in der ursprünglichen Partie.
challenge-assisted = { $result } Dabei halfen Tipps oder Rücknahmen.
challenge-accept = Challenge annehmen
challenge-taken = Du hast diese Challenge schon angenommen.
challenge-open = Zu deiner Partie
challenge-beaten = Challenge geschafft!
challenge-stands = Die Challenge bleibt ungeschlagen.
challenge-tied = Unentschieden.

record-unfinished =
    { $count ->
        [one] Eine offene Partie mit { $count } Aktion zwischen { $names }.
       *[other] Eine offene Partie mit { $count } Aktionen zwischen { $names }.
    }
record-keep = In „Partien“ sichern
record-kept = Sie steht jetzt unter „Partien“.
record-kept-already = Sie steht schon unter „Partien“.
