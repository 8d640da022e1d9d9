## What the program adds to the first screen

home-continue = Continue
home-continue-game = Continue { $game }
home-daily-open = The same deal for everyone today
home-daily-done = Finished today
home-next-rival = Rival: { $name }
home-streak = { $days }-day streak
home-back-to-live = Back to the live table
