## Opening a link

paste-title = Open a link
paste-damaged-title = This link does not open
paste-label = Paste a link, or a whole message
paste-open = Open

## Sharing

share = Share
share-copy = Copy
share-copied = Link copied.
share-copy-by-hand = The link is selected: copy it by hand.
share-qr = QR code of the link
share-result-button = Send the result
share-challenge-button = Challenge a friend
share-game-button = Share game
share-what = What to share
share-result = Result
share-challenge = Challenge
share-replay = Replay
share-your-name = Your name
share-a-friend = A friend
share-challenge-link = Challenge link
share-challenge-note = Your friend gets this deal and these bots, with your result to beat.
share-record-link = Record link
share-record-note = The link shows every move and every hand.
share-record-partial = The link shows every hand from move { $first } on. This device did not see all the moves before that.
share-record-long = This link is too long for some chat apps. A file holds the same game.
share-file = Save as a file
share-turn-link = Turn link
share-turn-note = The link holds every hand, so a determined friend could decode it.

## Turn links

turn-yours = Your turn, { $name }
turn-sent-by = { $name } sent this turn.
turn-warning = The next screen shows a hand, so go on only if it is yours.
turn-somebody-else = Somebody else? Send them the link
turn-send = Send this link to { $name }
turn-is-here = { $name } is at this device
mailbox = Delivery
mailbox-once = Each person needs the link only once. After that, turns arrive by themselves.
mailbox-down = No relay is answering, so send this turn by hand. It is also delivered as soon as one answers.
mailbox-sending = Sending your turn…
mailbox-waiting = Waiting for { $name }.
mailbox-nudge = Nudge { $name }
mailbox-nudge-text = It is your turn in { $game }, { $name }.
mailbox-by-hand = Send the link by hand
turn-auto = When I have nothing to play, draw and discard for me
turn-stuck-title = This game cannot go on here
turn-old-title = An old link
turn-old = This device has seen a later turn of this game.
turn-forked = This device has seen this game go another way, so a turn has been played twice.
turn-go-to-saved = Go to the saved game
turn-play-copy = Play from this link, as a copy

## Challenges

challenge-title = A challenge
challenge-terms = You get the same deal, the same options and the same bots. Can you do better?
challenge-fixed-speed = The bots keep to the speed that your friend played at.
challenge-assisted = { $result } That game was assisted by hints or undo.
challenge-accept = Take the challenge
challenge-taken = You have already taken this challenge.
challenge-open = Go to your game
challenge-beaten = You beat the challenge!
challenge-stands = The challenge stands.
challenge-tied = It is a tie.

## A record that arrives as a link

record-unfinished =
    { $count ->
        [one] An unfinished game of { $count } move between { $names }.
       *[other] An unfinished game of { $count } moves between { $names }.
    }
record-keep = Keep in My games
record-kept = It is now in My games.
record-kept-already = My games has this game already.
