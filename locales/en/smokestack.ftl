## Sets

set-smokestack = Smokestack
set-straight = Straight Stack
set-double = Double Smokestack

## The prompt

smokestack-rival-plays = { $name } is playing.
smokestack-call-it = You hold a { $set }. Call it!
smokestack-grab = Mad Grab! Pick four cards that make a set.
smokestack-no-hand = No more hands to deal. Get ready for the Mad Grab.
smokestack-call-or-pass = Call your set, or pass.
smokestack-pick-take = Now pick the card to take.
smokestack-pick-give = Now pick the card to give.
smokestack-your-turn = Your turn: swap a card, sweep or pass.
smokestack-deck-spent = No more hands to deal. When trading stops, call the Mad Grab.
smokestack-you-voted = You have voted. It takes every player with a hand.
smokestack-others-stuck = Everyone else is stuck. Vote to replenish, or swap.
smokestack-collect-ranks = Swap cards to collect four of a rank.
smokestack-collect-suits = Swap cards to collect four of a suit.
smokestack-collect = Swap cards to collect four of a suit, of a rank, or in a run.

## In place of the prompt

smokestack-taken = Too late: { $name } took the { $card }.
smokestack-gone = Too late: the { $card } has gone.
smokestack-hand-moved-on = Too late: your hand has moved on.
smokestack-whose-tap-square = Whose tap? Drag, or pick your card and then one just below it.
smokestack-whose-tap-pile = Whose tap? Drag cards to your edge, or press My pick first.
smokestack-picking = Taps count for { $name } now. Drag cards to your edge.
smokestack-nothing-to-do = There is nothing to do just now but watch.
smokestack-objection-grab = Those four are no set.
smokestack-objection-call = You hold no set yet.
smokestack-objection-swap = That swap leaves you with no set.
smokestack-objection-less = That makes one point, and there are two to be had.
smokestack-objection-other = That is allowed, but not needed here.

## The log

smokestack-swapped = { $name } took the { $take } and left the { $give }.
smokestack-called =
    { $count ->
        [one] { $name } called a { $set } for { $count } point.
       *[other] { $name } called a { $set } for { $count } points.
    }
smokestack-grabbed =
    { $count ->
        [one] { $name } grabbed a { $set } for { $count } point.
       *[other] { $name } grabbed a { $set } for { $count } points.
    }
smokestack-locked-out = { $name } claimed no set, and must wait.
smokestack-swept = { $name } swept: every hand passed to the right.
smokestack-voted = { $name } voted to replenish.
smokestack-passed = { $name } passed.
smokestack-replenished = Replenished with the { $cards }.
smokestack-mad-grab-called = { $name } called the Mad Grab.
smokestack-mad-grab-began = The Mad Grab is on.
smokestack-missed-card = { $name } reached for the { $card } too late.
smokestack-missed-set = { $name } reached for a set too late.
smokestack-log-empty = Nothing has happened yet.

## The table, read aloud

smokestack-no-cards = none
smokestack-table =
    { $count ->
        [one] Your hand: { $hand }. The square: { $square }. The deck: { $count } card. Points: { $scores }.
       *[other] Your hand: { $hand }. The square: { $square }. The deck: { $count } cards. Points: { $scores }.
    }
smokestack-table-pile = The pile: { $pile }. Points: { $scores }.
smokestack-challenge-won =
    { $count ->
        [one] { $name } won with { $count } point.
       *[other] { $name } won with { $count } points.
    }
smokestack-challenge-lost =
    { $count ->
        [one] { $name } lost with { $count } point.
       *[other] { $name } lost with { $count } points.
    }

## The table

smokestack-rivals = Rivals
smokestack-square = The Grand Smokestack
smokestack-deck =
    { $count ->
        [one] Deck: { $count } card
       *[other] Deck: { $count } cards
    }
smokestack-pile = The pile
smokestack-seconds = { $count } s
smokestack-sets-won = Sets won
smokestack-barren-pile = The Mad Grab’s pile held no set.
smokestack-hand-of = { $name }’s hand
smokestack-makes-a-set = makes a set
# These two follow the number of points.
smokestack-plate =
    { $points ->
        [one] point
       *[other] points
    }, { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
smokestack-plate-voted = { smokestack-plate }, voted to replenish

## Buttons

smokestack-call-button = Call
smokestack-sweep-button = Sweep
smokestack-replenish-button = Replenish
smokestack-mad-grab-button = Mad Grab
smokestack-pass-button = Pass
smokestack-by-rank = By rank
smokestack-by-suit = By suit
smokestack-my-pick = My pick

## Signs over a seat

sign-too-late = Too late
sign-no-set = No set
sign-sweep = Sweep!
sign-grab = Grab!
sign-pass = Pass
sign-set = { $set }!

## Keys

smokestack-key-hand = Pick a card of your hand
smokestack-key-square = Pick a card of the square
smokestack-key-call = Call your set
smokestack-key-sweep = Chimney Sweep, with the broom
smokestack-key-replenish = Vote to replenish
smokestack-key-mad-grab = Call the Mad Grab
smokestack-key-pile = In the Mad Grab, pick a card by rank and suit: T is a ten, X 1 and X 2 the jokers
smokestack-key-sort = Sort the pile by rank or by suit
smokestack-key-move = Move between cards, and Enter picks one
smokestack-key-put-back = Put picked cards back
smokestack-key-pass = Taking turns: pass
smokestack-key-second = Second player: hand
smokestack-key-second-square = Second player: square
smokestack-key-second-calls = Second player: call, sweep, vote and grab
smokestack-key-claim = Two players, in the Mad Grab: take over the keys
