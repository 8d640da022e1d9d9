## The form

lab-title = Playtest lab
lab-intro = Change a rule, let bots play thousands of games on this device, and see what it does.
lab-game = Game
lab-compare = Compare
lab-two-sets = Two sets of rules
lab-sweep = One option’s range
lab-first-rules = First: { $rules }
lab-second-rules = Second: { $rules }
lab-base-rules = Rules: { $rules }
lab-done = Done
lab-option = Option to sweep
lab-swept = { $option }: { $value }
lab-by-option = For each value of “{ $option }”
lab-seats = Seats
lab-bots = Bots
lab-games = Games under each
lab-run = Run the playtest
lab-cancel = Cancel
lab-progress = Games played
lab-bad-link = This link’s playtest is cut short or altered. Ask for it again, or set one up here.
lab-failed = The playtest could not run. Check your connection, then try again.

## The results

lab-results = What the bots found
lab-played = Bots played { $games } games under each set of rules. Each figure has the range that chance leaves open: its 95% interval.
lab-cancelled = Stopped early. These figures are from the games that were played.
lab-no-difference = Nothing differs by more than chance.
lab-difference =
    { $figure }: { $direction ->
        [falls] down
       *[rises] up
    } from { $first } with { $one } to { $second } with { $other }.
lab-share = Share this playtest
lab-link = Link to this playtest
lab-link-note = It runs the same games again, on whichever device opens it.
lab-csv = Save as CSV
lab-try = See for yourself
lab-try-note = Watch one of the games that were played, or take a seat.
lab-watch =
    { $example ->
        [shortest] Shortest
        [typical] Typical
       *[longest] Longest
    }
lab-watch-game =
    { $example ->
        [shortest] Watch the shortest game: { $rules }
        [typical] Watch a typical game: { $rules }
       *[longest] Watch the longest game: { $rules }
    }
lab-play = Play
lab-play-rules = Play these rules: { $rules }
lab-spread =
    { $unit ->
        [rounds] Games by their length in rounds
       *[minutes] Games by their length in minutes
    }
lab-column-rules = Rules
lab-column-value = Value
lab-column-interval = 95% interval
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low } to { $high }
lab-switch =
    { $value ->
        [0] Off
       *[other] On
    }

## The questions, and how their figures are made

question-length = How long?
question-length-note = A game of turns is timed at { $seconds } seconds for each draw, play, swap or discard. In real time the bots play at the Steady speed.
question-waiting = How much waiting?
question-waiting-note =
    { $game ->
        [stacked] A turn is idle if no card is played in it. A decision is a moment at which a take, a build or a block is on offer.
       *[smokestack] The wait runs from one set to the next, whoever wins them.
    }
question-fairness = Is it fair?
question-fairness-note = Seat 1 moves first, if anybody does.
question-judgement = Does judgement pay?
question-judgement-note = One expert sits among weaker bots, for a tenth as many games. Luck alone would give it { $share }.
question-closeness = Is it close?
question-closeness-note = A win from behind is one by a player who was not leading halfway through.
question-rules = Which rules ever matter?
question-rules-note = All the players’ together.

lab-seat = Wins from seat { $number }
figure-median_rounds = Rounds in a typical game
figure-p10_rounds = Rounds in a short game (1 in 10 is shorter)
figure-p90_rounds = Rounds in a long game (1 in 10 is longer)
figure-median_minutes = Minutes in a typical game
figure-p10_minutes = Minutes in a short game
figure-p90_minutes = Minutes in a long game
figure-called = Games that were called
figure-idle_turns = Idle turns
figure-longest_drought = A game’s longest run of idle turns for one player
figure-decisions_per_turn = Decisions a turn
figure-discards_per_turn = Discards a turn
figure-longest_wait = A game’s longest wait for a set, in seconds
figure-swaps_per_set = Swaps for each set
figure-expert_wins = The expert’s share of the wins
figure-wins_from_behind = Wins from behind
figure-lead_changes = Changes of lead a game
figure-final_margin = The winner’s margin
figure-blocks = Blocks a game
figure-unblocks = Unblocks a game
figure-takes = Discards taken a game
figure-kills = Stacks killed a game
figure-stealth_wins = Games won by stealth
figure-smokestacks = Smokestacks a game
figure-straight_stacks = Straight Stacks a game
figure-double_smokestacks = Double Smokestacks a game
figure-sweeps = Sweeps a game
figure-replenishes = Replenishes a game
figure-grabs = Sets grabbed a game
