"""A STACKED! bot for the arena, which beats `easy`. docs/arena.md explains the lines that it reads.

arena play --game stacked --bots "exec:python3 examples/bot.py,easy" --games 200
"""

import json
import sys

RANKS = "A23456789TJQK"


def rank(card: str) -> int:
    return RANKS.index(card[0]) + 1


def choose(legal: list[str], hand: list[str], stacks: list[str], goal: int) -> str:
    height = {suit: 0 for suit in "SHDC"} | {top[1]: rank(top) for top in stacks}

    def gaps(suit: str) -> int:
        """How many cards the suit still lacks, counting those in hand."""
        return sum(RANKS[place] + suit not in hand for place in range(height[suit], goal))

    def worth(move: str) -> tuple[int, ...]:
        verb, card = move.split()[0], move.split()[-1]
        if verb != "discard":
            return ({"play": 4, "unblock": 5, "take": 3, "draw": 2, "block": 1, "restart": -1}[verb],)
        is_useless = hand.count(card) > 1 or rank(card) <= height[card[1]]
        return (0, is_useless, 3 * gaps(card[1]) + rank(card))

    return max(legal, key=worth)


for line in sys.stdin:
    asked = json.loads(line)
    view = asked["view"]
    own_stacks = view["stacks"][asked["seat"]].split()
    move = choose(asked["legal"], view["hand"].split(), own_stacks, asked["rules"].get("goal", 13))
    print(json.dumps({"move": move}), flush=True)
