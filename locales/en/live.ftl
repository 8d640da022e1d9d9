## The lobby

live-title = Live table
live-host-name = Host
live-players = Players
live-game = Game
live-your-name = Your name
live-what-to-play = What to play
live-start = Start the game
live-needs-two = A game needs two players. Invite a guest, or add a bot.
live-at-table = You are at the table
live-host-silent = The host’s device is not answering. Its page may be in the background.
live-waiting = Keep this page open. The game appears here when the host starts it.
live-read-rules = Read the rules meanwhile
live-close = Close the table
live-close-question = Close the table?
live-leave = Leave the table
live-leave-question = Leave the table?
live-close-text = Everyone is sent away, and the invitation stops working.
live-leave-text = In a game, a bot plays your seat to the end. If you come back, you keep your name and points.
live-leave-yes = Leave
live-leave-no = Stay
live-you-hold-deck = Yours is the host’s device: it holds the deck and referees. Each player is sent only their own hand.
live-host-holds-deck = The host’s device ({ $name }) holds the deck and referees. Each player is sent only their own hand.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, a match of { $games }
    }
live-lock = Lock the table: nobody new can join
live-arrived = { $name } is at the table.

## Which tab holds the table

claim-elsewhere = Your table is open in another tab
claim-elsewhere-text = Only one tab can hold it. Go back to that one, or move the table here. Guests in the same room would need a new invitation.
claim-move = Move the table to this tab
claim-left-open = You left a table open
claim-left-open-text = { $rules }, with { $names }.
claim-resume = Go back to that table
claim-anew = Close it and open a new one
claim-guest = You are a guest at another table
claim-leave = Leave it and open a new one

## The members

live-seats = Seats
member-you = you
member-host = host
member-bot =
    { $level ->
        [easy] easy bot
        [normal] normal bot
        [expert] expert bot
       *[other] bot
    }
member-dropped = dropped
member-stood-in = a bot plays
member-left = left
member-watches = watches
member-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
member-move-up = Move { $name } up
member-remove = Remove { $name }
member-remove-question = Remove { $name }?
member-remove-text = They are sent away, and cannot come back by the same invitation in that browser.
member-remove-yes = Remove
member-remove-no = Let them stay
member-give-hints = Hints for { $name }
member-hints = has hints
member-next = plays the next game
member-give-seat = Give this seat to { $name }
live-bot-level = Level of the next bot
live-level =
    { $level ->
        [easy] Easy
        [expert] Expert
       *[normal] Normal
    }
live-add-bot = Add a bot

## Inviting

invite-online = Invite online
invite-online-how = One link for everybody, from anywhere. It goes through a relay, which learns addresses, times and sizes, but no name or card.
invite-in-room = Invite in the same room
invite-link = Invitation link
invite-making = Making an invitation…
invite-show = Show this code to one guest.
invite-show-how = They scan it with their phone’s camera, or you send them the link.
invite-take = Take their reply.
invite-take-how = Their phone then shows a code and a link of its own. Scan it, paste it or open it.
invite-again = Try again
invite-connecting = Reply taken. Connecting…
invite-joined = { $name } has joined. The code above is a new one, for the next guest.
invite-scan = Scan the reply
invite-stop-scanning = Stop scanning
invite-camera = Camera: hold it over your guest’s code
invite-reply = Guest’s reply
invite-reply-placeholder = Paste the reply link here
camera-insecure = The browser offers its camera only to a site on HTTPS.
camera-forbidden = This page is not allowed to use the camera.
camera-missing = No camera is free on this device.
camera-no-reader = The part that reads codes could not be downloaded.
camera-instead = Have your guest send you the reply’s link instead.
reply-is-invitation = That is an invitation. Your guest opens it, and then gets a reply for you.
reply-is-other-link = That link is not a guest’s reply.
reply-other-table = That reply is for another table. Show your guest the invitation here.
reply-earlier = That reply is to an earlier invitation, and each admits one guest. If your guest is not at the table, have them open the one shown now.

## Joining

join-title = Join a live table
join-own = That is your own invitation. A guest opens it on their device.
join-heading = There is a seat for you
join-how = Give your name, and you get a reply to show to the host. That connects your two devices.
join-calling = Looking for the table…
join-unanswered = The host’s page is not answering. It may be in the background, or the table may be closed. You get your seat as soon as it answers.
join-give-up = Stop looking
join-ask-host = Ask the host to let you in, then open the invitation again.
join-retake = Play from this page instead
join-leaves-table = Joining takes this tab away from the table it is at.
join-ends-table = You are hosting a table. Joining this one ends yours for everybody.
join-invites = { $name } invites you to { $game }
face-pick = Pick your face
face-name =
    { $face ->
       *[0] Fox
        [1] Bear
        [2] Cat
        [3] Frog
        [4] Owl
        [5] Hare
        [6] Pig
        [7] Hound
        [8] Mouse
        [9] Penguin
        [10] Lion
        [11] Sheep
    }
join-needs-name = Type a name first, so that the others know who you are.
join = Join
join-reply-link = Reply link
join-making = Making your reply…
join-show = Show this to the host
join-show-how = The host presses “Scan the reply” and points their camera at this code. Or send them the link.
join-wait = Keep this page open. It moves on by itself once the host has your reply.
join-way-back = To come back, ask the host for a new invitation and open it in this browser. If your game is still going on, you get your seat and your cards again.
handover-title = A guest’s reply
handover-other-table = That reply is for another table than yours.
handover-looking = Looking for your lobby…
handover-done = Your lobby has the reply. Close this tab and go back to the lobby’s.
handover-lost = No lobby in this browser has answered. If you are the host, copy this reply and paste it into your lobby. If you are the guest, send it to the host.

## In play

live-note-watching = You are watching
live-who = Who is here
live-connections = Connections
live-game-waits-for-host = The host’s device is not answering. The game waits for it.
live-dropped =
    { $count ->
        [one] { $names } has dropped.
       *[other] { $names } have dropped.
    }
live-dropped-waiting =
    { $count ->
        [one] { $names } has dropped. The game waits for them.
       *[other] { $names } have dropped. The game waits for them.
    }
live-dropped-stood-in =
    { $count ->
        [one] { $names } has dropped. A bot plays until they are back.
       *[other] { $names } have dropped. Bots play until they are back.
    }
live-left =
    { $count ->
        [one] { $names } has left.
       *[other] { $names } have left.
    }
live-left-stood-in =
    { $count ->
        [one] { $names } has left. A bot plays their seat.
       *[other] { $names } have left. Bots play their seats.
    }
live-invite-back = Invite back
live-stand-in = Let a bot play
live-invite-more = Invite someone, or bring them back
live-end = End this game
live-end-question = End this game?
live-end-text = An unfinished game is lost for everyone. You all go back to the lobby.
live-end-yes = End it
live-end-no = Play on
live-ended-by-host = The host has ended the game.
live-going-on = A game is going on at your live table.
live-to-table = Go to the table
live-score = { $name } { $points }
live-change = Change game or seats
live-stay = Stay here: the host deals the next game.
live-sit-out = You watch the next game.
live-note-next = You play the next game
live-note-hints = Hints for { $names }
live-reading = The game waits a moment for { $names } to read how it is played.
live-keeps-trying = This page keeps trying, and carries on by itself.
live-host-gone = The host may have gone. One of you can carry the evening on, with everybody’s names and points.
live-take-over = Take over as host
live-offer = { $name } carries the evening on at a new table.
live-follow = Follow { $name }
title-your-turn = Your turn · { $title }
title-game-begun = A game has begun · { $title }

## The evening

evening-points = Points this evening: { $scores }
evening-end = End the evening
evening-over =
    { $games ->
        [one] An evening of one game
       *[other] An evening of { $games } games
    }
evening-place =
    { $place }. { $name }: { $points ->
        [one] 1 point
       *[other] { $points } points
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
evening-share = Share the podium
evening-again = Begin another evening

## Reactions

reactions = Reactions
reactions-mute = Mute reactions
settings-reactions = Show other people’s reactions
reaction-from = { $name }: { $reaction }
reaction-hello = Hello!
reaction-well-played = Well played!
reaction-wow = Wow!
reaction-oops = Oops!
reaction-thanks = Thanks!

## Relays

relays-learn = Online play goes through a relay, which learns each device’s address and the times and sizes of its messages, but no name or card.
relays-about = Who can see an online game?
relays-other-ways = Other ways to play with friends
relays-title = Your own relays
relays-text = Any MQTT broker that takes WebSocket will do. If it wants a login, write wss://USER:PASSWORD@HOST:PORT/PATH. It is used beside this site’s relays, and helps only if your friends add it too.
relays-label = Relays, one to a line
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = Save relays
relays-test = Test these relays
relays-test-site = Test this site’s relays
relays-testing = Testing…
relays-found-silent = No answer.
relays-found-forgetful = It passes messages on, but retains nothing. That will do for a live table, and not for games by link.
relays-found-well = All is well.
relays-bad-line = { $line } is not a relay. Write wss://HOST:PORT/PATH.
relays-too-many = Name at most { $most } relays.
relays-site-line = A line of this site’s relays.txt is not used: { $cause }
relays-offline = This device is offline.
relays-none = This site names no relay. You can add one in Settings.
relays-no-answer = No relay is answering.
relays-refused = The relay refuses the connection. It may want another user name or password.
relays-subscription-refused = The relay refuses to pass messages on to this page.

## Connections in the same room

network-same = Everyone must be on the same network, such as one Wi-Fi: no server or third party is contacted.
network-servers = To reach players on other networks, this page contacts { $servers }.
network-offline = This device has no address to connect from. Most likely it is on no network, or the browser is set to block WebRTC. Join a Wi-Fi network and try again.
network-unreachable = The two devices have not reached each other. Most likely they are on different networks, or on one that keeps devices apart, as guest Wi-Fi and VPNs do. If so, use “Invite online”. If your guest’s phone is only asleep, it still connects when they wake it.
network-host-unreached = The host has not been reached yet. An invitation admits one guest, so if somebody else has used this one, ask for a new one. Otherwise the host has yet to take your reply, or is on another network.
network-refused = This browser would not open a connection. WebRTC may be off, or a server misnamed. ({ $cause })
network-lost = The connection to the host is lost.
network-invitation-closed = That invitation is closed. Each admits one guest.
network-not-connected = This page is not connected to a table.
network-links-instead = Turn links need no connection: you send each turn through any chat app.
network-play-by-links = Play by turn links
servers-title = Play across the internet
servers-text = “Invite online” is the easy way. To connect devices directly takes a STUN or TURN server, named on every one of them. The server learns your address, and sees no card.
servers-label = Servers, one to a line
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = Save servers
lines-saved = Saved, for every new connection.
servers-bad-line = { $line } is not a server. Write stun:HOST:PORT, or turn:HOST:PORT USER PASSWORD.
servers-too-many = Name at most { $most } servers.
servers-site-unused = This site’s ice-servers.txt is not used: { $cause }

## What the other end says

breach-malformed = A message could not be read, and was ignored.
breach-too-large = A message was too large, and was ignored.
breach-too-frequent = Messages came too quickly, so some were ignored.
breach-other-version = The other device runs a different version of Stackhouse. Reload both while online, then invite again.
breach-not-seated = You have no seat in the game on the table.
breach-other-game = That move is not for the game on the table.
breach-admitted = This invitation has already admitted a guest.
breach-too-long = This game has reached the limit of 20,000 moves. The host can start another.
farewell-full = The table is full.
farewell-removed = The host has taken you off the table.
farewell-replaced = Your seat is now played from another page.
farewell-closed = The host has closed the table.
farewell-locked = The host has locked the table.
live-save-damaged = The saved live game is damaged.
live-save-newer = The saved live game needs a newer version of Stackhouse.
