#include "core/engine/modules/ElfFile.hpp"

#include "core/base/Error.hpp"
#include "core/os/Files.hpp"

#include <cxxabi.h>
#include <gelf.h>
#include <link.h>

#include <algorithm>

/// The linker's name for this executable's own header.
extern "C" const ElfW(Ehdr) __ehdr_start;

namespace arcade {
namespace {

Elf* beginElf(const Fd& file) {
    elf_version(EV_CURRENT);
    return elf_begin(file.get(), ELF_C_READ, nullptr);
}

std::string demangleName(const std::string& name) {
    const std::unique_ptr<char, void (*)(void*)> text(
        __cxxabiv1::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
    return text && name.starts_with("_Z") ? text.get() : name;
}

} // namespace

ElfFile::ElfFile(const Fd& file) : file_(file), elf_(beginElf(file), elf_end) {
    checkHeaders();
    dynamicSymbols_ = readSymbols(SHT_DYNSYM);
}

void ElfFile::checkHeaders() const {
    const std::size_t size = getFileSize(file_);
    if (size == 0) {
        throwError("the file is empty");
    }
    constexpr const char* truncated = "the library is truncated";
    GElf_Ehdr header;
    if (gelf_getehdr(elf_.get(), &header) == nullptr) {
        throwError("{}", readAt(file_, 0, SELFMAG) == ELFMAG ? truncated : "not a shared library");
    }
    if (header.e_machine != __ehdr_start.e_machine ||
        header.e_ident[EI_CLASS] != __ehdr_start.e_ident[EI_CLASS]) {
        throwError("built for another architecture");
    }
    if (header.e_type != ET_DYN) {
        throwError("not a shared library; link it with -shared");
    }
    // dlopen raises SIGBUS on a segment that extends past the end of the file.
    const auto isInFile = [&](std::uint64_t offset, std::uint64_t bytes) {
        return offset <= size && bytes <= size - offset;
    };
    bool isComplete = isInFile(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
    for (int index = 0; isComplete && index < header.e_phnum; ++index) {
        GElf_Phdr segment;
        isComplete = gelf_getphdr(elf_.get(), index, &segment) != nullptr &&
                     isInFile(segment.p_offset, segment.p_filesz);
    }
    if (!isComplete) {
        throwError(truncated);
    }
}

std::vector<ElfFile::Symbol> ElfFile::readSymbols(std::uint32_t tableType) const {
    std::vector<Symbol> symbols;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf_.get(), section)) != nullptr;) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) == nullptr || header.sh_type != tableType) {
            continue;
        }
        Elf_Data* table = elf_getdata(section, nullptr);
        GElf_Sym entry;
        for (int index = 0; gelf_getsym(table, index, &entry) != nullptr; ++index) {
            const char* name = elf_strptr(elf_.get(), header.sh_link, entry.st_name);
            if (name != nullptr) {
                symbols.push_back(
                    {name, entry.st_value, entry.st_size, entry.st_shndx,
                     header.sh_offset + index * header.sh_entsize + offsetof(ElfW(Sym), st_info)});
            }
        }
        break;
    }
    return symbols;
}

const ElfFile::Symbol* ElfFile::findExport(std::string_view name) const {
    const auto found = std::ranges::find(dynamicSymbols_, name, &Symbol::name);
    return found == dynamicSymbols_.end() || found->section == SHN_UNDEF ? nullptr : &*found;
}

bool ElfFile::hasDynamicSymbol(std::string_view name) const {
    return std::ranges::contains(dynamicSymbols_, name, &Symbol::name);
}

std::string ElfFile::readWithoutUniqueSymbols() const {
    std::string bytes = readAt(file_, 0, getFileSize(file_));
    for (const Symbol& symbol : dynamicSymbols_) {
        if (char& info = bytes.at(symbol.infoOffset); GELF_ST_BIND(info) == STB_GNU_UNIQUE) {
            info = static_cast<char>(GELF_ST_INFO(STB_WEAK, GELF_ST_TYPE(info)));
        }
    }
    return bytes;
}

std::string ElfFile::readSymbolValue(const Symbol& symbol, std::size_t count) const {
    GElf_Shdr header;
    if (gelf_getshdr(elf_getscn(elf_.get(), symbol.section), &header) == nullptr ||
        header.sh_type != SHT_PROGBITS) {
        return {};
    }
    return readAt(file_, header.sh_offset + symbol.address - header.sh_addr,
                  std::min<std::size_t>(count, symbol.size));
}

std::string ElfFile::findFunctionName(std::uint64_t address) const {
    for (const std::vector<Symbol>& table : {readSymbols(SHT_SYMTAB), dynamicSymbols_}) {
        for (const Symbol& symbol : table) {
            if (address - symbol.address < symbol.size) {
                return demangleName(std::string(symbol.name.substr(0, 1000)));
            }
        }
    }
    return {};
}

} // namespace arcade
