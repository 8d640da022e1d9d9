storage-full = Stackhouse kann nicht speichern, weil der Speicher dieses Browsers voll ist.
storage-blocked = Stackhouse kann nicht speichern, weil dieser Browser es nicht erlaubt.
storage-database = Der Speicher dieses Browsers antwortet nicht. Partien und Ergebnisse lassen sich gerade nicht lesen.
storage-changed-elsewhere = Diese Partie ging in einem anderen Tab weiter. Deine Züge hier werden nicht gespeichert.
storage-missing = Diese Partie ist auf diesem Gerät nicht gespeichert.
storage-damaged = Diese gespeicherte Partie ist beschädigt und lässt sich nicht öffnen. Sie bleibt unverändert.
storage-newer = Das wurde mit einer neueren Version von Stackhouse gespeichert. Lade online neu, um sie zu bekommen.
storage-unreadable-settings = Stackhouse kann deine Einstellungen nicht speichern, ohne unlesbare zu überschreiben.

notice-saving = Speichern
notice-dismiss = Schließen
notice-catch-up = Aufholen
notice-replace-settings = Ersetzen
notice-make-room = Aufräumen
notice-export = Export
notice-update-ready = Eine neue Version von Stackhouse ist bereit. Deine Partien bleiben erhalten.
notice-update = Update

import-refused = { $cause } Es wurde nichts importiert.
import-unreadable = Der Browser konnte diese Datei nicht lesen.
import-not-text = Die Datei ist kein gültiger Text, also kein unveränderter Export einer Partie oder eines Backups von Stackhouse. Hast du sie bearbeitet, speichere sie als UTF-8.
import-empty = Die Datei ist leer. Exportiere sie neu.
import-newer = Das Backup stammt aus einer neueren Version von Stackhouse. Lade online neu, um sie zu bekommen.
import-bad-field = „{ $field }“ im Backup ist nicht so, wie es exportiert wurde.
import-bad-game = Partie { $place } in der Datei ist nicht lesbar. { $cause }

import-added =
    Importiert: { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } und { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    }.
import-advanced =
    { $count ->
        [one] { $count } Partie war in der Datei weiter und ist nun auf diesem Stand.
       *[other] { $count } Partien waren in der Datei weiter und sind nun auf diesem Stand.
    }
import-copied =
    { $count ->
        [one] { $count } Partie weicht von der vorhandenen ab und bleibt als Kopie erhalten.
       *[other] { $count } Partien weichen von den vorhandenen ab und bleiben als Kopien erhalten.
    }
import-known =
    { $count ->
        [one] Schon vorhanden: { $count } Partie.
       *[other] Schon vorhanden: { $count } Partien.
    }
import-settings-taken =
    { $count ->
        [one] { $count } Einstellung übernommen.
       *[other] { $count } Einstellungen übernommen.
    }
import-settings-declined =
    { $count ->
        [one] { $count } Einstellung ausgelassen, die du hier geändert hast.
       *[other] { $count } Einstellungen ausgelassen, die du hier geändert hast.
    }
import-damaged-values =
    { $count ->
        [one] { $count } Eintrag ausgelassen, der schon vor dem Backup beschädigt war.
       *[other] { $count } Einträge ausgelassen, die schon vor dem Backup beschädigt waren.
    }
import-stopped = Der Rest wurde nicht importiert. { $cause } Du kannst dieselbe Datei noch einmal importieren.
