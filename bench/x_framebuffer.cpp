#include "x_framebuffer.h"

#include <X11/XWDFile.h>
#include <endian.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>

namespace bench {

XFramebuffer::XFramebuffer(const char* path) {
    const int file = open(path, O_RDONLY);
    const void* dump = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ, MAP_SHARED, file, 0);
    if (dump == MAP_FAILED) throw std::runtime_error("Cannot map the X server's framebuffer");
    close(file);
    const auto& header = *static_cast<const XWDFileHeader*>(dump);
    size_ = {int(be32toh(header.pixmap_width)), int(be32toh(header.pixmap_height))};
    pitch_px_ = be32toh(header.bytes_per_line) / 4;
    const std::size_t start = be32toh(header.header_size) + be32toh(header.ncolors) * sizeof(XWDColor);
    pixels_ = reinterpret_cast<const std::uint32_t*>(static_cast<const char*>(dump) + start);
}

}  // namespace bench
