"""Cuts each wire and grows one side until it stops growing."""


def solution(n, wires):
    differences = []
    for cut in wires:
        side = {cut[0]}
        size = 0
        while size < len(side):
            size = len(side)
            for wire in wires:
                if wire != cut and not side.isdisjoint(wire):
                    side.update(wire)
        differences.append(abs(size - (n - size)))
    return min(differences)


def is_small(n, wires):
    return n <= 40
