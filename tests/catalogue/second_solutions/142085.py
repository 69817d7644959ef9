"""Tries both fighting and using the skill in every round."""


def solution(n, k, enemy):
    states = {(n, k)}
    for survived, size in enumerate(enemy):
        fought = {(soldiers - size, skills) for soldiers, skills in states if soldiers >= size}
        states = fought | {(soldiers, skills - 1) for soldiers, skills in states if skills}
        if not states:
            return survived
    return len(enemy)


def is_small(n, k, enemy):
    return len(enemy) <= 13 or len(enemy) * min(n, sum(enemy)) * min(k, len(enemy)) <= 30000
