puzzles-title = Rätsel
puzzles-loading = Rätsel werden geladen…
puzzles-not-loaded = Die Rätsel konnten nicht geladen werden. Prüf deine Verbindung und versuch es noch einmal.
puzzles-daily = Tagesrätsel
puzzles-daily-note = Für alle dasselbe
puzzles-daily-mark =
    { $mark ->
        [solved] Heute gelöst
        [hinted] Heute mit Tipp gelöst
       *[missed] Heute versucht
    }
puzzles-run = Weiterrätseln
puzzles-run-note = Eins nach dem anderen, auf deinem Niveau
puzzles-rush = Rush
puzzles-rush-note = Möglichst viele in drei Minuten
puzzles-rush-best = Drei Minuten. Dein Rekord: { $solved }.
puzzles-games = Rätsel aus
puzzles-both = Beiden
puzzles-rating = Rätselwertung
puzzles-solved = Du hast { $solved } von { $tried } versuchten gelöst.
puzzles-none-tried = Löse ein Rätsel ohne Tipp, dann bewegt sich deine Wertung.

puzzle = Rätsel
puzzle-heading = Rätsel { $number } · { $grade ->
        [first-steps] Einstieg
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Rätsel vom { $date }
puzzle-missing-title = Rätsel nicht gefunden
puzzle-missing = Diese Version hat kein Rätsel { $number }. Hat es dir jemand geschickt, lade die Seite neu, um die neueste Version zu bekommen.
puzzle-too-early = Auf diesem Gerät ist dieser Tag noch nicht da. Sein Rätsel gibt es am { $date }.
puzzle-goal-win = Gewinne in diesem Zug.
puzzle-goal-height = Bau in diesem Zug bis { FORM($rank, "zu") }.
puzzle-goal-stop = { $name } gewinnt im nächsten Zug. Finde den Zug, der das verhindert.
puzzle-goal-starve = Hungere { $name } in { $suit } aus: Am Zugende muss jedes Exemplar einer nötigen Karte verbaut oder bei dir sein.
puzzle-goal-grab = Schnapp Sets, bis du { $points } Punkte hast. { $name } schaut nur zu.
puzzle-goal-swaps =
    { $swaps ->
        [0] Erreiche { $points } Punkte. Kein Tausch mehr übrig.
        [one] Erreiche { $points } Punkte mit noch { $swaps } Tausch. Jede Ansage bringt vier Karten.
       *[other] Erreiche { $points } Punkte mit { $swaps }× Tauschen. Jede Ansage bringt vier Karten.
    }
puzzle-goal-improve = Hier ging mehr. Finde einen besseren Zug.
puzzle-deck = Talon, von oben
puzzle-rivals-hand = { $name } hat
puzzle-cards = { $label }: { $cards }.
puzzle-solved = Gelöst!
puzzle-failed =
    { $kind ->
        [win] Das gewinnt nicht in diesem Zug.
        [height] Das ist nicht hoch genug.
        [stop] { $name } gewinnt trotzdem.
        [starve] { $name } kommt noch an jede Karte.
        [grab] Kein Set mehr übrig, und zu wenig Punkte.
        [swaps] Kein Tausch mehr, und zu wenig Punkte.
       *[other] Der Experte sieht einen besseren Zug.
    }
puzzle-showing = Sieh dir die Lösung an.
puzzle-shown = Das ist die Lösung.
puzzle-dead-end = Von hier führt kein Weg ans Ziel. Fang neu an.
puzzle-barred = Dieses Rätsel erlaubt den Zug nicht.
puzzle-retry = Nochmal
puzzle-restart = Von vorn
puzzle-solution = Lösung
puzzle-show-solution = Lösung zeigen
puzzle-give-up-title = Diesen Versuch aufgeben?
puzzle-give-up-text = Nur der erste Versuch zählt, und dieser gilt dann als verfehlt.
puzzle-give-up-no = Weiterrätseln
puzzle-next = Weiter
puzzle-more = Mehr Rätsel
puzzle-share = Rätsel teilen
puzzle-link = Link zu diesem Rätsel
puzzle-link-note = Er öffnet das Rätsel ungelöst.
puzzle-key-restart = Rätsel neu beginnen

rush-title = Rätsel-Rush
rush-rules = Löse in drei Minuten so viele Rätsel wie möglich. Sie werden immer schwerer, es gibt keine Tipps, und nach drei Fehlern ist Schluss.
rush-start = Rush starten
rush-heading = { $time } · Gelöst: { $solved } · Fehler: { $missed } von { $lives }
rush-result = Du hast { $solved } Rätsel gelöst
rush-best = Dein bester Rush
rush-best-so-far = Dein Rekord: { $solved }.
rush-again = Neuer Rush
rush-tried = { $number }: { $mark ->
        [solved] gelöst
       *[missed] nicht gelöst
    }
rush-tried-title = Die Rätsel

lapses-offer = Neu versuchen
lapses-heading = Zweite Chance { $number } von { $count }
lapses-back = Zurück zum Replay
lapses-missing = Diese Partie hat keine solchen Züge zum Wiederholen.
