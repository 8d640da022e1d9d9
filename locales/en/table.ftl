## Every screen

home = Home
page-title = { $title } · Stackhouse
announcements = Announcements
go-home = Go to the first screen
nowhere-title = Nothing here
nowhere = This address leads to no screen of Stackhouse.
no-game-title = No game to open

## Names

# The reader, in place of a name.
you =
    { $form ->
        [object] you
       *[plain] You
    }
name-and-score = { $name } { $score }

## The bar and its menu

note-match = Game { $game } of { $games }
note-open-hands = Hands are open
note-deal = Deal { $deal }
note-first-to = First to { $goal }
note-most-points = Most points wins
note-assisted = assisted
note-head-start = head start: { $points }
hint = Hint
undo = Undo
pause = Pause
menu = Menu
menu-rules = Rules
menu-keys = Keys
menu-new-game = New game
resign = Resign
resign-title = Resign this game?
resign-text = It ends here, and counts as a loss.
resign-no = Play on
new-game-title = Start a new game?
new-game-match = A new match begins, with no points. This one stays in My games.
new-game-friends = Everybody gets new cards. This game stays in My games.
full-screen = Full screen
key-help = This list
key-hint = Hint
key-undo = Undo
key-pause = Pause or resume
key-read = Read out the table
log = Log

## In place of the prompt

rejected-paused = The game is paused.
rejected-hand-changed = Too late: your hand had already changed.
rejected-unanswered = The host has not answered your move.
undone = Taken back.
undone-assisted = Taken back. This game now counts as assisted.
nothing-to-undo = There is nothing that you can take back.

## Pauses and the curtain

paused = Paused
resume = Resume
go = Go!
curtain = Curtain
curtain-pass-to = Pass to { $name }
curtain-look-away = Everyone else, look away.
i-am = I am { $name }
recap = Since your last turn
recap-close = Play my turn
what-happened = What happened

## The result

result = Result
result-you-win = You win!
result-wins = { $name } wins
result-shared = { $names } share the win
result-resigned = You resigned
result-you-win-match = You win the match!
result-wins-match =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } share the match
    }
match-so-far = After game { $played } of { $games }: { $totals }.
match-over = The match goes to { FORM($names, "object") }: { $totals }.
play-again = Play Again
result-retry = Retry this deal
next-game = Next game
result-replay = Replay
result-see-table = See the table
result-places = Places
result-match-total = { $total } in all
best-first-win = Your first win at this level
best-quickest-win = Your quickest win: { $length }
best-score = A new best: { $score }
best-streak = Your best streak: { $wins } wins in a row
try-standard = Try the full game
try-bots =
    { $level ->
        [easy] Try easy bots
        [expert] Try expert bots
       *[normal] Try normal bots
    }
try-rival = Next rival: { $name }
try-ladder = Choose a rival
try-friends = Try it with friends
try-lessons = Take the lessons

## Shown once, the first time that each comes up

tip-block = A block! That stack waits until its owner frees it, or starts another with an Ace.
tip-fast-forward = Fast-forward plays the turns in which you have nothing to play. Its button turns it off.
tip-take = A take: you may pick up a discard instead of drawing, if you play it this turn.
tip-sweep = A Chimney Sweep passes every hand to the right. Anyone may call one, so never sit on a set.
tip-replenish = Stuck? Once everyone has voted to replenish, the square gets two new cards.
tip-mad-grab = The Mad Grab: every card is in the middle. Pick any four that make a set, before your rivals do.
expert-download = The expert’s download
expert-awaited = The expert has not downloaded. Still trying…
expert-stand-in = Use a weaker bot
