#include "core/engine/modules/ZipFile.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/os/SharedLibrary.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <ctime>
#include <tuple>

/// The libzip function called `name`.
#define LIBZIP(name) findZipFunction<decltype(name)>(#name)

namespace arcade {
namespace {

using namespace std::string_view_literals;

template <class Function> Function* findZipFunction(const char* name) {
    static const SharedLibrary library =
        withErrorContext("packages need " ARCADE_LIBZIP_SONAME, [] {
            return SharedLibrary(ARCADE_LIBZIP_SONAME, SharedLibrary::Lifetime::Forever);
        });
    Function* function = library.find<Function>(name);
    if (function == nullptr) {
        throwError(ARCADE_LIBZIP_SONAME " has no {}", name);
    }
    return function;
}

std::string describeZipError(int code) {
    zip_error_t error;
    LIBZIP(zip_error_init_with_code)(&error, code);
    std::string text = LIBZIP(zip_error_strerror)(&error);
    LIBZIP(zip_error_fini)(&error);
    return text;
}

/// Bytes past the end of `bytes` read as 0.
std::uint64_t readLittleEndian(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t index = offset + size; index-- > offset;) {
        value =
            value << 8U | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
    }
    return value;
}

/// libzip has no limits of its own: it reads the whole directory of every end record that it finds
/// in the tail of the file. So the size of each directory is checked first.
void checkEndRecords(const Fd& file, std::size_t maxEntryCount) {
    constexpr std::string_view endSignature = "PK\5\6"sv, locatorSignature = "PK\6\7"sv;
    constexpr std::size_t locatorSize = 20, maxTailSize = 65'536 + 64, maxBytesPerEntry = 512;
    const std::size_t fileSize = getFileSize(file);
    const std::string tail = readAt(file, fileSize - std::min(fileSize, maxTailSize), maxTailSize);
    std::uint64_t directoryBytes = 0;
    for (std::size_t end = tail.find(endSignature); end != std::string::npos;
         end = tail.find(endSignature, end + 1)) {
        std::uint64_t count = readLittleEndian(tail, end + 10, 2);
        std::uint64_t size = readLittleEndian(tail, end + 12, 4);
        if (end >= locatorSize && tail.compare(end - locatorSize, 4, locatorSignature) == 0) {
            const std::uint64_t offset = readLittleEndian(tail, end - locatorSize + 8, 8);
            const std::string zip64Record =
                readAt(file, std::min<std::uint64_t>(offset, fileSize), 56);
            count = readLittleEndian(zip64Record, 32, 8);
            size = readLittleEndian(zip64Record, 40, 8);
        }
        // Otherwise the signature is a coincidence in compressed data, which libzip skips too.
        if (size <= fileSize) {
            checkLimit(count, maxEntryCount, "files and directories");
            checkLimit(directoryBytes += size, maxEntryCount * maxBytesPerEntry,
                       "bytes of zip directory");
        }
    }
}

ZipReader::EntryType getEntryType(zip* archive, zip_uint64_t index, std::string_view name) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    LIBZIP(zip_file_get_external_attributes)(archive, index, 0, &system, &attributes);
    const mode_t type = attributes >> 16U & S_IFMT;
    if (type != 0 && type != S_IFREG && type != S_IFDIR) {
        return ZipReader::EntryType::Special;
    }
    return name.ends_with('/') ? ZipReader::EntryType::Directory : ZipReader::EntryType::File;
}

} // namespace

ZipReader::ZipReader(const Fd& file, std::size_t maxEntryCount)
    : archive_(nullptr, LIBZIP(zip_discard)) {
    if (readAt(file, 0, 2) != "PK") {
        throwError("{}", getFileSize(file) == 0 ? "the file is empty"
                                                : "not a package: it is not a zip archive");
    }
    checkEndRecords(file, maxEntryCount);
    Fd descriptor = file.duplicate();
    int code = 0;
    archive_.reset(LIBZIP(zip_fdopen)(descriptor.get(), 0, &code));
    if (!archive_) {
        throwError(ErrorCode::Truncated, {}, "the package is truncated or corrupt{}",
                   code == ZIP_ER_NOZIP ? "" : ": " + describeZipError(code));
    }
    descriptor.release();
    const auto count = static_cast<std::size_t>(LIBZIP(zip_get_num_entries)(archive_.get(), 0));
    checkLimit(count, maxEntryCount, "files and directories");
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t status;
        if (LIBZIP(zip_stat_index)(archive_.get(), index, ZIP_FL_ENC_RAW, &status) != 0) {
            throwError("the package is corrupt: {}", LIBZIP(zip_strerror)(archive_.get()));
        }
        entries_.push_back({status.name, getEntryType(archive_.get(), index, status.name),
                            status.size, status.crc, index});
    }
}

void ZipReader::read(const Entry& entry,
                     const std::function<void(std::string_view)>& consume) const {
    const auto fail = [&](std::string_view cause) {
        throwError("the package is corrupt: cannot unpack {}: {}", sanitizeText(entry.name), cause);
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(
        LIBZIP(zip_fopen_index)(archive_.get(), entry.index, 0), LIBZIP(zip_fclose));
    if (!stream) {
        fail(LIBZIP(zip_strerror)(archive_.get()));
    }
    std::string block(64 * 1024, '\0');
    std::uint64_t total = 0;
    // The checksum is verified by the read that returns 0.
    while (const zip_int64_t count = LIBZIP(zip_fread)(stream.get(), block.data(), block.size())) {
        if (count < 0) {
            fail(LIBZIP(zip_file_strerror)(stream.get()));
        }
        total += static_cast<std::uint64_t>(count);
        if (total > entry.size) {
            break;
        }
        consume({block.data(), static_cast<std::size_t>(count)});
    }
    if (total != entry.size) {
        fail(fmt::format("its size is not the declared {} bytes", entry.size));
    }
}

void writeZipFile(const Path& output, const std::map<std::string, Path>& files) {
    int code = 0;
    std::unique_ptr<zip, void (*)(zip*)> archive(
        LIBZIP(zip_open)(output.c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), LIBZIP(zip_discard));
    if (!archive) {
        throwError("{}", describeZipError(code));
    }
    // Zip stores local time, so this is the same in every time zone.
    std::tm date{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    const std::time_t modificationTime = std::mktime(&date);
    for (const auto& [name, path] : files) {
        zip_source_t* source = LIBZIP(zip_source_file)(archive.get(), path.c_str(), 0, 0);
        const zip_int64_t index =
            source == nullptr ? -1 : LIBZIP(zip_file_add)(archive.get(), name.c_str(), source, 0);
        if (index < 0) {
            LIBZIP(zip_source_free)(source);
            throwError("cannot add {}: {}", path.native(), LIBZIP(zip_strerror)(archive.get()));
        }
        const auto added = static_cast<zip_uint64_t>(index);
        LIBZIP(zip_file_set_mtime)(archive.get(), added, modificationTime, 0);
        LIBZIP(zip_file_set_external_attributes)(archive.get(), added, 0, ZIP_OPSYS_UNIX,
                                                 (S_IFREG | 0644U) << 16U);
    }
    if (LIBZIP(zip_close)(archive.get()) != 0) {
        throwError("{}", LIBZIP(zip_strerror)(archive.get()));
    }
    std::ignore = archive.release();
}

} // namespace arcade

#undef LIBZIP
