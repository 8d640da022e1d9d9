games-title = Partien
games-none = Noch keine Partien. Jede, die du beginnst, wird hier nach jedem Zug gespeichert.
games-choose = Spiel wählen
games-in-progress = Laufend
games-finished = Beendet
games-unreadable = Nicht zu öffnen
games-partial = Dieser Browser lässt Stackhouse seine Datenbank nicht nutzen. Es passen nur wenige Partien hinein, und ältere sind vielleicht nicht erreichbar.
games-show-more = Mehr zeigen
games-delete-finished = Beendete löschen
games-resume = Weiter
games-resume-or-share = Weiter oder teilen
games-open = Öffnen
games-replay = Replay
games-replay-of = Replay von Partie { $number }
games-export = Export
games-delete = Löschen
games-undo = Zurück
games-close-message = Meldung schließen
games-deleted =
    { $count ->
        [one] { $count } Partie gelöscht.
       *[other] { $count } Partien gelöscht.
    }
games-by-id = Partie { $id }
games-rescue = Exportiere alles, um eine Kopie davon zu behalten.
games-today = Heute
games-yesterday = Gestern

games-tag-daily = Tagespartie
games-tag-tabletop = Tischmodus
games-tag-link = per Link
games-tag-live = live
games-tag-match = Match
games-tag-copy = Kopie
games-tag-watched = von Freunden

standing-resigned = Aufgegeben
standing-you-won = Gewonnen
standing-won = Sieg für { FORM($names, "acc") }
standing-you-won-match = Match gewonnen
standing-won-match = Matchsieg für { FORM($names, "acc") }
standing-your-turn = Du bist dran
standing-turn = { $name } ist dran
standing-not-finished = Nicht beendet
standing-paused = Pausiert
standing-in-match = Partie { $number } von { $games } · { $standing }

transfer-title = Kopie sichern
transfer-intro = Partien und Statistik liegen nur in diesem Browser, und er kann sie löschen: Safari tut das nach einer Woche ohne Besuch. Eine Datei sichert sie und bringt sie auf ein anderes Gerät. Der Import führt die Datei mit dem Vorhandenen zusammen, ohne dass ein Zug verloren geht.
transfer-export = Alles exportieren
transfer-import = Datei importieren
transfer-no-files = Wo sich Dateien nicht speichern oder öffnen lassen:
transfer-send = Backup teilen/kopieren
transfer-send-text = Zum Wiederherstellen öffne dort „Partien“ und importiere die Datei oder füg den Text ein.
transfer-too-large = Dieses Backup hat über 5 MB, zu viel zum Kopieren. Teile es oder exportiere es als Datei.
transfer-paste = Backup einfügen
transfer-backup = Text des Backups
transfer-take = Import
transfer-shared-title = Geteilte Datei importieren?
transfer-shared-text = Mit Stackhouse wurde etwas geteilt. Ist es ein Backup oder eine Partie, wird es mit dem Vorhandenen zusammengeführt.
transfer-shared-no = Ignorieren
kept-apart =
    { $place ->
        [app] Dies ist der Browser einer anderen App. Er speichert Partien getrennt von deinem üblichen und vergisst sie vielleicht. Unter „Partien“ kannst du sie übertragen.
        [home-screen] Diese App auf dem Home-Bildschirm speichert Partien getrennt von Safari. Unter „Partien“ kannst du sie übertragen.
       *[frame] Partien in diesem Frame werden vielleicht getrennt von denen gespeichert, die du unter der eigenen Adresse des Spiels spielst.
    }
transfer-exporting = Export läuft…
transfer-importing = Import läuft…
transfer-deleting = Wird gelöscht…
transfer-restoring = Wird zurückgeholt…
transfer-export-failed = Der Browser konnte die Datei nicht erstellen. Schaff etwas Platz und versuch es noch einmal.

statistics-title = Statistik
statistics-opponents = Gegner
statistics-all = Alle
statistics-level =
    { $level ->
        [easy] Leicht
        [normal] Normal
        [expert] Experte
       *[friends] Freunde
    }
statistics-custom = Eigene Regeln
statistics-earlier = Frühere Partien
statistics-none = Noch kein Ergebnis. Es zählen Partien gegen Bots und an Live-Tischen.
statistics-played = Gespielt
statistics-won = Siege
statistics-won-share = { $won } ({ $percent } %)
statistics-streak = Siege in Folge
statistics-best-streak = Beste Serie
statistics-best =
    { $game ->
        [stacked] Höchster Stapel
       *[other] Meiste Punkte
    }
statistics-quickest = Kürzester Sieg
statistics-no-best = noch nichts
statistics-assisted =
    { $count ->
        [one] Mit Tipps oder Rücknahmen: { $count } Partie. Solche Partien zählen nicht für Rekorde und Serien.
       *[other] Mit Tipps oder Rücknahmen: { $count } Partien. Solche Partien zählen nicht für Rekorde und Serien.
    }
statistics-score-won = { $score } (Sieg)
statistics-accuracy = Genauigkeit in deinen letzten Partien
statistics-habit =
    { $kind ->
        [wins] Das kostet dich am meisten: ausgelassene Siege.
        [blockable] Das kostet dich am meisten: früh bauen, wo man dich blocken kann.
        [frees] Das kostet dich am meisten: Blocks, die einen Gegner freigeben.
        [feeds] Das kostet dich am meisten: Abwürfe, die einem Gegner eine Karte liefern.
       *[irreplaceable] Das kostet dich am meisten: Karten abgeben, die du nicht ersetzen kannst.
    }
statistics-try =
    { $count ->
        [one] { $count } Stellung neu versuchen
       *[other] { $count } Stellungen neu versuchen
    }
statistics-chart =
    { $game ->
        [stacked] Dein höchster Stapel in den letzten { $count } Partien, die älteste zuerst. Ein Punkt markiert einen Sieg, die Linie ist der Schnitt aus fünf.
       *[other] Deine Punktzahl in den letzten { $count } Partien, die älteste zuerst. Ein Punkt markiert einen Sieg, die Linie ist der Schnitt aus fünf.
    }
statistics-clear = Statistik löschen
statistics-clear-title = Statistik löschen?
statistics-clear-text = Alle Ergebnisse, Wertungen, gelösten Rätsel und Serien auf diesem Gerät gehen verloren. Gespeicherte Partien bleiben.
statistics-clear-yes = Löschen
statistics-clear-no = Behalten

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] kein Stapel
               *[other] { $rank }
            }
       *[other]
            { $score ->
                [one] { $score } Punkt
               *[other] { $score } Punkte
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { $length ->
                [one] { $length } Zug
               *[other] { $length } Züge
            }
       *[other] { $length } s
    }

daily-streak =
    { $days ->
        [one] Tagesserie: { $days } Tag
       *[other] Tagesserie: { $days } Tage
    }
daily-counted =
    { $days ->
        [one] Tagespartie vom { $date }. Deine Serie: { $days } Tag.
       *[other] Tagespartie vom { $date }. Deine Serie: { $days } Tage.
    }
daily-not-counted = Tagespartie vom { $date }. Nur der erste Versuch zählt.
daily-late = Tagespartie vom { $date }, nachträglich gespielt.
daily-not-kept = Tagespartie vom { $date }. Nur wer rechtzeitig selbst zu Ende spielt, hält die Serie.
daily-result = Tagesergebnis
daily-share-title = Dein Tagesergebnis
daily-share-label = Text zum Teilen
daily-share = Teilen
daily-copy = Kopieren
daily-copied = Kopiert.
daily-copy-by-hand = Der Text ist markiert: Kopiere ihn aus dem Feld.
daily-no-spoilers = Er verrät keine der Karten.
daily-par = Vergleich: Mit deinen Karten lief es für { $count } der 8 Rivalen schlechter.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name }: gewonnen
        [won-assisted] { $name }: gewonnen, mit Hilfe
       *[lost] { $name }: gespielt
        [lost-assisted] { $name }: gespielt, mit Hilfe
    }
day-text-par = { $picture } { $count } von 8 Rivalen übertroffen
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Auf Anhieb gelöst
        [hinted] 🧩🟨 Mit Tipp gelöst
       *[missed] 🧩🟥 Das war zu knifflig für mich
    }
day-text-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }

settings-title = Einstellungen
settings-name = Dein Name
settings-language-note = Die Übersetzungen stammen von einem Sprachmodell. Muttersprachler haben sie nicht geprüft.
settings-language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüf deine Verbindung und versuch es noch einmal.
settings-bot-speed = Bot-Tempo in STACKED!
settings-bot-slow = Langsam
settings-bot-normal = Normal
settings-bot-fast = Schnell
settings-auto-play = Leerzüge gegen Bots automatisch spielen
settings-smokestack-speed = Tempo in Smokestack
settings-speed =
    { $speed ->
        [slow] Langsam
        [laid-back] Locker
       *[steady] Normal
        [quick] Flink
        [frantic] Rasant
    }
settings-smokestack-aid = Smokestack-Hilfe: mein Set nennen, passenden Tausch markieren
settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-felt = Tisch
settings-felt-green = Grün
settings-felt-blue = Blau
settings-felt-claret = Weinrot
settings-felt-slate = Grau
settings-back = Rückseite
settings-back-brick = Ziegel
settings-back-stars = Sterne
settings-back-lattice = Gitter
settings-back-rays = Sonne
settings-four-colour = Vierfarbiges Deck
settings-sound = Ton
settings-sound-note = Auch der Stummschalter am Handy stellt ihn ab.
settings-vibration = Vibration
settings-shortcuts = Kürzel mit einer Taste
