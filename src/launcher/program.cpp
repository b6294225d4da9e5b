#include "launcher/program.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <string_view>
#include <vector>

#include "support/text.h"

namespace hybrid::launcher {
namespace {

// Reads past the end give zeros.
class MappedFile {
public:
    MappedFile(const std::string& path, std::size_t size) {
        const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
        if (file < 0) return;
        void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (start != MAP_FAILED) bytes_ = {static_cast<const char*>(start), size};
    }
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile() { munmap(const_cast<char*>(bytes_.data()), bytes_.size()); }

    [[nodiscard]] std::string_view from(std::uint64_t offset) const {
        return offset < bytes_.size() ? bytes_.substr(offset) : "";
    }

    [[nodiscard]] std::string_view string_at(std::uint64_t offset) const {
        return from(offset).substr(0, from(offset).find('\0'));
    }

    template <typename Record>
    [[nodiscard]] Record record(std::uint64_t table, std::size_t index = 0) const {
        Record result{};
        from(table + index * sizeof result).copy(reinterpret_cast<char*>(&result), sizeof result);
        return result;
    }

    [[nodiscard]] bool contains(std::string_view text) const {
        return memmem(bytes_.data(), bytes_.size(), text.data(), text.size()) != nullptr;
    }

private:
    std::string_view bytes_;
};

Linkage linkage_for(std::string_view library) {
    if (library.starts_with("libSDL-1.") || library == "libSDL.so") return Linkage::sdl12;
    if (library.starts_with("libSDL2-2.0.so") || library == "libSDL2.so") return Linkage::sdl2;
    return library.starts_with("libSDL3.so") ? Linkage::sdl3 : Linkage::unknown;
}

// By strings that every build of that version holds.
Linkage built_in_linkage(const MappedFile& file) {
    if (file.contains("SDL_DYNAMIC_API") && file.contains("SDL_DYNAPI_entry")) return Linkage::sdl2_built_in;
    return file.contains("No video mode large enough") ? Linkage::sdl12_built_in : Linkage::unknown;
}

template <typename Header, typename Segment, typename Entry>
void read_elf(const MappedFile& file, int bits, Program& program) {
    const auto header = file.record<Header>(0);
    program.architecture = {bits, header.e_machine};
    std::vector<Segment> segments;
    std::vector<Entry> entries;
    for (int i = 0; i < header.e_phnum; ++i) {
        const Segment segment = segments.emplace_back(file.record<Segment>(header.e_phoff, i));
        if (segment.p_type == PT_INTERP) program.loader = file.string_at(segment.p_offset);
        if (segment.p_type != PT_DYNAMIC || !entries.empty()) continue;
        do entries.push_back(file.record<Entry>(segment.p_offset, entries.size()));
        while (entries.back().d_tag != DT_NULL);
    }

    std::uint64_t address = 0;
    for (const Entry& entry : entries)
        if (entry.d_tag == DT_STRTAB) address = entry.d_un.d_ptr;
    std::uint64_t strings = 0;
    for (const Segment& segment : segments)
        if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz)
            strings = address - segment.p_vaddr + segment.p_offset;

    for (const Entry& entry : entries) {
        if (entry.d_tag == DT_RPATH) program.has_rpath = true;
        if (entry.d_tag == DT_NEEDED && program.linkage == Linkage::unknown)
            program.linkage = linkage_for(file.string_at(strings + entry.d_un.d_val));
    }
    if (program.linkage == Linkage::unknown) program.linkage = built_in_linkage(file);
}

}  // namespace

std::string Architecture::name() const {
    switch (machine) {
        case EM_386: return "32-bit x86";
        case EM_X86_64: return format("%d-bit x86", bits);
        case EM_ARM:
        case EM_AARCH64: return format("%d-bit ARM", bits);
        default: return format("%d-bit ELF machine %d", bits, machine);
    }
}

Program inspect(const std::string& path) {
    Program program;
    program.path = path;
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return program;
    program.gains_privileges = status.st_mode & (S_ISUID | S_ISGID);
    if (status.st_mode & S_ISGID) program.gained_group = status.st_gid;
    const MappedFile file(path, status.st_size);
    if (file.from(0).starts_with(ELFMAG "\1")) read_elf<Elf32_Ehdr, Elf32_Phdr, Elf32_Dyn>(file, 32, program);
    if (file.from(0).starts_with(ELFMAG "\2")) read_elf<Elf64_Ehdr, Elf64_Phdr, Elf64_Dyn>(file, 64, program);
    return program;
}

}  // namespace hybrid::launcher
