rulebook-title = Regeln von { $game }
rulebook-play = { $game } spielen
rulebook-back = Zurück
rulebook-back-to-game = Zurück zum Spiel
rulebook-this-game = Gespielt wird: { $setup }.
rulebook-ruling = Auslegung
rulebook-house-rule = Hausregel
rulebook-variant = Unsere Variante
rulebook-deal = Das Geben
rulebook-which = Regeln für
rulebook-print = Ein Blatt drucken
rulebook-code = Scannen und im Browser spielen.

how-title = So geht { $game }
how-stacked-free-text =
    { $unblock ->
        [one] Spiel die nächste Karte deines geblockten Stapels oder fang mit einem Ass neu an.
       *[other] Spiel die nächsten zwei Karten deines geblockten Stapels auf einmal oder fang mit einem Ass neu an.
    }
how-smokestack-jokers = Joker ersetzen jede Karte.

rulebook-stacked-lede = Bau vor allen anderen eine Farbe vom Ass bis { FORM($goal, "zu") } auf. Deine Gegner werden versuchen, dich unterwegs zu blocken.
rulebook-stacked-credit = STACKED! stammt von Allen Taylor, der es als Open-Source-Spiel anbietet. Als er die Regeln schrieb, hatte er es nicht getestet. Wo sie eine Frage offenlassen, hat Stackhouse sie beantwortet und kennzeichnet das als Auslegung.
rulebook-stacked-take-out =
    { $top ->
        [13] Nehmt bei echten Karten die Joker aus den Decks.
       *[other] Nehmt bei echten Karten die Joker und alle Karten über { FORM($goal, "dat") } aus den Decks.
    }
rulebook-stacked-deal = Mischt { $decks } Decks zusammen, sodass es jede Karte { $decks }-mal gibt. Alle bekommen je { $hand } Karten, und eine wird als Anfang der Ablage aufgedeckt. Der Rest ist der Talon.
rulebook-stacked-house-goal = Es gewinnt { FORM($goal, "nom") }, höhere Karten werden aussortiert. Im Spiel des Autors geht es bis zum König.
rulebook-stacked-house-decks = Diese Partie hat { $decks } Decks. Beim Autor sind es 3.
rulebook-stacked-house-hand = Eine Hand hat { $hand } Karten. Beim Autor sind es 10.
rulebook-stacked-seats = Das Spiel des Autors ist für vier gedacht, zu zweit oder zu dritt geht es genauso. Der Zufall bestimmt, wer beginnt, und gespielt wird im Uhrzeigersinn.
rulebook-stacked-turn = Dein Zug
rulebook-stacked-draw =
    { $draw ->
        [one] <b>Zieh</b> eine Karte. Hast du nur noch vier oder weniger, zieh auf sieben auf.
       *[other] <b>Zieh</b> { $draw } Karten. Hast du nur noch vier oder weniger, zieh auf sieben auf, falls dir das mehr bringt.
    } { $reach ->
        [1] Mit fünf oder mehr darfst du stattdessen die oberste Karte der Ablage <b>nehmen</b>, wenn du sie in diesem Zug spielst.
        [200] Mit fünf oder mehr darfst du stattdessen eine beliebige Karte der Ablage <b>nehmen</b>, wenn du sie in diesem Zug spielst.
       *[other] Mit fünf oder mehr darfst du stattdessen eine der obersten { $reach } Karten der Ablage <b>nehmen</b>, wenn du sie in diesem Zug spielst.
    }
rulebook-stacked-play = <b>Bau</b>, so weit du magst, oder <b>blocke</b> einen Gegner, oder lass beides.
rulebook-stacked-discard = <b>Wirf</b> eine Karte ab, und weitere, solange du mehr als { $hand } hast.
rulebook-stacked-house-draw = Gezogen werden { $draw } Karten. Beim Autor ist es eine.
rulebook-stacked-house-reach = Alle sehen die Karten der Ablage, die in Reichweite sind. Wird eine genommen, behalten die übrigen ihre Reihenfolge. Beim Autor darf man nur die oberste nehmen.
rulebook-stacked-take = Du kannst eine Ablagekarte auch zum Blocken nehmen oder für eine spätere Stelle in einer Folge, wenn du alle Karten bis dorthin hast. Bis du sie gespielt hast, darfst du sonst nur spielen, was sofort gewinnt.
rulebook-stacked-optional = Du musst weder spielen noch eine Folge zu Ende legen. Ist deine Hand einmal leer, ist dein Zug vorbei.
rulebook-stacked-building = Bauen
rulebook-stacked-build = Ein Ass beginnt einen Stapel, dann folgen die 2, die 3 und so weiter in derselben Farbe. Das ist dein aktiver Stapel, und du bleibst dabei, bis ihn jemand blockt. Du kannst in jeder Farbe einen Stapel haben.
rulebook-stacked-blocking = Blocken
rulebook-stacked-block = Hast du genau die Karte, die der aktive Stapel eines Gegners als Nächstes braucht, leg sie quer darauf. Hier blockt die { $blocker } einen Stapel, der bis zur { $top } gekommen ist.
rulebook-stacked-ways = Nach einem Block hast du drei Möglichkeiten:
rulebook-stacked-unblock =
    { $unblock ->
        [one] <b>Befreien.</b> Spiel die nächste Karte des Stapels: hier eine weitere Pik-{ $blocker }.
       *[other] <b>Befreien.</b> Spiel die nächsten zwei Karten des Stapels auf einmal: hier eine Pik-{ $blocker } und eine Pik-{ $after }.
    }
rulebook-stacked-change-suit = <b>Farbe wechseln.</b> Beginne mit dem Ass einer neuen Farbe einen weiteren Stapel. Der geblockte wartet auf dich.
rulebook-stacked-kill = <b>Abreißen.</b> Beginne dieselbe Farbe mit einem weiteren Ass neu. Der alte Stapel und seine Blockkarte gehen aus dem Spiel, sodass auch deine Gegner sie nicht nutzen können.
rulebook-stacked-house-unblock = Eine Karte befreit einen Stapel. Beim Autor braucht es zwei.
rulebook-stacked-one-active = Es ist immer nur einer deiner Stapel aktiv. Alle drei Möglichkeiten hast du also erst, wenn dieser geblockt ist. Die Blockkarte eines befreiten Stapels geht bis zum nächsten Mischen aus dem Spiel.
rulebook-stacked-why-kill = Wozu abreißen?
rulebook-stacked-kill-to-move = So kannst du wieder bauen, wenn die Karten zum Befreien nirgends zu haben sind. Solange der Stapel niedrig ist, kostet das wenig.
rulebook-stacked-kill-to-starve = Der Autor kennt auch einen „teuflischen“ Zweck. Jede Karte gibt es nur { $decks }-mal. Reißt du einen Stapel ab, ist je ein Exemplar seiner Karten bis zum nächsten Mischen aus dem Spiel, und dein neuer Stapel verbraucht ein weiteres. So kannst du einen Gegner aushungern, der dieselbe Farbe baut: Ihm fehlt genau die Karte, die er braucht.
rulebook-stacked-winning = Gewinnen
rulebook-stacked-win = Leg { FORM($goal, "acc") } auf deinen Stapel, und du hast gewonnen. Außerdem gibt es den <b>Schleichsieg</b>: Ein Stapel, der auf { FORM($last, "dat") } geblockt ist, braucht nur noch { FORM($goal, "acc") }.
rulebook-stacked-stealth = Der Schleichsieg geht immer, wenn du spielen darfst, auch wenn ein anderer Stapel aktiv ist, aber nur in deinem Zug. { $unblock ->
        [one] Ein Stapel, der auf { FORM($second, "dat") } geblockt ist, wird allein durch { FORM($last, "acc") } befreit.
       *[other] Ein Stapel, der auf { FORM($second, "dat") } geblockt ist, braucht { FORM($last, "acc") } und { FORM($goal, "acc") } zusammen und gewinnt damit.
    }
rulebook-stacked-deck-out = Wenn der Talon leer ist
rulebook-stacked-reshuffle = Die Ablage und alles, was aus dem Spiel ist, werden zu einem neuen Talon gemischt. Seine oberste Karte wird aufgedeckt.
rulebook-stacked-reshuffle-when = Das geschieht, sobald die letzte Karte gezogen ist. Danach wird weitergezogen, so weit es geht. Eine einzelne Karte wird nicht aufgedeckt.
rulebook-stacked-hoarding = Horten kann das Spiel nicht lahmlegen. Ab dem zweiten Mischen in Folge ohne gespielte Karte werden die Hände mit eingemischt und in gleicher Größe neu gegeben. Beim sechsten gewinnt der höchste Stapel, ob geblockt oder nicht. Bei Gleichstand wird der Sieg geteilt.
rulebook-stacked-pace = Klassisch oder schneller
rulebook-stacked-presets = Klassisch ist das Spiel des Autors. In den meisten Zügen wird nur gezogen und abgeworfen, und <b>Vorspulen</b> erledigt das für dich: Es hält an, wenn du die Wahl hast, und behält jede Karte, die du anpinnst. Sprint und die anderen Vorlagen in den Optionen sind Hausregeln, die mehr Schwung bringen.

rulebook-smokestack-lede-turns = Tauscht reihum Karten mit der Tischmitte. Bilden deine vier ein Set, sag es an. Die meisten Punkte gewinnen.
rulebook-smokestack-credit = Wer Smokestack erfunden hat, möchte nicht genannt werden. Wo ein Programm eine Antwort braucht, die Freunde unter sich ausmachen würden, gibt Stackhouse eine und kennzeichnet sie als Auslegung.
rulebook-smokestack-deal = Alle bekommen vier Karten aus einem einzigen Deck. Vier weitere liegen offen um den Talon: Diese Auslage ist der <b>Große Smokestack</b>. Niemand schaut, bevor es losgeht.
rulebook-smokestack-take-out = Nehmt bei echten Karten die Joker heraus.
rulebook-smokestack-jokers = In dieser Partie hat das Deck zwei Joker. Jeder zählt als die Karte, die am meisten hilft.
rulebook-smokestack-seats = Das Deck reicht für zwei bis zwölf Personen.
rulebook-smokestack-sets = Die Sets
rulebook-smokestack-best = Eine Hand zählt einmal, mit ihrem besten Set. Das Ass ist niedrig und folgt nicht auf den König.
rulebook-smokestack-other-sets = Der Erfinder spielt auch mit Jokern, <b>nur mit Farben</b>, was am leichtesten ist, und <b>nur mit Werten</b>, was schwerer ist. All das steht in den Optionen.
rulebook-smokestack-suits-only = In dieser Partie zählen <b>nur Farben</b>, laut Erfinder die leichteste Spielart. Andere Sets gibt es nicht.
rulebook-smokestack-ranks-only = In dieser Partie zählen <b>nur Werte</b>: das schwerere Spiel, das der Erfinder bevorzugt. Andere Sets gibt es nicht.
rulebook-smokestack-swapping = Tauschen und Ansagen
rulebook-smokestack-swap = Leg, wann immer du magst, eine deiner Karten in die Auslage und nimm eine heraus. Hast du ein Set, kannst du es <b>ansagen</b> und beiseitelegen.
rulebook-smokestack-race = Greifen zwei nach derselben Karte, bleibt die Hand des Langsameren, wie sie war.
rulebook-smokestack-call = Ein Set zählt erst, wenn es angesagt ist. Dann ziehst du vier neue Karten oder setzt bis zum Gerangel aus, falls der Talon zu klein ist. Eine Ansage ohne Set sperrt dich für zwei Sekunden.
rulebook-smokestack-sweep-title = Kaminfeger
rulebook-smokestack-sweep = Alle dürfen jederzeit den Kaminfeger rufen. Dann wandert jede Hand nach rechts.
rulebook-smokestack-sweep-skips = Wer keine Hand hat, wird übersprungen. Mindestens zwei müssen eine haben.
rulebook-smokestack-house-rest = Hast du gefegt, musst du bis zum nächsten Mal { $seconds } s warten.
rulebook-smokestack-replenish-title = Erneuern
rulebook-smokestack-replenish = Will niemand etwas aus der Auslage, könnt ihr sie gemeinsam erneuern: Zwei ihrer Karten gehen zurück in den Talon, und zwei neue kommen heraus.
rulebook-smokestack-votes = Alle mit einer Hand müssen dafür stimmen. Ein Tausch, eine gültige Ansage oder ein Kaminfeger löscht die Stimmen. Es gehen die zwei Karten, die am längsten liegen. Der Talon muss noch zwei haben.
rulebook-smokestack-grab-title = Das Gerangel
rulebook-smokestack-grab = Ist der Talon verbraucht und tauscht niemand mehr, ruft jemand das Gerangel aus. Alle Karten kommen offen in die Mitte, und ihr schnappt euch so viele Sets, wie ihr könnt. Dann ist die Partie vorbei.
rulebook-smokestack-grab-start = Alle dürfen es ausrufen, sobald der Talon weniger als vier Karten hat und 3 Sekunden lang niemand getauscht oder 20 Sekunden lang niemand gepunktet hat. Hat niemand eine Hand, beginnt es von selbst.
rulebook-smokestack-house-head-start = Wer einen Vorsprung hat, beginnt mit so vielen Punkten. Sie zählen wie alle anderen.
rulebook-smokestack-house-sudden = In dieser Partie ruft es niemand aus. Es beginnt von selbst mit der Ansage, nach der weniger als vier Karten im Talon bleiben. So gibt es mehr zu schnappen.
rulebook-smokestack-grab-end = Vier Karten, die kein Set sind, sperren dich für zwei Sekunden. Das Gerangel endet, wenn kein Set mehr übrig ist oder 15 Sekunden lang keines geschnappt wurde. Bei Gleichstand wird der Sieg geteilt.
rulebook-smokestack-turns-title = Reihum spielen
rulebook-smokestack-turns-here = Diese Partie hat keine Uhr. Das Folgende ersetzt alles, was sonst auf dieser Seite über Zeiten steht.
rulebook-smokestack-turns-offered = Für ein gemeinsames Gerät oder für Links bietet Stackhouse zusätzlich ein Spiel ohne Uhr.
rulebook-smokestack-turns = In deinem Zug darfst du deine Sets ansagen und einmal tauschen oder fegen, oder du passt. Wenn alle mit einer Hand nur passen, wird die Auslage erneuert. Ist der Talon verbraucht, beginnt dann stattdessen das Gerangel, ebenso nach drei Runden ohne Punkte. Dabei schnappt ihr reihum je ein Set oder passt, bis keines mehr übrig ist oder alle gepasst haben.
