## The prompt

stacked-over = The game is over.
stacked-racing = Fast-forward: tap anywhere to stop.
stacked-rival-draws = { $name } to draw.
stacked-rival-plays = { $name } to play.
stacked-rival-discards = { $name } to discard.
stacked-draw = Your turn: draw.
stacked-draw-or-take = Your turn: draw, or take the { $card } and play it.
stacked-play-owed = Play the { $card } that you took.
stacked-place = Tap a lit lane to play the { $card } there.
stacked-build-or-block = You can build, or block a rival. Pick a raised card.
stacked-build = You can build. Play the raised cards, or discard to end your turn.
stacked-block = You can block a rival with the raised card, or discard to end your turn.
stacked-only-discard =
    { $count ->
        [one] Nothing to play, so discard { $count } card.
       *[other] Nothing to play, so discard { $count } cards.
    }
stacked-discard =
    { $count ->
        [one] Now discard { $count } card to end your turn.
       *[other] Now discard { $count } cards to end your turn.
    }
stacked-waiting-nothing = You hold a card to build with.
stacked-waiting-ace = You need an Ace.
stacked-waiting-blocked = You need { $needs } of { $suit }, or an Ace.
stacked-waiting-active = Your { $suit } need { $needs }.

## In place of the prompt

stacked-nothing-to-play = You have nothing to play.
stacked-nothing-to-block = A block needs the next card of a rival’s active stack, before you build.
stacked-pick-to-play = Pick the card to play first. A run plays up to that card.
stacked-pick-to-discard = Pick the card to discard first.
stacked-pick-to-pin = Pick a card first, then pin it: fast-forward never discards a pinned card.
stacked-pinned = Pinned the { $card }.
stacked-unpinned = Unpinned the { $card }.
stacked-hint-on-your-turn = Ask for a hint on your turn.
stacked-expert-not-loaded = The expert is still being downloaded. Try again in a moment.
stacked-objection-too-slow = That works, but your card may be many turns away.
stacked-objection-draw = A draw would pass up the very card that you need.
stacked-objection-discard = A discard would end your turn while you still have a card to play.
stacked-objection-other = The rules allow that, but this lesson is about another move.

## The log. A turn is a name, which may be “you”, and a list of deeds. Each deed is a phrase, so it is given $form.

stacked-turn = { $name } { $deeds }.
stacked-drew =
    { $count ->
        [one] drew a card
       *[other] drew { $count } cards
    }
stacked-took = took the { $card }
stacked-started = started { $suit }
stacked-built = built { $suit } up to the { $rank }
stacked-killed = killed a stack of { $suit }
stacked-unblocked = unblocked { $suit }
stacked-blocked = blocked { FORM($name, "object") } with the { $card }
stacked-won = won
stacked-discarded = discarded { $cards }
stacked-reshuffled = The discards were shuffled into a new deck.
stacked-redealt = A whole deck went by with no play, so every hand was dealt afresh.
stacked-called = Six decks went by with no play, so the tallest stack wins.
stacked-idle-turns = { $count } turns with nothing played.
stacked-meanwhile = { $count } turns went by.
stacked-meanwhile-idle = { $count } turns went by with nothing played.
stacked-dealt = The cards are dealt.
stacked-log-title = Log, newest first
stacked-turns = Turns

## The table, read aloud

stacked-stack-finished = { $suit } at the { $rank }, finished
stacked-stack-blocked = { $suit } at the { $rank }, blocked, need { $needs }
stacked-stack-active = { $suit } at the { $rank }, need { $needs }
stacked-no-stack = no stack yet
stacked-seat =
    { $count ->
        [one] { $name }, { $count } card: { $stacks }.
       *[other] { $name }, { $count } cards: { $stacks }.
    }
stacked-empty = empty
stacked-table =
    Deck: { $deck ->
        [one] { $deck } card
       *[other] { $deck } cards
    }. Discard pile: { $discard }. Your hand: { $hand }.
stacked-new-cards = New: { $cards }.
stacked-challenge-won =
    { $count ->
        [one] { $name } won in { $count } turn.
       *[other] { $name } won in { $count } turns.
    }
stacked-challenge-lost =
    { $count ->
        [one] { $name } lost with { $count } card stacked.
       *[other] { $name } lost with { $count } cards stacked.
    }

## The stacks and the piles

stacked-stacks = Stacks
stacked-your-stacks = Your stacks
stacked-stacks-of = Stacks of { $name }
stacked-lane-empty = No stack yet
stacked-piles = Piles
stacked-deck = Deck
stacked-discards = Discards
stacked-out = Out
stacked-pile =
    { $count ->
        [one] { $pile }, { $count } card
       *[other] { $pile }, { $count } cards
    }
stacked-pile-face-up =
    { $count ->
        [one] { $pile }, { $count } card, { $card } on top
       *[other] { $pile }, { $count } cards, { $card } on top
    }
stacked-within-reach = Within reach, under the top discard
stacked-take-card = Take the { $card }
stacked-out-title = Out of play
stacked-out-text = Killed stacks and spent blockers wait here until the deck runs out and is reshuffled.

## The hand and its buttons

your-hand = Your hand
stacked-hands-hidden = Hands stay hidden while the others play.
stacked-mark-playable = playable
stacked-mark-spare = spare
stacked-mark-pinned = pinned
stacked-mark-new = new
stacked-pin = Pin
stacked-fast-forward = Fast-forward
stacked-draw-button = Draw
stacked-play-button = Play
stacked-play-run = Play { $first }–{ $last }
stacked-restart-button = Restart
stacked-block-button = Block { $name }
stacked-discard-button = Discard
stacked-discard-several = Discard these { $count }
stacked-sure = Are you sure?
stacked-sure-kill = Starting again kills your stack up to the { $card }.
stacked-sure-discard = You could play the { $card } instead.
stacked-kill-it = Kill it
stacked-discard-it = Discard it
stacked-keep-it = Keep it

## Keys

stacked-key-take = Take a discard
stacked-key-move = Move along your hand
stacked-key-pick = Pick a card, or put it back
stacked-key-play = Play the picked card, or your best run
stacked-key-block = Block
stacked-key-lane = Put the picked card on that player’s stacks
stacked-key-pin = Pin the picked card, to keep it
