#include "core/model/DecodedScene.hpp"

#include "core/base/Bytes.hpp"
#include "core/base/Text.hpp"

#include <arcade/Point.hpp>

#include <algorithm>
#include <cstring>
#include <span>

namespace arcade {
namespace {

using abi::CommandKind;
using abi::SceneCommand;

/// Commands are stored as byte planes: the first byte of each, then the second of each, and so on.
/// Moving every sprite then changes two runs of bytes. The planes are padded, so that most changes
/// of the count move none of them.
std::size_t getPlaneSize(const abi::SceneHead& head) {
    constexpr std::size_t granularity = 64;
    return (head.commandCount + granularity - 1) / granularity * granularity;
}

/// The size of what follows the head and the audio state, which must be within the limits.
std::size_t computeSceneBodySize(const abi::SceneHead& head, const abi::AudioState& audio) {
    const bool hasView = head.width != 0 || head.height != 0 || head.lineHeight != 0;
    if (hasView && (head.width < 1 || head.height < 1 || head.width > abi::maxViewSide ||
                    head.height > abi::maxViewSide)) {
        throwError("its view is {}x{}, and must be from 1x1 to {}x{}", head.width, head.height,
                   abi::maxViewSide, abi::maxViewSide);
    }
    checkLimit(audio.eventCount, abi::maxSoundEvents, "sound events");
    checkLimit(head.commandCount, abi::maxSceneCommands, "drawing calls in a scene");
    return getPlaneSize(head) * sizeof(SceneCommand) +
           2 * checkLimit(head.tileCount, abi::maxSceneTiles, "tiles in view") +
           checkLimit(head.textSize, abi::maxSceneTextBytes, "bytes of text in a scene");
}

bool usesSheet(CommandKind kind) {
    return kind == CommandKind::Image || kind == CommandKind::Tiles;
}

std::size_t countSheets(const GameInfo& game) {
    return game.mediaInfo ? game.mediaInfo->getSheets().size() : 0;
}

std::size_t countSounds(const GameInfo& game) {
    return game.mediaInfo ? game.mediaInfo->getSounds().size() : 0;
}

std::string sanitizeLines(std::string_view text) {
    std::u32string characters = decodeUtf8(text);
    for (char32_t& character : characters) {
        character = character == U'\n' || isPrintable(character) ? character : U' ';
    }
    return encodeUtf8(characters);
}

/// Appends `command` to `scene`, with the tiles or text that it consumes, unless it is invalid.
void appendCommand(detail::SceneBuffer& scene, SceneCommand command, std::string_view& tiles,
                   std::string_view& text, std::size_t sheetCount) {
    const auto consume = [](std::string_view& bytes, std::size_t count) {
        const std::string_view part = bytes.substr(0, count);
        bytes.remove_prefix(part.size());
        return part;
    };
    command.x = std::clamp(command.x, -abi::maxSceneCoordinate, abi::maxSceneCoordinate);
    command.y = std::clamp(command.y, -abi::maxSceneCoordinate, abi::maxSceneCoordinate);
    bool isValid = !usesSheet(command.kind) || command.sheet < sheetCount;
    switch (command.kind) {
    case CommandKind::Camera: break;
    case CommandKind::Image: command.style = std::clamp<std::uint8_t>(command.style, 1, 16); break;
    case CommandKind::Tiles: {
        constexpr int maxSide = 4096;
        const std::size_t count = std::size_t{command.width} * command.height;
        const std::string_view bytes = consume(tiles, 2 * count);
        isValid = isValid && count > 0 && bytes.size() == 2 * count &&
                  Point{command.x, command.y}.inside(maxSide, maxSide) &&
                  Point{command.sourceX, command.sourceY}.inside(maxSide, maxSide);
        if (isValid) {
            scene.tiles.resize(scene.tiles.size() + count);
            std::memcpy(&scene.tiles[scene.tiles.size() - count], bytes.data(), bytes.size());
        }
        break;
    }
    case CommandKind::Panel: command.style = command.style < colorCount ? command.style : 0; break;
    case CommandKind::Text: {
        const std::string lines = sanitizeLines(consume(text, command.sourceX));
        scene.text += lines;
        command.sourceX = static_cast<std::uint16_t>(lines.size());
        command.style = command.style <= static_cast<int>(Align::Right) ? command.style : 0;
        command.color = command.color < colorCount ? command.color : 0;
        break;
    }
    default: isValid = false;
    }
    if (isValid) {
        scene.commands.push_back(command);
    }
}

} // namespace

void packScene(std::string& out, const abi::SceneFrame& scene) {
    const abi::SceneHead& head = scene.head;
    const std::size_t bodySize = computeSceneBodySize(head, scene.audio);
    if (head.width == 0 && head.hidesSidebar == 0 && scene.audio.music == 0 &&
        scene.audio.eventCount == 0) {
        return;
    }
    out.reserve(out.size() + sizeof head + sizeof scene.audio + bodySize);
    writeBytes(out, &head);
    writeBytes(out, &scene.audio);
    const std::size_t start = out.size(), planeSize = getPlaneSize(head);
    out.resize(start + planeSize * sizeof(SceneCommand));
    const auto* bytes = reinterpret_cast<const char*>(scene.commands);
    char* planes = out.data() + start;
    for (std::size_t index = 0; index < head.commandCount; ++index) {
        for (std::size_t plane = 0; plane < sizeof(SceneCommand); ++plane) {
            planes[plane * planeSize + index] = *bytes++;
        }
    }
    writeBytes(out, scene.tiles, head.tileCount);
    writeBytes(out, scene.text, head.textSize);
}

void validateScene(std::string_view section) {
    if (section.empty()) {
        return;
    }
    ByteReader reader(section);
    const auto head = reader.read<abi::SceneHead>();
    const std::size_t bodySize = computeSceneBodySize(head, reader.read<abi::AudioState>());
    if (reader.getRemaining().size() != bodySize) {
        throwError("a scene's body has {} bytes, and its head implies {}",
                   reader.getRemaining().size(), bodySize);
    }
}

void checkSceneIndices(std::string_view section, const GameInfo& game) {
    if (section.empty()) {
        return;
    }
    const auto checkIndex = [](std::size_t index, std::size_t count, std::string_view kind) {
        if (index >= count) {
            throwError("it uses {0} {1}, but About::{0}s has {2}", kind, index, count);
        }
    };
    ByteReader reader(section);
    const auto head = reader.read<abi::SceneHead>();
    const auto audio = reader.read<abi::AudioState>();
    if (audio.music != 0) {
        checkIndex(audio.music - 1U, countSounds(game), "sound");
    }
    for (const abi::SoundEvent event : std::span(audio.events, audio.eventCount)) {
        checkIndex(event.sound, countSounds(game), "sound");
    }
    const std::string_view planes = reader.getRemaining();
    const std::string_view sheets =
        planes.substr(offsetof(SceneCommand, sheet) * getPlaneSize(head));
    for (std::size_t index = 0; index < head.commandCount; ++index) {
        if (usesSheet(static_cast<CommandKind>(planes[index]))) {
            checkIndex(static_cast<unsigned char>(sheets[index]), countSheets(game), "sheet");
        }
    }
}

void DecodedScene::unpack(std::string_view section, const GameInfo& game) {
    buffer.clear();
    audio = {};
    if (section.empty()) {
        return;
    }
    ByteReader reader(section);
    abi::SceneHead& head = buffer.head = reader.read<abi::SceneHead>();
    audio = reader.read<abi::AudioState>();
    // A view is at most 512 columns by 256 rows of characters.
    head.lineHeight = static_cast<std::uint16_t>(std::clamp<int>(
        head.lineHeight, std::max((std::max(head.width, head.height) + 255) / 256, 2),
        abi::maxViewSide));
    head.background &= 0xffffff;
    const std::size_t planeSize = getPlaneSize(head);
    const std::string_view planes = reader.readBytes(planeSize * sizeof(SceneCommand));
    std::string_view tiles = reader.readBytes(2 * std::size_t{head.tileCount});
    std::string_view text = reader.getRemaining();
    for (std::size_t index = 0; index < head.commandCount; ++index) {
        SceneCommand command{};
        for (std::size_t plane = 0; plane < sizeof command; ++plane) {
            reinterpret_cast<char*>(&command)[plane] = planes[plane * planeSize + index];
        }
        appendCommand(buffer, command, tiles, text, countSheets(game));
    }
}

abi::SceneView DecodedScene::makeView(const GameInfo& game) const {
    return {buffer.getFrame(audio), game.mediaInfo ? game.mediaInfo->getSheets().data() : nullptr,
            game.media ? game.media->images.data() : nullptr,
            static_cast<std::uint32_t>(countSheets(game))};
}

} // namespace arcade
