#pragma once

#include "core/engine/modules/Manifest.hpp"
#include "core/engine/modules/ZipFile.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace arcade {

/// An open `.arcade` file: a zip of `arcade.toml`, `arcade_NAME.so`, the asset directory
/// `arcade_NAME/` and, optionally, `preview.bin`. Its content is untrusted. Every Error has the
/// package's path as its subject.
class Package {
public:
    static constexpr const char* extension = ".arcade";
    static constexpr const char* previewFileName = "preview.bin";
    /// Of the file, and of its content when unpacked.
    static constexpr std::size_t maxBytes = 256 * mebibyte;
    static constexpr std::size_t maxEntryCount = 4096;
    static constexpr std::size_t maxPathBytes = 200;
    static constexpr std::size_t maxPathDepth = 16;

    /// Validates the manifest and the entries' names, types and sizes. It unpacks nothing else.
    explicit Package(const Path& path);

    /// It has an id and a title.
    [[nodiscard]] const Manifest& getManifest() const { return manifest_; }
    /// The game's short name, whatever the package's file is called.
    [[nodiscard]] const std::string& getName() const { return name_; }
    [[nodiscard]] std::string getLibraryFileName() const { return "arcade_" + name_ + ".so"; }
    [[nodiscard]] const Fd& getFile() const { return file_; }
    /// Differs between two packages, and changes when the file does. It is a valid file name.
    [[nodiscard]] std::string getFingerprint() const;

    /// The content of `preview.bin`, or empty.
    [[nodiscard]] std::string readPreview() const;
    /// Unpacks the library and the assets into `directory`, which must be empty. Throws unless they
    /// are intact, the images are within their limit and the library is a game for this machine.
    void extractTo(const Path& directory) const;

private:
    void validateEntries();
    [[nodiscard]] const ZipReader::Entry* findEntry(std::string_view name) const;
    [[nodiscard]] std::string readEntry(const ZipReader::Entry& entry, std::size_t limit) const;
    void extractEntry(const ZipReader::Entry& entry, const Path& directory) const;

    Path path_;
    Fd file_;
    ZipReader zip_;
    std::string name_;
    Manifest manifest_;
};

/// By the extension alone.
bool isPackagePath(const Path& path);

/// Throws ErrorCode::LimitExceeded if `size` is over Package::maxBytes.
void checkUnpackedSize(std::uint64_t size);

} // namespace arcade
