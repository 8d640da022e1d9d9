## STACKED!: a hint is a piece of advice, and one or two reasons

advice-draw = Draw.
advice-take = Take the discard.
advice-take-card = Take the { $card }.
advice-play = Play the { $card }.
advice-restart = Start { $suit } again with the ace.
advice-unblock = Unblock with the { $rank } and { $card }.
advice-unblock-one = Unblock with the { $card }.
advice-block = Block { $name } with the { $card }.
advice-discard = Discard the { $card }.
reason-wins = You have the cards to win this turn.
reason-nothing-to-take = There is no discard that you may take.
reason-better-than-taking =
    { $count ->
        [one] You would have to play the discard at once, and a draw brings { $count } card with no such duty.
       *[other] You would have to play the discard at once, and a draw brings { $count } cards with no such duty.
    }
reason-builds = That can take your { $suit } up to the { $rank }.
reason-builds-safely = That can take your { $suit } up to the { $rank }, and no rival holds the card that blocks it there.
reason-blocks-win = { $name } is on the { $rank }. Another { $card } still wins, but this one never reaches the discard pile.
reason-blocks-pair = To go on with { $suit }, { $name } will need another { $rank } and the { $second } together.
reason-blocks = To go on with { $suit }, { $name } will need another { $rank }.
reason-duplicate = You hold another one.
reason-already-built = Your stack of { $suit } has one already.
reason-suit-lacks = You cannot finish that suit before a reshuffle: every { $card } is gone.
reason-other-suit = You must stay on { $suit } until you are blocked.
reason-gaps =
    { $count ->
        [one] You lack { $count } card below it.
       *[other] You lack { $count } cards below it.
    }
reason-suit-is-short =
    { $count ->
        [one] You still lack { $count } card of that suit.
       *[other] You still lack { $count } cards of that suit.
    }
reason-denies-for-good = Keep the { $card }: any other is on the table, so { $name } cannot finish that stack without it.
reason-denies =
    Keep the { $card }: you have seen { $decks ->
        [2] both
        [4] all four
       *[3] all three
    }, so { $name } cannot finish that stack without it before a reshuffle.
reason-would-feed = Keep the { $card }: { $name } plays next and needs it.
reason-holds-build = The { $card } can wait: nobody can block a card in your hand.
reason-holds-block = The { $card } could block { $name }, but it is worth more in your hand.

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

## STACKED!: the review

review = Review
review-method = The expert looks at each move that a person made, knowing only what that player could.
review-progress = Moves reviewed
review-none = The expert finds no clearly better move.
review-count =
    { $count ->
        [one] { $count } decision worth a second look. Pick one to see the table.
       *[other] { $count } decisions worth a second look. Pick one to see the table.
    }
review-finding = { $played } Better: { $better } Chance to win: { $if_better }%, not { $as_played }%.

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
