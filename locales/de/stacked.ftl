stacked-over = Die Partie ist vorbei.
stacked-racing = Vorspulen: Tippen hält an.
stacked-rival-draws = { $name } zieht.
stacked-rival-plays = { $name } spielt.
stacked-rival-discards = { $name } wirft ab.
stacked-draw = Dein Zug: Zieh.
stacked-draw-or-take = Dein Zug: Zieh, oder nimm und spiel { FORM($card, "acc") }.
stacked-play-owed = Spiel jetzt { FORM($card, "acc") } von der Ablage.
stacked-place = Wähl ein helles Feld für { FORM($card, "acc") }.
stacked-build-or-block = Du kannst bauen oder blocken. Wähl eine erhöhte Karte.
stacked-build = Du kannst bauen. Spiel die erhöhten Karten oder wirf zum Zugende ab.
stacked-block = Du kannst mit der erhöhten Karte blocken oder zum Zugende abwerfen.
stacked-only-discard =
    { $count ->
        [one] Nichts spielbar: Wirf { $count } Karte ab.
       *[other] Nichts spielbar: Wirf { $count } Karten ab.
    }
stacked-discard =
    { $count ->
        [one] Wirf zum Zugende { $count } Karte ab.
       *[other] Wirf zum Zugende { $count } Karten ab.
    }
stacked-waiting-nothing = Du hast eine Karte zum Bauen.
stacked-waiting-ace = Du brauchst ein Ass.
stacked-waiting-blocked = Du brauchst { $needs } in { $suit } oder ein Ass.
stacked-waiting-active = { $suit } braucht { $needs }.

stacked-nothing-to-play = Du kannst nichts spielen.
stacked-nothing-to-block = Blocken geht nur vor dem Bauen, mit der nächsten Karte eines aktiven Gegnerstapels.
stacked-pick-to-play = Wähl erst eine Karte. Eine Folge wird bis zu ihr gespielt.
stacked-pick-to-discard = Wähl erst die Karte zum Abwerfen.
stacked-pick-to-pin = Wähl erst eine Karte und pinn sie an: Vorspulen wirft sie dann nie ab.
stacked-pinned = { $card } angepinnt.
stacked-unpinned = { $card } nicht mehr angepinnt.
stacked-hint-on-your-turn = Tipps gibt es in deinem Zug.
stacked-expert-not-loaded = Der Experte wird noch geladen. Versuch es gleich noch einmal.
stacked-objection-too-slow = Das geht, aber deine Karte kommt vielleicht erst spät.
stacked-objection-draw = Beim Ziehen entginge dir genau die nötige Karte.
stacked-objection-discard = Abwerfen beendet den Zug, dabei kannst du noch eine Karte spielen.
stacked-objection-other = Das ist erlaubt, aber hier geht es um einen anderen Zug.

stacked-turn =
    { PERSON($name) ->
        [you] { $name } { FORM($deeds, "you") }.
       *[other] { $name } { $deeds }.
    }
stacked-drew =
    { $form ->
        [you] ziehst
       *[other] zieht
    } { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
stacked-took =
    { $form ->
        [you] nimmst { FORM($card, "acc") }
       *[other] nimmt { FORM($card, "acc") }
    }
stacked-started =
    { $form ->
        [you] beginnst { $suit }
       *[other] beginnt { $suit }
    }
stacked-built =
    { $form ->
        [you] baust { $suit } bis { FORM($rank, "zu") }
       *[other] baut { $suit } bis { FORM($rank, "zu") }
    }
stacked-killed = reißt einen { $suit }-Stapel ab
stacked-unblocked =
    { $form ->
        [you] befreist { $suit }
       *[other] befreit { $suit }
    }
stacked-blocked =
    { $form ->
        [you] blockst { FORM($name, "acc") } mit { FORM($card, "dat") }
       *[other] blockt { FORM($name, "acc") } mit { FORM($card, "dat") }
    }
stacked-won =
    { $form ->
        [you] gewinnst
       *[other] gewinnt
    }
stacked-discarded =
    { $form ->
        [you] wirfst { $cards } ab
       *[other] wirft { $cards } ab
    }
stacked-reshuffled = Die Ablage wird zu einem neuen Talon gemischt.
stacked-redealt = Einen ganzen Talon lang wurde nichts gespielt, also wird neu gegeben.
stacked-called = Sechs Talons lang wurde nichts gespielt, also gewinnt der höchste Stapel.
stacked-idle-turns =
    { $count ->
        [one] { $count } Zug ohne gespielte Karte.
       *[other] { $count } Züge ohne gespielte Karte.
    }
stacked-meanwhile =
    { $count ->
        [one] { $count } Zug ist vergangen.
       *[other] { $count } Züge sind vergangen.
    }
stacked-meanwhile-idle =
    { $count ->
        [one] { $count } Zug ist ohne gespielte Karte vergangen.
       *[other] { $count } Züge sind ohne gespielte Karte vergangen.
    }
stacked-dealt = Die Karten sind gegeben.
stacked-log-title = Verlauf, Neuestes zuerst
stacked-turns = Züge

stacked-stack-finished = { $suit } bis { FORM($rank, "zu") }, fertig
stacked-stack-blocked = { $suit } bis { FORM($rank, "zu") }, geblockt, braucht { $needs }
stacked-stack-active = { $suit } bis { FORM($rank, "zu") }, braucht { $needs }
stacked-no-stack = noch kein Stapel
stacked-seat =
    { $count ->
        [one] { $name }, { $count } Karte: { $stacks }.
       *[other] { $name }, { $count } Karten: { $stacks }.
    }
stacked-empty = leer
stacked-table =
    { $deck ->
        [one] Talon: { $deck } Karte. Ablage: { $discard }. Deine Hand: { $hand }.
       *[other] Talon: { $deck } Karten. Ablage: { $discard }. Deine Hand: { $hand }.
    }
stacked-new-cards = Neu: { $cards }.
stacked-challenge-won =
    { $name } { PERSON($name) ->
        [you] hast
       *[other] hat
    } in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } gewonnen.
stacked-challenge-lost =
    { $name } { PERSON($name) ->
        [you] hast
       *[other] hat
    } mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } im Stapel verloren.

stacked-stacks = Stapel
stacked-your-stacks = Deine Stapel
stacked-stacks-of = Stapel von { $name }
stacked-lane-empty = Kein Stapel
stacked-piles = Talon und Ablage
stacked-deck = Talon
stacked-discards = Ablage
stacked-out = Raus
stacked-pile =
    { $count ->
        [one] { $pile }, { $count } Karte
       *[other] { $pile }, { $count } Karten
    }
stacked-pile-face-up =
    { $count ->
        [one] { $pile }, { $count } Karte, oben { $card }
       *[other] { $pile }, { $count } Karten, oben { $card }
    }
stacked-within-reach = In Reichweite, unter der obersten Ablagekarte
stacked-take-card = Nimm { FORM($card, "acc") }
stacked-out-title = Aus dem Spiel
stacked-out-text = Abgerissene Stapel und verbrauchte Blockkarten warten hier, bis der Talon leer ist und neu gemischt wird.

your-hand = Deine Hand
stacked-hands-hidden = Die Hände bleiben verdeckt, solange andere spielen.
stacked-mark-playable = spielbar
stacked-mark-spare = übrig
stacked-mark-pinned = angepinnt
stacked-mark-new = neu
stacked-pin = Pin
stacked-fast-forward = Vorspulen
stacked-draw-button = Ziehen
stacked-play-button = Spielen
stacked-play-run = Spiel { $first }–{ $last }
stacked-restart-button = Neustart
stacked-block-button = Block: { $name }
stacked-discard-button = Abwerfen
stacked-discard-several = { $count } abwerfen
stacked-sure = Bist du sicher?
stacked-sure-kill = Ein Neustart reißt deinen Stapel ab, der bis { FORM($card, "zu") } reicht.
stacked-sure-discard = Du könntest { FORM($card, "acc") } auch spielen.
stacked-kill-it = Abreißen
stacked-discard-it = Abwerfen
stacked-keep-it = Behalten

stacked-key-take = Von der Ablage nehmen
stacked-key-move = Durch die Hand gehen
stacked-key-pick = Karte wählen oder zurückstecken
stacked-key-play = Gewählte Karte oder beste Folge spielen
stacked-key-block = Blocken
stacked-key-lane = Gewählte Karte auf die Stapel dieser Person legen
stacked-key-pin = Gewählte Karte anpinnen, um sie zu behalten
