#include "core/model/GameInfo.hpp"

#include "core/base/Bytes.hpp"
#include "core/base/Text.hpp"

#include <algorithm>
#include <utility>

namespace arcade {
namespace {

constexpr std::size_t maxNameLength = 200;
constexpr std::size_t maxTextLength = 4096;
constexpr std::uint32_t maxCustomActions = abi::maxActions - firstOwnAction;

/// The optional fields that follow the tiles. A reader skips a tag that it does not know.
enum class InfoTag : std::uint64_t { Media = 2, Controls = 3 };

/// The bits of the encoded flags. Unknown ones are ignored.
constexpr std::uint64_t classicFlag = 1, noRewindFlag = 2;

void writeGameText(std::string& out, const char* text) {
    writeString(out, text == nullptr ? "" : std::string_view(text, strnlen(text, maxTextLength)));
}

std::string readText(ByteReader& reader, std::size_t maxLength) {
    return sanitizeText(reader.readString().substr(0, maxLength));
}

/// Returns a message for the first error that it had to correct, or an empty string.
std::string readTilePixels(std::string_view text, TileImage& tile) {
    constexpr std::string_view palette = ".123456789abcdefk";
    const std::vector<std::string> rows = splitText(text, " \t\n");
    checkLimit(rows.size(), abi::maxTileSide, "rows in a tile");
    std::string warning;
    for (const std::string& row : rows) {
        checkLimit(row.size(), abi::maxTileSide, "pixels in a tile's row");
        std::ranges::transform(row, tile.pixels[tile.height++], [&](char letter) {
            const std::size_t index = palette.find(letter);
            if (index >= palette.size() && letter != '#' && warning.empty()) {
                warning = fmt::format("row {} of its pixels has '{}', which is not in the palette",
                                      tile.height, sanitizeText({&letter, 1}));
            }
            return index < palette.size() ? static_cast<std::uint8_t>(index) : TileImage::ink;
        });
        if (row.size() != rows.front().size() && warning.empty()) {
            warning = fmt::format("row {} has {} pixels and row 1 has {}", tile.height, row.size(),
                                  rows.front().size());
        }
        tile.width = std::max(tile.width, static_cast<std::uint8_t>(row.size()));
    }
    return warning;
}

TileImage readTile(ByteReader& reader, std::size_t index, std::vector<std::string>& warnings) {
    TileImage tile{};
    const std::uint64_t ascii = reader.readVarint();
    tile.ascii = ascii >= ' ' && ascii <= '~' ? static_cast<char>(ascii) : '?';
    tile.glyph[0] = static_cast<char32_t>(tile.ascii);
    int columns = 0;
    char32_t* glyph = tile.glyph;
    for (const char32_t character : decodeUtf8(reader.readString().substr(0, 8))) {
        if (!isDrawable(character)) {
            continue;
        }
        columns += getTextWidth(character);
        if (columns <= 2) {
            *glyph++ = character;
        }
    }
    const std::uint64_t color = reader.readVarint();
    tile.color = color < colorCount ? static_cast<Color>(color) : Color::Default;
    const std::string name = fmt::format("About::tiles[{}] ('{}')", index, tile.ascii);
    const std::string warning = withErrorContext(
        name, [&] { return readTilePixels(reader.readString().substr(0, maxTextLength), tile); });
    if (!warning.empty()) {
        warnings.push_back(name + ": " + warning);
    }
    return tile;
}

/// Returns option.choices.size() if `choice` is not found.
std::size_t findChoiceIndex(const GameInfo::Option& option, std::string_view choice) {
    return static_cast<std::size_t>(
        std::ranges::find(option.choices, toLowerCase(choice), toLowerCase) -
        option.choices.begin());
}

std::size_t getSelectedIndex(const GameInfo::Option& option, const OptionValues& choices) {
    const auto requested = choices.find(option.key);
    return requested == choices.end()
               ? 0
               : findChoiceIndex(option, requested->second) % option.choices.size();
}

std::vector<GameInfo::Control> readControls(std::string_view bytes, std::size_t customActionCount) {
    const std::uint64_t validActions =
        (std::uint64_t{1} << (firstOwnAction + customActionCount)) - 1;
    ByteReader reader(bytes);
    std::vector<GameInfo::Control> controls(reader.readBounded(abi::maxActions));
    for (GameInfo::Control& control : controls) {
        control.label = readText(reader, maxNameLength);
        control.actions = static_cast<std::uint32_t>(reader.readVarint() & validActions);
    }
    return controls;
}

} // namespace

void appendControls(std::string& out, const abi::ControlsTable* table) {
    if (table == nullptr || table->controlCount == 0) {
        return;
    }
    std::string bytes;
    writeVarint(bytes, checkLimit(table->controlCount, abi::maxActions, "controls"));
    for (const ActionLabel& control : std::span(table->controls, table->controlCount)) {
        writeGameText(bytes, control.label);
        writeVarint(bytes, control.actions);
    }
    writeVarint(out, std::to_underlying(InfoTag::Controls));
    writeString(out, bytes);
}

void encodeGameInfo(std::string& out, const abi::AboutTable& about, const abi::InputTable* input,
                    const abi::TilesTable* tiles, const abi::SessionTable* session) {
    for (const char* text : {about.id, about.title, about.help}) {
        writeGameText(out, text);
    }
    writeVarint(out, checkLimit(about.players, abi::maxPlayers, "players"));
    writeVarint(out, static_cast<std::uint32_t>(about.ranking));
    writeVarint(out, static_cast<std::uint32_t>(about.unit));
    writeVarint(out, about.handlesRestart);
    writeVarint(out, (input == nullptr ? classicFlag : 0) |
                         (session != nullptr && session->allowsRewind == 0 ? noRewindFlag : 0));
    writeVarint(out, checkLimit(about.optionCount, abi::maxOptions, "options"));
    for (const Option& option : std::span(about.options, about.optionCount)) {
        writeGameText(out, option.key);
        writeGameText(out, option.choices);
    }
    const abi::InputTable inputTable = input != nullptr ? *input : abi::InputTable{};
    writeVarint(out, checkLimit(inputTable.actionCount, maxCustomActions, "actions"));
    for (const OwnAction& action : std::span(inputTable.actions, inputTable.actionCount)) {
        writeGameText(out, action.name);
        writeGameText(out, action.bindings);
    }
    const abi::TilesTable tilesTable = tiles != nullptr ? *tiles : abi::TilesTable{};
    writeVarint(out, checkLimit(tilesTable.tileCount, abi::maxTiles, "tiles"));
    for (const TileArt& tile : std::span(tilesTable.tiles, tilesTable.tileCount)) {
        writeVarint(out, static_cast<unsigned char>(tile.ascii));
        writeGameText(out, tile.glyph);
        writeVarint(out, static_cast<std::uint8_t>(tile.color));
        writeGameText(out, tile.pixels);
    }
}

void appendMediaInfo(std::string& out, const abi::MediaTable& table) {
    if (const std::string media = encodeMediaInfo(table); !media.empty()) {
        writeVarint(out, std::to_underlying(InfoTag::Media));
        writeString(out, media);
    }
}

std::string replaceGameTexts(std::string_view encoded, std::string_view id, std::string_view title,
                             std::string_view help) {
    ByteReader reader(encoded);
    std::string result;
    for (const std::string_view text : {id, title, help}) {
        reader.readString();
        writeString(result, text);
    }
    return result += reader.getRemaining();
}

GameInfo::GameInfo(std::string_view bytes, std::string_view stem) : encoded(bytes) {
    ByteReader reader(bytes);
    id = readText(reader, maxNameLength);
    title = readText(reader, maxNameLength);
    help = readText(reader, maxTextLength);
    id = id.empty() ? sanitizeText(stem) + "/" + title : id;
    title = splitText(title, " ").empty() ? sanitizeText(stem) : title;
    players = std::max(1, reader.readBounded<int>(abi::maxPlayers));
    ranking = reader.readBounded(Ranking::None);
    unit = reader.readBounded(ScoreUnit::Moves);
    handlesRestart = reader.readVarint() != 0;
    const std::uint64_t flags = reader.readVarint();
    classic = (flags & classicFlag) != 0;
    allowsRewind = (flags & noRewindFlag) == 0;
    options.resize(reader.readBounded(abi::maxOptions));
    for (Option& option : options) {
        option.key = toLowerCase(readText(reader, maxNameLength));
        option.choices = splitText(readText(reader, maxTextLength), ",");
        if (option.choices.empty()) {
            throwError("its option \"{}\" has no choices", option.key);
        }
        if (std::ranges::contains(options.data(), &option, option.key, &Option::key)) {
            throwError("it has two options called \"{}\"", option.key);
        }
    }
    actions.resize(reader.readBounded(maxCustomActions));
    for (OwnAction& action : actions) {
        action.name = toLowerCase(readText(reader, maxNameLength));
        if (action.name.empty() || action.name.find_first_of(": #") != std::string::npos) {
            throwError("its action \"{}\" needs a name of letters, digits and underscores",
                       action.name);
        }
        action.bindings = splitText(readText(reader, maxNameLength), ",");
    }
    tileSet = std::hash<std::string_view>{}(reader.getRemaining());
    tiles.resize(reader.readBounded(abi::maxTiles));
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        tiles[index] = readTile(reader, index, tileWarnings);
    }
    while (!reader.empty()) {
        const auto tag = static_cast<InfoTag>(reader.readVarint());
        if (const std::string_view value = reader.readString(); tag == InfoTag::Media) {
            mediaInfo = std::make_shared<MediaInfo>(value);
        } else if (tag == InfoTag::Controls) {
            controls = readControls(value, actions.size());
        }
    }
}

void GameInfo::check(const OptionValues& choices) const {
    std::vector<std::string> keys;
    std::ranges::transform(options, std::back_inserter(keys), &Option::key);
    for (const auto& [key, choice] : choices) {
        const auto option = std::ranges::find(options, key, &Option::key);
        if (option == options.end()) {
            throwError("{} has no option \"{}\"; it has {}", title, key,
                       keys.empty() ? "none" : joinStrings(keys, ", "));
        }
        if (findChoiceIndex(*option, choice) == option->choices.size()) {
            throwError("{} has no {} \"{}\"; it has {}", title, key, choice,
                       joinStrings(option->choices, ", "));
        }
    }
}

OptionValues GameInfo::applyDefaults(const OptionValues& requested) const {
    OptionValues choices;
    for (const Option& option : options) {
        choices[option.key] = option.choices[getSelectedIndex(option, requested)];
    }
    return choices;
}

abi::Setup GameInfo::makeSetup(std::uint64_t seed, const OptionValues& choices) const {
    abi::Setup result{seed, {}};
    std::ranges::transform(options, result.choices, [&](const Option& option) {
        return static_cast<std::uint32_t>(getSelectedIndex(option, choices));
    });
    return result;
}

std::string formatOptions(const OptionValues& choices) {
    std::vector<std::string> pairs;
    for (const auto& [key, choice] : choices) {
        pairs.push_back(fmt::format("{}={}", key, choice));
    }
    return joinStrings(pairs, ",");
}

bool isDrawable(char32_t character) {
    return isPrintable(character) && getTextWidth(character) > 0;
}

} // namespace arcade
