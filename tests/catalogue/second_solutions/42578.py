"""Lists every outfit that has no kind twice."""


def solution(clothes):
    outfits = [[]]
    for _, kind in clothes:
        outfits += [[*outfit, kind] for outfit in outfits if kind not in outfit]
    return sum(1 for outfit in outfits if outfit)


def is_small(clothes):
    return len(clothes) <= 13 or len({kind for _, kind in clothes}) <= 4
