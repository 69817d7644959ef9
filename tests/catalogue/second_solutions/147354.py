"""Finds each row's place by counting the rows that come before it."""


def solution(data, col, row_begin, row_end):
    answer = 0
    for row in data:
        place = 1 + sum((other[col - 1], -other[0]) < (row[col - 1], -row[0]) for other in data)
        if row_begin <= place <= row_end:
            answer ^= sum(value % place for value in row)
    return answer
