"""Removes the added vertex and compares the numbers of edges and vertices in each component."""


def solution(edges):
    sources = [a for a, _ in edges]
    targets = {b for _, b in edges}
    (added,) = {a for a in sources if a not in targets and sources.count(a) >= 2}
    rest = [set(edge) for edge in edges if added not in edge]
    surpluses = []
    for component in [{b} for a, b in edges if a == added]:
        while touching := [edge for edge in rest if edge & component and edge - component]:
            component.update(*touching)
        surpluses.append(sum(edge <= component for edge in rest) - len(component))
    return [added, surpluses.count(0), surpluses.count(-1), surpluses.count(1)]
