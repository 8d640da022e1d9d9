set-smokestack =
    { $form ->
        [ein] einen Smokestack
       *[plain] Smokestack
    }
set-straight =
    { $form ->
        [ein] eine Straße
       *[plain] Straße
    }
set-double =
    { $form ->
        [ein] einen Doppel-Smokestack
       *[plain] Doppel-Smokestack
    }

smokestack-rival-plays = { $name } ist dran.
smokestack-call-it = Du hast { FORM($set, "ein") }. Sag an!
smokestack-grab = Gerangel! Wähl vier Karten, die ein Set bilden.
smokestack-no-hand = Keine neuen Hände mehr. Gleich kommt das Gerangel.
smokestack-call-or-pass = Sag dein Set an oder passe.
smokestack-pick-take = Wähl nun, was du nimmst.
smokestack-pick-give = Wähl nun, was du abgibst.
smokestack-your-turn = Dein Zug: tauschen, fegen oder passen.
smokestack-deck-spent = Keine neuen Hände mehr. Tauscht niemand, ruf das Gerangel aus.
smokestack-you-voted = Du bist dafür. Alle mit Karten müssen zustimmen.
smokestack-others-stuck = Die anderen stecken fest. Stimm fürs Erneuern oder tausch.
smokestack-collect-ranks = Ertausch dir vier Karten eines Werts.
smokestack-collect-suits = Ertausch dir vier Karten einer Farbe.
smokestack-collect = Ertausch dir vier einer Farbe, eines Werts oder eine Straße.

smokestack-taken =
    { PERSON($name) ->
        [you] Zu spät: { $name } hast { FORM($card, "acc") } genommen.
       *[other] Zu spät: { $name } hat { FORM($card, "acc") } genommen.
    }
smokestack-gone = Zu spät, { FORM($card, "nom") } ist weg.
smokestack-hand-moved-on = Zu spät: Deine Hand ist weg.
smokestack-whose-tap-square = Wer war das? Schieb, oder wähl deine Karte und dann eine direkt darunter.
smokestack-whose-tap-pile = Wer war das? Schieb Karten zu dir oder drück erst „Ich wähle“.
smokestack-picking = Tippen gilt jetzt für { $name }. Schieb Karten zu dir.
smokestack-nothing-to-do = Gerade kannst du nur zuschauen.
smokestack-objection-grab = Diese vier sind kein Set.
smokestack-objection-call = Du hast noch kein Set.
smokestack-objection-swap = Der Tausch bringt dir kein Set.
smokestack-objection-less = Das bringt einen Punkt, es sind aber zwei drin.
smokestack-objection-other = Das ist erlaubt, aber hier unnötig.

smokestack-swapped =
    { PERSON($name) ->
        [you] { $name } tauschst { FORM($give, "acc") } gegen { FORM($take, "acc") }.
       *[other] { $name } tauscht { FORM($give, "acc") } gegen { FORM($take, "acc") }.
    }
smokestack-called =
    { $name } { PERSON($name) ->
        [you] sagst
       *[other] sagt
    } { FORM($set, "ein") } an: { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }.
smokestack-grabbed =
    { $name } { PERSON($name) ->
        [you] schnappst dir
       *[other] schnappt sich
    } { FORM($set, "ein") }: { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }.
smokestack-locked-out =
    { PERSON($name) ->
        [you] { $name } hast kein Set und musst warten.
       *[other] { $name } hat kein Set und muss warten.
    }
smokestack-swept =
    { PERSON($name) ->
        [you] { $name } fegst: Jede Hand wandert nach rechts.
       *[other] { $name } fegt: Jede Hand wandert nach rechts.
    }
smokestack-voted =
    { PERSON($name) ->
        [you] { $name } stimmst fürs Erneuern.
       *[other] { $name } stimmt fürs Erneuern.
    }
smokestack-passed = { $name } passt.
smokestack-replenished = Neu in der Auslage: { $cards }.
smokestack-mad-grab-called =
    { PERSON($name) ->
        [you] { $name } rufst das Gerangel aus.
       *[other] { $name } ruft das Gerangel aus.
    }
smokestack-mad-grab-began = Das Gerangel beginnt.
smokestack-missed-card =
    { PERSON($name) ->
        [you] { $name } greifst zu spät nach { FORM($card, "dat") }.
       *[other] { $name } greift zu spät nach { FORM($card, "dat") }.
    }
smokestack-missed-set =
    { PERSON($name) ->
        [you] { $name } greifst zu spät nach einem Set.
       *[other] { $name } greift zu spät nach einem Set.
    }
smokestack-log-empty = Noch ist nichts passiert.

smokestack-no-cards = keine
smokestack-table =
    { $count ->
        [one] Deine Hand: { $hand }. Auslage: { $square }. Talon: { $count } Karte. Punkte: { $scores }.
       *[other] Deine Hand: { $hand }. Auslage: { $square }. Talon: { $count } Karten. Punkte: { $scores }.
    }
smokestack-table-pile = Haufen: { $pile }. Punkte: { $scores }.
smokestack-challenge-won =
    { $name } { PERSON($name) ->
        [you] hast
       *[other] hat
    } mit { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkten
    } gewonnen.
smokestack-challenge-lost =
    { $name } { PERSON($name) ->
        [you] hast
       *[other] hat
    } mit { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkten
    } verloren.

smokestack-rivals = Gegner
smokestack-square = Der Große Smokestack
smokestack-deck =
    { $count ->
        [one] Talon: { $count } Karte
       *[other] Talon: { $count } Karten
    }
smokestack-pile = Der Haufen
smokestack-seconds = { $count } s
smokestack-sets-won = Geholte Sets
smokestack-barren-pile = Im Haufen des Gerangels lag kein Set.
smokestack-hand-of = Hand von { $name }
smokestack-makes-a-set = ergibt ein Set
smokestack-plate =
    { $points ->
        [one] Punkt
       *[other] Punkte
    }, { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    }
smokestack-plate-voted = { smokestack-plate }, stimmt fürs Erneuern

smokestack-call-button = Ansage
smokestack-sweep-button = Fegen
smokestack-replenish-button = Erneuern
smokestack-mad-grab-button = Gerangel
smokestack-pass-button = Passen
smokestack-by-rank = Werte
smokestack-by-suit = Farben
smokestack-my-pick = Ich wähle

sign-too-late = Zu spät
sign-no-set = Kein Set
sign-sweep = Fegen!
sign-grab = Ran!
sign-pass = Passe
sign-set = { $set }!

smokestack-key-hand = Handkarte wählen
smokestack-key-square = Karte der Auslage wählen
smokestack-key-call = Set ansagen
smokestack-key-sweep = Kaminfeger, mit dem Besen
smokestack-key-replenish = Fürs Erneuern stimmen
smokestack-key-mad-grab = Gerangel ausrufen
smokestack-key-pile = Im Gerangel eine Karte nach Wert und Farbe wählen: T ist die Zehn, X 1 und X 2 sind die Joker
smokestack-key-sort = Haufen nach Wert oder Farbe sortieren
smokestack-key-move = Von Karte zu Karte, Enter wählt eine
smokestack-key-put-back = Gewählte Karten zurücklegen
smokestack-key-pass = Reihum: passen
smokestack-key-second = Zweite Person: Hand
smokestack-key-second-square = Zweite Person: Auslage
smokestack-key-second-calls = Zweite Person: ansagen, fegen, abstimmen und schnappen
smokestack-key-claim = Zu zweit im Gerangel: Tasten übernehmen
