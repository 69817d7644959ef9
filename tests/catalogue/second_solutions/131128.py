"""Crosses out a partner in the second number for each digit of the first."""


def solution(X, Y):
    unpaired = list(Y)
    shared = []
    for digit in X:
        if digit in unpaired:
            unpaired.remove(digit)
            shared.append(digit)
    return str(int("".join(sorted(shared, reverse=True)))) if shared else "-1"
