#include "video/passes/jpeg.h"

#include <memory>

#include "support/file.h"
#include "support/shared_library.h"
#include "video/passes/blame.h"

// Declared here so that the build needs no header for a library that is optional.
extern "C" {
void* tjInitDecompress();
int tjDecompressHeader3(void* decoder, const unsigned char* jpeg, unsigned long bytes, int* width,
                        int* height, int* subsampling, int* colour_space);
int tjDecompress2(void* decoder, const unsigned char* jpeg, unsigned long bytes, unsigned char* pixels,
                  int width, int pitch, int height, int format, int flags);
char* tjGetErrorStr2(void* decoder);
int tjDestroy(void* decoder);
}

namespace hybrid::passes {
namespace {

constexpr std::size_t kLargestJpegBytes = 1 << 26;
constexpr std::int64_t kMostJpegPixels = std::int64_t{1} << 26;
constexpr int kBgra = 8;  // TJPF_BGRA

pixel::Image decoded(const std::string& bytes) {
    const SharedLibrary library("libturbojpeg.so.0");
    const std::unique_ptr<void, int (*)(void*)> decoder(HYBRID_FUNCTION_IN(library, tjInitDecompress)(),
                                                        HYBRID_FUNCTION_IN(library, tjDestroy));
    const auto check = [&](int result) {
        if (result != 0) throw Error(HYBRID_FUNCTION_IN(library, tjGetErrorStr2)(decoder.get()));
    };
    const auto* jpeg = reinterpret_cast<const unsigned char*>(bytes.data());
    Size size;
    int unused = 0;
    check(HYBRID_FUNCTION_IN(library, tjDecompressHeader3)(decoder.get(), jpeg, bytes.size(), &size.w,
                                                           &size.h, &unused, &unused));
    if (size.empty() || size.area() > kMostJpegPixels)
        throw Error("it has no pixels, or more than 64 megapixels");
    pixel::Image image(size);
    check(HYBRID_FUNCTION_IN(library, tjDecompress2)(decoder.get(), jpeg, bytes.size(), image.view().pixels,
                                                     size.w, 0, size.h, kBgra, 0));
    return image;
}

}  // namespace

pixel::Image load_jpeg(const std::string& path) {
    const std::string bytes = read_file(path, kLargestJpegBytes);
    return blaming("cannot read " + path + " as a JPEG", [&] { return decoded(bytes); });
}

}  // namespace hybrid::passes
