const preorder = [];
const postorder = [];

const solution = (nodeinfo) => {
  walk(nodeinfo.map(([x, y], i) => ({ x, y, number: i + 1 })).sort((a, b) => b.y - a.y));
  return [preorder, postorder];
};

function walk([top, ...rest]) {
  if (!top) return;
  preorder.push(top.number);
  walk(rest.filter(({ x }) => x < top.x));
  walk(rest.filter(({ x }) => x > top.x));
  postorder.push(top.number);
}
