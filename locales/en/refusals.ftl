## Why a move of STACKED! is refused

refused-stacked-over = The game is over.
refused-stacked-not-your-turn = It is not your turn.
refused-stacked-draw-first = Draw first: a turn starts with a card from the deck or the discard pile.
refused-stacked-already-drawn = You have already drawn this turn.
refused-stacked-short-hand = With fewer than 5 cards you must draw from the deck.
refused-stacked-nothing-to-take = The discard pile is empty.
refused-stacked-on-top = The { $card } is on top of the discard pile, so the move is a plain take.
refused-stacked-out-of-reach = There is no { $card } within reach in the discard pile.
refused-stacked-cannot-use = You can take the { $card } only if you can play it this turn.
refused-stacked-not-held = You do not hold the { $card }.
refused-stacked-play-is-over = Your play is over for this turn, so the { $card } can only be discarded.
refused-stacked-owed = You took the { $card }, so you must play it first.
refused-stacked-not-next = Your { $suit } need the { $rank } next.
refused-stacked-stay-on = You must stay on your { $suit } until they are blocked.
refused-stacked-needs-ace = A stack of { $suit } starts with the ace.
refused-stacked-needs-pair = Your { $suit } need the { $rank } and the { $second } together.
refused-stacked-needs-unblock = Your { $suit } must first be unblocked, with the { $rank } alone.
refused-stacked-needs-goal = Your blocked { $suit } need only the { $rank }.
refused-stacked-would-kill = You already have a stack of { $suit }. The ace can only restart it, which kills the old one.
refused-stacked-not-blocked = You have no blocked stack of { $suit }.
refused-stacked-built-already = You cannot block with the { $card } in a turn in which you have built.
refused-stacked-no-rival = The { $card } can block only a rival at this table.
refused-stacked-nothing-to-block = That player has no active stack for the { $card } to block.
refused-stacked-wrong-blocker = That stack can be blocked only with the { $card }.

## Why a move of Smokestack is refused

refused-smokestack-over = The game is over.
refused-smokestack-earlier = That move is timed before the last one, at { $ms } ms.
refused-smokestack-no-seat = There is no seat { $seat } at this table.
refused-smokestack-locked-out = That was no set, so you are locked out for another { $seconds } s.
refused-smokestack-no-hand = You have no hand until the Mad Grab.
refused-smokestack-not-held = You do not hold the { $card }.
refused-smokestack-not-in-square = The { $card } is not in the square.
refused-smokestack-nobody-to-sweep = A Chimney Sweep needs two players with cards.
refused-smokestack-resting = You can sweep again in { $seconds } s.
refused-smokestack-deck-too-small = The deck needs two cards to replenish the square.
refused-smokestack-voted-already = You have already voted to replenish.
refused-smokestack-deck-not-spent = The Mad Grab waits until the deck has fewer than 4 cards, and it has { $count }.
refused-smokestack-still-trading = Cards are still being traded. The Mad Grab can be called in { $seconds } s.
refused-smokestack-no-mad-grab-yet = The Mad Grab has not started.
refused-smokestack-only-grabs = The Mad Grab is on: pick a set from the pile.
refused-smokestack-time-is-up = The time for the Mad Grab has run out.
refused-smokestack-not-in-pile = The { $card } is not in the pile.
refused-smokestack-repeated-card = A grab needs four different cards.
refused-smokestack-not-your-turn = It is not your turn.
refused-smokestack-no-turns = There is nothing to pass in real time.
refused-smokestack-no-clock = There is no clock when taking turns: every move has the time 0, and nobody waits.
refused-smokestack-automatic = When taking turns, that happens by itself once everyone passes.
refused-smokestack-traded-already = You have already swapped or swept this turn.
refused-smokestack-no-set = Those four cards are no set.

## Why some options or a position cannot start a game

impossible-seat-count = { $game } is for 2 to { $most } players, not { $seats }.
impossible-unknown-option = These rules have an option that this version of Stackhouse does not know. Update, or ask for the rules again.
impossible-no-value = "{ $key }" in the rules needs a whole number after it.
impossible-out-of-range = "{ $key }" in the rules must be a whole number from { $min } to { $max }.
impossible-too-few-cards = With these hands { $seats } players need { $needed } cards, and the pack has { $cards }. Use more decks or a higher goal, or deal fewer cards.
impossible-suits-and-ranks-only = Sets cannot be both suits only and ranks only. Turn one of the two off.
impossible-sudden-grab-in-turns = The sudden grab is for real time, not for taking turns. Turn one of the two off.
impossible-copies = The position has { $found } of the { $card }, and this game has { $wanted }.
impossible-turn = It cannot be the turn of seat { $seat }, which is not in play.
impossible-stack-lists = The position needs as many lists of stacks as it has hands.
impossible-quiet = The count of quiet reshuffles must be 0 to 5.
impossible-hand-over-limit = Seat { $seat } cannot hold { $cards } cards: a turn starts with at most { $limit }.
impossible-stack-too-tall = Seat { $seat } has a stack that does not end on a card from the ace to the { $rank }.
impossible-two-stacks-of-suit = Seat { $seat } has two stacks of one suit.
impossible-two-active-stacks = Seat { $seat } has more than one active stack.
impossible-won-lists = The position needs as many lists of won sets as it has hands.
impossible-hand-not-four = Seat { $seat } cannot hold { $cards } cards: a hand has 4, or none once the deck has fewer than 4.
impossible-no-holder = At least one seat must hold cards.
impossible-square-not-four = The square must have four cards.
impossible-pile-in-real-time = The pile must be empty: a game starts before its Mad Grab.
impossible-cards-outside-pile = In the Mad Grab the hands, the square and the deck are all in the pile.
impossible-pile-without-set = The pile holds no set, so the game is over.
impossible-turn-without-turns = A position has a turn exactly when the game takes turns.
impossible-too-many-idle-turns = Too many turns have gone by unused.
impossible-won-no-set = Seat { $seat } has put aside cards that are no set.
