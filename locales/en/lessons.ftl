## Both tutorials

lesson = Lesson
lesson-heading = Lesson { $number } of { $count }: { $title }
lesson-not-quite = Not quite.
lesson-next = Next
lesson-skip = Skip
lesson-leave = Leave
lesson-more = More lessons
lesson-play = Play a rival
lessons-core-title = You know enough to play
lessons-core-text = Take on a rival now, or stay a minute for the finer points.
lessons-done-title = That is the whole game
lessons-done-text = Eight rivals are waiting, the gentlest first.

## STACKED! After a wrong move, a step's `-ask` is said again by itself.

lesson-start-title = Start a stack
lesson-start-step-1 = In a Duel, the first to build one suit from Ace to 9 wins. A turn opens with a draw of three. { lesson-start-step-1-ask }
lesson-start-step-1-ask = Press Draw.
lesson-start-step-2 = An Ace! Every stack starts with one. Cards that you can play are raised. { lesson-start-step-2-ask }
lesson-start-step-2-ask = Press Play.
lesson-start-step-3 = Your hearts now need the 2, which you lack. A discard ends your turn. { lesson-start-step-3-ask }
lesson-start-step-3-ask = Pick a spare card and press Discard.
lesson-start-passed = That was a whole turn: draw, play if you can, discard.

lesson-run-title = Play a run
lesson-run-step-1 = You have kept the 3, 4 and 5 of hearts. Only the 2 is missing. { lesson-run-step-1-ask }
lesson-run-step-1-ask = Press Draw.
lesson-run-step-2 = There it is. One turn can play as many cards as follow on. { lesson-run-step-2-ask }
lesson-run-step-2-ask = Press Play 2–5, or drag the 5 to your stack.
lesson-run-passed = Four cards at once. Save the cards that come next in your suit.

lesson-take-title = Take the discard
lesson-take-step-1 = Your rival threw away your 6 of hearts. Instead of drawing, you may take any of the top four discards. { lesson-take-step-1-ask }
lesson-take-step-1-ask = Tap the 6 on the discard pile.
lesson-take-step-2 = A card that you take must be played this turn. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Play the 6 and the 7.
lesson-take-passed = Taking needs five cards or more in hand. With fewer, your draw fills the hand to seven.

lesson-block-title = Block a rival
lesson-block-step-1 = Your rival is three cards from winning, and needs the 7 of spades that you hold. { lesson-block-step-1-ask }
lesson-block-step-1-ask = Press Draw.
lesson-block-step-2 = Instead of building, you can lay a rival’s next card sideways on their stack. { lesson-block-step-2-ask }
lesson-block-step-2-ask = Press Block, or drag the 7 to their stack.
lesson-block-passed = Now they need another 7 and the 8 together. There are only three of each card.

lesson-unblock-title = Get unblocked
lesson-unblock-step-1 = Rivals can block you too. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = Watch.
lesson-unblock-step-2 = Your hearts are blocked. To free them you need the next two cards at once: your 5, and a 6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = Press Draw.
lesson-unblock-step-3 = You have both. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = Press Play 5–6.
lesson-unblock-passed = The blocker is out of play, and your hearts can climb again.

lesson-fast-forward-title = Fast-forward
lesson-fast-forward-step-1 = Most turns have nothing to play. The table can draw and discard for you until you have a real choice. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Press Fast-forward.
lesson-fast-forward-step-2 = It stopped, because you drew the 6. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = Play your run.
lesson-fast-forward-passed = Any tap stops fast-forward, and it never discards a card that you have pinned.

lesson-block-seldom-title = Block seldom
lesson-block-seldom-step-1 = Your rival is stuck on the 2 of spades, and you hold the 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = Press Draw.
lesson-block-seldom-step-2 = They must stay on spades until they are blocked, so a block would set them free. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = Keep the 3, and discard a spare card.
lesson-block-seldom-passed = Save your blocks for a stack that is close to winning.

lesson-build-late-title = Build late
lesson-build-late-step-1 = You hold seven of the nine hearts, and have no stack yet. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = Press Draw.
lesson-build-late-step-2 = Only the 4 is missing. You could build to the 3, but a stack can be blocked and a hand cannot. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = Discard a club.
lesson-build-late-step-3 = Your rival sees nothing to block. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = On your turn, press Draw.
lesson-build-late-step-4 = There is the 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = Play all nine.
lesson-build-late-passed = You win, and nobody had a chance to stop you.

lesson-keep-title = Keep what cannot be replaced
lesson-keep-step-1 = Your hearts need the 3, and then every card up to the 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = Press Draw.
lesson-keep-step-2 = All hearts, and one must go. A card that you throw away may never come back. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = Discard one that you hold twice.
lesson-keep-passed = A second copy is spare. The only copy of a card in your best suit never is.

lesson-change-suit-title = Change suit
lesson-change-suit-step-1 = You must stay on one stack until it is blocked. Your hearts are, so you may move on. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = Press Draw.
lesson-change-suit-step-2 = An Ace of another suit starts a second stack. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = Play your diamonds.
lesson-change-suit-passed = Your hearts wait. You can unblock them only once your diamonds are blocked in turn.

lesson-kill-title = Kill a stack
lesson-kill-step-1 = Your clubs are blocked low down, and you have no 4 to free them. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = Press Draw.
lesson-kill-step-2 = An Ace of the same suit kills a blocked stack and starts it afresh. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = Press Restart.
lesson-kill-passed = Its cards are out of play until the reshuffle. Each card exists only three times, so a kill can starve a rival.

lesson-stealth-title = The stealth win
lesson-stealth-step-1 = Your hearts were blocked on the 8, so you moved to diamonds. Your rival feels safe. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = Press Draw.
lesson-stealth-step-2 = A stack blocked one short of the goal needs only the last card, even while another is active. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = Play the 9.
lesson-stealth-passed = Ace to 9: you win! The designer’s game runs to the King, with one card a draw.

## Smokestack

lesson-swap-title = Swap and call
lesson-swap-step-1 = Four of a suit make a Smokestack, and you hold three hearts. Pick your king of clubs, then the 9 of hearts, to swap them.
lesson-swap-step-2 = Four hearts! A set scores only when you shout it, so press Call.
lesson-swap-passed = One point, and four new cards. There are no turns: in a game, everyone swaps at once.

lesson-straight-title = A Straight Stack
lesson-straight-step-1 = Ranks with no gap make a Straight Stack, in any suits, and repeats are fine. Swap your queen for the 7.
lesson-straight-step-2 = 5, 6, 6, 7 has no gap. Call it.
lesson-straight-passed = Two points. The ace is low, so a run never goes on past the king.

lesson-double-title = A Double Smokestack
lesson-double-step-1 = Four of a rank make a Double Smokestack. Swap your 3 for the last 9.
lesson-double-step-2 = Four 9s. Call them.
lesson-double-passed = Two points again. Those are all three kinds of set.

lesson-race-title = Losing a race
lesson-race-step-1 = Everyone reaches for the same square. Quick: swap your 6 for the king of diamonds.
lesson-race-step-2 = Lotte got there first, and you keep your hand. But look what she left: swap your 6 for the 10 of diamonds.
lesson-race-step-3 = Four diamonds after all. Call them.
lesson-race-passed = Every card that a rival takes leaves another in its place.

lesson-sweep-title = The Chimney Sweep
lesson-sweep-step-1 = Your hand is hopeless, and Lotte looks pleased with hers. Press Sweep: every hand passes to the right.
lesson-sweep-step-2 = Lotte had not called her jacks yet, so they are yours. Call before someone sweeps again.
lesson-sweep-passed = Anyone may sweep at any time, so never sit on a set.

lesson-replenish-title = Replenish
lesson-replenish-step-1 = Nobody wants these four cards. Lotte and Femi have voted for fresh ones: press Replenish to agree.
lesson-replenish-passed = When everyone has voted, the two oldest cards are replaced. And there is your fourth club.

lesson-mad-grab-title = The Mad Grab
lesson-mad-grab-step-1 = The deck is spent, and the trading has stopped. Press Mad Grab: all cards go into the middle.
lesson-mad-grab-step-2 = Pick any four cards that make a set, such as the four jacks.
lesson-mad-grab-passed = In a game, rivals grab too. When no set is left, or nobody finds one for 15 seconds, most points wins.

lesson-runs-title = Runs beat suits
lesson-runs-step-1 = The jack would give you four hearts, for one point. Look at the ranks first: swap your king for a card that makes two.
lesson-runs-step-2 = 5, 6, 7, 8 has no gap. Call it.
lesson-runs-passed = A run scores double, and any suit will do for it. Collect ranks that lie close together.
