replay = Replay
replay-time = { $at } of { $of }
replay-move = Move { $at } of { $of }
replay-announcement = { $place }. { $events }
replay-missing-title = No game to replay
replay-early-title = No replay yet
replay-early = A replay shows every hand, so it waits until the game is over.
replay-partial = Played by links: only the stretches that this device has seen.
replay-keep = Keep
replay-share = Share
replay-branch = Play from here

## The controls and their keys

replay-previous-moment = Previous moment
replay-back = Step back
replay-play = Play
replay-forward = Step forward
replay-next-moment = Next moment
replay-speed = Speed { $speed }×
replay-hands = Hands shown
replay-all-hands = All hands
replay-key-step = One move back or on
replay-key-moment = The moment before or after
replay-key-start = The start
replay-key-end = The end
replay-key-play = Play or pause

## The chart

chart = The race
chart-lines = Lines of the chart
chart-block = Blocked
chart-set = Set
chart-sweep = Sweep
chart-mad-grab = Mad Grab
chart-gap = Unseen
chart-lapse = Lapse
chart-find = Find
chart-good-draw = Lucky
chart-bad-draw = Unlucky
chart-missed = Missed
