#include "support/programs.h"

#include <sys/stat.h>
#include <unistd.h>

#include <sstream>

#include "support/text.h"

namespace hybrid {

std::string find_program(const std::string& name) {
    if (name.contains('/')) return access(name.c_str(), F_OK) == 0 ? name : "";
    std::istringstream folders(environment_text("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (folder.empty()) continue;
        std::string path = folder.append("/").append(name);
        if (struct stat status{};
            stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0)
            return path;
    }
    return "";
}

}  // namespace hybrid
