#include "core/engine/modules/Manifest.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <vector>

namespace arcade {
namespace {

struct ManifestKey {
    std::string_view name;
    std::string Manifest::* member;
    std::size_t maxBytes;
};

constexpr ManifestKey manifestKeys[] = {{"id", &Manifest::id, 200},
                                        {"version", &Manifest::version, 40},
                                        {"author", &Manifest::author, 200},
                                        {"title", &Manifest::title, 200},
                                        {"description", &Manifest::description, 4096}};

void readManifestValue(Manifest& manifest, std::string_view name, const toml::node& node,
                       UnknownKeys unknownKeys) {
    const auto* key = std::ranges::find(manifestKeys, name, &ManifestKey::name);
    if (key == std::end(manifestKeys)) {
        if (unknownKeys == UnknownKeys::Reject) {
            throwError("unknown key \"{}\"; the keys are id, version, author, title and "
                       "description, outside any [table]",
                       sanitizeText(name));
        }
        return;
    }
    if (!node.is_string()) {
        throwError("{0} must be a string in quotes: {0} = \"...\"", name);
    }
    std::string value = sanitizeText(node.as_string()->get());
    value.erase(value.find_last_not_of(' ') + 1);
    value.erase(0, value.find_first_not_of(' '));
    if (value.size() > key->maxBytes) {
        throwError("{} has {} bytes, past the limit of {}", name, value.size(), key->maxBytes);
    }
    manifest.*key->member = std::move(value);
}

} // namespace

Manifest parseManifest(std::string_view text, const std::string& fileName,
                       UnknownKeys unknownKeys) {
    withErrorContext(fileName, [&] { checkLimit(text.size(), Manifest::maxBytes, "bytes"); });
    if (text.contains('\0')) {
        throwError("{}: not UTF-8 text; save it as UTF-8", fileName);
    }
    Manifest manifest;
    try {
        for (const toml::table table = toml::parse(text); const auto& [name, node] : table) {
            withErrorContext(fmt::format("{}:{}", fileName, node.source().begin.line),
                             [&] { readManifestValue(manifest, name.str(), node, unknownKeys); });
        }
    } catch (const toml::parse_error& error) {
        throwError("{}:{}: {}", fileName, error.source().begin.line,
                   sanitizeText(error.description()));
    }
    return manifest;
}

std::optional<Manifest> readManifestFile(const Path& path, UnknownKeys unknownKeys) {
    if (!fileExists(path)) {
        return std::nullopt;
    }
    const Fd file = openFile(path, O_RDONLY);
    withErrorContext(path.native(),
                     [&] { checkLimit(getFileSize(file), Manifest::maxBytes, "bytes"); });
    return parseManifest(readAt(file, 0, Manifest::maxBytes), path.native(), unknownKeys);
}

std::string formatManifest(const Manifest& manifest) {
    std::ostringstream text;
    for (const ManifestKey& key : manifestKeys) {
        text << key.name << " = "
             << toml::toml_formatter(toml::value(manifest.*key.member),
                                     toml::format_flags::allow_unicode_strings)
             << '\n';
    }
    return text.str();
}

GameInfo decodeGameInfo(std::string_view bytes, std::string_view stem,
                        const std::optional<Manifest>& manifest) {
    GameInfo info(bytes, stem);
    if (!manifest) {
        return info;
    }
    return {replaceGameTexts(bytes, manifest->id.empty() ? info.id : manifest->id,
                             manifest->title.empty() ? info.title : manifest->title,
                             info.help.empty() ? manifest->description : info.help),
            stem};
}

std::string describeRelease(const Manifest& manifest) {
    std::vector<std::string> parts{manifest.title, manifest.version,
                                   manifest.author.empty() ? "" : "by " + manifest.author};
    std::erase(parts, "");
    return joinStrings(parts, " ");
}

} // namespace arcade
