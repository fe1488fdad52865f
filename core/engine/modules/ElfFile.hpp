#pragma once

#include "core/os/Fd.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct Elf;

namespace arcade {

/// Reads a shared library without running it.
class ElfFile {
public:
    struct Symbol {
        std::string_view name;
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        /// SHN_UNDEF for an import.
        std::size_t section = 0;
        /// The file offset of the symbol's st_info.
        std::size_t infoOffset = 0;
    };

    /// Throws an Error, without a file name, unless `file` is a complete shared library for this
    /// architecture. `file` must outlive this object.
    explicit ElfFile(const Fd& file);

    /// Returns null if the library does not export `name`.
    [[nodiscard]] const Symbol* findExport(std::string_view name) const;
    /// True if the library exports or imports `name`.
    [[nodiscard]] bool hasDynamicSymbol(std::string_view name) const;
    /// The file's bytes with each STB_GNU_UNIQUE symbol made weak. The loader shares a unique
    /// symbol, such as the static of an inline function, between all libraries of a process.
    [[nodiscard]] std::string readWithoutUniqueSymbols() const;
    /// Returns up to `count` bytes of the initial value of `symbol`.
    [[nodiscard]] std::string readSymbolValue(const Symbol& symbol, std::size_t count) const;
    /// The demangled name of the function at `address`, or empty.
    [[nodiscard]] std::string findFunctionName(std::uint64_t address) const;

private:
    void checkHeaders() const;
    [[nodiscard]] std::vector<Symbol> readSymbols(std::uint32_t tableType) const;

    const Fd& file_;
    std::unique_ptr<Elf, int (*)(Elf*)> elf_;
    std::vector<Symbol> dynamicSymbols_;
};

} // namespace arcade
