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
link-game = { $game } { $rules }
link-how-stacked = Wer zuerst { $goal } Karten einer Farbe vom Ass aufwärts stapelt, gewinnt.
link-how-smokestack = Tauscht reihum Karten, um Sets zu bilden. Wer die meisten Punkte hat, gewinnt.
link-new-how = Du spielst den ersten Zug und bekommst dann einen Link zum Verschicken.
link-new-more = Mehr Leute, Bots oder andere Regeln
link-a-friend = jemanden
link-asks = { $name } lädt dich zu { $game } ein
link-asks-message = { $name } lädt dich zu { $game } ein. Das Spiel öffnet sich in deinem Browser.
link-rules = Regeln lesen
link-through-relay = Die Züge laufen über ein Relay, das weder Namen noch Karten lesen kann.
link-do-without = Ohne Relay spielen
link-by-hand = Jeden Zug verschickst du selbst als Link.
link-looking = Suche nach neuen Zügen…
link-somebody-else = Spielst du schon mit?
link-which-seat = Wer davon bist du?
link-name-taken = Jemand mit diesem Namen spielt schon mit.
link-seats-taken = Alle Plätze sind besetzt. Mach nur weiter, wenn einer davon deiner ist.
link-take-free-seat = Niemand davon: freien Platz nehmen
link-skip = Vorspulen
link-not-sent = Nicht gesendet.
link-stored = Hinterlegt, nicht zugestellt.
link-delivered = Zugestellt. Warten auf { $name }.
link-not-stored = Kein Relay hat diesen Zug gespeichert.
link-send-by-hand = Sende den Zug daher selbst. Auch die Seite versucht es weiter.
link-tell = An { $name }
link-reaction-sent = Bei deinem Zug steht jetzt: { $reaction }
link-result-sending = Das Ergebnis wird gesendet…
link-result-not-sent = Das Ergebnis wurde nicht gesendet. Schick es als Link.
link-result-stored = Das Ergebnis ist hinterlegt, aber noch nicht allen zugestellt.
link-result-delivered = Das Ergebnis wurde zugestellt.
link-score = Siege: { $scores }
link-offers-rematch = { $name } bietet eine Revanche an.
link-rematch-replaced = Jemand hat im selben Moment eine Revanche angeboten. Du spielst jetzt diese Partie.
link-call-turn = Du bist dran gegen { $names }
link-call-result = Das Ergebnis gegen { $names } ist da
link-call-rematch = Eine Revanche gegen { $names }
link-resign-two = Dein Gegenüber gewinnt und wird benachrichtigt.
link-resign-more = Ein Bot spielt deine Karten zu Ende, und die anderen spielen weiter.
link-fork-title = Ein Zug wurde zweimal gespielt
link-fork-own = Dein Zug wurde auch in einem anderen Browser gespielt, und zwar anders. Alle spielen von dort aus weiter. Was du hier gespielt hast, zählt daher nicht.
link-fork-other = Jemand hat einen Zug in zwei Browsern gespielt. Jetzt gilt für alle derselbe, daher kann der Tisch anders aussehen als zuvor.
link-seat-lost-title = Dein Platz ist vergeben
link-seat-lost = Jemand hat ihn im selben Moment genommen. War noch ein Platz frei, hast du jetzt diesen. Spiel sonst nur weiter, wenn an deinem Platz dein Name steht.
link-go-on = Weiter
result-friend-resigned =
    { $count ->
        [one] Du gewinnst: { $names } hat aufgegeben
       *[other] Du gewinnst: { $names } haben aufgegeben
    }
title-waiting = Du bist dran ({ $count }) · { $title }
notify = Benachrichtigen, wenn eine Partie wartet
notify-closed = Eine geschlossene Seite erfährt von keinem Zug. Lass einen Tab offen oder lass dir Bescheid sagen.
notify-refused = Dieser Browser erlaubt keine Benachrichtigungen von dieser Website.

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
