## The ladder

rivals-title = { $game } rivals
rivals-rules =
    { $game ->
        [stacked] One against one, by the Duel rules.
       *[smokestack] One against one, each at a speed of their own.
    } Take them in any order. After a hint or a deep undo a win is not rated, but a loss is.
rivals-next = Next
rivals-play = Play { $name }
rivals-record = Won { $won } of { $played }
rivals-rated = Rated { $rating }
rated-left-title = Resign the game that you left?
rated-left-text = Your rated game against { $name } is not finished. Starting another counts it as a loss.
rated-left-yes = Resign and start
rated-left-no = Keep it
rated-delete-text = This game is rated, so deleting it counts as a loss.

rival-stacked-lotte = Still learning. Hardly looks at the discards, and never blocks.
rival-stacked-femi = In a hurry. Minds his own stack, and throws good cards away.
rival-stacked-hugo = Blocks whenever he can, whatever it costs him.
rival-stacked-ines = A sound player, with a careless discard now and then.
rival-stacked-greta = Hoards the cards that you need.
rival-stacked-jun = Has studied the expert, and nearly always follows the book.
rival-stacked-kit = Holds a run back until you cannot block it.
rival-stacked-edith = The expert. Counts every card, and bides her time.
rival-smokestack-lotte = Still learning. Takes her time, and misses most swaps.
rival-smokestack-femi = Quick hands, but hardly looks at the square.
rival-smokestack-hugo = Sweeps the hands round whenever he dislikes his own.
rival-smokestack-ines = Calls the first set that she sees.
rival-smokestack-greta = Hoards her cards until they make two points.
rival-smokestack-jun = Brisk and even, with no bad habits.
rival-smokestack-kit = Counts the cards, and plans a swap ahead.
rival-smokestack-edith = The expert. Misses nothing, and gets there first.

## Ratings

rating = Your rating
rating-change = Rating { $rating } ({ $change })
rating-best = Your best rating: { $rating } ({ $change })
rating-chart = Your rating after { $count ->
        [one] one result
       *[other] each of the last { $count } results
    }: from { $first } to { $last }, and at most { $highest }

## The calendar

calendar-earlier = Earlier month
calendar-later = Later month
calendar-day = { $date }: { $done } of { $count } played
calendar-keeping = To keep a day, make a move on it and play to the end by the next. Resigning or seeing the solution keeps none.
calendar-past = A past day counts as played, and does not mend a streak.
calendar-puzzle = Daily puzzle
calendar-daily = Daily { $name }
calendar-state =
    { $state ->
        [won] Won
        [lost] Played
        [solved] Solved
        [hinted] Solved with a hint
        [missed] Tried
       *[open] Not played
    }
rivals-options = Options
rivals-lab = Playtest lab
today-puzzles = Puzzles
