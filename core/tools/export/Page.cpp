#include "core/tools/export/Page.hpp"

#include "core/app/input/KeyNames.hpp"
#include "core/base/Bytes.hpp"
#include "core/base/Error.hpp"
#include "core/tools/new/Project.hpp"
#include "core/web/UnicodeTable.hpp"

#include <fcntl.h>
#include <nettle/base64.h>
#include <utf8proc.h>
#define ZLIB_CONST
#include <zlib.h>

#include <cstdint>
#include <map>
#include <new>

namespace arcade {
namespace {

std::string encodeUnicodeTable() {
    const auto getProperties = [](utf8proc_int32_t codePoint) {
        return UnicodeProperties{
            static_cast<std::uint32_t>(utf8proc_category(codePoint)),
            static_cast<std::uint32_t>(utf8proc_charwidth(codePoint)),
            static_cast<std::uint32_t>(utf8proc_tolower(codePoint) - codePoint),
            static_cast<std::uint32_t>(utf8proc_toupper(codePoint) - codePoint)};
    };
    std::string table;
    UnicodeRange range{0, getProperties(0)};
    for (utf8proc_int32_t codePoint = 0; codePoint <= 0x10ffff; ++codePoint, ++range.length) {
        if (const UnicodeProperties properties = getProperties(codePoint);
            properties != range.properties) {
            writeUnicodeRange(table, range);
            range = {0, properties};
        }
    }
    writeUnicodeRange(table, range);
    return table;
}

/// The width, height and pixels of each sheet, so that the page needs no image decoder.
std::string encodeSheets(const GameInfo& game) {
    std::string bytes;
    if (game.media) {
        for (const abi::SheetPixels& image : game.media->images) {
            writeBytes(bytes, &image.width);
            writeBytes(bytes, &image.height);
            writeBytes(bytes, image.pixels, static_cast<std::size_t>(image.width) * image.height);
        }
    }
    return bytes;
}

std::string compressGzip(std::string_view bytes) {
    constexpr int gzipWindowBits = 16 + MAX_WBITS;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzipWindowBits, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string compressed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(compressed.data());
    stream.avail_out = compressed.size();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    compressed.resize(stream.total_out);
    return compressed;
}

std::string readPagePart(const Path& file) {
    return readFile(file, ModuleFile::maxBytes);
}

/// core/web/page/bundle.ts decodes it.
std::string encodeBundle(const PageSources& sources) {
    std::string bundle;
    const auto addResource = [&](std::string_view name, std::string_view bytes) {
        for (const std::string_view field : {name, bytes}) {
            const auto size = static_cast<std::uint32_t>(field.size());
            writeBytes(bundle, &size);
            bundle += field;
        }
    };
    addResource("worker.js", readPagePart(sources.runtime / "worker.js"));
    addResource("player.wasm", readPagePart(sources.runtime / "player.wasm"));
    addResource("game.wasm", readPagePart(sources.module));
    addResource("unicode", encodeUnicodeTable());
    addResource("info", sources.game.encoded);
    addResource("id", sources.game.id);
    addResource("storage-id", sources.storageId);
    addResource("title", sources.game.title);
    addResource("help", formatDefaultHelp(sources.game));
    addResource("sheets", encodeSheets(sources.game));
    std::string assetPaths;
    for (const auto& [path, file] : sources.assets) {
        writeString(assetPaths, path);
        addResource(path, file->bytes);
    }
    addResource("asset-paths", assetPaths);
    return encodeBase64(compressGzip(bundle));
}

} // namespace

std::string makePage(const PageSources& sources) {
    return expandTemplate(readPagePart(sources.runtime / "page.html"),
                          {{"@TITLE@", escapeHtml(sources.game.title)},
                           {"@HELP@", escapeHtml(formatDefaultHelp(sources.game))},
                           {"@STYLE@", readPagePart(sources.runtime / "page.css")},
                           {"@SCRIPT@", readPagePart(sources.runtime / "page.js")},
                           {"@BUNDLE@", encodeBundle(sources)}});
}

void checkPageOutput(const Path& output) {
    if (output.extension() != ".html" && output.extension() != ".htm") {
        throwError("{}: a page's file name must end in .html", output.native());
    }
    if (fileExists(output)) {
        if (const std::string start = readAt(openFile(output, O_RDONLY), 0, 512);
            !start.empty() && !start.contains(R"(<meta name="generator" content="ARCADE")")) {
            throwError("{}: it exists and is not an exported page; remove it or choose another "
                       "--output",
                       output.native());
        }
    }
}

std::string escapeHtml(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        escaped += std::string_view("&<>\"'").contains(byte) ? fmt::format("&#{};", int{byte})
                                                             : std::string(1, byte);
    }
    return escaped;
}

std::string encodeBase64(std::string_view bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(),
                      reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return text;
}

} // namespace arcade
