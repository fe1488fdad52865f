#include "core/engine/recording/ChunkFile.hpp"

#include "core/base/Bytes.hpp"

#include <zstd.h>

#include <bit>
#include <memory>

static_assert(std::endian::native == std::endian::little, "recordings are little-endian");

namespace arcade {
namespace {

constexpr std::string_view signature = "ARCADE\r\n";

/// `inverse` is the complement of `size`, to distinguish a corrupt size from a truncated file.
struct ChunkHeader {
    std::uint32_t size, inverse;

    [[nodiscard]] bool isValid() const {
        return size == ~inverse && size <= ZSTD_compressBound(ChunkFile::maxChunkBytes);
    }
};

std::string compress(std::string_view chunk) {
    thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, chunk.size() > 65536 ? 3 : 1);
    std::string compressed(ZSTD_compressBound(chunk.size()), '\0');
    compressed.resize(ZSTD_compress2(context.get(), compressed.data(), compressed.size(),
                                     chunk.data(), chunk.size()));
    return compressed;
}

std::string decompress(std::string_view compressed) {
    thread_local const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(
        ZSTD_createDCtx(), ZSTD_freeDCtx);
    const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > ChunkFile::maxChunkBytes) {
        throwError("a chunk has no valid size");
    }
    std::string chunk(size, '\0');
    const std::size_t result = ZSTD_decompressDCtx(context.get(), chunk.data(), size,
                                                   compressed.data(), compressed.size());
    if (ZSTD_isError(result) != 0) {
        throwError("{}", ZSTD_getErrorName(result));
    }
    return chunk;
}

} // namespace

ChunkFile::ChunkFile(Fd file, std::string name)
    : main_{std::move(file), std::move(name)}, size_(getFileSize(main_.file)) {}

void ChunkFile::checkSignature() const {
    const std::string start = readAt(main_.file, 0, firstChunk);
    if (start.size() < firstChunk || !start.starts_with(signature)) {
        throwError("{}: not an ARCADE recording", getName());
    }
    std::uint32_t found = 0;
    ByteReader(std::string_view(start).substr(signature.size())).readInto(&found);
    if (found != version) {
        throwError(ErrorCode::UnsupportedVersion, {found, version},
                   "{}: the recording has format version {}, {} than this release's {}", getName(),
                   found, found > version ? "newer" : "older", version);
    }
    if (size_ > maxFileBytes) {
        throwError("{}: larger than the limit of {} MiB", getName(), maxFileBytes / mebibyte);
    }
}

std::optional<std::string> ChunkFile::read(std::size_t& offset) const {
    if (offset >= size_) {
        return std::nullopt;
    }
    try {
        return readChunk(offset);
    } catch (const Error& error) {
        if (error.code == ErrorCode::System || hasChunkAfter(offset)) {
            throw;
        }
        return std::nullopt;
    }
}

std::string ChunkFile::readChunk(std::size_t& offset) const {
    const auto header =
        ByteReader(readAt(main_.file, offset, sizeof(ChunkHeader))).read<ChunkHeader>();
    if (!header.isValid() || offset + sizeof header + header.size > size_) {
        throwError("the chunk at byte {} has no valid size", offset);
    }
    std::string chunk = decompress(readAt(main_.file, offset + sizeof header, header.size));
    offset += sizeof header + header.size;
    return chunk;
}

/// Searches up to 2 * maxChunkBytes past `offset` for a valid chunk header.
bool ChunkFile::hasChunkAfter(std::size_t offset) const {
    constexpr std::string_view zstdMagic = "\x28\xb5\x2f\xfd";
    const std::string bytes =
        readAt(main_.file, offset, std::min(size_ - offset, 2 * maxChunkBytes));
    for (std::size_t index = sizeof(ChunkHeader);
         (index = bytes.find(zstdMagic, index + 1)) != std::string::npos;) {
        const auto header = ByteReader(std::string_view(bytes).substr(index - sizeof(ChunkHeader)))
                                .read<ChunkHeader>();
        if (header.isValid() && offset + index + header.size <= size_) {
            return true;
        }
    }
    return false;
}

void ChunkFile::checkUnchanged() const {
    if (const std::size_t size = getFileSize(main_.file); size != size_) {
        throwError("{}: another program changed its size from {} to {} bytes", getName(), size_,
                   size);
    }
}

void ChunkFile::OutputFile::write(std::size_t offset, std::string_view bytes) const {
    checkSyscall(lseek(file.get(), static_cast<off_t>(offset), SEEK_SET), name);
    try {
        writeAll(file.get(), bytes, name);
    } catch (const Error&) {
        checkSyscall(ftruncate(file.get(), static_cast<off_t>(offset)), name);
        throw;
    }
}

void ChunkFile::append(std::string_view chunk) {
    checkUnchanged();
    const std::string compressed = compress(chunk);
    const auto compressedSize = static_cast<std::uint32_t>(compressed.size());
    const ChunkHeader header{compressedSize, ~compressedSize};
    std::string bytes;
    if (size_ == 0) {
        bytes = signature;
        writeBytes(bytes, &version);
    }
    writeBytes(bytes, &header);
    bytes += compressed;
    if (size_ + bytes.size() > maxFileBytes) {
        throwError(ErrorCode::LimitExceeded, {static_cast<std::int64_t>(size_), maxFileBytes},
                   "{}: it has reached the limit of {} MiB", getName(), maxFileBytes / mebibyte);
    }
    // The mirror is put back only if the write to it succeeds.
    if (std::optional<OutputFile> mirror = std::exchange(mirror_, std::nullopt)) {
        mirror->write(size_, bytes);
        mirror_ = std::move(mirror);
    }
    main_.write(size_, bytes);
    size_ += bytes.size();
}

void ChunkFile::truncate(std::size_t offset) {
    checkSyscall(ftruncate(main_.file.get(), static_cast<off_t>(offset)), getName());
    size_ = offset;
    if (mirror_ && ftruncate(mirror_->file.get(), static_cast<off_t>(offset)) != 0) {
        mirror_.reset();
    }
}

ChunkFile::OutputFile ChunkFile::copyInto(Fd file, std::string name) const {
    checkSyscall(ftruncate(file.get(), 0), name);
    copyAll(main_.file, size_, file, name);
    return {std::move(file), std::move(name)};
}

void ChunkFile::moveTo(Fd file, std::string name) {
    main_ = copyInto(std::move(file), std::move(name));
}

void ChunkFile::mirrorTo(Fd file, std::string name) {
    mirror_ = copyInto(std::move(file), std::move(name));
}

} // namespace arcade
