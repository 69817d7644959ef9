"""Relaxes every road as many times as there are roads."""


def solution(n, roads, sources, destination):
    times = {destination: 0}
    both_ways = roads + [road[::-1] for road in roads]
    for _ in roads:
        for a, b in both_ways:
            if a in times:
                times[b] = min(times.get(b, n), times[a] + 1)
    return [times.get(source, -1) for source in sources]
