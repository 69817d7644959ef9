require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const diagonal = Math.ceil((Math.sqrt(8 * line + 1) - 1) / 2);
  const back = (diagonal * (diagonal + 1)) / 2 - line;
  const top = diagonal % 2 ? 1 + back : diagonal - back;
  console.log(`${top}/${diagonal + 1 - top}`);
  process.exit();
});
