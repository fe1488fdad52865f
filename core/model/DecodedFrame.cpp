#include "core/model/DecodedFrame.hpp"

#include "core/base/Bytes.hpp"
#include "core/base/Text.hpp"

#include <arcade/Frame.hpp>
#include <arcade/detail/GridConversion.hpp>
#include <arcade/detail/SceneCharacters.hpp>

#include <algorithm>

namespace arcade {
namespace {

/// Returns the size of the frame body in bytes. Throws an Error if `head` exceeds a limit.
std::size_t computeBodySize(const abi::FrameHead& head) {
    if (!Point{head.width, head.height}.inside(abi::maxSide + 1, abi::maxSide + 1)) {
        throwError("its grid is {}x{}, past the limit of {}x{}", head.width, head.height,
                   abi::maxSide, abi::maxSide);
    }
    return sizeof(Look) * static_cast<std::size_t>(head.width * head.height) +
           sizeof(Field) * checkLimit(head.fieldCount, abi::maxFields, "HUD fields") +
           sizeof(Sprite) * checkLimit(head.spriteCount, abi::maxSprites, "sprites") +
           sizeof(Label) * checkLimit(head.labelCount, abi::maxLabels, "labels") +
           sizeof(Tone) * checkLimit(head.toneCount, abi::maxTones, "tones");
}

template <class Item>
void readItems(ByteReader& reader, std::vector<Item>& items, std::size_t count) {
    items.resize(count);
    reader.readInto(items.data(), count);
}

/// Replaces a value past `last` with the enumeration's first.
template <class Enum> void sanitizeEnum(Enum& value, Enum last) {
    value = value <= last ? value : Enum{};
}

void sanitizeLook(Look& look, std::size_t tileCount) {
    sanitizeEnum(look.color, Color::Shade);
    sanitizeEnum(look.background, Color::Shade);
    if (look.tile > Tile::Block &&
        static_cast<std::size_t>(look.tile) - firstOwnTile >= tileCount) {
        look.tile = Tile::Block;
    }
    if (look.glyph != 0 && (look.glyph == U' ' || !isDrawable(look.glyph))) {
        look.glyph = 0;
    }
}

template <std::size_t Size> void sanitizeFixedText(char (&text)[Size]) {
    detail::copyText(text, sanitizeText({text, strnlen(text, Size)}));
}

std::vector<std::string> formatSceneRows(const abi::SceneView& scene) {
    const detail::SceneCharacters characters(scene, {});
    std::vector<std::string> rows;
    for (int y = 0; y < characters.getSize().y; ++y) {
        std::u32string row;
        for (int x = 0; x < characters.getSize().x; ++x) {
            row += characters.getCell({x, y}).character;
        }
        rows.push_back(encodeUtf8(row));
    }
    return rows;
}

} // namespace

void checkLimits(const abi::FrameHead& head) {
    computeBodySize(head);
}

void packFrame(std::string& out, GameStatus status, const abi::FrameData& frame,
               const abi::SceneFrame& scene) {
    const abi::FrameHead& head = frame.head;
    out.clear();
    out.reserve(sizeof status + sizeof head + computeBodySize(head));
    writeBytes(out, &status);
    writeBytes(out, &head);
    packScene(out, scene);
    writeBytes(out, frame.cells, static_cast<std::size_t>(head.width) * head.height);
    writeBytes(out, frame.fields, head.fieldCount);
    writeBytes(out, frame.sprites, head.spriteCount);
    writeBytes(out, frame.labels, head.labelCount);
    writeBytes(out, frame.tones, head.toneCount);
}

void unpackFrame(abi::FrameData& frame, std::string_view packed) {
    const abi::FrameHead& head = frame.head;
    ByteReader reader(packed.substr(sizeof(GameStatus)));
    reader.readInto(&frame.head);
    reader.readBytes(getSceneSection(packed).size());
    reader.readInto(frame.cells, static_cast<std::size_t>(head.width) * head.height);
    reader.readInto(frame.fields, head.fieldCount);
    reader.readInto(frame.sprites, head.spriteCount);
    reader.readInto(frame.labels, head.labelCount);
    reader.readInto(frame.tones, head.toneCount);
}

GameStatus validateFrame(std::string_view packed) {
    ByteReader reader(packed);
    GameStatus status;
    abi::FrameHead head;
    reader.readInto(&status);
    reader.readInto(&head);
    if (reader.getRemaining().size() < computeBodySize(head)) {
        throwError("a frame's body has {} bytes, and its head implies {}",
                   reader.getRemaining().size(), computeBodySize(head));
    }
    validateScene(getSceneSection(packed));
    return status;
}

std::string_view getSceneSection(std::string_view packed) {
    ByteReader reader(packed.substr(sizeof(GameStatus)));
    const std::size_t bodySize = computeBodySize(reader.read<abi::FrameHead>());
    return reader.readBytes(reader.getRemaining().size() - bodySize);
}

void DecodedFrame::unpack(std::string_view packed, const GameInfo& game) {
    status = validateFrame(packed);
    ByteReader reader(packed.substr(sizeof status));
    reader.readInto(&head);
    scene.unpack(reader.readBytes(getSceneSection(packed).size()), game);
    readItems(reader, cells, static_cast<std::size_t>(head.width) * head.height);
    readItems(reader, fields, head.fieldCount);
    readItems(reader, sprites, head.spriteCount);
    readItems(reader, labels, head.labelCount);
    readItems(reader, tones, head.toneCount);

    head.cellColumns = std::clamp<std::uint8_t>(head.cellColumns, 1, 16);
    head.cellRows = std::clamp<std::uint8_t>(head.cellRows, 1, 8);
    head.players = std::clamp<std::uint8_t>(head.players, 1, abi::maxPlayers);
    sanitizeEnum(head.typing, Typing::WithoutRepeat);
    sanitizeEnum(head.outcome, Outcome::Lost);
    sanitizeFixedText(head.message);
    const std::size_t tileCount = game.tiles.size();
    for (Look& look : cells) {
        sanitizeLook(look, tileCount);
    }
    for (Field& field : fields) {
        sanitizeFixedText(field.name);
        sanitizeFixedText(field.value);
        sanitizeLook(field.icon, tileCount);
    }
    for (Sprite& sprite : sprites) {
        sprite.size = std::clamp(sprite.size, 1, 16 * subcells);
        sanitizeLook(sprite.look, tileCount);
    }
    for (Label& label : labels) {
        sanitizeFixedText(label.text);
        sanitizeEnum(label.color, Color::Shade);
        sanitizeEnum(label.align, Align::Right);
    }
    for (Tone& tone : tones) {
        sanitizeEnum(tone.wave, Wave::Noise);
    }
}

Board DecodedFrame::makeBoard(const GameInfo& game) const {
    const bool focused = Point{head.focusX, head.focusY}.inside(head.width, head.height);
    return {.width = head.width,
            .height = head.height,
            .cells = cells.data(),
            .sprites = sprites.data(),
            .labels = labels.data(),
            .tiles = game.tiles.data(),
            .spriteCount = static_cast<int>(sprites.size()),
            .labelCount = static_cast<int>(labels.size()),
            .tileCount = static_cast<int>(game.tiles.size()),
            .tileSet = game.tileSet,
            .cellColumns = head.cellColumns,
            .cellRows = head.cellRows,
            .focus = focused ? Point{head.focusX, head.focusY} : Point{},
            .fit = focused ? Fit::Follow : Fit::Either};
}

char32_t getCharacter(Look look, const Board& board) {
    const TileImage* image = board.imageOf(look);
    return look.glyph != 0
               ? look.glyph
               : static_cast<char32_t>(image != nullptr ? image->ascii : asciiOf(look.tile));
}

std::vector<std::string> DecodedFrame::formatRows(const GameInfo& game) const {
    if (scene.hasView()) {
        return formatSceneRows(scene.makeView(game));
    }
    const Board board = makeBoard(game);
    const std::vector<Look> looks = detail::flattenSprites(board);
    std::vector<std::string> rows(static_cast<std::size_t>(head.height));
    for (auto look = looks.begin(); std::string& row : rows) {
        row.reserve(static_cast<std::size_t>(head.width));
        for (const auto end = look + head.width; look != end; ++look) {
            const char32_t character = getCharacter(*look, board);
            character < 0x80 ? row += static_cast<char>(character) : row += encodeUtf8(character);
        }
    }
    return rows;
}

} // namespace arcade
