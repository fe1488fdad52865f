#include "core/engine/modules/RuntimeCheck.hpp"

#include "core/engine/modules/ElfFile.hpp"

namespace arcade {

std::optional<RuntimeDefect> findRuntimeDefect(const ModuleFile& game) {
    const ElfFile elf(game.getContent());
    if (elf.hasDynamicSymbol("__asan_init") || elf.hasDynamicSymbol("__tsan_init")) {
        return RuntimeDefect{
            true,
            "it was built with AddressSanitizer or ThreadSanitizer, whose runtime cannot be loaded "
            "into a runner",
            "Build it without -fsanitize=address or thread, and sanitize its tests instead"};
    }
    // The type information of libstdc++'s own classes is in the file, yet not linked dynamically.
    if (!elf.hasDynamicSymbol("_ZTVN10__cxxabiv117__class_type_infoE") &&
        readAt(game.getContent(), 0, getFileSize(game.getContent()))
            .contains("N10__cxxabiv117__class_type_infoE") &&
        !elf.hasDynamicSymbol("_ZTVN10__cxxabiv120__si_class_type_infoE")) {
        return RuntimeDefect{
            false, "it has a hidden static libstdc++, whose std::random_device ignores the seed",
            "Link it without -static-libstdc++, or it may not be deterministic"};
    }
    return std::nullopt;
}

} // namespace arcade
