live-title = Live-Tisch
live-host-name = Host
live-players = Spieler
live-game = Spiel
live-your-name = Dein Name
live-what-to-play = Was spielen?
live-start = Partie starten
live-needs-two = Für eine Partie braucht es zwei. Lade einen Gast ein oder nimm einen Bot dazu.
live-at-table = Du sitzt am Tisch
live-host-silent = Das Gerät des Hosts antwortet nicht. Vielleicht ist die Seite dort im Hintergrund.
live-waiting = Lass diese Seite offen. Die Partie erscheint hier, sobald der Host sie startet.
live-read-rules = Solange die Regeln lesen
live-close = Tisch schließen
live-close-question = Tisch schließen?
live-leave = Tisch verlassen
live-leave-question = Tisch verlassen?
live-close-text = Alle müssen gehen, und die Einladung gilt nicht mehr.
live-leave-text = Ein Bot spielt die Partie für dich zu Ende. Kommst du zurück, behältst du Namen und Punkte.
live-leave-yes = Gehen
live-leave-no = Bleiben
live-you-hold-deck = Dein Gerät ist der Host: Es verwaltet die Karten und wacht über die Regeln. Alle bekommen nur ihre eigene Hand geschickt.
live-host-holds-deck = Das Gerät des Hosts ({ $name }) verwaltet die Karten und wacht über die Regeln. Alle bekommen nur ihre eigene Hand geschickt.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, Match über { $games } Partien
    }
live-lock = Tisch sperren: Niemand kommt neu dazu
live-arrived = { $name } sitzt am Tisch.

claim-elsewhere = Dein Tisch ist in einem anderen Tab offen
claim-elsewhere-text = Nur ein Tab kann ihn führen. Geh dorthin zurück oder hol den Tisch hierher. Gäste im selben Raum bräuchten dann eine neue Einladung.
claim-move = Tisch in diesen Tab holen
claim-left-open = Dein Tisch ist noch offen
claim-left-open-text = { $rules }, mit { $names }.
claim-resume = Zurück zu dem Tisch
claim-anew = Schließen und neuen öffnen
claim-guest = Du bist Gast an einem anderen Tisch
claim-leave = Verlassen und neuen öffnen

live-seats = Plätze
member-you = du
member-host = Host
member-bot =
    { $level ->
        [easy] leichter Bot
        [normal] normaler Bot
        [expert] Experten-Bot
       *[other] Bot
    }
member-dropped = getrennt
member-stood-in = Bot spielt
member-left = gegangen
member-watches = schaut zu
member-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
member-move-up = { $name } nach oben
member-remove = { $name } entfernen
member-remove-question = { $name } entfernen?
member-remove-text = Die Person muss gehen und kann in ihrem Browser nicht mit derselben Einladung zurückkommen.
member-remove-yes = Entfernen
member-remove-no = Dabei lassen
member-give-hints = Tipps für { $name }
member-hints = mit Tipps
member-next = spielt nächste Partie
member-give-seat = Platz an { $name } geben
live-bot-level = Stufe des nächsten Bots
live-level =
    { $level ->
        [easy] Leicht
        [expert] Experte
       *[normal] Normal
    }
live-add-bot = Bot dazu

invite-online = Online einladen
invite-online-how = Ein Link für alle, von überall. Er läuft über ein Relay, das Adressen, Zeiten und Größen erfährt, aber keine Namen oder Karten.
invite-in-room = Im selben Raum einladen
invite-link = Einladungslink
invite-making = Einladung wird erstellt…
invite-show = Zeig diesen Code einem Gast.
invite-show-how = Dein Gast scannt ihn mit der Handykamera, oder du schickst den Link.
invite-take = Nimm die Antwort an.
invite-take-how = Das Handy des Gasts zeigt dann selbst einen Code und einen Link. Scanne ihn, füg ihn ein oder öffne ihn.
invite-again = Nochmal
invite-connecting = Antwort erhalten. Verbinde…
invite-joined = { $name } ist dabei. Der Code oben ist ein neuer, für den nächsten Gast.
invite-scan = Antwort scannen
invite-stop-scanning = Scan beenden
invite-camera = Kamera: Halte sie über den Code deines Gasts
invite-reply = Antwort des Gasts
invite-reply-placeholder = Antwortlink hier einfügen
camera-insecure = Der Browser gibt die Kamera nur für Websites mit HTTPS frei.
camera-forbidden = Diese Seite darf die Kamera nicht nutzen.
camera-missing = Auf diesem Gerät ist keine Kamera frei.
camera-no-reader = Der Codeleser konnte nicht geladen werden.
camera-instead = Lass dir stattdessen den Antwortlink schicken.
reply-is-invitation = Das ist eine Einladung. Dein Gast öffnet sie und bekommt dann eine Antwort für dich.
reply-is-other-link = Dieser Link ist keine Antwort eines Gasts.
reply-other-table = Diese Antwort gilt für einen anderen Tisch. Zeig deinem Gast die Einladung hier.
reply-earlier = Diese Antwort gehört zu einer früheren Einladung, und jede gilt für einen Gast. Sitzt dein Gast nicht am Tisch, lass ihn die aktuelle öffnen.

join-title = Live-Tisch beitreten
join-own = Das ist deine eigene Einladung. Ein Gast öffnet sie auf seinem Gerät.
join-heading = Ein Platz ist für dich frei
join-how = Gib deinen Namen ein, dann bekommst du eine Antwort, die du dem Host zeigst. Das verbindet eure Geräte.
join-calling = Tisch wird gesucht…
join-unanswered = Die Seite des Hosts antwortet nicht. Vielleicht ist sie im Hintergrund, oder der Tisch ist geschlossen. Sobald sie antwortet, bekommst du deinen Platz.
join-give-up = Suche beenden
join-ask-host = Bitte den Host, dich hereinzulassen, und öffne die Einladung noch einmal.
join-retake = Auf dieser Seite spielen
join-leaves-table = Wenn du beitrittst, verlässt dieser Tab seinen jetzigen Tisch.
join-ends-table = Du bist Host eines Tisches. Wenn du diesem beitrittst, wird deiner für alle geschlossen.
join-invites = { $name } lädt dich zu { $game } ein
face-pick = Wähl dein Gesicht
face-name =
    { $face ->
       *[0] Fuchs
        [1] Bär
        [2] Katze
        [3] Frosch
        [4] Eule
        [5] Hase
        [6] Schwein
        [7] Hund
        [8] Maus
        [9] Pinguin
        [10] Löwe
        [11] Schaf
    }
join-needs-name = Gib zuerst einen Namen ein, damit die anderen wissen, wer du bist.
join = Beitreten
join-reply-link = Antwortlink
join-making = Antwort wird erstellt…
join-show = Zeig das dem Host
join-show-how = Der Host drückt „Antwort scannen“ und richtet die Kamera auf diesen Code. Oder du schickst den Link.
join-wait = Lass diese Seite offen. Es geht von selbst weiter, sobald der Host deine Antwort hat.
join-way-back = Um zurückzukommen, bitte den Host um eine neue Einladung und öffne sie in diesem Browser. Läuft deine Partie noch, bekommst du Platz und Karten wieder.
handover-title = Antwort eines Gasts
handover-other-table = Diese Antwort gilt nicht für deinen Tisch.
handover-looking = Deine Lobby wird gesucht…
handover-done = Deine Lobby hat die Antwort. Schließ diesen Tab und geh zurück zur Lobby.
handover-lost = In diesem Browser hat keine Lobby geantwortet. Bist du Host, kopiere diese Antwort und füg sie in deiner Lobby ein. Bist du Gast, schick sie dem Host.

live-note-watching = Du schaust zu
live-who = Wer ist da?
live-connections = Verbindungen
live-game-waits-for-host = Das Gerät des Hosts antwortet nicht. Die Partie wartet.
live-dropped =
    { $count ->
        [one] { $names } ist offline.
       *[other] { $names } sind offline.
    }
live-dropped-waiting =
    { $count ->
        [one] { $names } ist offline. Die Partie wartet.
       *[other] { $names } sind offline. Die Partie wartet.
    }
live-dropped-stood-in =
    { $count ->
        [one] { $names } ist offline. Solange spielt ein Bot.
       *[other] { $names } sind offline. Solange spielen Bots.
    }
live-left =
    { $count ->
        [one] { $names } ist gegangen.
       *[other] { $names } sind gegangen.
    }
live-left-stood-in =
    { $count ->
        [one] { $names } ist gegangen. Ein Bot übernimmt.
       *[other] { $names } sind gegangen. Bots übernehmen.
    }
live-invite-back = Zurückholen
live-stand-in = Bot einsetzen
live-invite-more = Jemanden einladen oder zurückholen
live-end = Partie beenden
live-end-question = Partie beenden?
live-end-text = Die laufende Partie geht für alle verloren. Ihr kommt zurück in die Lobby.
live-end-yes = Beenden
live-end-no = Weiter
live-ended-by-host = Der Host hat die Partie beendet.
live-going-on = An deinem Live-Tisch läuft eine Partie.
live-to-table = Zum Tisch
live-score = { $name } { $points }
live-change = Spiel/Plätze ändern
live-stay = Bleib hier: Der Host gibt die nächste Partie.
live-sit-out = Bei der schaust du zu.
live-note-next = Du spielst die nächste Partie
live-note-hints = Tipps für { $names }
live-reading = Die Partie wartet kurz auf { $names }: Die Anleitung wird noch gelesen.
live-keeps-trying = Diese Seite bleibt dran und macht von selbst weiter.
live-host-gone = Der Host ist vielleicht weg. Jemand von euch kann den Abend fortsetzen, mit allen Namen und Punkten.
live-take-over = Host werden
live-offer = { $name } setzt den Abend an einem neuen Tisch fort.
live-follow = { $name } folgen
title-your-turn = Du bist dran · { $title }
title-game-begun = Partie gestartet · { $title }

evening-points = Punkte des Abends: { $scores }
evening-end = Abend beenden
evening-over =
    { $games ->
        [one] Ein Abend mit einer Partie
       *[other] Ein Abend mit { $games } Partien
    }
evening-place =
    { $place }. { $name }: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
evening-share = Podest teilen
evening-again = Neuer Abend

reactions = Reaktionen
reactions-mute = Reaktionen aus
settings-reactions = Reaktionen der anderen zeigen
reaction-from = { $name }: { $reaction }
reaction-hello = Hallo!
reaction-well-played = Gut gespielt!
reaction-wow = Wow!
reaction-oops = Ups!
reaction-thanks = Danke!

relays-learn = Online-Partien laufen über ein Relay. Es erfährt die Adresse jedes Geräts sowie Zeit und Größe seiner Nachrichten, aber keine Namen oder Karten.
relays-about = Wer sieht eine Online-Partie?
relays-other-ways = Anders mit Freunden spielen
relays-title = Eigene Relays
relays-text = Jeder MQTT-Broker mit WebSocket eignet sich. Verlangt er eine Anmeldung, schreib wss://NUTZER:PASSWORT@HOST:PORT/PFAD. Er wird neben den Relays dieser Website genutzt und hilft nur, wenn deine Freunde ihn auch eintragen.
relays-label = Relays, eines pro Zeile
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = Speichern
relays-test = Diese Relays testen
relays-test-site = Website-Relays testen
relays-testing = Test läuft…
relays-found-silent = Keine Antwort.
relays-found-forgetful = Es gibt Nachrichten weiter, speichert aber nichts. Das reicht für einen Live-Tisch, aber nicht für Partien per Link.
relays-found-well = Alles in Ordnung.
relays-bad-line = { $line } ist kein Relay. Schreib wss://HOST:PORT/PFAD.
relays-too-many = Trag höchstens { $most } Relays ein.
relays-site-line = Eine Zeile der relays.txt dieser Website wird nicht genutzt: { $cause }
relays-offline = Dieses Gerät ist offline.
relays-none = Diese Website nennt kein Relay. Du kannst in den Einstellungen eines eintragen.
relays-no-answer = Kein Relay antwortet.
relays-refused = Das Relay lehnt die Verbindung ab. Vielleicht verlangt es einen anderen Benutzernamen oder ein anderes Passwort.
relays-subscription-refused = Das Relay weigert sich, Nachrichten an diese Seite weiterzugeben.

network-same = Alle müssen im selben Netz sein, etwa in einem WLAN: Es werden weder Server noch Dritte kontaktiert.
network-servers = Um andere Netze zu erreichen, kontaktiert diese Seite { $servers }.
network-offline = Dieses Gerät hat keine Adresse für eine Verbindung. Wahrscheinlich ist es in keinem Netz, oder der Browser blockiert WebRTC. Geh in ein WLAN und versuch es noch einmal.
network-unreachable = Die beiden Geräte haben sich nicht erreicht. Wahrscheinlich sind sie in verschiedenen Netzen oder in einem, das Geräte trennt, wie Gäste-WLANs und VPNs. Nutze dann „Online einladen“. Ist das Handy deines Gasts nur im Ruhezustand, verbindet es sich beim Aufwecken.
network-host-unreached = Der Host wurde noch nicht erreicht. Eine Einladung gilt für einen Gast. Hat jemand anderes diese benutzt, bitte um eine neue. Sonst hat der Host deine Antwort noch nicht angenommen oder ist in einem anderen Netz.
network-refused = Dieser Browser hat keine Verbindung geöffnet. Vielleicht ist WebRTC aus oder ein Server falsch angegeben. ({ $cause })
network-lost = Die Verbindung zum Host ist abgebrochen.
network-invitation-closed = Diese Einladung gilt nicht mehr. Jede ist für einen Gast.
network-not-connected = Diese Seite ist mit keinem Tisch verbunden.
network-links-instead = Zug-Links brauchen keine Verbindung: Du schickst jeden Zug per Chat-App.
network-play-by-links = Mit Zug-Links spielen
servers-title = Übers Internet spielen
servers-text = Am einfachsten ist „Online einladen“. Für eine direkte Verbindung braucht es einen STUN- oder TURN-Server, der auf jedem Gerät eingetragen ist. Er erfährt deine Adresse und sieht keine Karte.
servers-label = Server, einer pro Zeile
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT NUTZER PASSWORT
servers-save = Speichern
lines-saved = Gespeichert, für jede neue Verbindung.
servers-bad-line = { $line } ist kein Server. Schreib stun:HOST:PORT oder turn:HOST:PORT NUTZER PASSWORT.
servers-too-many = Trag höchstens { $most } Server ein.
servers-site-unused = Die ice-servers.txt dieser Website wird nicht genutzt: { $cause }

breach-malformed = Eine Nachricht war nicht lesbar und wurde ignoriert.
breach-too-large = Eine Nachricht war zu groß und wurde ignoriert.
breach-too-frequent = Nachrichten kamen zu schnell, einige wurden ignoriert.
breach-other-version = Das andere Gerät hat eine andere Version von Stackhouse. Ladet beide die Seite online neu und wiederholt die Einladung.
breach-not-seated = Du hast in der laufenden Partie keinen Platz.
breach-other-game = Dieser Zug gehört nicht zur laufenden Partie.
breach-admitted = Mit dieser Einladung ist schon ein Gast gekommen.
breach-too-long = Diese Partie hat die Grenze von 20.000 Aktionen erreicht. Der Host kann eine neue starten.
farewell-full = Der Tisch ist voll.
farewell-removed = Der Host hat dich vom Tisch entfernt.
farewell-replaced = Dein Platz wird jetzt von einer anderen Seite aus gespielt.
farewell-closed = Der Host hat den Tisch geschlossen.
farewell-locked = Der Host hat den Tisch gesperrt.
live-save-damaged = Die gespeicherte Live-Partie ist beschädigt.
live-save-newer = Die gespeicherte Live-Partie braucht eine neuere Version von Stackhouse.
