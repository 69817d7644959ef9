"""Counts the other cities seen since each city's last use."""


def solution(cacheSize, cities):
    history = []
    total = 0
    for city in map(str.lower, cities):
        is_hit = city in history and len(set(history[: history.index(city)])) < cacheSize
        total += 1 if is_hit else 5
        history.insert(0, city)
    return total
