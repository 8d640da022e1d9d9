## The form

options-title = New game of { $game }
options-rules = Rules
options-players = Players
options-more = This game
options-way = How will you play?
options-way-bots = Against bots
options-way-bots-note = Bots see only what a person in their seat would.
options-way-pass = Pass the device
options-way-pass-note = You take turns, and a curtain hides each hand until its player has the device.
options-way-links = Send links
options-way-links-note = You take turns, each on your own device and in your own time. The game travels as a link, in any chat app.
options-mailbox = Deliver turns by themselves, after the first link
options-way-tabletop = Tabletop
options-way-tabletop-note = Two to four people round a tablet, or two at a keyboard, all at once. Hands are open.
options-seat-name = Name of player { $number }
options-seat-kind = Player { $number } is
options-seat-person = Person
options-seat-easy = Easy
options-seat-normal = Normal
options-seat-expert = Expert
options-unnamed = Player { $number }
options-add-player = Add a player
options-remove-player = Remove a player
options-match = Games in the match
options-deal = Deal number, to play a deal again
options-deal-any = Any
options-start = Start the game

options-no-person = At least one seat must be a person.
options-same-name = Two players have the same name. Change one, so that everyone knows whose turn it is.
options-tabletop-full = A tabletop has edges for four people.
options-bad-deal = A deal number is a whole number from 0 to 9007199254740991.
options-bad-link = The rules in this link cannot be played, so yours are unchanged. { $cause }

## Custom rules

custom-rules = Custom rules
custom-rules-preset = Preset
custom-rules-more = More presets
custom-rules-in-use = You are playing with { $changes }.
custom-rules-name = A name for these rules
custom-rules-keep = Keep
custom-rules-forget = Forget
custom-rules-needs-name = Give the rules a name first.
custom-rules-name-taken = Other rules already have that name. Choose another.
custom-rules-kept = Your own rules
custom-rules-link = Link to these rules
custom-rules-copy = Copy
custom-rules-share = Share
custom-rules-copied = Link copied.
custom-rules-copy-by-hand = The link is selected: copy it by hand.

## Presets. A length is the median among four normal bots, or two in a Duel. src/arena/preset_lengths.rs measures it.

preset-classic = Classic
preset-classic-length = 2 to 4 players, about 25 minutes
preset-classic-note = The designer’s game, as he wrote it.
preset-classic-game = STACKED! at the Classic pace
preset-brisk = Brisk
preset-brisk-length = 2 to 4 players, about 14 minutes
preset-brisk-note = The same, but quicker, with { $changes }.
preset-brisk-game = STACKED! at the Brisk pace
preset-sprint = Sprint
preset-sprint-length = 2 to 4 players, about 3 minutes
preset-sprint-note = A quick race, up to the 7.
preset-sprint-game = STACKED! Sprint
preset-lively = Lively
preset-lively-length = 2 to 4 players, about 12 minutes
preset-lively-note = Up to the king with less waiting: { $changes }.
preset-lively-game = Lively STACKED!
preset-duel = Duel
preset-duel-length = 2 players, about 4 minutes
preset-duel-note = One against one, up to the 9.
preset-duel-game = STACKED! Duel
preset-original = Original
preset-original-length = About 1 minute
preset-original-note = The inventor’s game: suits, straights and ranks all score.
preset-original-game = Smokestack
preset-easy = Easy
preset-easy-length = About 1.5 minutes
preset-easy-note = Four of a suit is the only set.
preset-easy-game = Smokestack, with suits only
preset-ranks = Ranks
preset-ranks-length = About 5 minutes
preset-ranks-note = Four of a rank is the only set: the inventor’s harder game.
preset-ranks-game = Smokestack, with ranks only
preset-party = Party
preset-party-length = About 1 minute
preset-party-note = Wild jokers, and a Mad Grab that starts by itself. Not for taking turns.
preset-party-game = Smokestack Party

setup-custom = { $game }, with { $changes }
setup-in-turns = { $setup }, taking turns

## Each declared option has a label, and a phrase for a list of changes. One with several values may name them.
## $value is the option's number, $rank is that number as a rank, and $seconds is that many milliseconds.

option-draw = Cards in a draw
option-draw-change = a draw of { $value }
option-goal = The card that wins
option-goal-value = { $rank }
option-goal-change = the { $rank } to win
option-decks = Decks
option-decks-change = { $value } decks
option-hand = Cards in a hand
option-hand-change = hands of { $value }
option-reach = Discards within reach
option-reach-value =
    { $value ->
        [200] All
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] every discard in reach
       *[other] { $value } discards in reach
    }
option-unblock = Cards to unblock
option-unblock-change = one card to unblock
option-jokers = Two wild jokers
option-jokers-change = jokers
option-ranks_only = Ranks only: the inventor’s harder game
option-ranks_only-change = ranks only
option-sweep_rest_ms = Sweep rest: the wait between a player’s sweeps
option-sweep_rest_ms-value =
    { $value ->
        [0] None
       *[other] { $seconds } s
    }
option-sweep_rest_ms-change = a sweep rest of { $seconds } s
option-turns = Take turns, with no clock
option-suits_only = Suits only: the inventor’s easiest game
option-suits_only-change = suits only
option-sudden_grab = Sudden grab: the Mad Grab starts as the deck runs out
option-sudden_grab-change = a sudden grab
option-head_start = Handicap
option-head_start-change = a head start of { $value } for player { $player }

handicap-text = A head start in points evens out a game between a child and a parent. Begin with the gap between their last scores.
handicap-of = Head start for { $name }
