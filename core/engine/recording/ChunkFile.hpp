#pragma once

#include "core/os/Files.hpp"

#include <optional>

namespace arcade {

/// The container of a recording: a signature, a version, then individually compressed and
/// checksummed chunks. A truncated file loses only its last chunk.
class ChunkFile {
public:
    static constexpr std::uint32_t version = 1;
    static constexpr std::size_t firstChunk = 12;
    static constexpr std::size_t maxFileBytes = 1024 * mebibyte;
    static constexpr std::size_t maxChunkBytes = 4 * mebibyte;

    /// `name` is used in error messages. The first append() to an empty file writes the signature.
    ChunkFile(Fd file, std::string name);

    /// Throws an Error if the file is not a recording, is too large or has another format version.
    void checkSignature() const;

    /// Returns the chunk at `offset` and advances `offset`. Returns nullopt at the end of the file,
    /// and at invalid bytes that no valid chunk follows, as after a kill or a power loss.
    std::optional<std::string> read(std::size_t& offset) const;

    /// Throws an Error if another program has changed the file's size.
    void checkUnchanged() const;
    /// If it throws an Error, the file is unchanged.
    void append(std::string_view chunk);
    void truncate(std::size_t offset);

    /// Copies the content to `file` and writes there from now on. The previous file is unchanged.
    void moveTo(Fd file, std::string name);
    /// Keeps `file` identical from now on, until writing to it fails.
    void mirrorTo(Fd file, std::string name);

    [[nodiscard]] const Fd& getDescriptor() const { return main_.file; }
    [[nodiscard]] bool isMirrored() const { return mirror_.has_value(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const std::string& getName() const { return main_.name; }

private:
    struct OutputFile {
        Fd file;
        std::string name;

        void write(std::size_t offset, std::string_view bytes) const;
    };

    [[nodiscard]] std::string readChunk(std::size_t& offset) const;
    [[nodiscard]] bool hasChunkAfter(std::size_t offset) const;
    [[nodiscard]] OutputFile copyInto(Fd file, std::string name) const;

    OutputFile main_;
    std::optional<OutputFile> mirror_;
    std::size_t size_;
};

} // namespace arcade
