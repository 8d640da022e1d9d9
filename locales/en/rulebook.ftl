## The page. In this file <b> marks a term where it is first explained.

rulebook-title = Rules of { $game }
rulebook-play = Play { $game }
rulebook-back = Back
rulebook-back-to-game = Back to the game
rulebook-this-game = This game is { $setup }.
rulebook-ruling = Ruling
rulebook-house-rule = House rule
rulebook-variant = Our variant
rulebook-deal = The deal
rulebook-which = Rules for
rulebook-print = Print on one sheet
rulebook-code = Scan this to play in a browser.
## The one picture for a newcomer

how-title = How to play { $game }
how-stacked-free-text =
    { $unblock ->
        [one] Play your blocked stack’s next card, or begin again with an Ace.
       *[other] Play your blocked stack’s next two cards at once, or begin again with an Ace.
    }
how-smokestack-jokers = Jokers are wild.

## STACKED! $goal is the rank that wins, and $last and $second are the two below it.

rulebook-stacked-lede = Be the first to build one suit from the ace up to the { $goal }. Your rivals will try to block you on the way.
rulebook-stacked-credit = STACKED! was designed by Allen Taylor, who offers it as an open-source game. He had not playtested it when he wrote his rules. Where they leave a question open, Stackhouse has answered it, and marks the answer as a ruling.
rulebook-stacked-take-out =
    { $top ->
        [13] With real cards, take the jokers out of the decks.
       *[other] With real cards, take out of the decks the jokers and every card above the { $goal }.
    }
rulebook-stacked-deal = Shuffle { $decks } decks together, so that every card exists { $decks } times. Each player is dealt { $hand }, and one card is turned over to begin the discard pile.
rulebook-stacked-house-goal = The { $goal } wins, and higher cards are left out of the decks. The designer’s game runs up to the king.
rulebook-stacked-house-decks = This game has { $decks } decks. The designer’s has 3.
rulebook-stacked-house-hand = A hand is { $hand } cards. In the designer’s game it is 10.
rulebook-stacked-seats = The designer’s game is for four, and two or three can play in just the same way. Chance picks who begins, and turns go clockwise.
rulebook-stacked-turn = Your turn
rulebook-stacked-draw =
    { $draw ->
        [one] <b>Draw</b> a card. If you are down to four or fewer, draw until you have seven.
       *[other] <b>Draw</b> { $draw } cards. If you are down to four or fewer, draw until you have seven, if that gives you more.
    } { $reach ->
        [1] With five or more you may instead <b>take</b> the top discard, provided that you play it this turn.
        [200] With five or more you may instead <b>take</b> any one discard, provided that you play it this turn.
       *[other] With five or more you may instead <b>take</b> one of the top { $reach } discards, provided that you play it this turn.
    }
rulebook-stacked-play = <b>Build</b> as far as you like, or <b>block</b> one rival, or do neither.
rulebook-stacked-discard = <b>Discard</b> a card, and more if you still hold over { $hand }.
rulebook-stacked-house-draw = A draw is { $draw } cards. In the designer’s game it is one.
rulebook-stacked-house-reach = Everyone can see the discards that are within reach, and the rest keep their order when one is taken. In the designer’s game only the top one can be taken.
rulebook-stacked-take = You can take a discard to block with, or for a later place in a run if you hold all the cards that lead up to it. Until you have played it, the only other play open to you is one that wins.
rulebook-stacked-optional = Nothing forces you to play, or to finish a run. If your hand is ever empty, your turn is over.
rulebook-stacked-building = Building
rulebook-stacked-build = An ace begins a stack, and the 2, the 3 and so on of the same suit follow it. That is your active stack, and you stay with it until somebody blocks it. You can have one stack in each suit.
rulebook-stacked-blocking = Blocking
rulebook-stacked-block = If you hold the very card that a rival’s active stack needs next, lay it sideways on top. Here the { $blocker } blocks a stack that has reached the { $top }.
rulebook-stacked-ways = Once blocked, you have three ways forward:
rulebook-stacked-unblock =
    { $unblock ->
        [one] <b>Unblock.</b> Play the stack’s next card: here, another { $blocker } of spades.
       *[other] <b>Unblock.</b> Play the stack’s next two cards at once: here, a { $blocker } and a { $after } of spades.
    }
rulebook-stacked-change-suit = <b>Change suit.</b> Begin another stack with the ace of a new suit. The blocked one waits for you.
rulebook-stacked-kill = <b>Kill it.</b> Begin the same suit again with another ace. The old stack and its blocker go out of play, where your rivals cannot use them either.
rulebook-stacked-house-unblock = One card unblocks a stack. The designer’s game needs two.
rulebook-stacked-one-active = Only one of your stacks is active at a time, so all three must wait until that one is blocked. An unblocked stack’s blocker goes out of play until the next reshuffle.
rulebook-stacked-why-kill = Why kill a stack?
rulebook-stacked-kill-to-move = It gets you building again when the cards that would unblock you are nowhere to be had, and it costs little while the stack is short.
rulebook-stacked-kill-to-starve = The designer also has a “fiendish” use for it. There are only { $decks } of each card. A stack that you kill takes one of each of its cards out of play until the next reshuffle, and your new stack uses up another. A rival who is building the same suit can be starved of the very card that they need.
rulebook-stacked-winning = Winning
rulebook-stacked-win = Put the { $goal } on your stack and you have won. There is also the <b>stealth win</b>: a stack that is blocked on its { $last } needs nothing but the { $goal }.
rulebook-stacked-stealth = The stealth win is open to you whenever you may play, even while another stack is active, but not out of turn. { $unblock ->
        [one] A stack blocked on its { $second } is unblocked by the { $last } alone.
       *[other] A stack blocked on its { $second } takes the { $last } and the { $goal } together, and wins.
    }
rulebook-stacked-deck-out = When the deck runs out
rulebook-stacked-reshuffle = The discards and everything out of play are shuffled to make a new deck, and its top card is turned over.
rulebook-stacked-reshuffle-when = That happens as the last card is drawn, and the draw then carries on as far as it can. A lone card is not turned over.
rulebook-stacked-hoarding = Hoarding cannot stall the game. From the second reshuffle in a row with no card played, hands are shuffled in too and dealt again at the same size. At the sixth, the tallest stack wins, blocked or not, and equals share the win.
rulebook-stacked-pace = Classic and quicker games
rulebook-stacked-presets = Classic is the designer’s game. Most of its turns are a draw and a discard, and <b>Fast-forward</b> plays those for you: it stops when you have a choice, and keeps any card that you pin. Sprint and the other presets in the options are house rules that make it livelier.

## Smokestack

rulebook-smokestack-lede-turns = Take turns to swap cards with the middle of the table until your four make a set, then call it. The most points win.
rulebook-smokestack-credit = Smokestack comes from an inventor who has asked not to be named. Where a program needs an answer that friends would settle among themselves, Stackhouse gives one, and marks it as a ruling.
rulebook-smokestack-deal = Everyone gets four cards from a single deck. Four more lie face up round the deck: this square is the <b>Grand Smokestack</b>. Nobody looks until play begins.
rulebook-smokestack-take-out = With real cards, take the jokers out.
rulebook-smokestack-jokers = In this game the deck has two wild jokers. Each is whatever card helps most.
rulebook-smokestack-seats = The deck is enough for two to twelve players.
rulebook-smokestack-sets = The sets
rulebook-smokestack-best = A hand scores once, at its best. The ace is low, and does not follow the king.
rulebook-smokestack-other-sets = The inventor also plays with wild jokers, with <b>suits only</b>, which is easiest, and with <b>ranks only</b>, which is harder. They are all in the options.
rulebook-smokestack-suits-only = This game is <b>suits only</b>, which the inventor calls the easiest way to play. There is no other set.
rulebook-smokestack-ranks-only = This game is <b>ranks only</b>, the harder game that the inventor prefers. There is no other set.
rulebook-smokestack-swapping = Swapping and calling
rulebook-smokestack-swap = Whenever you like, put one of your cards in the square and take one out. When you hold a set, <b>call</b> it and put it aside.
rulebook-smokestack-race = If two players reach for one card, the slower keeps their hand as it was.
rulebook-smokestack-call = A set counts only once it is called. You then draw four new cards, or sit out until the Mad Grab if the deck is too small. A call with no set locks you out for two seconds.
rulebook-smokestack-sweep-title = Chimney Sweep
rulebook-smokestack-sweep = Anyone may call a Chimney Sweep at any moment, and every hand is passed to the right.
rulebook-smokestack-sweep-skips = It skips players with no hand, and needs two who have one.
rulebook-smokestack-house-rest = After your own sweep you must wait { $seconds } s before your next.
rulebook-smokestack-replenish-title = Replenish
rulebook-smokestack-replenish = When nobody wants anything in the square, you can agree to replenish it: two of its cards go back into the deck, and two new ones come out.
rulebook-smokestack-votes = Everyone with a hand must vote for it, and a swap, a scoring call or a sweep cancels the votes. The two cards that have lain longest are the ones to go. The deck must have two to give.
rulebook-smokestack-grab-title = The Mad Grab
rulebook-smokestack-grab = When the deck is spent and trading has dried up, somebody calls the Mad Grab. Every card goes face up in the middle, and you all snatch what sets you can. Then the game is over.
rulebook-smokestack-grab-start = Anyone can call it once the deck has fewer than four cards and there has been no trade for 3 seconds, or no score for 20. If nobody has a hand, it starts unasked.
rulebook-smokestack-house-head-start = A player with a head start begins with that many points. They count like any others.
rulebook-smokestack-house-sudden = In this game nobody calls it. It starts by itself at the call that leaves fewer than four cards in the deck, so there is more to grab.
rulebook-smokestack-grab-end = Four cards that are no set lock you out for two seconds. It ends when no set is left, or after 15 seconds without one being grabbed. Equal scores share the win.
rulebook-smokestack-turns-title = Taking turns
rulebook-smokestack-turns-here = This game has no clock. What follows here replaces whatever the rest of this page says about timing.
rulebook-smokestack-turns-offered = For one shared device or for links, Stackhouse adds a game with no clock.
rulebook-smokestack-turns = On your turn you may call your sets and make one swap or sweep, or you may pass. If everyone with a hand only passes, the square is replenished. With the deck spent that starts the Mad Grab instead, as do three rounds without a score. You then take turns to grab one set or pass, until none is left or everyone has passed.
