// Usage: preview PORT [ARGUMENT...]
// Starts the game in a desktop port's folder as GameActivity starts the one in an APK.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

extern "C" int Hybrid_AndroidMain(int argc, char** argv);

namespace {

namespace fs = std::filesystem;

// Adds the names of the files under the working directory, and returns text that changes when they do.
std::string list_package(std::vector<std::string>& words) {
    std::string state;
    for (const auto& entry :
         fs::recursive_directory_iterator(".", fs::directory_options::follow_directory_symlink)) {
        if (!entry.is_regular_file()) continue;
        words.push_back(entry.path().lexically_relative("."));
        const auto written = static_cast<std::int64_t>(entry.last_write_time().time_since_epoch().count());
        state += words.back() + '/' + std::to_string(written);
    }
    return std::to_string(std::hash<std::string>{}(state));
}

int start(const fs::path& port, const std::vector<std::string>& arguments) {
    // In the order that App::from_arguments reads.
    std::vector<std::string> words{"preview", port / "storage", port / "lib/libmain.so", "",
                                   std::to_string(arguments.size())};
    words.insert(words.end(), arguments.begin(), arguments.end());
    // SDL2 reads a relative name from here, as on Android it does from the APK.
    fs::create_directories(port / "data");
    fs::current_path(port / "data");
    const std::string version = list_package(words);
    words[3] = version;
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
    return Hybrid_AndroidMain(static_cast<int>(words.size()), argv.data());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc >= 2) return start(fs::canonical(argv[1]), {argv + 2, argv + argc});
        std::fputs("Usage: preview PORT [ARGUMENT...]\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "preview: %s\n", error.what());
    }
    return EXIT_FAILURE;
}
