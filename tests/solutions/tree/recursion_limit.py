
def solution(nodeinfo):
    left, right, edge = {}, {}, []
    for _, y, node in sorted((x, y, i + 1) for i, (x, y) in enumerate(nodeinfo)):
        while edge and edge[-1][0] < y:
            left[node] = edge.pop()[1]
        if edge:
            right[edge[-1][1]] = node
        edge.append((y, node))
    preorder, postorder = [], []

    def walk(node):
        preorder[len(preorder):] = [node]
        if node in left:
            walk(left[node])
        if node in right:
            walk(right[node])
        postorder[len(postorder):] = [node]

    walk(edge[0][1])
    return preorder, postorder
