#include "core/engine/modules/Package.hpp"

#include "core/base/Error.hpp"
#include "core/base/Hash.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleInfo.hpp"

#include <arcade/abi/Media.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

namespace arcade {
namespace {

constexpr std::string_view libraryPrefix = "arcade_", librarySuffix = ".so";
constexpr std::size_t maxPreviewBytes = 4 * mebibyte;
constexpr std::uint32_t maxPackedImageSide = abi::maxImageSide;

std::string quoteEntryName(std::string_view name) {
    return '"' + truncateText(sanitizeText(name), 80) + '"';
}

ZipReader openPackageArchive(const Fd& file) {
    if (getFileSize(file) > Package::maxBytes) {
        throwError(ErrorCode::LimitExceeded, {}, "larger than the limit of {} MiB",
                   Package::maxBytes / mebibyte);
    }
    return {file, Package::maxEntryCount};
}

void validateEntryPath(const ZipReader::Entry& entry) {
    std::string_view name = entry.name;
    if (entry.type == ZipReader::EntryType::Special) {
        throwError("{} is a link or a special file; a package holds only regular files",
                   quoteEntryName(name));
    }
    name.remove_suffix(entry.type == ZipReader::EntryType::Directory ? 1 : 0);
    std::size_t depth = 0;
    for (const auto part : std::views::split(name, '/')) {
        const std::string_view component(part);
        if (component == ".." || (component.empty() && depth == 0)) {
            throwError("the path {} leaves the package's directory", quoteEntryName(entry.name));
        }
        if (component.empty() || component == "." || component.contains('\\')) {
            throwError("the path {} is not a plain relative path with / between its parts",
                       quoteEntryName(entry.name));
        }
        ++depth;
    }
    if (name.size() > Package::maxPathBytes || depth > Package::maxPathDepth) {
        throwError(ErrorCode::LimitExceeded, {},
                   "the path {} is past the limit of {} bytes or {} levels", quoteEntryName(name),
                   Package::maxPathBytes, Package::maxPathDepth);
    }
}

bool isLibraryEntry(const ZipReader::Entry& entry) {
    return !entry.name.contains('/') && entry.name.starts_with(libraryPrefix) &&
           entry.name.ends_with(librarySuffix);
}

/// The name becomes a file name and a command-line argument.
bool isValidGameName(std::string_view name) {
    const auto isAlphanumeric = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 && letter > 0;
    };
    return !name.empty() && name.front() != '.' && name.front() != '-' &&
           std::ranges::all_of(name, [&](char letter) {
               return isAlphanumeric(letter) || std::string_view("_-+.").contains(letter);
           });
}

/// Reads the size from the header if `firstBlock` starts a PNG file. Nothing is decoded.
void checkImageHeader(std::string_view name, std::string_view firstBlock) {
    if (firstBlock.size() < 24 || !firstBlock.starts_with("\x89PNG")) {
        return;
    }
    const auto readBigEndian = [&](std::size_t offset) {
        return std::ranges::fold_left(
            firstBlock.substr(offset, 4), 0U,
            [](std::uint32_t value, unsigned char byte) { return value << 8U | byte; });
    };
    const std::uint32_t width = readBigEndian(16), height = readBigEndian(20);
    if (std::max(width, height) > maxPackedImageSide) {
        throwError(ErrorCode::LimitExceeded, {std::max(width, height), maxPackedImageSide},
                   "the image {0} is {1}x{2} pixels, past the limit of {3}x{3}",
                   quoteEntryName(name), width, height, maxPackedImageSide);
    }
}

} // namespace

bool isPackagePath(const Path& path) {
    return path.extension() == Package::extension;
}

void checkUnpackedSize(std::uint64_t size) {
    if (size > Package::maxBytes) {
        throwError(ErrorCode::LimitExceeded, {}, "its unpacked size is past the limit of {} MiB",
                   Package::maxBytes / mebibyte);
    }
}

Package::Package(const Path& path)
    : path_(path), file_(openFile(path, O_RDONLY)),
      zip_(withErrorContext(path.native(), [this] { return openPackageArchive(file_); })) {
    withErrorContext(path_.native(), [this] {
        validateEntries();
        manifest_ = parseManifest(readEntry(*findEntry(Manifest::fileName), Manifest::maxBytes),
                                  Manifest::fileName, UnknownKeys::Ignore);
        if (manifest_.id.empty()) {
            throwError("{} has no id", Manifest::fileName);
        }
        manifest_.title = manifest_.title.empty() ? name_ : manifest_.title;
    });
}

void Package::validateEntries() {
    const std::vector<ZipReader::Entry>& entries = zip_.getEntries();
    std::set<std::string_view> names;
    std::uint64_t totalSize = 0;
    for (const ZipReader::Entry& entry : entries) {
        validateEntryPath(entry);
        if (!names.insert(entry.name).second) {
            throwError("it holds {} twice", quoteEntryName(entry.name));
        }
        checkUnpackedSize(entry.size);
        checkUnpackedSize(totalSize += entry.size);
    }
    if (!names.contains(Manifest::fileName)) {
        throwError("not a package: it has no {} at its top level", Manifest::fileName);
    }
    const auto library = std::ranges::find_if(entries, isLibraryEntry);
    if (library == entries.end()) {
        throwError("it has no arcade_NAME.so at its top level");
    }
    const std::string stem = library->name.substr(0, library->name.size() - librarySuffix.size());
    name_ = stem.substr(libraryPrefix.size());
    if (!isValidGameName(name_)) {
        throwError("{}: NAME in arcade_NAME.so must be ASCII letters, digits, _, -, + or ., and "
                   "not start with - or .",
                   quoteEntryName(library->name));
    }
    for (const std::string_view name : names) {
        if (name != library->name && name != Manifest::fileName && name != previewFileName &&
            !name.starts_with(stem + '/')) {
            throwError("{} is outside {}/; a package holds one game, its manifest and its assets",
                       quoteEntryName(name), stem);
        }
    }
}

const ZipReader::Entry* Package::findEntry(std::string_view name) const {
    const auto found = std::ranges::find(zip_.getEntries(), name, &ZipReader::Entry::name);
    return found == zip_.getEntries().end() ? nullptr : &*found;
}

std::string Package::readEntry(const ZipReader::Entry& entry, std::size_t limit) const {
    withErrorContext(entry.name, [&] { checkLimit(entry.size, limit, "bytes"); });
    std::string content;
    zip_.read(entry, [&](std::string_view block) { content += block; });
    return content;
}

std::string Package::readPreview() const {
    const ZipReader::Entry* entry = findEntry(previewFileName);
    return entry == nullptr ? "" : withErrorContext(path_.native(), [&] {
        return readEntry(*entry, maxPreviewBytes);
    });
}

std::string Package::getFingerprint() const {
    struct stat status{};
    checkSyscall(fstat(file_.get(), &status), path_.native());
    std::string identity =
        fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size,
                    status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    // File times are coarse, so two writes may have the same one.
    for (const ZipReader::Entry& entry : zip_.getEntries()) {
        identity += fmt::format("\n{} {}", entry.name, entry.checksum);
    }
    return name_ + '-' + computeSha256(identity).substr(0, 24);
}

void Package::extractEntry(const ZipReader::Entry& entry, const Path& directory) const {
    const Path path = directory / entry.name;
    if (entry.type == ZipReader::EntryType::Directory) {
        return createDirectories(path);
    }
    const Fd file = openFile(path, O_WRONLY | O_CREAT | O_EXCL);
    bool isFirstBlock = true;
    zip_.read(entry, [&](std::string_view block) {
        if (std::exchange(isFirstBlock, false)) {
            checkImageHeader(entry.name, block);
        }
        writeAll(file.get(), block, path.native());
    });
}

void Package::extractTo(const Path& directory) const {
    withErrorContext(path_.native(), [&] {
        const ZipReader::Entry& library = *findEntry(getLibraryFileName());
        extractEntry(library, directory);
        const ModuleInfo module = inspectModule(directory / library.name);
        if (module.kind == ModuleKind::Unusable) {
            throwError("{}: {}", library.name, module.error);
        }
        if (module.kind != ModuleKind::Game) {
            throwError("{} is {} {}; a package can hold only a game", library.name,
                       module.kind == ModuleKind::Audio ? "an" : "a", arcade::getName(module.kind));
        }
        for (const ZipReader::Entry& entry : zip_.getEntries()) {
            if (entry.name.contains('/')) {
                extractEntry(entry, directory);
            }
        }
    });
}

} // namespace arcade
