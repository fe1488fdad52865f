// Libraries that the first frame does not need are loaded by the first call into them. The
// executable defines the functions that it uses, so the linker's --as-needed drops its dependency
// on the library. A call to a function that is missing here still works, but brings that dependency
// back.

#include "core/base/Error.hpp"
#include "core/os/SharedLibrary.hpp"

#include <gif_lib.h>
#include <png.h>
#include <seccomp.h>
#include <sqlite3.h>
#include <zstd.h>

#include <cstddef>
#include <tuple>

namespace arcade {
namespace {

template <class Function> struct Signature;

template <class Result, class... Parameters> struct Signature<Result(Parameters...)> {
    using ResultType = Result;
    template <std::size_t index>
    using ParameterType = std::tuple_element_t<index, std::tuple<Parameters...>>;
};

/// Throws an Error if the library or the function is missing.
template <class Function> Function* loadFunction(const char* libraryName, const char* name) {
    Function* function = withErrorContext(libraryName, [&] {
        return SharedLibrary(libraryName, SharedLibrary::Lifetime::Forever).find<Function>(name);
    });
    if (function == nullptr) {
        throwError("{}: no function {}", libraryName, name);
    }
    return function;
}

constexpr const char* gifLibrary = "libgif.so.7";
constexpr const char* pngLibrary = "libpng16.so.16";
constexpr const char* seccompLibrary = "libseccomp.so.2";
constexpr const char* sqliteLibrary = "libsqlite3.so.0";
constexpr const char* zstdLibrary = "libzstd.so.1";

} // namespace
} // namespace arcade

// LIST_n(item, name) is `item(name, 0), ..., item(name, n - 1)`.
#define LIST_0(item, name)
#define LIST_1(item, name) item(name, 0)
#define LIST_2(item, name) LIST_1(item, name), item(name, 1)
#define LIST_3(item, name) LIST_2(item, name), item(name, 2)
#define LIST_4(item, name) LIST_3(item, name), item(name, 3)
#define LIST_5(item, name) LIST_4(item, name), item(name, 4)
#define LIST_6(item, name) LIST_5(item, name), item(name, 5)
#define LIST_7(item, name) LIST_6(item, name), item(name, 6)
#define PARAMETER(name, index) arcade::Signature<decltype(name)>::ParameterType<index> value##index
#define ARGUMENT(name, index) value##index

/// Defines the C function `name`, with the signature from its header.
#define LAZY_FUNCTION(library, name, parameterCount)                                               \
    extern "C" arcade::Signature<decltype(name)>::ResultType name(                                 \
        LIST_##parameterCount(PARAMETER, name)) {                                                  \
        static auto* const function =                                                              \
            arcade::loadFunction<decltype(name)>(arcade::library, #name);                          \
        return function(LIST_##parameterCount(ARGUMENT, name));                                    \
    }

LAZY_FUNCTION(gifLibrary, EGifCloseFile, 2)
LAZY_FUNCTION(gifLibrary, EGifGCBToExtension, 2)
LAZY_FUNCTION(gifLibrary, EGifOpen, 3)
LAZY_FUNCTION(gifLibrary, EGifPutExtension, 4)
LAZY_FUNCTION(gifLibrary, EGifPutExtensionBlock, 3)
LAZY_FUNCTION(gifLibrary, EGifPutExtensionLeader, 2)
LAZY_FUNCTION(gifLibrary, EGifPutExtensionTrailer, 1)
LAZY_FUNCTION(gifLibrary, EGifPutImageDesc, 7)
LAZY_FUNCTION(gifLibrary, EGifPutLine, 3)
LAZY_FUNCTION(gifLibrary, EGifPutScreenDesc, 6)
LAZY_FUNCTION(gifLibrary, EGifSetGifVersion, 2)
LAZY_FUNCTION(gifLibrary, GifErrorString, 1)

LAZY_FUNCTION(pngLibrary, png_image_write_to_memory, 7)

LAZY_FUNCTION(seccompLibrary, seccomp_syscall_resolve_num_arch, 2)

LAZY_FUNCTION(sqliteLibrary, sqlite3_bind_int64, 3)
LAZY_FUNCTION(sqliteLibrary, sqlite3_bind_text64, 6)
LAZY_FUNCTION(sqliteLibrary, sqlite3_busy_timeout, 2)
LAZY_FUNCTION(sqliteLibrary, sqlite3_close, 1)
LAZY_FUNCTION(sqliteLibrary, sqlite3_column_blob, 2)
LAZY_FUNCTION(sqliteLibrary, sqlite3_column_bytes, 2)
LAZY_FUNCTION(sqliteLibrary, sqlite3_column_int64, 2)
LAZY_FUNCTION(sqliteLibrary, sqlite3_errmsg, 1)
LAZY_FUNCTION(sqliteLibrary, sqlite3_finalize, 1)
LAZY_FUNCTION(sqliteLibrary, sqlite3_open, 2)
LAZY_FUNCTION(sqliteLibrary, sqlite3_prepare_v2, 5)
LAZY_FUNCTION(sqliteLibrary, sqlite3_step, 1)
LAZY_FUNCTION(sqliteLibrary, sqlite3_total_changes, 1)

LAZY_FUNCTION(zstdLibrary, ZSTD_CCtx_setParameter, 3)
LAZY_FUNCTION(zstdLibrary, ZSTD_compress2, 5)
LAZY_FUNCTION(zstdLibrary, ZSTD_compressBound, 1)
LAZY_FUNCTION(zstdLibrary, ZSTD_createCCtx, 0)
LAZY_FUNCTION(zstdLibrary, ZSTD_createDCtx, 0)
LAZY_FUNCTION(zstdLibrary, ZSTD_decompressDCtx, 5)
LAZY_FUNCTION(zstdLibrary, ZSTD_freeCCtx, 1)
LAZY_FUNCTION(zstdLibrary, ZSTD_freeDCtx, 1)
LAZY_FUNCTION(zstdLibrary, ZSTD_getErrorName, 1)
LAZY_FUNCTION(zstdLibrary, ZSTD_getFrameContentSize, 2)
LAZY_FUNCTION(zstdLibrary, ZSTD_isError, 1)
