#pragma once

#include <arcade/Testing.hpp>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {

inline std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

using Rows = std::vector<std::string>;

/// A game's grid as text, with search and pathfinding for tests and bots.
class TextGrid {
public:
    static constexpr int unreachable = 9999;

    explicit TextGrid(std::string text)
        : text_(std::move(text)), width_(static_cast<int>(text_.find('\n'))),
          height_(static_cast<int>(text_.size()) / (width_ + 1)) {}
    template <class GameClass>
    explicit TextGrid(const Tester<GameClass>& tester) : TextGrid(picture(tester.game())) {}

    [[nodiscard]] Point getSize() const { return {width_, height_}; }
    /// The symbol in `cell`, or `#` outside the grid.
    [[nodiscard]] char at(Point cell) const {
        return cell.inside(width_, height_) ? text_[getIndex(cell)] : '#';
    }
    [[nodiscard]] bool hasSymbol(Point cell, std::string_view symbols) const {
        return symbols.contains(at(cell));
    }

    [[nodiscard]] std::vector<Point> findAll(const char* symbols) const {
        std::vector<Point> cells;
        for (std::size_t index = text_.find_first_of(symbols); index != std::string::npos;
             index = text_.find_first_of(symbols, index + 1)) {
            const int offset = static_cast<int>(index);
            cells.push_back({offset % (width_ + 1), offset / (width_ + 1)});
        }
        return cells;
    }
    [[nodiscard]] int count(const char* symbols) const {
        return static_cast<int>(findAll(symbols).size());
    }
    [[nodiscard]] Point findFirst(const char* symbols) const { return findAll(symbols).at(0); }

    [[nodiscard]] Rows crop(Point topLeft, int width, int height) const {
        Rows rows;
        for (int y = 0; y < height; ++y) {
            rows.push_back(text_.substr(getIndex(topLeft + Point{0, y}), width));
        }
        return rows;
    }

    /// Breadth-first search from `starts`, through cells for which `isPassable(cell, distance)` is
    /// true. Returns a function from a cell to its distance, valid while this grid exists.
    template <class Predicate>
    [[nodiscard]] auto computeDistances(const std::vector<Point>& starts,
                                        Predicate isPassable) const {
        std::vector<int> steps(text_.size(), unreachable);
        std::deque<Point> queue(starts.begin(), starts.end());
        for (const Point start : starts) {
            steps[getIndex(start)] = 0;
        }
        for (; !queue.empty(); queue.pop_front()) {
            const int nextDistance = steps[getIndex(queue.front())] + 1;
            for (const Direction direction : directions) {
                const Point next = queue.front() + step(direction);
                if (next.inside(width_, height_) && steps[getIndex(next)] == unreachable &&
                    isPassable(next, nextDistance)) {
                    steps[getIndex(next)] = nextDistance;
                    queue.push_back(next);
                }
            }
        }
        return [this, steps](Point cell) {
            return cell.inside(width_, height_) ? steps[getIndex(cell)] : unreachable;
        };
    }

    /// The first step of a shortest path from `from` to one of `goals` that avoids `obstacles`.
    [[nodiscard]] Direction findFirstStep(Point from, const std::vector<Point>& goals,
                                          const char* obstacles) const {
        const auto distanceToGoal =
            computeDistances(goals, [&](Point cell, int) { return !hasSymbol(cell, obstacles); });
        return *std::min_element(
            std::begin(directions), std::end(directions), [&](Direction first, Direction second) {
                return distanceToGoal(from + step(first)) < distanceToGoal(from + step(second));
            });
    }

private:
    [[nodiscard]] int getIndex(Point cell) const { return cell.y * (width_ + 1) + cell.x; }

    std::string text_;
    int width_;
    int height_;
};

/// The value of the HUD line called `name`, or its icon count as text. Empty if there is no such
/// line.
template <class GameClass>
std::string getHudValue(Tester<GameClass>& tester, std::string_view name) {
    const abi::FrameData& frame = tester.frame();
    for (std::uint32_t index = 0; index < frame.head.fieldCount; ++index) {
        if (const Field& field = frame.fields[index]; field.name == name) {
            return field.value[0] != '\0' ? field.value : std::to_string(field.count);
        }
    }
    return {};
}

template <class GameClass> std::vector<std::string> getLabels(Tester<GameClass>& tester) {
    const abi::FrameData& frame = tester.frame();
    std::vector<std::string> texts;
    texts.reserve(frame.head.labelCount);
    for (std::uint32_t index = 0; index < frame.head.labelCount; ++index) {
        texts.emplace_back(frame.labels[index].text);
    }
    return texts;
}

template <class GameClass> Point getFocus(Tester<GameClass>& tester) {
    const abi::FrameHead& head = tester.frame().head;
    return {head.focusX, head.focusY};
}

/// Generates up to 100 of the first `actionCount` actions: 4 for the directions, 6 to add the
/// buttons.
inline std::vector<Action> generateActions(int actionCount) {
    return *rc::gen::container<std::vector<Action>>(
        rc::gen::map(rc::gen::resize(100, rc::gen::inRange(0, actionCount)),
                     [](int index) { return Action(index); }));
}

} // namespace arcade
