## "How it turned out". Each line of a text is a paragraph.
## A figure is named by its preset, its seats and its own name, and arrives as a number, or a share as text with its % sign.

findings-not-loaded = The figures could not be downloaded. Check your connection, then try again.
findings-lab = Try your own rules in the lab
findings-title = How it turned out
findings-title-text =
    Allen Taylor designed STACKED! without playtesting it, and asked to hear how it turns out. This page is the answer.
    Bots played { $games } games under each set of rules, at the normal level unless the expert is named. No person played any of them, so the figures show how the rules work, and cannot show whether they are fun. Minutes allow { $seconds } seconds for each move.
findings-classic = It works, and it is slow
findings-classic-text =
    The game ends, and it is fair. Of four players, the first to move wins { $classic_4_seat_1 } of games and the last { $classic_4_seat_4 }. The race stays open: in { $classic_4_wins_from_behind } of games the winner was not leading halfway through.
    Judgement pays well. One expert among three ordinary players wins { $classic_4_expert_wins } of games, where luck would give it a quarter.
    The cost is waiting. A typical game takes { $classic_4_median_rounds } rounds, and in { $classic_4_idle_turns } of turns a player only draws and discards. In an average game somebody goes { $classic_4_longest_drought } turns in a row without playing a card.
findings-rare = Which rules come up
findings-rare-text =
    Blocking is the heart of the game, with { $classic_4_blocks } blocks and { $classic_4_unblocks } unblocks in an average one. A discard is taken { $classic_4_takes } times.
    The kill is the rarest move: { $classic_4_kills } a game among four players, and { $classic_2_kills } between two. These bots kill a stack only to get moving again, never to starve a rival. The stealth win ends { $classic_4_stealth_wins } of games.
    One rule hardly ever comes up, and it is ours: { $classic_4_called } of games stall and go to the tallest stack.
findings-presets = What the presets change
findings-presets-text =
    Brisk draws five cards. That cuts the game to { $brisk_4_median_rounds } rounds, but each turn then has { $brisk_4_discards_per_turn } discards, and the expert’s share falls to { $brisk_4_expert_wins }.
    Lively also opens up the discard pile and eases unblocking. It is about as long, and the expert keeps { $lively_4_expert_wins }. It is the one to choose for a quicker game up to the king.
    Sprint stops at the 7. It takes { $sprint_4_median_rounds } rounds, and only { $sprint_4_idle_turns } of its turns are idle. In so short a race the first player has a small edge, and wins { $sprint_4_seat_1 }.
findings-two = For two, play Duel
findings-two-text =
    Classic is slower still with two: { $classic_2_median_rounds } rounds, with { $classic_2_idle_turns } of turns idle.
    We recommend Duel, which draws three cards, reaches four discards and stops at the 9. It takes { $duel_2_median_rounds } rounds, the first player wins { $duel_2_seat_1 }, and the expert beats an ordinary player in { $duel_2_expert_wins } of games. Sprint is shorter, with fewer blocks, and the other presets take over twice as many minutes.
findings-smokestack = Smokestack
findings-smokestack-text =
    Four bots finish the original game in { $original_4_median_minutes } minutes, and no seat has an edge. Straight Stacks are the usual set, at { $original_4_straight_stacks } a game against { $original_4_smokestacks } Smokestacks. The Double Smokestack is all but unknown, at { $original_4_double_smokestacks }.
    A set is so easy to make that little else is needed: an average game has { $original_4_sweeps } sweeps, { $original_4_replenishes } replenishes and { $original_4_grabs } sets from the Mad Grab. Party makes more of the Mad Grab, with { $party_4_grabs } sets.
    With ranks only it is another game, of { $ranks_4_median_minutes } minutes and { $ranks_4_replenishes } replenishes.
