// A breadth-first maze solver for Mazewright. Change it into your own.

#include <algorithm>
#include <deque>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

struct Maze
{
    int start = 0;
    std::set<int> goals;
    std::map<int, std::vector<int>> neighbours;
    /// Of entering a node, unless that is 1.
    std::map<int, int> costs;
};

// The line is JSON, but each number can be told by the key before it.
Maze readMaze(std::istream &input)
{
    Maze maze;
    std::string key;
    int node = 0;
    int target = 0;
    for (char next = 0; input >> next && key != "edges";) {
        double number = 0;
        if (next == '"')
            input.unget() >> std::quoted(key);
        if (next == 't' && key == "oneWay")
            maze.neighbours[target].pop_back();
        if (next < '0' || next > '9' || !(input.unget() >> number))
            continue;
        if (key == "start")
            maze.start = int(number);
        if (key == "goals")
            maze.goals.insert(int(number));
        if (key == "id" || key == "source")
            node = int(number);
        if (key == "cost")
            maze.costs[node] = int(number);
        if (key == "target") {
            target = int(number);
            maze.neighbours[node].push_back(target);
            maze.neighbours[target].push_back(node);
        }
    }
    return maze;
}

/// The nodes from the start to a goal; empty if there is no path.
std::vector<int> search(Maze maze)
{
    std::map<int, int> parent{{maze.start, maze.start}};
    for (std::deque<int> waiting{maze.start}; !waiting.empty();) {
        const int node = waiting.front();
        waiting.pop_front();
        std::cout << "visit " << node << '\n';
        if (maze.goals.contains(node)) {
            std::vector<int> path{node};
            while (path.back() != maze.start)
                path.push_back(parent[path.back()]);
            std::ranges::reverse(path);
            return path;
        }
        for (const int other : maze.neighbours[node]) {
            if (parent.emplace(other, node).second) {
                waiting.push_back(other);
                std::cout << "frontier " << other << '\n';
            }
        }
    }
    return {};
}

} // namespace

int main()
{
    const Maze maze = readMaze(std::cin);
    std::cerr << maze.neighbours.size() << " nodes\n"; // This goes to the log.
    const std::vector<int> path = search(maze);
    std::cout << (path.empty() ? "none" : "path");
    for (const int node : path)
        std::cout << ' ' << node;
    std::cout << '\n';
}
