## The list of ways to solve puzzles

puzzles-title = Puzzles
puzzles-loading = Fetching the puzzles…
puzzles-not-loaded = The puzzles could not be downloaded. Check your connection, then try again.
puzzles-daily = Puzzle of the day
puzzles-daily-note = The same one for everyone
puzzles-daily-mark =
    { $mark ->
        [solved] Solved today
        [hinted] Solved today, with a hint
       *[missed] Tried today
    }
puzzles-run = Keep solving
puzzles-run-note = One after another, at your level
puzzles-rush = Rush
puzzles-rush-note = As many as you can in three minutes
puzzles-rush-best = Three minutes. Your best is { $solved }.
puzzles-games = Puzzles from
puzzles-both = Both
puzzles-rating = Puzzle rating
puzzles-solved = You have solved { $solved } of the { $tried } that you tried.
puzzles-none-tried = Solve a puzzle without a hint, and your rating starts to move.

## One puzzle

puzzle = Puzzle
puzzle-heading = Puzzle { $number } · { $grade ->
        [first-steps] First steps
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Puzzle of { $date }
puzzle-missing-title = No such puzzle
puzzle-missing = This version has no puzzle { $number }. If a friend sent it, reload the page to get the newest version.
puzzle-too-early = That day has not come yet on this device. Its puzzle opens on { $date }.
puzzle-goal-win = Win in this turn.
puzzle-goal-height = Build a stack up to the { $rank } in this turn.
puzzle-goal-stop = { $name } wins next turn unless you stop it. Find the turn that does.
puzzle-goal-starve = Starve { $name }’s { $suit }: end your turn with every copy of a card that they need in a stack or in your hand.
puzzle-goal-grab = Grab sets until you have { $points } points. { $name } only watches.
puzzle-goal-swaps =
    { $swaps ->
        [0] Reach { $points } points. No swaps are left.
        [one] Reach { $points } points with { $swaps } more swap. Each call draws four cards.
       *[other] Reach { $points } points in { $swaps } swaps. Each call draws four cards.
    }
puzzle-goal-improve = You lost ground here. Find a better move.
puzzle-deck = Deck, top first
puzzle-rivals-hand = { $name } holds
puzzle-cards = { $label }: { $cards }.
puzzle-solved = Solved!
puzzle-failed =
    { $kind ->
        [win] That does not win in this turn.
        [height] That falls short of the height.
        [stop] { $name } still wins.
        [starve] { $name } can still get every card.
        [grab] That leaves no set, and too few points.
        [swaps] The swaps are spent, with too few points.
       *[other] The expert sees a better move.
    }
puzzle-showing = Watch the solution.
puzzle-shown = That is the solution.
puzzle-dead-end = No line reaches the goal from here. Start again.
puzzle-barred = This puzzle does not allow that move.
puzzle-retry = Try again
puzzle-restart = Start again
puzzle-solution = Solution
puzzle-show-solution = Show the solution
puzzle-give-up-title = Give up this try?
puzzle-give-up-text = Only the first try counts, and this one will count as a miss.
puzzle-give-up-no = Keep trying
puzzle-next = Next
puzzle-more = More puzzles
puzzle-share = Share this puzzle
puzzle-link = Link to this puzzle
puzzle-link-note = It opens the puzzle unsolved.
puzzle-key-restart = Start the puzzle again

## The rush

rush-title = Puzzle rush
rush-rules = Solve as many puzzles as you can in three minutes. They get harder as you go, there are no hints, and three misses end the rush.
rush-start = Start the rush
rush-heading = { $time } · Solved: { $solved } · Missed: { $missed } of { $lives }
rush-result =
    { $solved ->
        [one] You solved { $solved } puzzle
       *[other] You solved { $solved } puzzles
    }
rush-best = Your best rush
rush-best-so-far = Your best is { $solved }.
rush-again = Rush again
rush-tried = { $number }: { $mark ->
        [solved] solved
       *[missed] missed
    }
rush-tried-title = Its puzzles

## A review’s lapses

lapses-offer = Try them again
lapses-heading = Second chance { $number } of { $count }
lapses-back = Back to the replay
lapses-missing = That game has no such moves to try again.
