"""Searches the list for each runner called and moves them up."""


def solution(players, callings):
    for name in callings:
        place = players.index(name)
        players.insert(place - 1, players.pop(place))
    return players
