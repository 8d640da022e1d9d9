advice-draw = Zieh vom Talon.
advice-take = Nimm von der Ablage.
advice-take-card = Nimm { FORM($card, "acc") }.
advice-play = Spiel { FORM($card, "acc") }.
advice-run = Bau weiter bis { FORM($card, "zu") }.
advice-restart = Beginne { $suit } mit dem Ass neu.
advice-unblock = Befreie dich mit { FORM($rank, "dat") } und { FORM($card, "dat") }.
advice-unblock-one = Befreie dich mit { FORM($card, "dat") }.
advice-block = Blocke { $name } mit { FORM($card, "dat") }.
advice-discard = Wirf { FORM($card, "acc") } ab.
move-draw = Ziehen
move-take = Nehmen
move-block = Block
move-discard = Abwurf
move-play = Spielen
chance = Siegchance: { $percent } %.
reason-wins = Die Karten für einen Sieg in diesem Zug sind da.
reason-irreplaceable = Behalte { FORM($card, "acc") }: Die beste Farbe braucht die Karte, und die Hand hat keine zweite.
reason-blockable = Halte { $suit } zurück: Ein Stapel lässt sich blocken, eine Hand nicht.
reason-frees = Blocke nicht: Das ließe { FORM($name, "acc") } zu einer besseren Farbe wechseln.
reason-feeds = Behalte { FORM($card, "acc") }: Abgeworfen ginge die Karte an { FORM($name, "acc") }.

tracker = Kartenzähler
tracker-held = auf deiner Hand
tracker-stacked = in einem Stapel
tracker-discarded = abgeworfen
tracker-out = aus dem Spiel
tracker-unseen = nicht gesehen
tracker-copies = { $count } { $place }.
stalled = { $name } braucht in { $suit } { FORM($rank, "acc") }, doch vor dem Mischen kommt die Karte nicht mehr.
stalled-held-back = { $name } braucht in { $suit } { FORM($rank, "acc") }, doch bis zum Mischen hast nur du die Karte.
stalled-yours = Du brauchst in { $suit } { FORM($rank, "acc") }, doch vor dem Mischen kommt die Karte nicht mehr.
stalled-none = Kein Stapel wartet auf eine Karte, die weg ist.

review = Analyse
review-working = Analyse läuft…
review-of = { $name }: { $text }
review-accuracy = Genauigkeit { $accuracy } von 100, etwa wie { $name }.
review-luck =
    { $luck ->
        [kind] Beim Ziehen war Glück dabei.
        [unkind] Beim Ziehen war Pech dabei.
       *[even] Glück und Pech glichen sich aus.
    }
review-lapses =
    { $count ->
        [0] Kein Zug war klar falsch.
        [one] { $count } Zug hat klar geschadet.
       *[other] { $count } Züge haben klar geschadet.
    }
review-turn =
    { $cause ->
        [choice] Eine Entscheidung brachte die Wende: { $place }
        [draw] Das Ziehen brachte die Wende: { $place }
       *[other] Der Wendepunkt: { $place }
    }
review-lapse = Ein Fehler: { $points } % weniger Siegchance.
review-find = Gut gefunden: { $points } % mehr Siegchance als der naheliegende Zug.
review-draw = Dieses Ziehen brachte die Siegchance von { $before } % auf { $after } %.
review-swing = Seit dem letzten Zug ging die Siegchance von { $before } % auf { $after } %.
review-moves = Züge zum Ausprobieren
review-played = Gespielt.
review-trying = So hätte es laufen können. Wähl den nächsten Zug.
review-return = Zurück zur Partie
review-openings = Sets gebildet, wenn nur ein Tausch fehlte: { $made } von { $count }. Solche Chancen je Gegner: etwa { $theirs }.
review-pace = Ein Tausch dauerte { $own } s, bei den Gegnern { $theirs } s.
review-missed = Zu diesem Set fehlte nur ein Tausch.
review-missed-for = Zu diesem Set fehlte { $seconds } s lang nur ein Tausch.
review-passed = Dieses Zwei-Punkte-Set blieb für einen Punkt liegen.
review-lead = Mit diesem Set wechselte die Führung zum letzten Mal.
review-grab = Karten im Gerangel: { $cards }. Geschnappte Punkte: { $points }, davon an diesem Platz { $own }.

advice-swap = Tausch { FORM($give, "acc") } gegen { FORM($take, "acc") }
advice-grab = Schnapp dir { FORM($cards, "acc") }
advice-call = Sag jetzt an
advice-sweep = Feg für eine bessere Hand
advice-replenish = Stimm fürs Erneuern
advice-mad-grab = Ruf das Gerangel aus
advice-pass = Passe
because-makes =
    { $points ->
        [one] { $advice }: { $set }, { $points } Punkt.
       *[other] { $advice }: { $set }, { $points } Punkte.
    }
because-sets-up = { $advice }: Dann ergibt { FORM($card, "nom") } ein Set.
because-outs = { $advice }: Karten, die ein Set ergeben: { $after } statt { $before }.
because-closer = { $advice }: Das passt besser zu den anderen drei.
because-no-swap = { $advice }: Kein Tausch bringt dir ein Set.
