import java.util.*;

class Node {
    int x, y, number;
    Node left, right;
}

public class Solution {
    static List<Integer> preorder = new ArrayList<>(), postorder = new ArrayList<>();

    static Node insert(Node tree, Node node) {
        if (tree == null) return node;
        if (node.x < tree.x) tree.left = insert(tree.left, node);
        else tree.right = insert(tree.right, node);
        return tree;
    }

    static void walk(Node node) {
        if (node == null) return;
        preorder.add(node.number);
        walk(node.left);
        walk(node.right);
        postorder.add(node.number);
    }

    public int[][] solution(int[][] nodeinfo) {
        Node[] nodes = new Node[nodeinfo.length];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = new Node();
            nodes[i].x = nodeinfo[i][0];
            nodes[i].y = nodeinfo[i][1];
            nodes[i].number = i + 1;
        }
        Arrays.sort(nodes, (a, b) -> b.y - a.y);
        Node root = null;
        for (Node node : nodes) root = insert(root, node);
        walk(root);
        int[][] answer = new int[2][nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            answer[0][i] = preorder.get(i);
            answer[1][i] = postorder.get(i);
        }
        return answer;
    }
}
