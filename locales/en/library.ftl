## My games

games-title = My games
games-none = No games yet. Each game that you start is kept here, after every move.
games-choose = Choose a game
games-in-progress = In progress
games-finished = Finished
games-unreadable = Cannot be opened
games-partial = This browser does not let Stackhouse use its database, so few games fit, and older ones may be out of reach.
games-show-more = Show more
games-delete-finished = Delete all finished
games-resume = Resume
games-resume-or-share = Resume or share again
games-open = Open
games-replay = Replay
games-replay-of = Replay game { $number }
games-export = Export
games-delete = Delete
games-undo = Undo
games-close-message = Close message
games-deleted =
    { $count ->
        [one] Deleted { $count } game.
       *[other] Deleted { $count } games.
    }
games-by-id = Game { $id }
games-rescue = Export everything to keep a copy of it.
games-today = Today
games-yesterday = Yesterday

## Tags after a saved game's title

games-tag-daily = daily
games-tag-tabletop = tabletop
games-tag-link = by link
games-tag-live = live
games-tag-match = match
games-tag-copy = copy
games-tag-watched = a friend’s game

## How a saved game stands

standing-resigned = Resigned
standing-you-won = You won
standing-won = { $names } won
standing-you-won-match = You won the match
standing-won-match = { $names } won the match
standing-your-turn = Your turn
standing-turn = { $name }’s turn
standing-not-finished = Not finished
standing-paused = Paused
standing-in-match = Game { $number } of { $games } · { $standing }

## Export and import

transfer-title = Keep a copy
transfer-intro = Games and statistics live only in this browser, which may clear them: Safari does after a week away. A file keeps them, and carries them to another device. Importing merges a file with what is here, and loses no move of either.
transfer-export = Export everything
transfer-import = Import a file
transfer-no-files = Where files cannot be saved or opened:
transfer-send = Share or copy a backup
transfer-send-text = To bring it back, open My games there, and import the file or paste the text.
transfer-too-large = This backup is over 5 MB, which is too much to copy. Share it or export it as a file.
transfer-paste = Paste a backup
transfer-backup = The backup’s text
transfer-take = Import
transfer-shared-title = Import the shared file?
transfer-shared-text = Something was shared with Stackhouse. If it is a backup or a game, it is merged with what is here.
transfer-shared-no = Ignore it
kept-apart =
    { $place ->
        [app] This is another app’s own browser, which keeps games apart from your usual one and may forget them. My games can carry them over.
        [home-screen] This Home Screen app keeps its games apart from Safari’s. My games can carry them over.
       *[frame] Games played in this frame may be kept apart from those that you play at the game’s own address.
    }
transfer-exporting = Exporting…
transfer-importing = Importing…
transfer-deleting = Deleting…
transfer-restoring = Restoring…
transfer-export-failed = The browser could not make the file. Free some space and try again.

## Statistics

statistics-title = Statistics
statistics-opponents = Opponents
statistics-all = All
statistics-level =
    { $level ->
        [easy] Easy
        [normal] Normal
        [expert] Expert
       *[friends] Friends
    }
statistics-custom = Custom rules
statistics-earlier = Earlier games
statistics-none = No result yet. Games against bots and at live tables count.
statistics-played = Played
statistics-won = Won
statistics-won-share = { $won } ({ $percent }%)
statistics-streak = Wins in a row
statistics-best-streak = Most in a row
statistics-best =
    { $game ->
        [stacked] Tallest stack
       *[other] Best score
    }
statistics-quickest = Quickest win
statistics-no-best = none yet
statistics-assisted =
    { $count ->
        [one] Assisted by hints or undo: { $count } game. Such games set no best and no streak.
       *[other] Assisted by hints or undo: { $count } games. Such games set no best and no streak.
    }
statistics-score-won = { $score } (won)
statistics-accuracy = Accuracy in your latest games
statistics-habit =
    { $kind ->
        [wins] What costs you most: passing up a win.
        [blockable] What costs you most: building early, where you can be blocked.
        [frees] What costs you most: blocks that free a rival.
        [feeds] What costs you most: discards that hand a rival a card.
       *[irreplaceable] What costs you most: giving up a card that you cannot replace.
    }
statistics-try =
    { $count ->
        [one] Try { $count } position again
       *[other] Try { $count } positions again
    }
statistics-chart =
    { $game ->
        [stacked] Your tallest stack in the last { $count } games, oldest first. A dot marks a win, and the line is the average of five.
       *[other] Your points in the last { $count } games, oldest first. A dot marks a win, and the line is the average of five.
    }
statistics-clear = Clear statistics
statistics-clear-title = Clear statistics?
statistics-clear-text = Every result, rating, solved puzzle and streak on this device will be forgotten. Saved games stay.
statistics-clear-yes = Clear
statistics-clear-no = Keep them

## A result's score and length

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] no stack
               *[other] { $rank }
            }
       *[other]
            { $score ->
                [one] { $score } point
               *[other] { $score } points
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { $length ->
                [one] { $length } turn
               *[other] { $length } turns
            }
       *[other] { $length } s
    }

## Daily games

daily-streak =
    { $days ->
        [one] Daily streak: { $days } day
       *[other] Daily streak: { $days } days
    }
daily-counted =
    { $days ->
        [one] Daily game of { $date }. Your streak is { $days } day.
       *[other] Daily game of { $date }. Your streak is { $days } days.
    }
daily-not-counted = Daily game of { $date }. Only a first attempt counts.
daily-late = Daily game of { $date }, played on a later day.
daily-not-kept = Daily game of { $date }. Only a game that you play to its end in time keeps your streak.
daily-result = Daily result
daily-share-title = Your daily result
daily-share-label = Text to share
daily-share = Share
daily-copy = Copy
daily-copied = Copied.
daily-copy-by-hand = The text is selected: copy it from the box.
daily-no-spoilers = It gives away none of the cards.
daily-par = Par: with your cards, { $count } of the ladder’s 8 rivals did worse.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name }: won
        [won-assisted] { $name }: won, assisted
       *[lost] { $name }: played
        [lost-assisted] { $name }: played, assisted
    }
day-text-par = { $picture } Outdid { $count } of 8 rivals
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Solved at the first try
        [hinted] 🧩🟨 Solved with a hint
       *[missed] 🧩🟥 It got the better of me
    }
day-text-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }

## Settings

settings-title = Settings
settings-name = Your name
settings-language-note = The translations were made by a language model. No native speaker has checked them.
settings-language-not-loaded = That language could not be downloaded. Check your connection, then try again.
settings-bot-speed = Bot speed in STACKED!
settings-bot-slow = Slow
settings-bot-normal = Normal
settings-bot-fast = Fast
settings-auto-play = Idle turns play themselves against bots
settings-smokestack-speed = Smokestack speed
settings-speed =
    { $speed ->
        [slow] Slow
        [laid-back] Laid back
       *[steady] Steady
        [quick] Quick
        [frantic] Frantic
    }
settings-smokestack-aid = Smokestack aid: name my set, mark swaps that make one
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-felt = Table
settings-felt-green = Green
settings-felt-blue = Blue
settings-felt-claret = Claret
settings-felt-slate = Slate
settings-back = Card back
settings-back-brick = Brick
settings-back-stars = Stars
settings-back-lattice = Lattice
settings-back-rays = Rays
settings-four-colour = Four-colour deck
settings-sound = Sound
settings-sound-note = A phone’s mute switch silences it too.
settings-vibration = Vibration
settings-shortcuts = Single-key shortcuts
