#include "Arena.hpp"

#include <algorithm>

namespace bombers {
namespace {

/// A crate holds one of these, chosen uniformly, in 4 cases of 10.
constexpr PowerUp powerUpPool[] = {PowerUp::Bomb,  PowerUp::Bomb,  PowerUp::Bomb,  PowerUp::Range,
                                   PowerUp::Range, PowerUp::Range, PowerUp::Speed, PowerUp::Speed,
                                   PowerUp::Kick,  PowerUp::Shield};

Square makeSquare(char symbol, arcade::Random& rng) {
    Square square;
    if (symbol == '#' || symbol == '~') {
        square.terrain = symbol == '#' ? Terrain::Wall : Terrain::Water;
    } else if (symbol == 'B') {
        square.explosive = {barrelRange, 0, noPlayer, true};
    } else if (symbol == 'x' || (symbol == '.' && rng.below(10) < 7)) {
        square.terrain = Terrain::Crate;
        square.powerUp = rng.below(10) < 4 ? powerUpPool[rng.below(10)] : PowerUp::None;
    }
    return square;
}

} // namespace

Arena::Arena(const Layout& layout, arcade::Random& rng) {
    for (const Point cell : allCells) {
        const Point source{std::min(cell.x, width - 1 - cell.x),
                           std::min(cell.y, height - 1 - cell.y)};
        (*this)[cell] =
            cell == source ? makeSquare(layout.rows[cell.y][cell.x], rng) : (*this)[source];
    }
}

bool Arena::isWalkable(Point cell) const {
    return cell.inside(width, height) && (*this)[cell].terrain == Terrain::Floor &&
           (*this)[cell].explosive.range == 0;
}

int Arena::countBombs(int owner) const {
    return static_cast<int>(std::count_if(values.begin(), values.end(), [&](const Square& square) {
        return square.explosive.owner == owner && !square.explosive.isBarrel;
    }));
}

Arena::Events Arena::update() {
    for (Square& square : values) {
        square.flame.ticksLeft = std::max(square.flame.ticksLeft - 1, 0);
        if (square.flame.ticksLeft == 0 && square.terrain == Terrain::Debris) {
            square.terrain = Terrain::Floor;
        }
    }
    Events events;
    for (const Point cell : allCells) {
        Square& square = (*this)[cell];
        Explosive& explosive = square.explosive;
        if (explosive.range > 0 && square.flame.ticksLeft > 0 &&
            (explosive.ticksLeft == 0 || explosive.ticksLeft > chainTicks)) {
            explosive.ticksLeft = chainTicks;
            explosive.owner = explosive.isBarrel ? square.flame.owner : explosive.owner;
        }
        if (explosive.ticksLeft == 1) {
            explode(cell, events);
        } else if (explosive.ticksLeft > 1) {
            --explosive.ticksLeft;
        }
    }
    return events;
}

void Arena::explode(Point centre, Events& events) {
    const Explosive explosive = (*this)[centre].explosive;
    (*this)[centre].explosive = {};
    ++events.explosionCount;
    forEachBlastCell(centre, explosive.range, [&](Point cell, Direction direction) {
        Square& square = (*this)[cell];
        if (square.terrain == Terrain::Crate) {
            square.terrain = Terrain::Debris;
            ++events.cratesDestroyed[explosive.owner];
        } else if (square.terrain == Terrain::Floor) {
            square.powerUp = PowerUp::None;
        }
        const bool isCrossing = square.flame.ticksLeft > 0 && square.flame.direction != direction &&
                                square.flame.direction != arcade::opposite(direction);
        square.flame = {flameTicks, explosive.owner, isCrossing ? Direction::NONE : direction};
    });
}

} // namespace bombers
