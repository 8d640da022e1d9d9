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

turn-send = Send this link to { $name }
turn-is-here = { $name } is at this device
mailbox = Delivery
mailbox-once = Each person needs the link only once. After that, turns arrive by themselves.
mailbox-sending = Sending your turn…
mailbox-nudge = Nudge { $name }
mailbox-nudge-text = It is your turn in { $game }, { $name }.
mailbox-by-hand = Send the link by hand
turn-stuck-title = This game cannot go on here
turn-old-title = An old link
turn-old = This device has seen a later turn of this game.
turn-forked = This device has seen this game go another way, so a turn has been played twice.
turn-go-to-saved = Go to the saved game
turn-play-copy = Play from this link, as a copy
link-game = { $game } { $rules }
link-how-stacked = Whoever first stacks { $goal } cards of one suit, from the Ace up, wins.
link-how-smokestack = Swap cards into sets, a turn at a time. The most points win.
link-new-how = You play the first turn, and then get a link for your friend.
link-new-more = More people, bots or other rules
link-a-friend = a friend
link-asks = { $name } asks you to play { $game }
link-asks-message = { $name } asks you to play { $game }. It opens in your browser.
link-rules = Read the rules
link-through-relay = Turns travel through a relay, which can read no name or card.
link-do-without = Do without a relay
link-by-hand = Each turn goes as a link that you send yourself.
link-looking = Looking for newer turns…
link-somebody-else = Already in this game?
link-which-seat = Which of these are you?
link-name-taken = Somebody of that name is in this game already.
link-seats-taken = Every seat is taken. Go on only if one of them is yours.
link-take-free-seat = None of them: take a free seat
link-skip = Skip ahead
link-not-sent = Not sent yet.
link-stored = Stored, but not yet delivered.
link-delivered = Delivered. Waiting for { $name }.
link-not-stored = No relay has stored this turn.
link-send-by-hand = So send this turn by hand. The page also keeps trying.
link-tell = Tell { $name }
link-reaction-sent = Your turn now says: { $reaction }
link-result-sending = Sending the result…
link-result-not-sent = The result has not been sent. Send it as a link.
link-result-stored = The result is stored, but not yet delivered to everybody.
link-result-delivered = The result has been delivered.
link-score = Wins: { $scores }
link-offers-rematch = { $name } offers a rematch.
link-rematch-replaced = A friend offered a rematch at the same moment, so you are playing theirs.
link-call-turn = Your turn against { $names }
link-call-result = The result against { $names } is in
link-call-rematch = A rematch against { $names }
link-resign-two = Your friend wins, and is told so.
link-resign-more = A bot plays your cards to the end, and the others play on.
link-fork-title = A turn was played twice
link-fork-own = Your turn was also played in another browser, and differently. Everybody goes on from that one, so what you played here is set aside.
link-fork-other = Somebody played one turn in two browsers. Everybody now goes on from the same one, so the table may differ from the one that you saw.
link-seat-lost-title = Your seat was taken
link-seat-lost = Somebody took it at the same moment. You now have a free seat, if one was left. Otherwise play on only if the name at your seat is yours.
link-go-on = Go on
result-friend-resigned =
    { $count ->
        [one] You win: { $names } has resigned
       *[other] You win: { $names } have resigned
    }
title-waiting = Your turn ({ $count }) · { $title }
notify = Notify me when a game waits
notify-closed = A closed page cannot be told of a turn. Keep a tab open, or have your friend tell you.
notify-refused = This browser does not allow notifications from this site.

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
