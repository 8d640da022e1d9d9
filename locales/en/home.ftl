## What the program adds to the first screen

home-continue = Continue
home-continue-game = Continue { $game }
home-next-rival = Rival: { $name }
home-streak = { $days }-day streak
home-back-to-live = Back to the live table
