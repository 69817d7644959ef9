"""Scans the whole dictionary for the longest word that starts the rest."""

from string import ascii_uppercase


def solution(msg):
    words = list(ascii_uppercase)
    output = []
    while msg:
        word = max(filter(msg.startswith, words), key=len)
        output.append(words.index(word) + 1)
        msg = msg[len(word) :]
        words.append(word + msg[:1])
    return output


def is_small(msg):
    return len(msg) <= 300
