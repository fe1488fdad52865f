#include "core/tools/new/Project.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>
#include <map>

namespace arcade {
namespace {

/// The path within templates/, and the text.
constexpr std::pair<std::string_view, std::string_view> templateFiles[] = {
#include "Templates.inc"
};

/// Escapes each character of `special` with a backslash, for a C++ or CMake string literal.
std::string escapeText(std::string_view text, std::string_view special) {
    std::string result;
    for (const char character : text) {
        result += special.contains(character) ? "\\" : "";
        result += character;
    }
    return result;
}

/// Returns a name that is valid as a file name, a CMake target and an unquoted shell argument.
std::string makeTargetName(std::string title) {
    constexpr std::size_t maxLength = 64;
    std::ranges::replace_if(
        title, [](unsigned char byte) { return byte != '-' && std::isalnum(byte) == 0; }, ' ');
    std::string name = joinStrings(splitText(title, " "), "_").substr(0, maxLength);
    name.erase(0, name.find_first_not_of('-'));
    return name.empty() ? "game" : name;
}

void requireEmptyDirectory(const Path& directory, const std::map<Path, std::string>& files) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(directory, ignored)) {
        const Path name = entry.path().filename();
        if (!name.native().starts_with('.') || files.contains(name)) {
            throwError("{}: it already holds {}; name a new or empty directory", directory.native(),
                       name.native());
        }
    }
}

} // namespace

std::string expandTemplate(std::string_view text,
                           const std::map<std::string, std::string>& values) {
    std::string result;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            values, [&](const auto& entry) { return text.starts_with(entry.first); });
        result += found != values.end() ? found->second : text.substr(0, 1);
        text.remove_prefix(found != values.end() ? found->first.size() : 1);
    }
    return result;
}

Path getPackageDirectory() {
    const Path executableDirectory = getExecutablePath().parent_path();
    const Path installed = (executableDirectory / ARCADE_INSTALLED_PACKAGE).lexically_normal();
    return fileExists(executableDirectory / "cmake/arcadeConfig.cmake")
               ? executableDirectory / "cmake"
               : installed;
}

void writeProject(const Path& directory, ProjectTemplate projectTemplate) {
    if (directory.empty()) {
        throwError("the new directory needs a name");
    }
    const Path absolutePath =
        (std::filesystem::absolute(directory) / "").lexically_normal().parent_path();
    const std::string title = sanitizeText(absolutePath.filename().native());
    const std::map<std::string, std::string> values{
        {"@NAME@", makeTargetName(title)},
        {"@TITLE@", escapeText(title, "\\\"?")},
        {"@SDK@", escapeText(getPackageDirectory().native(), "\\\"$;")},
        {"@SOURCES@", projectTemplate == ProjectTemplate::Classic ? "MyGame.cpp MyGameModule.cpp"
                                                                  : "MyGame.cpp"}};

    std::map<Path, std::string> files;
    for (const auto& [path, text] : templateFiles) {
        const std::string_view group = path.substr(0, path.find('/'));
        if (group == "common" ||
            group == (projectTemplate == ProjectTemplate::Classic ? "classic" : "game")) {
            files[path.substr(group.size() + 1)] = expandTemplate(text, values);
        }
    }
    requireEmptyDirectory(directory, files);
    for (const auto& [name, text] : files) {
        const Path file = directory / name;
        writeAll(openFile(file, O_WRONLY | O_CREAT | O_EXCL).get(), text, file.native());
    }
}

} // namespace arcade
