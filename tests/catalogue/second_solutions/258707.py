"""Tries every purchase and every pair in each round."""


def solution(coin, cards):
    n = len(cards)
    states = {(frozenset(cards[: n // 3]), coin)}
    rounds = 1
    for i in range(n // 3, n, 2):
        following = set()
        for hand, coins in states:
            for bought in ([], [cards[i]], [cards[i + 1]], cards[i : i + 2]):
                if len(bought) <= coins:
                    held = hand.union(bought)
                    for card in held:
                        if n + 1 - card in held:
                            following.add((held - {card, n + 1 - card}, coins - len(bought)))
        if not following:
            break
        states = following
        rounds += 1
    return rounds


def is_small(coin, cards):
    return len(cards) <= 18 or (len(cards) <= 30 and coin <= 3)
