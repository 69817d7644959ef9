"""Removes the first burger from the text, again and again."""


def solution(ingredient):
    pile = "".join(map(str, ingredient))
    burgers = 0
    while "1231" in pile:
        pile = pile.replace("1231", "", 1)
        burgers += 1
    return burgers
