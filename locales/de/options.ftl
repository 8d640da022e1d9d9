options-title = Neue Partie { $game }
options-rules = Regeln
options-players = Spieler
options-more = Diese Partie
options-way = Wie willst du spielen?
options-way-bots = Gegen Bots
options-way-bots-note = Bots sehen nur, was auch ein Mensch auf ihrem Platz sähe.
options-way-pass = Weiterreichen
options-way-pass-note = Ihr spielt reihum. Ein Vorhang verdeckt jede Hand, bis das Gerät bei der richtigen Person ist.
options-way-links = Per Link
options-way-links-note = Ihr spielt reihum, am eigenen Gerät und wann es passt. Die Partie reist als Link, in jeder Chat-App.
options-mailbox = Züge nach dem ersten Link automatisch zustellen
options-way-tabletop = Tischmodus
options-way-tabletop-note = Zwei bis vier Personen um ein Tablet oder zwei an einer Tastatur, alle zugleich. Die Hände liegen offen.
options-seat-name = Name auf Platz { $number }
options-seat-kind = Platz { $number } ist
options-seat-person = Mensch
options-seat-easy = Leicht
options-seat-normal = Normal
options-seat-expert = Experte
options-unnamed = Spieler { $number }
options-add-player = Spieler dazu
options-remove-player = Spieler entfernen
options-match = Partien im Match
options-deal = Nummer der Verteilung, zum Wiederholen
options-deal-any = Beliebig
options-start = Partie starten

options-no-person = Auf mindestens einem Platz muss ein Mensch sitzen.
options-same-name = Zwei haben denselben Namen. Ändere einen, damit alle wissen, wer dran ist.
options-tabletop-full = Im Tischmodus ist Platz für vier Personen.
options-bad-deal = Die Nummer einer Verteilung ist eine ganze Zahl von 0 bis 9007199254740991.
options-bad-link = Die Regeln in diesem Link sind nicht spielbar, also bleiben deine unverändert. { $cause }

custom-rules = Eigene Regeln
custom-rules-preset = Vorlage
custom-rules-more = Mehr Vorlagen
custom-rules-in-use = Du spielst mit { $changes }.
custom-rules-name = Ein Name für diese Regeln
custom-rules-keep = Merken
custom-rules-forget = Löschen
custom-rules-needs-name = Gib den Regeln zuerst einen Namen.
custom-rules-name-taken = Andere Regeln heißen schon so. Wähl einen anderen Namen.
custom-rules-kept = Deine Regeln
custom-rules-link = Link zu diesen Regeln
custom-rules-copy = Kopieren
custom-rules-share = Teilen
custom-rules-copied = Link kopiert.
custom-rules-copy-by-hand = Der Link ist markiert: Kopiere ihn selbst.

preset-classic = Klassisch
preset-classic-length = 2 bis 4 Personen, ca. 25 Minuten
preset-classic-note = Das Spiel, wie der Autor es aufschrieb.
preset-classic-game = STACKED! Klassisch
preset-brisk = Flott
preset-brisk-length = 2 bis 4 Personen, ca. 14 Minuten
preset-brisk-note = Dasselbe, nur schneller, mit { $changes }.
preset-brisk-game = STACKED! Flott
preset-sprint = Sprint
preset-sprint-length = 2 bis 4 Personen, ca. 3 Minuten
preset-sprint-note = Ein schnelles Rennen bis zur 7.
preset-sprint-game = STACKED! Sprint
preset-lively = Lebhaft
preset-lively-length = 2 bis 4 Personen, ca. 12 Minuten
preset-lively-note = Bis zum König und weniger warten, mit { $changes }.
preset-lively-game = STACKED! Lebhaft
preset-duel = Duell
preset-duel-length = 2 Personen, ca. 4 Minuten
preset-duel-note = Eins gegen eins, bis zur 9.
preset-duel-game = STACKED! Duell
preset-original = Original
preset-original-length = Ca. 1 Minute
preset-original-note = Das Spiel des Erfinders: Farben, Straßen und Werte zählen.
preset-original-game = Smokestack
preset-easy = Leicht
preset-easy-length = Ca. 1,5 Minuten
preset-easy-note = Nur vier einer Farbe sind ein Set.
preset-easy-game = Smokestack, nur Farben
preset-ranks = Werte
preset-ranks-length = Ca. 5 Minuten
preset-ranks-note = Nur vier eines Werts sind ein Set: das schwerere Spiel des Erfinders.
preset-ranks-game = Smokestack, nur Werte
preset-party = Party
preset-party-length = Ca. 1 Minute
preset-party-note = Joker und ein Gerangel, das von selbst beginnt. Nicht reihum spielbar.
preset-party-game = Smokestack Party

setup-custom = { $game } mit { $changes }
setup-in-turns = { $setup }, reihum

option-draw = Karten pro Ziehen
option-draw-change =
    { $value ->
        [one] { $value } Karte pro Ziehen
       *[other] { $value } Karten pro Ziehen
    }
option-goal = Siegkarte
option-goal-value = { $rank }
option-goal-change = Siegkarte { $rank }
option-decks = Decks
option-decks-change = { $value } Decks
option-hand = Handkarten
option-hand-change = { $value } Handkarten
option-reach = Ablagekarten in Reichweite
option-reach-value =
    { $value ->
        [200] Alle
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] Zugriff auf die ganze Ablage
        [one] { $value } Ablagekarte in Reichweite
       *[other] { $value } Ablagekarten in Reichweite
    }
option-unblock = Karten zum Befreien
option-unblock-change = 1 Karte zum Befreien
option-jokers = Zwei Joker
option-jokers-change = Joker
option-ranks_only = Nur Werte: das schwerere Spiel des Erfinders
option-ranks_only-change = Sets nur nach Wert
option-sweep_rest_ms = Fegepause: Wartezeit, bis man wieder fegen darf
option-sweep_rest_ms-value =
    { $value ->
        [0] Keine
       *[other] { $seconds } s
    }
option-sweep_rest_ms-change = { $seconds } s Fegepause
option-turns = Reihum, ohne Uhr
option-suits_only = Nur Farben: das leichteste Spiel des Erfinders
option-suits_only-change = Sets nur nach Farbe
option-sudden_grab = Sofort-Gerangel: beginnt, sobald der Talon ausgeht
option-sudden_grab-change = Sofort-Gerangel
option-head_start = Handicap
option-head_start-change = Vorsprung { $value } für Spieler { $player }

handicap-text = Ein Punktevorsprung gleicht eine Partie zwischen Kind und Eltern aus. Fang mit dem Abstand aus der letzten Partie an.
handicap-of = Vorsprung für { $name }
