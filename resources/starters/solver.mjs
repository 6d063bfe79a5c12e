// @ts-check
// A breadth-first maze solver for Mazewright. Change it into your own.

/**
 * @typedef {object} Maze
 * @property {{start: number, goals: number[]}} graph
 * @property {{id: number, x: number, y: number, cost?: number}[]} nodes
 * @property {{source: number, target: number, oneWay?: boolean}[]} links
 */

/**
 * @param {Maze} maze
 * @returns {number[] | null} The nodes from the start to a goal.
 */
function search({ graph, nodes, links }) {
    /** @type {number[][]} */
    const neighbours = [];
    for (const node of nodes) neighbours[node.id] = [];
    for (const link of links) {
        neighbours[link.source].push(link.target);
        if (!link.oneWay) neighbours[link.target].push(link.source);
    }

    /** @type {number[]} */
    const parent = [];
    parent[graph.start] = graph.start;
    const waiting = [graph.start];
    // The loop also comes to the nodes that it adds.
    for (const node of waiting) {
        console.log(`visit ${node}`);
        if (graph.goals.includes(node)) {
            const path = [node];
            for (let at = node; at !== graph.start; at = parent[at]) path.push(parent[at]);
            return path.reverse();
        }
        for (const other of neighbours[node]) {
            if (parent[other] === undefined) {
                parent[other] = node;
                waiting.push(other);
                console.log(`frontier ${other}`);
            }
        }
    }
    return null;
}

let line = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (part) => (line += part));
process.stdin.on("end", () => {
    /** @type {Maze} */
    const maze = JSON.parse(line);
    console.error(`${maze.nodes.length} nodes`); // This goes to the log.
    const path = search(maze);
    console.log(path ? `path ${path.join(" ")}` : "none");
});
