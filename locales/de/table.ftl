home = Start
page-title = { $title } · Stackhouse
announcements = Meldungen
go-home = Zur Startseite
nowhere-title = Hier ist nichts
nowhere = Diese Adresse führt zu keiner Seite von Stackhouse.
no-game-title = Keine Partie zum Öffnen

you =
    { $form ->
        [acc] dich
       *[plain] Du
    }
name-and-score = { $name } { $score }

note-match = Partie { $game } von { $games }
note-open-hands = Offene Hände
note-deal = Verteilung { $deal }
note-first-to = Wer zuerst { $goal } hat
note-most-points = Meiste Punkte siegen
note-assisted = mit Hilfe
note-head-start = Vorsprung: { $points }
hint = Tipp
undo = Zurück
pause = Pause
menu = Menü
menu-rules = Regeln
menu-keys = Tasten
menu-new-game = Neue Partie
resign = Aufgeben
resign-title = Partie aufgeben?
resign-text = Sie endet hier und zählt als Niederlage.
resign-no = Weiter
new-game-title = Neue Partie beginnen?
new-game-match = Ein neues Match beginnt, ohne Punkte. Dieses bleibt gespeichert.
new-game-friends = Alle bekommen neue Karten. Diese Partie bleibt gespeichert.
full-screen = Vollbild
key-help = Diese Liste
key-hint = Tipp
key-undo = Zurücknehmen
key-pause = Pause oder weiter
key-read = Tisch vorlesen
log = Verlauf

rejected-paused = Die Partie ist pausiert.
rejected-hand-changed = Zu spät: Deine Hand war schon eine andere.
rejected-unanswered = Der Host hat auf deinen Zug nicht geantwortet.
undone = Zurückgenommen.
undone-assisted = Zurückgenommen. Die Partie zählt nun als „mit Hilfe“.
nothing-to-undo = Du kannst nichts zurücknehmen.

paused = Pause
resume = Weiter
go = Los!
curtain = Vorhang
curtain-pass-to = Weiter an { $name }
curtain-look-away = Alle anderen: wegschauen.
i-am = Ich bin { $name }
recap = Seit deinem letzten Zug
recap-close = Zu meinem Zug
what-happened = Was geschah

result = Ergebnis
result-you-win = Du gewinnst!
result-wins =
    { PERSON($name) ->
        [you] { $name } gewinnst
       *[other] { $name } gewinnt
    }
result-shared = Geteilter Sieg für { FORM($names, "acc") }
result-resigned = Du hast aufgegeben
result-you-win-match = Du gewinnst das Match!
result-wins-match =
    { $count ->
        [one] Matchsieg für { FORM($names, "acc") }
       *[other] Geteilter Matchsieg für { FORM($names, "acc") }
    }
match-so-far = Nach Partie { $played } von { $games }: { $totals }.
match-over = Das Match geht an { FORM($names, "acc") }: { $totals }.
play-again = Nochmal
result-retry = Gleiche Karten
next-game = Nächste Partie
result-replay = Replay
result-see-table = Tisch ansehen
result-places = Rangliste
result-match-total = { $total } gesamt
best-first-win = Dein erster Sieg auf dieser Stufe
best-quickest-win = Dein schnellster Sieg: { $length }
best-score = Neuer Rekord: { $score }
best-streak = Deine beste Serie: { $wins } Siege in Folge
try-standard = Zum vollen Spiel
try-bots =
    { $level ->
        [easy] Gegen leichte Bots
        [expert] Gegen Experten
       *[normal] Gegen normale Bots
    }
try-rival = Weiter gegen { $name }
try-ladder = Rivalen wählen
try-friends = Mit Freunden spielen
try-lessons = Zu den Lektionen

tip-block = Ein Block! Der Stapel wartet, bis er befreit wird oder ein Ass einen neuen beginnt.
tip-fast-forward = Vorspulen übernimmt Züge, in denen nichts zu spielen ist. Sein Knopf stellt es ab.
tip-take = Statt zu ziehen, darfst du von der Ablage nehmen, wenn du die Karte gleich spielst.
tip-sweep = Beim Kaminfeger wandert jede Hand nach rechts. Alle dürfen fegen, also sag Sets sofort an.
tip-replenish = Festgefahren? Sind alle fürs Erneuern, bekommt die Auslage zwei neue Karten.
tip-mad-grab = Gerangel: Alle Karten liegen in der Mitte. Wähl vier, die ein Set bilden, bevor es andere tun.
expert-download = Download des Experten
expert-awaited = Der Experte ist nicht geladen. Neuer Versuch läuft…
expert-stand-in = Schwächerer Bot
