"""Lists all the values that each number of operations can give."""


def solution(x, y, n):
    values = {x}
    seen = set()
    operations = 0
    while values and y not in values:
        seen |= values
        values = {new for value in values for new in (value + n, value * 2, value * 3) if new <= y} - seen
        operations += 1
    return operations if values else -1


def is_small(x, y, n):
    # Few multiplications fit when x is large, and few additions when n is.
    return y - x <= 10000 or (y // x + 1) * (y // n + 1) <= 5000
