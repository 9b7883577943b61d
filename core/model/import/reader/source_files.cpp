#include "model/import/reader/source_files.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

#include "model/import/reader/text_formats.hpp"
#include "model/text.hpp"

namespace spherefit::model {

namespace fs = std::filesystem;

FileContents readSideFile(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored)
               ? readFile(file)
               : FileContents{.failure = make_error_code(std::errc::no_such_file_or_directory)};
}

void SourceFiles::provide(const fs::path& file, std::string contents) {
    provided_.try_emplace(file.lexically_normal(), std::move(contents));
}

bool SourceFiles::Exists(const char* name) const {
    return provided_.contains(toPath(name).lexically_normal()) || DefaultIOSystem::Exists(name);
}

Assimp::IOStream* SourceFiles::Open(const char* name, const char* mode) {
    const fs::path file = toPath(name).lexically_normal();
    if (extensionOf(file) == ".mtl" && !provided_.contains(file))
        if (FileContents text = readSideFile(toPath(name))) provide(file, cleanText(std::move(text.bytes), file));

    Assimp::IOStream* stream = nullptr;
    if (const auto found = provided_.find(file); found != provided_.end())
        stream = new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(found->second.data()),
                                            found->second.size());
    else
        stream = DefaultIOSystem::Open(name, mode);

    // Assimp tries a name in several folders.
    const std::string shortName = toValidUtf8(toUtf8(file.filename()));
    if (stream != nullptr)
        std::erase(missing_, shortName);
    else if (!shortName.empty() && std::ranges::find(missing_, shortName) == missing_.end())
        missing_.push_back(shortName);
    return stream;
}

} // namespace spherefit::model
