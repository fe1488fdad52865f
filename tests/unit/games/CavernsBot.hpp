#pragma once

#include "games/caverns/Cave.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace caverns {

/// Finds the moves that clear a cave: a best-first search from each gem or key to the next, on
/// copies of the cave, with backtracking.
class CavernsBot {
public:
    /// Empty if it finds none within `maxStepCount` steps.
    static std::vector<Direction> solveCave(const Cave& cave, std::size_t maxStepCount) {
        struct Checkpoint {
            Node node;
            int attemptCount = 0;
        };
        std::vector<Checkpoint> checkpoints{{{cave, {}}}};
        for (int searchCount = 0; searchCount < 600 && !checkpoints.empty(); ++searchCount) {
            Checkpoint& last = checkpoints.back();
            if (last.node.cave.getStatus() == CaveStatus::Escaped) {
                return last.node.moves;
            }
            // After a dead end, the miner first waits for longer, which changes what it meets.
            const int attempt = last.attemptCount++;
            Node next = last.node;
            if (attempt < 2 && findNextGoal(next, attempt) && next.moves.size() <= maxStepCount) {
                checkpoints.push_back({std::move(next)});
            } else {
                checkpoints.pop_back();
            }
        }
        return {};
    }

private:
    struct Node {
        Cave cave;
        std::vector<Direction> moves;
    };

    static constexpr Direction choices[] = {Direction::LEFT, Direction::RIGHT, Direction::UP,
                                            Direction::DOWN, Direction::NONE};
    static constexpr int unreachable = 1 << 20;

    static bool isPassable(const Cave& cave, Point cell) {
        const Element element = cave.getElement(cell);
        return element == Element::Door
                   ? cave.getKeyCount() > 0
                   : element != Element::Bedrock && element != Element::Brick &&
                         element != Element::Boulder && element != Element::Slime &&
                         element != Element::Exit;
    }

    /// The steps from each cell to the nearest goal.
    static std::vector<int> computeDistances(const Cave& cave) {
        const Point size = cave.getSize();
        std::vector<int> distances(static_cast<std::size_t>(size.x) * size.y, unreachable);
        std::vector<Point> queue;
        for (int index = 0; index < size.x * size.y; ++index) {
            const Point cell{index % size.x, index / size.x};
            const Element element = cave.getElement(cell);
            if (element == Element::Key ||
                element == (cave.isExitOpen() ? Element::Exit : Element::Gem)) {
                distances[index] = 0;
                queue.push_back(cell);
            }
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Point cell = queue[head];
            for (const Direction direction : arcade::directions) {
                const Point next = cell + arcade::step(direction);
                if (isPassable(cave, next) && distances[next.y * size.x + next.x] == unreachable) {
                    distances[next.y * size.x + next.x] = distances[cell.y * size.x + cell.x] + 1;
                    queue.push_back(next);
                }
            }
        }
        return distances;
    }

    static bool hasProgressed(const Cave& cave, const Cave& start) {
        return cave.getStatus() == CaveStatus::Escaped ||
               cave.getKeyCount() > start.getKeyCount() ||
               (!start.isExitOpen() && cave.getGemCount() > start.getGemCount());
    }

    /// Advances `start` to the next goal. Returns false if it finds none.
    static bool findNextGoal(Node& start, int attempt) {
        constexpr int maxExpansions = 1500, maxVisitsPerCell = 4, waitSteps = 5;
        const std::vector<int> distances = computeDistances(start.cave);
        std::vector<int> visitCounts(distances.size());
        const auto toIndex = [&](const Cave& cave) {
            return cave.getMiner().y * cave.getSize().x + cave.getMiner().x;
        };
        if (distances[toIndex(start.cave)] == unreachable) {
            return false;
        }
        std::multimap<int, Node> open{{0, start}};
        for (int count = 0; count < maxExpansions && !open.empty(); ++count) {
            const Node node = std::move(open.extract(open.begin()).mapped());
            if (hasProgressed(node.cave, start.cave)) {
                start = node;
                return true;
            }
            const auto depth = static_cast<int>(node.moves.size() - start.moves.size());
            for (const Direction direction : choices) {
                if (direction != Direction::NONE && depth < attempt * waitSteps && count == depth) {
                    continue;
                }
                Node next = node;
                next.cave.runStep({direction});
                next.moves.push_back(direction);
                const int index = toIndex(next.cave);
                if (next.cave.getStatus() != CaveStatus::Dead &&
                    (depth < attempt * waitSteps || visitCounts[index]++ < maxVisitsPerCell)) {
                    open.emplace(depth + 3 * distances[index], std::move(next));
                }
            }
        }
        return false;
    }
};

} // namespace caverns
