"""Tries flipping every bit and every pair of bits."""


def solution(numbers):
    def following(x):
        bits = [1 << i for i in range(x.bit_length() + 2)]
        return min(x ^ (a | b) for a in bits for b in bits if a <= b and x ^ (a | b) > x)

    return [following(x) for x in numbers]
