// The exception functions of the Itanium C++ ABI, on WebAssembly's exception instructions. Debian's
// libc++abi for WASI is built without them. There is one thread, and the engine does the unwinding.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iterator>
#include <new>
#include <typeinfo>

namespace {

using ExceptionDestructor = void* (*)(void*);

/// Directly precedes each thrown object. Its address is what the `throw` instruction carries.
struct alignas(std::max_align_t) ExceptionHeader {
    const std::type_info* type;
    ExceptionDestructor destructor;
    /// One for each throw in progress, active handler and std::exception_ptr.
    int referenceCount;
    /// The object, converted to the type of the handler that matched.
    void* adjustedObject;
};

/// The virtual functions of every std::type_info that libc++abi creates.
class MatchingTypeInfo : public std::type_info {
public:
    virtual void reservedSlot1() const = 0;
    virtual void reservedSlot2() const = 0;
    virtual bool canCatch(const std::type_info* thrownType, void*& object) const = 0;
};

/// The exceptions of the active handlers, innermost last.
ExceptionHeader* caughtExceptions[256];
std::size_t caughtCount = 0;
int uncaughtCount = 0;

ExceptionHeader* getExceptionHeader(void* object) {
    return static_cast<ExceptionHeader*>(object) - 1;
}

[[noreturn]] void raiseException(ExceptionHeader* header) {
    ++header->referenceCount;
    ++uncaughtCount;
    __builtin_wasm_throw(0, header);
}

enum class Signedness { Unsigned, Signed };

int consumeLeb128(const std::uint8_t*& cursor, Signedness signedness = Signedness::Unsigned) {
    int value = 0;
    for (int shift = 0;; shift += 7) {
        const int byte = *cursor++;
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            const bool isNegative = signedness == Signedness::Signed && (byte & 0x40) != 0;
            return isNegative ? value - (0x80 << shift) : value;
        }
    }
}

/// Searches the actions of landing pad `padIndex` in a function's exception table. Returns the type
/// index of the first handler that matches, or 0.
int selectHandler(const std::uint8_t* cursor, std::uintptr_t padIndex, ExceptionHeader& header) {
    constexpr std::uint8_t omitted = 0xff;
    ++cursor; // The encoding of the landing pad base, which WebAssembly omits.
    if (*cursor++ == omitted) {
        return 0;
    }
    const int typeTableOffset = consumeLeb128(cursor);
    const std::uint8_t* typeTableEnd = cursor + typeTableOffset;
    ++cursor; // The encoding of the call sites.
    const int callSiteTableSize = consumeLeb128(cursor);
    const std::uint8_t* actionTable = cursor + callSiteTableSize;
    int firstAction = 0;
    for (std::uintptr_t index = 0; index <= padIndex; ++index) {
        consumeLeb128(cursor);
        firstAction = consumeLeb128(cursor);
    }
    for (const std::uint8_t* action = firstAction == 0 ? nullptr : actionTable + firstAction - 1;
         action != nullptr;) {
        if (const int typeIndex = consumeLeb128(action, Signedness::Signed); typeIndex > 0) {
            const MatchingTypeInfo* type = nullptr;
            std::memcpy(static_cast<void*>(&type), typeTableEnd - typeIndex * sizeof(void*),
                        sizeof(void*));
            header.adjustedObject = &header + 1;
            if (type == nullptr || type->canCatch(header.type, header.adjustedObject)) {
                return typeIndex;
            }
        }
        const std::uint8_t* origin = action;
        const int nextOffset = consumeLeb128(action, Signedness::Signed);
        action = nextOffset == 0 ? nullptr : origin + nextOffset;
    }
    return 0;
}

} // namespace

// The tag of every C++ exception, whose payload is one address.
__asm__(".globl __cpp_exception\n"
        ".tagtype __cpp_exception i32\n"
        "__cpp_exception:\n");

extern "C" {

/// A landing pad sets the first two members, calls _Unwind_CallPersonality() and reads the third.
struct LandingPadContext {
    std::uintptr_t padIndex;
    const std::uint8_t* exceptionTable;
    int selector;
} __wasm_lpad_context;

int _Unwind_CallPersonality(ExceptionHeader* header) {
    LandingPadContext& context = __wasm_lpad_context;
    context.selector = selectHandler(context.exceptionTable, context.padIndex, *header);
    return 0;
}

void* __cxa_allocate_exception(std::size_t size) noexcept {
    auto* header = static_cast<ExceptionHeader*>(std::calloc(1, sizeof(ExceptionHeader) + size));
    if (header == nullptr) {
        std::terminate();
    }
    return header + 1;
}

void __cxa_free_exception(void* object) noexcept {
    std::free(getExceptionHeader(object));
}

__cxxabiv1::__cxa_exception* __cxa_init_primary_exception(void* object, std::type_info* type,
                                                          ExceptionDestructor destructor) noexcept {
    ExceptionHeader* header = getExceptionHeader(object);
    *header = {type, destructor, 0, object};
    return reinterpret_cast<__cxxabiv1::__cxa_exception*>(header);
}

void __cxa_increment_exception_refcount(void* object) noexcept {
    if (object != nullptr) {
        ++getExceptionHeader(object)->referenceCount;
    }
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
    if (object != nullptr && --getExceptionHeader(object)->referenceCount == 0) {
        if (const ExceptionDestructor destructor = getExceptionHeader(object)->destructor) {
            destructor(object);
        }
        __cxa_free_exception(object);
    }
}

void __cxa_throw(void* object, std::type_info* type, ExceptionDestructor destructor) {
    __cxa_init_primary_exception(object, type, destructor);
    raiseException(getExceptionHeader(object));
}

void* __cxa_get_exception_ptr(void* header) noexcept {
    return static_cast<ExceptionHeader*>(header)->adjustedObject;
}

/// The handler takes over the reference of the throw.
void* __cxa_begin_catch(void* header) noexcept {
    if (caughtCount == std::size(caughtExceptions)) {
        std::terminate();
    }
    --uncaughtCount;
    caughtExceptions[caughtCount++] = static_cast<ExceptionHeader*>(header);
    return __cxa_get_exception_ptr(header);
}

void __cxa_end_catch() {
    __cxa_decrement_exception_refcount(caughtExceptions[--caughtCount] + 1);
}

void __cxa_rethrow() {
    if (caughtCount == 0) {
        std::terminate();
    }
    raiseException(caughtExceptions[caughtCount - 1]);
}

void* __cxa_current_primary_exception() noexcept {
    void* object = caughtCount == 0 ? nullptr : caughtExceptions[caughtCount - 1] + 1;
    __cxa_increment_exception_refcount(object);
    return object;
}

void __cxa_rethrow_primary_exception(void* object) {
    if (object != nullptr) {
        raiseException(getExceptionHeader(object));
    }
}

unsigned __cxa_uncaught_exceptions() noexcept {
    return uncaughtCount;
}

bool __cxa_uncaught_exception() noexcept {
    return uncaughtCount != 0;
}

} // extern "C"
