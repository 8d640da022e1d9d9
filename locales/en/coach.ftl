## STACKED!: a hint is a piece of advice, and what speaks against another move

advice-draw = Draw.
advice-take = Take the discard.
advice-take-card = Take the { $card }.
advice-play = Play the { $card }.
advice-run = Go on up to the { $card }.
advice-restart = Start { $suit } again with the ace.
advice-unblock = Unblock with the { $rank } and { $card }.
advice-unblock-one = Unblock with the { $card }.
advice-block = Block { $name } with the { $card }.
advice-discard = Discard the { $card }.
move-draw = Draw
move-take = Take
move-block = Block
move-discard = Discard
move-play = Play
chance = Chance of winning: { $percent }%.
reason-wins = The cards for a win in this turn are there.
reason-irreplaceable = Keep the { $card }: the best suit needs it, and the hand has no other.
reason-blockable = Hold the { $suit } back: a stack can be blocked, and a hand cannot.
reason-frees = Do not block: that frees { FORM($name, "object") } to start a better suit.
reason-feeds = Keep the { $card }: a discard would hand it to { FORM($name, "object") }.

## STACKED!: the card tracker

tracker = Card tracker
tracker-held = in your hand
tracker-stacked = in a stack
tracker-discarded = discarded
tracker-out = out of play
tracker-unseen = not seen
tracker-copies = { $count } { $place }.
stalled = { $name }’s { $suit } need the { $rank }, and none can come before a reshuffle.
stalled-held-back = { $name }’s { $suit } need the { $rank }, and none but yours can come before a reshuffle.
stalled-yours = Your { $suit } need the { $rank }, and none can come before a reshuffle.
stalled-none = No stack is held up by a card that is gone.

## The analysis. It may be of anybody’s seat. Of a chance, a point is a percentage point.

review = Review
review-working = Analysing…
review-of = { $name }: { $text }
review-accuracy = Accuracy { $accuracy } of 100, about as { $name } plays.
review-luck =
    { $luck ->
        [kind] The draws were kind.
        [unkind] The draws were unkind.
       *[even] The draws evened out.
    }
review-lapses =
    { $count ->
        [0] No move was clearly wrong.
        [one] { $count } move clearly lost ground.
       *[other] { $count } moves clearly lost ground.
    }
# $place is “Move 12 of 80” or “0:07 of 1:02”.
review-turn =
    { $cause ->
        [choice] It turned on a choice: { $place }
        [draw] It turned on a draw: { $place }
       *[other] Where it turned: { $place }
    }
review-lapse = A lapse: { $points }% less chance to win.
review-find = Well found: { $points }% more chance to win than the plain move.
review-draw = This draw took the chance of winning from { $before }% to { $after }%.
review-swing = Since the last turn, the chance of winning went from { $before }% to { $after }%.
review-moves = Moves to try
review-played = Played.
review-trying = How it might have gone. Pick a move to go on.
review-return = Back to the game
# Smokestack. A point here is one of the game’s.
review-openings = Sets made when one swap away: { $made } of { $count }. Each rival had about { $theirs } such chances.
review-pace = A swap took { $own } s, and the rivals’ { $theirs } s.
review-missed = This set was one swap away.
review-missed-for = This set was one swap away for { $seconds } s.
review-passed = This two-point set was passed over for one point.
review-lead = With this set the lead changed for the last time.
review-grab = Cards in the Mad Grab: { $cards }. Points grabbed: { $points }, and by this seat { $own }.

## Smokestack: a hint is a piece of advice inside its reason

advice-swap = Swap the { $give } for the { $take }
advice-grab = Grab the { $cards }
advice-call = Call now
advice-sweep = Sweep for a better hand
advice-replenish = Vote to replenish
advice-mad-grab = Call the Mad Grab
advice-pass = Pass
because-makes = { $advice }: a { $set }, worth { $points }.
because-sets-up = { $advice }: the { $card } then completes a set.
because-outs = { $advice }: cards that complete a set go from { $before } to { $after }.
because-closer = { $advice }: it goes better with your other three.
because-no-swap = { $advice }: no swap gives you a set.
