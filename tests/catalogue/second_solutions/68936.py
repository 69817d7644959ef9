"""Counts the aligned squares that are uniform while the square around them is not."""


def solution(arr):
    def is_uniform(r, c, size):
        top, left = r - r % size, c - c % size
        return len({cell for row in arr[top : top + size] for cell in row[left : left + size]}) == 1

    counts = [0, 0]
    for size in (2**power for power in range(len(arr).bit_length())):
        for r in range(0, len(arr), size):
            for c in range(0, len(arr), size):
                if is_uniform(r, c, size) and (size == len(arr) or not is_uniform(r, c, 2 * size)):
                    counts[arr[r][c]] += 1
    return counts
