"""Lists every box by its distance and takes the farthest ones on each trip."""


def solution(cap, n, deliveries, pickups):
    outgoing = [house + 1 for house in range(n) for _ in range(deliveries[house])]
    incoming = [house + 1 for house in range(n) for _ in range(pickups[house])]
    distance = 0
    while outgoing or incoming:
        distance += 2 * max(outgoing[-cap:] + incoming[-cap:])
        del outgoing[-cap:], incoming[-cap:]
    return distance
