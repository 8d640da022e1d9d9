## Why something was not saved or loaded

storage-full = Stackhouse cannot save, because this browser’s storage is full.
storage-blocked = Stackhouse cannot save, because this browser does not let it use storage.
storage-database = This browser’s storage is not answering, so saved games and results cannot be read just now.
storage-changed-elsewhere = This game has moved on in another tab, so your moves here are not being saved.
storage-missing = That game is not saved on this device.
storage-damaged = This saved game is damaged and cannot be opened. It has been left as it is.
storage-newer = This was saved by a newer version of Stackhouse. Reload while online to get that version.
storage-unreadable-settings = Stackhouse cannot save your settings without overwriting ones that it cannot read.

## Standing notices

notice-saving = Saving
notice-dismiss = Dismiss
notice-catch-up = Catch up
notice-replace-settings = Replace them
notice-make-room = Make room
notice-export = Export
notice-update-ready = A new version of Stackhouse is ready. Your games will be kept.
notice-update = Update

## Why a file was refused

import-refused = { $cause } Nothing was imported.
import-unreadable = The browser could not read that file.
import-not-text = The file is not valid text, so it is not a Stackhouse game or backup as it was exported. If you have edited it, save it as UTF-8.
import-empty = The file is empty. Export it again.
import-newer = The backup is from a newer version of Stackhouse. Reload while online to get that version.
import-bad-field = "{ $field }" in the backup is not as it was exported.
import-bad-game = Game { $place } in the file cannot be read. { $cause }

## What an import did

import-added =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $results ->
        [one] { $results } result
       *[other] { $results } results
    }.
import-advanced =
    { $count ->
        [one] { $count } game was further on in the file, and has caught up.
       *[other] { $count } games were further on in the file, and have caught up.
    }
import-copied =
    { $count ->
        [one] { $count } game differs from the one here, and is kept beside it as a copy.
       *[other] { $count } games differ from the ones here, and are kept beside them as copies.
    }
import-known =
    { $count ->
        [one] Already here: { $count } game.
       *[other] Already here: { $count } games.
    }
import-settings-taken =
    { $count ->
        [one] Took { $count } setting.
       *[other] Took { $count } settings.
    }
import-settings-declined =
    { $count ->
        [one] Left out { $count } setting that you have changed here.
       *[other] Left out { $count } settings that you have changed here.
    }
import-damaged-values =
    { $count ->
        [one] Left out { $count } item that was damaged before the backup was made.
       *[other] Left out { $count } items that were damaged before the backup was made.
    }
import-stopped = The rest was not imported. { $cause } The same file can be imported again.
