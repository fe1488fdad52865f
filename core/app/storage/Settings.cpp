#include "core/app/storage/Settings.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"

#include <toml++/toml.h>

namespace arcade {
namespace {

class SettingsReader {
public:
    using NodeReader = std::function<void(const toml::node&)>;

    SettingsReader(Settings& settings, const std::string& file)
        : settings_(settings), file_(file) {}

    void readAll(const toml::node& root) {
        const NodeReader input = makeSectionReader(
            {{"dead_zone", makeNumberReader(settings_.input.deadZone, 0.05, 0.95)},
             {"key_repeat", makeBoolReader(settings_.input.keyRepeat)},
             {"text_repeat", makeBoolReader(settings_.input.textRepeat)}});
        makeSectionReader(
            {{"version", [](const toml::node&) {}},
             {"player", makeStringReader(settings_.player)},
             {Settings::seenConfigKey, [](const toml::node&) {}},
             {"display", makeModuleNameReader(settings_.display, settings_.displayLocation)},
             {"game", makeModuleNameReader(settings_.game, settings_.gameLocation)},
             {"sound", makeSectionReader({{"volume", makeNumberReader(settings_.volume, 0, 100)},
                                          {"mute", makeBoolReader(settings_.mute)}})},
             {"input", input},
             {"bindings", makeBindingsReader(settings_.bindings, nullptr)},
             {"games", makeTableReader([this](const std::string& name, const toml::node& node) {
                  readGame(settings_.games[name], node);
              })}})(root);
        settings_.player = sanitizePlayerName(settings_.player);
    }

private:
    [[nodiscard]] std::string formatLocation(const toml::node& node) const {
        return fmt::format("{}:{}", file_, node.source().begin.line);
    }

    /// An invalid entry is skipped and reported, and the other entries are still read.
    NodeReader
    makeTableReader(const std::function<void(const std::string&, const toml::node&)>& read) {
        return [this, read](const toml::node& node) {
            if (!node.is_table()) {
                throwError("{}: expected a table", formatLocation(node));
            }
            for (const auto& [key, value] : *node.as_table()) {
                try {
                    read(toLowerCase(key.str()), value);
                } catch (const Error& error) {
                    settings_.errors.push_back(sanitizeText(error.what()));
                }
            }
        };
    }

    NodeReader makeSectionReader(const std::map<std::string, NodeReader>& readers) {
        return makeTableReader([this, readers](const std::string& key, const toml::node& node) {
            if (const auto found = readers.find(key); found != readers.end()) {
                return found->second(node);
            }
            std::vector<std::string> keys;
            keys.reserve(readers.size());
            for (const auto& entry : readers) {
                keys.push_back(entry.first);
            }
            throw Error(formatUnknownName(formatLocation(node), "setting", key,
                                          findClosestMatch(key, keys)));
        });
    }

    template <class Value>
    [[nodiscard]] Value readValue(const toml::node& node, std::string_view expected) const {
        const std::optional<Value> value = node.value_exact<Value>();
        if (!value) {
            throwError("{}: expected {}", formatLocation(node), expected);
        }
        return *value;
    }

    NodeReader makeStringReader(std::string& destination) {
        return [&](const toml::node& node) {
            destination = readValue<std::string>(node, "text in quotes");
        };
    }

    NodeReader makeModuleNameReader(std::string& name, std::string& location) {
        return [&](const toml::node& node) {
            makeStringReader(name)(node);
            location = formatLocation(node);
        };
    }

    NodeReader makeBoolReader(bool& destination) {
        return
            [&](const toml::node& node) { destination = readValue<bool>(node, "true or false"); };
    }

    template <class Number>
    NodeReader makeNumberReader(Number& destination, double min, double max) {
        return [this, &destination, min, max](const toml::node& node) {
            const double value = node.value_or(min - 1);
            if (!(value >= min && value <= max)) {
                throwError("{}: expected a number from {} to {}", formatLocation(node), min, max);
            }
            destination = static_cast<Number>(value);
        };
    }

    [[nodiscard]] PhysicalInput readPhysicalInput(const toml::node& node,
                                                  const std::string& action) const {
        const auto name = readValue<std::string>(node, "the name of a key or button, in quotes");
        const std::optional<PhysicalInput> physicalInput = parsePhysicalInput(name);
        if (!physicalInput) {
            throw Error(formatUnknownName(formatLocation(node), "key or button", name,
                                          findClosestInputName(name)));
        }
        if (const std::optional<Command> reserved = Keymap::findReservedCommand(*physicalInput);
            reserved && parseTarget(action, {}) != BindingTarget{*reserved}) {
            throwError("{}: {} is kept for {}", formatLocation(node), getName(*physicalInput),
                       reserved == Command::Menu ? "menu" : "quit");
        }
        return *physicalInput;
    }

    /// Game-defined actions are unknown until the game loads, so their locations are stored for
    /// checkGameSettings().
    NodeReader makeBindingsReader(Bindings& destination, GameSettings* game) {
        return makeTableReader(
            [this, &destination, game](const std::string& action, const toml::node& node) {
                if (game == nullptr && !parseTarget(action, {})) {
                    throw Error(formatUnknownName(formatLocation(node), "action", action,
                                                  findClosestMatch(action, listTargetNames({}))));
                }
                std::vector<PhysicalInput> inputs;
                if (const toml::array* list = node.as_array()) {
                    for (const toml::node& item : *list) {
                        inputs.push_back(readPhysicalInput(item, action));
                    }
                } else {
                    inputs.push_back(readPhysicalInput(node, action));
                }
                constexpr std::size_t maxBindingCount = 32;
                withErrorContext(formatLocation(node),
                                 [&] { checkLimit(inputs.size(), maxBindingCount, "bindings"); });
                destination[action] = inputs;
                if (game != nullptr) {
                    game->actionLocations[action] = formatLocation(node);
                }
            });
    }

    void readGame(GameSettings& game, const toml::node& table) {
        game.location = formatLocation(table);
        makeSectionReader(
            {{"bindings", makeBindingsReader(game.bindings, &game)},
             {"options", makeTableReader([&](const std::string& key, const toml::node& node) {
                  game.choices[key] = readValue<std::string>(node, "text in quotes");
              })}})(table);
    }

    Settings& settings_;
    const std::string& file_;
};

} // namespace

bool Settings::read(std::string_view text, const std::string& file) {
    try {
        const toml::table root = toml::parse(text);
        if (const int version = root["version"].value_or(formatVersion); version > formatVersion) {
            errors.push_back(fmt::format("{}: it is from a newer release (version {}, not {})",
                                         file, version, formatVersion));
            return false;
        }
        SettingsReader(*this, file).readAll(root);
        return true;
    } catch (const toml::parse_error& error) {
        errors.push_back(sanitizeText(
            fmt::format("{}:{}: {}", file, error.source().begin.line, error.description())));
        return false;
    }
}

std::string formatUnknownName(std::string_view location, std::string_view category,
                              std::string_view name, std::string_view suggestion) {
    return sanitizeText(fmt::format(R"({}: no {} "{}"; did you mean "{}"?)", location, category,
                                    truncateText(name, 40), suggestion));
}

std::string sanitizePlayerName(std::string_view name) {
    return truncateText(joinStrings(splitText(sanitizeText(name.substr(0, 200)), " "), " "),
                        maxPlayerNameWidth);
}

} // namespace arcade
