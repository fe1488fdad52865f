#include "core/render/FrameJson.hpp"

#include "core/base/Hash.hpp"
#include "core/base/Text.hpp"
#include "core/model/DecodedFrame.hpp"

#include <utility>

namespace arcade {
namespace {

double toCells(int position) {
    return static_cast<double>(position) / subcells;
}

Json describeSprite(const Sprite& sprite, const Board& board) {
    constexpr const char* directions[] = {"up", "down", "left", "right", "none"};
    Json object = makeObject(7);
    object["x"] = toCells(sprite.x);
    object["y"] = toCells(sprite.y);
    object["size"] = toCells(sprite.size);
    object["glyph"] = encodeUtf8(getCharacter(sprite.look, board));
    object["color"] = std::to_underlying(sprite.look.color);
    object["direction"] = directions[std::to_underlying(sprite.look.direction())];
    object["phase"] = sprite.look.phase();
    return object;
}

} // namespace

std::string computeFrameHash(std::string_view frame) {
    return computeSha256(frame).substr(0, 16);
}

Json describeFrame(const GameInfo& game, std::uint64_t seed, Tick tick, std::string_view frame) {
    DecodedFrame decoded;
    decoded.unpack(frame, game);
    Json object = makeObject(11);
    object["game"] = game.id;
    object["seed"] = seed;
    object["ticks"] = tick;
    object["score"] = decoded.status.score;
    object["over"] = decoded.status.over != 0;
    object["hash"] = computeFrameHash(frame);
    object["grid"] = decoded.formatRows(game);
    for (Json& hud = object["hud"] = Json::array(); const Field& field : decoded.fields) {
        Json& entry = hud.emplace_back(makeObject(3));
        entry["name"] = field.name;
        entry["value"] = field.value;
        entry["count"] = field.count;
    }
    for (Json& labels = object["labels"] = Json::array(); const Label& label : decoded.labels) {
        labels.push_back({{"x", toCells(label.x)}, {"y", toCells(label.y)}, {"text", label.text}});
    }
    for (Json& sprites = object["sprites"] = Json::array();
         const Sprite& sprite : decoded.sprites) {
        sprites.push_back(describeSprite(sprite, decoded.makeBoard(game)));
    }
    const Outcome outcome = decoded.head.outcome;
    object["outcome"] =
        outcome == Outcome::None ? Json() : Json(outcome == Outcome::Won ? "won" : "lost");
    return object;
}

} // namespace arcade
