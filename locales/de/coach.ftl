advice-draw = Zieh vom Talon.
advice-take = Nimm von der Ablage.
advice-take-card = Nimm { FORM($card, "acc") }.
advice-play = Spiel { FORM($card, "acc") }.
advice-restart = Beginne { $suit } mit dem Ass neu.
advice-unblock = Befreie dich mit { FORM($rank, "dat") } und { FORM($card, "dat") }.
advice-unblock-one = Befreie dich mit { FORM($card, "dat") }.
advice-block = Blocke { $name } mit { FORM($card, "dat") }.
advice-discard = Wirf { FORM($card, "acc") } ab.
reason-wins = Du kannst in diesem Zug gewinnen.
reason-nothing-to-take = Von der Ablage darfst du nichts nehmen.
reason-better-than-taking =
    { $count ->
        [one] Die Ablagekarte müsstest du sofort spielen. Ziehen bringt { $count } Karte ohne Zwang.
       *[other] Die Ablagekarte müsstest du sofort spielen. Ziehen bringt { $count } Karten ohne Zwang.
    }
reason-builds = So kommst du in { $suit } bis { FORM($rank, "zu") }.
reason-builds-safely = So kommst du in { $suit } bis { FORM($rank, "zu") }, und kein Gegner hat die Karte, die dort blockt.
reason-blocks-win = { $name } ist bei { FORM($rank, "dat") }. Zwar gewinnt auch ein Duplikat, doch so landet { FORM($card, "nom") } nie auf der Ablage.
reason-blocks-pair = Für { $suit } braucht { $name } dann noch { FORM($rank, "ein") } und zugleich { FORM($second, "acc") }.
reason-blocks = Für { $suit } braucht { $name } dann noch { FORM($rank, "ein") }.
reason-duplicate = Du hast die Karte doppelt.
reason-already-built = Die Karte liegt schon in deinem { $suit }-Stapel.
reason-suit-lacks = Die Farbe schaffst du vor dem Mischen nicht, denn { FORM($card, "nom") } ist nirgends mehr zu haben.
reason-other-suit = Du musst bis zu einem Block bei { $suit } bleiben.
reason-gaps =
    { $count ->
        [one] Darunter fehlt dir { $count } Karte.
       *[other] Darunter fehlen dir { $count } Karten.
    }
reason-suit-is-short =
    { $count ->
        [one] In der Farbe fehlt dir noch { $count } Karte.
       *[other] In der Farbe fehlen dir noch { $count } Karten.
    }
reason-denies-for-good = Behalte { FORM($card, "acc") }: Alle anderen liegen auf dem Tisch, ohne deine Karte wird { $name } dort nicht fertig.
reason-denies =
    Behalte { FORM($card, "acc") }: Du hast { $decks ->
        [2] beide
        [4] alle vier
       *[3] alle drei
    } gesehen, ohne deine Karte wird { $name } dort vor dem Mischen nicht fertig.
reason-would-feed = Behalte { FORM($card, "acc") }: { $name } ist gleich dran und braucht die Karte.
reason-holds-build = Warte noch mit { FORM($card, "dat") }: Auf der Hand blockt dir niemand die Karte.
reason-holds-block = Mit { FORM($card, "dat") } könntest du { $name } blocken, aber auf der Hand nützt die Karte mehr.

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
review-method = Der Experte prüft jeden Zug, den ein Mensch gemacht hat, und weiß dabei nur, was dieser wissen konnte.
review-progress = Geprüfte Züge
review-none = Der Experte findet keinen klar besseren Zug.
review-count =
    { $count ->
        [one] { $count } Entscheidung lohnt einen zweiten Blick. Wähle eine, um den Tisch zu sehen.
       *[other] { $count } Entscheidungen lohnen einen zweiten Blick. Wähle eine, um den Tisch zu sehen.
    }
review-finding = { $played } Besser: { $better } Siegchance: { $if_better } % statt { $as_played } %.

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
