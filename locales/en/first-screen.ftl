## Shown before the program has come, so each is one line with no variable.
## The English is in index.html too, and a test keeps the two alike.

# This language’s own name for itself.
language-name = English
# ltr or rtl.
language-direction = ltr
language = Language
language-automatic = As the browser
start-no-javascript = These card games need JavaScript. Turn it on for this site, then reload the page. In a frame, the sandbox must allow scripts.
start-reload = Reload
start-loading = Shuffling the cards…
start-pressed = Shuffling the cards… Your game starts in a moment.
start-slow = The download is slow. Keep waiting, or check your connection.
start-no-webassembly = These card games need WebAssembly, which is turned off or missing in this browser.
start-too-old = This browser is too old for these card games. They need Safari 16.4, Chrome 111, Firefox 128 or Samsung Internet 22, or later.
start-sandboxed = The page round this frame keeps the game from loading. Its owner must add allow-same-origin to the frame’s sandbox.
start-from-disk = Browsers do not run Stackhouse straight from a disk. Put this folder on any web server.
start-damaged = The game arrived damaged, or this browser is too old to run it. Reload, or try a newer browser.
start-no-download = The game could not be downloaded. Check your connection, then reload.
crash-title = Something broke
crash-advice = Stackhouse met a fault of its own and has stopped. Reload to go back to your last saved move.
crash-save-record = Save the game’s record for a bug report
home-tagline = Two card games found nowhere else.
home-play-sprint = Play Sprint
home-play-sprint-note = Start here: a short race
home-play-stacked = Play STACKED!
home-play-stacked-note = The designer’s game
home-daily-stacked = Daily STACKED!
home-daily-sprint = Daily Sprint
home-pitch-stacked = Race a suit from Ace to King while your rivals block you.
home-learn-stacked = Learn STACKED!
home-learn = Learn
home-rules-stacked = Rules STACKED!
home-rules = Rules
home-options-stacked = Options STACKED!
home-options = Options
home-play-smokestack = Play Smokestack
home-daily-smokestack = Daily Smokestack
home-pitch-smokestack = No turns: swap cards into sets, and shout first.
home-learn-smokestack = Learn Smokestack
home-rules-smokestack = Rules Smokestack
home-options-smokestack = Options Smokestack
home-rivals = Rivals
home-today = Today
home-daily-puzzle = Daily puzzle
home-puzzles = Puzzles
home-calendar = Calendar
home-more = More
home-friends = Play with friends
home-host = Host a live table
home-open-link = Open a link
home-my-games = My games
home-statistics = Statistics
home-lab = Playtest lab
home-settings = Settings
