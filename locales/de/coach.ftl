advice-draw = Zieh vom Talon.
advice-take = Nimm von der Ablage.
advice-take-card = Nimm { FORM($card, "acc") }.
advice-play = Spiel { FORM($card, "acc") }.
advice-restart = Beginne { $suit } mit dem Ass neu.
advice-unblock = Befreie dich mit { FORM($rank, "dat") } und { FORM($card, "dat") }.
advice-unblock-one = Befreie dich mit { FORM($card, "dat") }.
advice-block = Blocke { $name } mit { FORM($card, "dat") }.
advice-discard = Wirf { FORM($card, "acc") } ab.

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
