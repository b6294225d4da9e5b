#include "host/imports.h"

#include <link.h>

#include <algorithm>
#include <cstdint>
#include <span>

namespace hybrid {
namespace {

using Test = std::function<bool(std::string_view)>;

// Null if the object's dynamic section has no such entry.
template <typename Table>
const Table* table_of(const dl_phdr_info& object, int tag) {
    for (const ElfW(Phdr) & segment : std::span(object.dlpi_phdr, object.dlpi_phnum)) {
        if (segment.p_type != PT_DYNAMIC) continue;
        const auto* entry = reinterpret_cast<const ElfW(Dyn)*>(object.dlpi_addr + segment.p_vaddr);
        for (; entry->d_tag != DT_NULL; ++entry) {
            if (entry->d_tag != tag) continue;
            // glibc makes these addresses absolute, unless the section is read-only, as the vDSO's is.
            const ElfW(Addr) address = entry->d_un.d_ptr;
            return reinterpret_cast<const Table*>(address < object.dlpi_addr ? object.dlpi_addr + address
                                                                             : address);
        }
    }
    return nullptr;
}

int test_imports(dl_phdr_info* object, std::size_t /*bytes*/, void* test) {
    const auto* symbols = table_of<ElfW(Sym)>(*object, DT_SYMTAB);
    const auto* names = table_of<char>(*object, DT_STRTAB);
    // The second word of DT_HASH counts all symbols. That of DT_GNU_HASH counts those that it leaves out,
    // which are the imports, and come first.
    const auto* hash = table_of<std::uint32_t>(*object, DT_HASH);
    if (!hash) hash = table_of<std::uint32_t>(*object, DT_GNU_HASH);
    if (!symbols || !names || !hash) return 0;
    return std::any_of(symbols, symbols + hash[1], [&](const ElfW(Sym) & symbol) {
        return symbol.st_shndx == SHN_UNDEF && (*static_cast<const Test*>(test))(names + symbol.st_name);
    });
}

}  // namespace

bool any_import(const Test& test) { return dl_iterate_phdr(test_imports, const_cast<Test*>(&test)) != 0; }

}  // namespace hybrid
