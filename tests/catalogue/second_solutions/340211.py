"""Lists where each robot is at every second and counts the repeated entries."""

from collections import Counter


def walk(stops):
    r, c = stops[0]
    yield r, c
    for goal_r, goal_c in stops[1:]:
        while (r, c) != (goal_r, goal_c):
            if r != goal_r:
                r += 1 if r < goal_r else -1
            else:
                c += 1 if c < goal_c else -1
            yield r, c


def solution(points, routes):
    visits = Counter(visit for route in routes for visit in enumerate(walk([points[i - 1] for i in route])))
    return sum(robots > 1 for robots in visits.values())


def is_small(points, routes):
    return max(map(max, points)) * sum(map(len, routes)) <= 10000
