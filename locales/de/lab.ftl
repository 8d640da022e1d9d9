lab-title = Testlabor
lab-intro = Ändere eine Regel, lass Bots auf diesem Gerät Tausende Partien spielen und sieh, was passiert.
lab-game = Spiel
lab-compare = Vergleich
lab-two-sets = Zwei Regelsätze
lab-sweep = Werte einer Option
lab-first-rules = Erster: { $rules }
lab-second-rules = Zweiter: { $rules }
lab-base-rules = Regeln: { $rules }
lab-done = Fertig
lab-option = Option variieren
lab-swept = { $option }: { $value }
lab-by-option = Für jeden Wert von „{ $option }“
lab-seats = Plätze
lab-bots = Bots
lab-games = Partien je Regelsatz
lab-run = Test starten
lab-cancel = Abbrechen
lab-progress = Gespielte Partien
lab-bad-link = Der Test in diesem Link ist abgeschnitten oder verändert. Frag noch einmal danach oder richte hier einen ein.
lab-failed = Der Test konnte nicht laufen. Prüf deine Verbindung und versuch es noch einmal.

lab-results = Was die Bots fanden
lab-played = Bots haben pro Regelsatz { $games } Partien gespielt. Bei jeder Zahl steht der Spielraum des Zufalls: ihr 95-%-Intervall.
lab-cancelled = Vorzeitig beendet. Die Zahlen stammen aus den bis dahin gespielten Partien.
lab-no-difference = Kein Unterschied geht über den Zufall hinaus.
lab-difference =
    { $figure }: { $direction ->
        [falls] Rückgang
       *[rises] Anstieg
    } von { $first } ({ $one }) auf { $second } ({ $other }).
lab-share = Diesen Test teilen
lab-link = Link zu diesem Test
lab-link-note = Er spielt dieselben Partien noch einmal, auf jedem Gerät, das ihn öffnet.
lab-csv = CSV speichern
lab-try = Sieh selbst
lab-try-note = Schau dir eine der gespielten Partien an oder spiel selbst mit.
lab-watch =
    { $example ->
        [shortest] Kürzeste
        [typical] Typische
       *[longest] Längste
    }
lab-watch-game =
    { $example ->
        [shortest] Kürzeste Partie ansehen: { $rules }
        [typical] Typische Partie ansehen: { $rules }
       *[longest] Längste Partie ansehen: { $rules }
    }
lab-play = Spielen
lab-play-rules = Spielen mit diesen Regeln: { $rules }
lab-spread =
    { $unit ->
        [rounds] Partien nach Länge in Runden
       *[minutes] Partien nach Länge in Minuten
    }
lab-column-rules = Regeln
lab-column-value = Wert
lab-column-interval = 95-%-Intervall
lab-number = { $value }
lab-percent = { $value } %
lab-interval = { $low } bis { $high }
lab-switch =
    { $value ->
        [0] Aus
       *[other] An
    }

question-length = Wie lange?
question-length-note = Wird reihum gespielt, zählt jedes Ziehen, Spielen, Tauschen oder Abwerfen { $seconds } Sekunden. In Echtzeit spielen die Bots im Tempo „Normal“.
question-waiting = Wie viel Warten?
question-waiting-note =
    { $game ->
        [stacked] In einem Leerzug wird keine Karte gespielt. Eine Entscheidung ist ein Moment, in dem man nehmen, bauen oder blocken kann.
       *[smokestack] Die Wartezeit reicht von einem Set zum nächsten, egal, wer sie holt.
    }
question-fairness = Ist es fair?
question-fairness-note = Wenn jemand beginnt, dann Platz 1.
question-judgement = Lohnt sich Können?
question-judgement-note = Ein Experte sitzt zwischen schwächeren Bots, für ein Zehntel so viele Partien. Mit Glück allein käme er auf { $share }.
question-closeness = Ist es knapp?
question-closeness-note = Bei einem Aufholsieg gewinnt jemand, der zur Halbzeit nicht vorn lag.
question-rules = Welche Regeln greifen?
question-rules-note = Für alle am Tisch zusammen.

lab-seat = Siege von Platz { $number }
figure-median_rounds = Runden einer typischen Partie
figure-p10_rounds = Runden einer kurzen Partie (1 von 10 ist kürzer)
figure-p90_rounds = Runden einer langen Partie (1 von 10 ist länger)
figure-median_minutes = Minuten einer typischen Partie
figure-p10_minutes = Minuten einer kurzen Partie
figure-p90_minutes = Minuten einer langen Partie
figure-called = Abgebrochene Partien
figure-idle_turns = Leerzüge
figure-longest_drought = Längste Leerzug-Serie einer Person pro Partie
figure-decisions_per_turn = Entscheidungen pro Zug
figure-discards_per_turn = Abwürfe pro Zug
figure-longest_wait = Längstes Warten auf ein Set pro Partie, in Sekunden
figure-swaps_per_set = Tauschzüge pro Set
figure-expert_wins = Sieganteil des Experten
figure-wins_from_behind = Aufholsiege
figure-lead_changes = Führungswechsel pro Partie
figure-final_margin = Abstand beim Sieg
figure-blocks = Blocks pro Partie
figure-unblocks = Befreiungen pro Partie
figure-takes = Genommene Ablagekarten pro Partie
figure-kills = Abrisse pro Partie
figure-stealth_wins = Schleichsiege
figure-smokestacks = Smokestacks pro Partie
figure-straight_stacks = Straßen pro Partie
figure-double_smokestacks = Doppel-Smokestacks pro Partie
figure-sweeps = Kaminfeger pro Partie
figure-replenishes = Erneuerungen pro Partie
figure-grabs = Geschnappte Sets pro Partie
