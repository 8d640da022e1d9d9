## The lobby

live-title = Live table
live-host-name = Host
live-invite = Invite a guest
live-players = Players
live-game = Game
live-your-name = Your name
live-what-to-play = What to play
live-start = Start the game
live-needs-two = A game needs two players. Invite a guest, or add a bot.
live-at-table = You are at the table
live-host-silent = The host’s device is not answering. Its page may be in the background.
live-sitting-out = A game is going on without you. Wait for the next, or for the host to give you a seat.
live-waiting = Keep this page open. The game appears here when the host starts it.
live-read-rules = Read the rules meanwhile
live-close = Close the table
live-close-question = Close the table?
live-leave = Leave the table
live-leave-question = Leave the table?
live-leave-text = Coming back takes a new invitation.
live-leave-yes = Leave
live-leave-no = Stay
live-you-hold-deck = Yours is the host’s device: it holds the deck and referees. Each player is sent only their own hand.
live-host-holds-deck = The host’s device ({ $name }) holds the deck and referees. Each player is sent only their own hand.
live-arrived = { $name } is at the table.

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
member-sits-out = sits out
member-move-up = Move { $name } up
member-remove = Remove { $name }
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
join-leaves-table = Joining takes this tab away from the table it is at.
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

live-note-host = This device holds the deck
live-note-guest = The host’s device holds the deck
live-who = Who is here
live-connections = Connections
live-game-waits-for-host = The host’s device is not answering. The game waits for it.
live-dropped = { $name } has dropped.
live-dropped-waiting = { $name } has dropped. The game waits for them.
live-dropped-stood-in = { $name } has dropped. A bot plays until they are back.
live-invite-back = Invite back
live-stand-in = Let a bot play
live-invite-more = Invite someone, or bring them back
live-end = End this game
live-end-question = End this game?
live-end-text = An unfinished game is lost for everyone. You all go back to the lobby.
live-end-yes = End it
live-end-no = Play on
live-change = Change game or seats
live-stay = Stay here: the host deals the next game.

## Connections

network-same = Everyone must be on the same network, such as one Wi-Fi: no server or third party is contacted.
network-servers = To reach players on other networks, this page contacts { $servers }.
network-offline = This device has no address to connect from. Most likely it is on no network, or the browser is set to block WebRTC. Join a Wi-Fi network and try again.
network-unreachable = The two devices have not reached each other. Most likely they are on different networks, or on one that keeps devices apart, as guest Wi-Fi and VPNs do. Put both on the same Wi-Fi or one phone’s hotspot, and use a new invitation.
network-refused = This browser would not open a connection. WebRTC may be off, or a server misnamed. ({ $cause })
network-lost = The connection to the host is lost.
network-invitation-closed = That invitation is closed. Each admits one guest.
network-not-connected = This page is not connected to a table.
network-links-instead = Turn links need no connection: you send each turn through any chat app.
network-play-by-links = Play by turn links
servers-title = Play across the internet
servers-text = That takes a STUN or TURN server, named on every device. The server learns your address, and sees no card.
servers-label = Servers, one to a line
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = Save servers
servers-saved = Saved, for every new connection.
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
farewell-older = The host has a newer version of Stackhouse. Reload while online, and press Update on the first screen.
live-save-damaged = The saved live game is damaged.
live-save-newer = The saved live game needs a newer version of Stackhouse.
