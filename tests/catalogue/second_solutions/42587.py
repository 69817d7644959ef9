"""Simulates the queue."""


def solution(priorities, location):
    queue = list(range(len(priorities)))
    finished = []
    while queue:
        process = queue.pop(0)
        if any(priorities[other] > priorities[process] for other in queue):
            queue.append(process)
        else:
            finished.append(process)
    return finished.index(location) + 1


def is_small(priorities, location):
    return len(priorities) <= 60
