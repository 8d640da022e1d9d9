rivals-title = Rivalen in { $game }
rivals-rules =
    { $game ->
        [stacked] Eins gegen eins, nach den Duell-Regeln.
       *[smokestack] Eins gegen eins, jeweils in eigenem Tempo.
    } Die Reihenfolge wählst du. Nach einem Tipp oder einer größeren Rücknahme wird nur eine Niederlage gewertet.
rivals-next = Jetzt
rivals-play = Gegen { $name }
rivals-record = Siege: { $won } von { $played }
rivals-rated = Wertung { $rating }
rated-left-title = Die offene Partie aufgeben?
rated-left-text = Deine gewertete Partie gegen { $name } ist nicht beendet. Beginnst du eine neue, zählt sie als Niederlage.
rated-left-yes = Aufgeben und starten
rated-left-no = Behalten
rated-delete-text = Diese Partie wird gewertet. Löschen zählt als Niederlage.

rival-stacked-lotte = Lernt noch. Schaut kaum auf die Ablage und blockt nie.
rival-stacked-femi = Hat es eilig. Sieht nur seinen Stapel und wirft gute Karten weg.
rival-stacked-hugo = Blockt, wann immer er kann, koste es, was es wolle.
rival-stacked-ines = Spielt solide, wirft aber ab und zu achtlos ab.
rival-stacked-greta = Hortet die Karten, die du brauchst.
rival-stacked-jun = Hat die Expertin studiert und spielt fast immer nach Lehrbuch.
rival-stacked-kit = Hält eine Folge zurück, bis du sie nicht mehr blocken kannst.
rival-stacked-edith = Die Expertin. Zählt jede Karte und wartet auf ihren Moment.
rival-smokestack-lotte = Lernt noch. Lässt sich Zeit und verpasst fast jeden Tausch.
rival-smokestack-femi = Flinke Hände, schaut aber kaum auf die Auslage.
rival-smokestack-hugo = Fegt, sobald ihm seine Hand nicht gefällt.
rival-smokestack-ines = Sagt das erste Set an, das sie sieht.
rival-smokestack-greta = Hortet ihre Karten, bis sie zwei Punkte bringen.
rival-smokestack-jun = Flott und gleichmäßig, ohne schlechte Gewohnheiten.
rival-smokestack-kit = Zählt die Karten und plant einen Tausch voraus.
rival-smokestack-edith = Die Expertin. Übersieht nichts und ist zuerst da.

rating = Deine Wertung
rating-change = Wertung { $rating } ({ $change })
rating-best = Deine beste Wertung: { $rating } ({ $change })
rating-chart =
    { $count ->
        [one] Deine Wertung nach einem Ergebnis: von { $first } auf { $last }, höchstens { $highest }
       *[other] Deine Wertung nach jedem der letzten { $count } Ergebnisse: von { $first } auf { $last }, höchstens { $highest }
    }

calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }: { $done } von { $count } gespielt
calendar-keeping = Ein Tag zählt, wenn du an ihm ziehst und bis zum nächsten zu Ende spielst. Aufgeben und die Lösung zählen nicht.
calendar-past = Ein nachgeholter Tag zählt als gespielt, rettet aber keine Serie.
calendar-puzzle = Tagesrätsel
calendar-daily = Tages-{ $name }
calendar-state =
    { $state ->
        [won] Gewonnen
        [lost] Gespielt
        [solved] Gelöst
        [hinted] Mit Tipp gelöst
        [missed] Versucht
       *[open] Offen
    }
rivals-options = Optionen
rivals-lab = Testlabor
today-puzzles = Rätsel
